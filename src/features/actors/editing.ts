/** The small changes that a sheet makes, which are more than saving one field. */
import { untrainedSkill } from "../../data/actors/character-schema.js";
import type { AnyActor, Character } from "../../data/lookup.js";
import { ownSkills } from "../../data/skills.js";
import { nameOf } from "../../foundry/map/names.js";
import { t } from "../../foundry/text/i18n.js";
import { namedWords } from "../../foundry/text/vocabulary.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import { mustBeNewName } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { ALL_SKILLS, skillKey } from "../../rules/skills.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { mustOwn, oneOf, wholeNumber } from "../../state/guards.js";
import { characteristicChoices } from "../../ui/fields.js";
import { ask, field, pick } from "../../ui/form-dialog.js";

/** `max` includes what foci and fittings add. Someone unhurt stays unhurt when it changes. */
export const setMaxHp = (actor: AnyActor, max: number): Promise<unknown> =>
  change(actor, (draft) => {
    const { hp, tallies, _source: stored } = actor.system;
    const fromItems = (tallies.basis ?? stored.hp.max) - stored.hp.max;
    const own = wholeNumber(max, Math.max(1, fromItems)) - fromItems;
    const prepared = hp.max - stored.hp.max + own;
    draft.set("hp.max", own);
    draft.overwrite("hp", hp.value >= hp.max ? prepared : Math.min(hp.value, prepared));
  });

export const changeStrain = (character: Character, value: number, relative: boolean): Promise<unknown> =>
  change(character, (draft) => {
    const { strain, maxStrain } = character.system;
    const next = Math.max(0, relative ? strain.value + value : value);
    if (next > maxStrain) throw new Refusal("tooMuchStrain", { name: nameOf(character), max: maxStrain });
    if (relative) draft.bringTo("strain", next);
    else draft.overwrite("strain", next);
  });

export const changeXp = (character: Character, value: number, relative: boolean): Promise<unknown> =>
  change(character, (draft) => {
    if (relative) draft.bringTo("xp", wholeNumber(character.system.tallies.of("xp").value + value, 0));
    else draft.overwrite("xp", wholeNumber(value, 0));
  });

export function addSkill(character: Character, label: string, characteristic: string): Promise<unknown> {
  mustOwn(character);
  const name = label.trim();
  const key = skillKey(name);
  mustBeNewName(name, namedWords(ownSkills([character])));
  if (key in character.system.skills) throw new Refusal("nameTaken", { name });
  const skill = {
    label: name,
    characteristic: oneOf([...CHARACTERISTICS, ""], characteristic),
    level: 0,
    removed: false,
  };
  return change(character, (draft) => draft.set(`skills.${key}`, skill));
}

export function removeSkill(character: Character, key: string): Promise<unknown> {
  if (isOneOf(ALL_SKILLS, key)) throw new Refusal("noSuchRow");
  return change(character, (draft) => draft.remove(`skills.${key}`, { removed: true, level: null }));
}

/** A skill that the world has added has no entry on a character until it is first trained. */
export function setSkillLevel(draft: Draft<Character>, key: string, level: number | null): void {
  if (Object.hasOwn(draft.actor.system.skills, key)) draft.set(`skills.${key}.level`, level);
  else if (level !== null) draft.set(`skills.${key}`, { ...untrainedSkill(), level });
}

export const saveSkillLevel = (character: Character, key: string, level: number | null): Promise<unknown> =>
  change(character, (draft) => setSkillLevel(draft, key, level));

export const skillDialog = (character: Character): Promise<unknown> =>
  ask({
    title: t("Sheet.addSkill"),
    groups: [
      {
        fields: [
          field("name", "text", "", { wide: true }),
          pick("usual", characteristicChoices(), "int", { wide: true }),
        ],
      },
    ],
    submit: t("Dialog.add"),
    run: (answers) => addSkill(character, answers.text("name"), answers.text("usual")),
  });
