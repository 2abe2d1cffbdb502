import type { Character } from "../../data/lookup.js";
import { setting } from "../../foundry/settings.js";
import { t } from "../../foundry/text/i18n.js";
import { SCALES } from "../../rules/characteristics.js";
import { mustCreateActors, mustOwn, oneOf } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { confirm } from "../../ui/form-dialog.js";
import { creationSession, finishCreation, randomName } from "./create.js";
import { levelDown } from "./levels.js";
import { readLibrary } from "./library.js";
import { Builder } from "./window.js";

async function open(
  actor: Character | undefined,
  levelling: boolean,
  { name, scale }: RandomCharacter = {},
): Promise<void> {
  if (actor) mustOwn(actor);
  else mustCreateActors();
  const builder = new Builder(await readLibrary(levelling ? actor : undefined), actor, levelling);
  await foundry.applications.instances.get(builder.id)?.close();
  await builder.step(() => builder.start(name, scale ? oneOf(SCALES, scale) : undefined));
}

export const openBuilder = (actor?: Character, given?: RandomCharacter): Promise<void> => open(actor, false, given);

export const openLevelUp = (actor: Character): Promise<void> => open(actor, true);

export async function confirmLevelDown(actor: Character, options: ModeOption): Promise<void> {
  const title = t("Builder.levelDown", { level: actor.system.level });
  if (await confirm(title, t("Builder.levelDownText"), title)) await levelDown(actor, options);
}

interface RandomCharacter {
  name?: string;
  scale?: string;
  /** A character to replace. */
  actor?: Character | undefined;
}

export async function randomCharacter({
  name,
  scale = setting("scale"),
  actor,
  mode,
}: RandomCharacter & ModeOption): Promise<Character> {
  const library = await readLibrary();
  const session = creationSession(library, oneOf(SCALES, scale), undefined, actor);
  await session.rollTheRest();
  return finishCreation(library, session, { name: name ?? actor?.name ?? randomName(), mode }, actor);
}
