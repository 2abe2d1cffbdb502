/** A focus that is dropped on a character arrives as it does at a new level. */

import { entryKey, isSameEntry } from "../../data/items/identity.js";
import { type Character, isCharacter, isItem, itemsOf } from "../../data/lookup.js";
import { isOwnWrite } from "../../data/patch.js";
import { nameOf } from "../../foundry/map/names.js";
import { attempt } from "../../foundry/notify.js";
import { skillName } from "../../foundry/skills.js";
import { t } from "../../foundry/text/i18n.js";
import { factsText } from "../../foundry/text/labels.js";
import { mayRaise, raiseFocus } from "../../rules/building/gains.js";
import { lessonKey } from "../../rules/building/hero.js";
import type { Question } from "../../rules/building/script.js";
import { modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { change } from "../../state/change.js";
import type { ModeOption } from "../../state/modes.js";
import { postChange } from "../../state/post.js";
import { reportOn } from "../../state/report.js";
import { isMine } from "../../state/watchers.js";
import { ask, pick } from "../../ui/form-dialog.js";
import { setSkillLevel } from "../actors/index.js";
import { heroOf, readLibrary } from "./library.js";
import { BuildSession } from "./session.js";
import { addTalents, adoptPerks } from "./talents.js";
import { type BuildContext, questionView } from "./view.js";

const AUTOMATION = ["description", "combat", "openTo", "bonusSkill", "repeatable"] as const;

type Focus = Item.OfType<"focus">;

async function automate(character: Character, imported: Focus, ours: Focus): Promise<void> {
  await change(character, (draft) => {
    for (const key of AUTOMATION) draft.setOn(imported, key, ours.system._source[key]);
    adoptPerks(draft, imported, ours);
  });
}

const isOnlyText = ({ system: { perks, first } }: Focus): boolean =>
  perks.length === 0 && !first.automated && !first.judged;

function askFor(name: string, question: Question, context: BuildContext): Promise<string | null> {
  const { title, choices } = questionView(question, context);
  const options = choices.map(({ id, label, gives }) => [id, factsText(label, gives)] as const);
  return ask({
    title: name,
    groups: [{ fields: [pick("choice", options, options[0]?.[0] ?? "", { label: title, wide: true })] }],
    submit: t("Dialog.choose"),
    run: (answers) => answers.text("choice"),
  });
}

export async function takeFocus(character: Character, focus: Focus, { mode }: ModeOption): Promise<void> {
  // An imported focus is only text, and takes on the automation of ours.
  const imported = itemsOf(character, "focus").find(
    (own) => isSameEntry(own, focus) && isOnlyText(own) && !isOnlyText(focus),
  );
  if (imported) return automate(character, imported, focus);

  const library = await readLibrary(character, focus);
  const start = heroOf(character);
  const entry = library.catalogue.foci.find(({ key }) => key === entryKey(focus));
  if (!entry || !mayRaise(start, entry))
    throw new Refusal("alreadyKnown", { item: focus.name, name: nameOf(character) });
  const session = new BuildSession(start, (hero) => raiseFocus(hero, library.catalogue, entry));
  const nameSkill = (key: string) => skillName(key, character.system.skills[key]?.label);
  await session.advance();
  while (session.question) {
    const answer = await askFor(focus.name, session.question, { hero: session.progress.hero, library, nameSkill });
    if (!answer) throw new Refusal("dismissed");
    await session.answer(answer);
  }

  const raised = Object.entries(session.progress.hero.skills).filter(([key, level]) => level !== start.skills[key]);
  await postChange(character, (draft) => {
    draft.exclusive("level");
    const { raised: deepened, added } = addTalents(draft, library, session);
    for (const [key, level] of raised) setSkillLevel(draft, key, level);
    const lines = [
      ...deepened.map(({ name }) => modifier("raised", 2, name)),
      ...added.map(({ name }) => modifier("gained", 0, name)),
      ...raised.map(([key, level]) => modifier(`skill.${key}`, level, character.system.skills[key]?.label)),
    ];
    return reportOn(character, { occasion: "focus", lines, undoable: true }, { mode });
  });
}

/** The skill that a focus gave outlasts it, so a focus that is deleted by hand does not give one again. */
export function rememberFocus(focus: unknown, options: object, userId: string): void {
  const character: unknown = isItem(focus, "focus") && focus.actor;
  if (!isItem(focus, "focus") || !isCharacter(character) || !isMine(userId) || isOwnWrite(options)) return;
  const lesson = lessonKey({ key: entryKey(focus), skill: focus.system.skill });
  attempt(() => change(character, (draft) => draft.set(`deletedFoci.${lesson}`, true)));
}
