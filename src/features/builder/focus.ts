/** A focus that is dropped on a character arrives as it does at a new level. */

import { entryKey, isSameEntry } from "../../data/items/identity.js";
import { type Character, itemsOf } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { inform } from "../../foundry/notify.js";
import { skillName } from "../../foundry/skills.js";
import { t } from "../../foundry/text/i18n.js";
import { factsText } from "../../foundry/text/labels.js";
import { mayRaise, raiseFocus } from "../../rules/building/gains.js";
import type { Question } from "../../rules/building/script.js";
import { Refusal } from "../../rules/refusal.js";
import { change } from "../../state/change.js";
import { ask, pick } from "../../ui/form-dialog.js";
import { setSkillLevel } from "../actors/index.js";
import { heroOf, readLibrary } from "./library.js";
import { BuildSession } from "./session.js";
import { addTalents } from "./talents.js";
import { type BuildContext, questionView } from "./view.js";

const AUTOMATION = ["description", "combat", "openTo", "bonusSkill", "repeatable", "first", "second", "perks"] as const;

type Focus = Item.OfType<"focus">;

async function automate(character: Character, imported: Focus, { system: { _source: ours } }: Focus): Promise<void> {
  await change(character, (draft) => {
    for (const key of AUTOMATION) draft.setOn(imported, key, ours[key]);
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

export async function takeFocus(character: Character, focus: Focus): Promise<void> {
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
  await change(character, (draft) => {
    draft.exclusive("level");
    addTalents(draft, library, session);
    for (const [key, level] of raised) setSkillLevel(draft, key, level);
  });
  for (const [key, level] of raised)
    inform(t("Builder.skillGained", { name: nameOf(character), skill: nameSkill(key), level }));
}
