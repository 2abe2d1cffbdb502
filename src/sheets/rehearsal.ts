import { isCharacter } from "../data/lookup.js";
import { templatePath } from "../foundry/system.js";
import { sheetTemplatesLoaded } from "../ui/templates.js";

const FIRST_SEEN = ["header", "play"];

/** Draws a character's sheet and throws it away, so that the first real one has nothing to fetch or compile. */
async function rehearse(): Promise<void> {
  const [{ contextOf }] = await Promise.all([import("./context/index.js"), sheetTemplatesLoaded()]);
  const actors: unknown[] = [game.user.character, ...game.actors.filter(({ isOwner }) => isOwner)];
  const character = actors.filter(isCharacter).find(({ isOwner }) => isOwner);
  if (!character) return;
  for (const part of FIRST_SEEN)
    await foundry.applications.handlebars.renderTemplate(templatePath(`sheets/character/${part}`), {
      ...(await contextOf(character, part, false)),
    });
}

/** If it fails, the first sheet tries again, and says why. */
export function rehearseWhenIdle(): void {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(() => void rehearse().catch(console.warn));
}
