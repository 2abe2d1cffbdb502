import { isCharacter } from "../data/lookup.js";
import { hooks } from "../foundry/hooks.js";
import { templatePath } from "../foundry/system.js";
import { renderCardTemplate, sheetTemplatesLoaded } from "../ui/templates.js";
import { contextOf } from "./context/index.js";

const FIRST_SEEN = ["header", "play"];
/** What a table opens next. These are only fetched, so that no click waits for the server. */
const SEEN_SOON = [
  ...["fields", "summary", "buttons"].map((part) => `dialog/${part}`),
  ...["wares", "basket"].map((part) => `shop/${part}`),
  ...["character/gear", "shared/small", "starship/header", "starship/bridge"].map((part) => `sheets/${part}`),
];

const pathOf = (part: string): string => templatePath(`sheets/character/${part}`);

const fetchSheet = () =>
  Promise.all([sheetTemplatesLoaded(), foundry.applications.handlebars.loadTemplates(FIRST_SEEN.map(pathOf))]);

/** It reaches each partial of a card. */
const SAMPLE_CARD = {
  face: {},
  blocks: [{ chips: [{}] }, { lines: [{}] }, { entries: [{ blocks: [] }] }, { buttons: [{}] }],
};

/** Draws a card and a character's sheet and throws them away, so that the first real ones have nothing to compile. */
async function rehearse(): Promise<void> {
  await fetchSheet();
  renderCardTemplate(SAMPLE_CARD);
  foundry.applications.handlebars.loadTemplates(SEEN_SOON.map(templatePath)).catch(console.warn);
  const actors: unknown[] = [game.user.character, ...game.actors.filter(({ isOwner }) => isOwner)];
  const character = actors.filter(isCharacter).find(({ isOwner }) => isOwner);
  if (!character) return;
  for (const part of FIRST_SEEN)
    await foundry.applications.handlebars.renderTemplate(pathOf(part), {
      ...(await contextOf(character, part, false)),
    });
}

/** What fails here is tried again by the first sheet, which says why. */
export function prepareFirstSheet(): void {
  if (!("requestIdleCallback" in globalThis)) return;
  fetchSheet().catch(console.warn);
  hooks.on("ready", () => requestIdleCallback(() => void rehearse().catch(console.warn)));
}
