/** The small changes that a sheet makes, which are more than saving one field. */
import { type BonusKey, bonusPath } from "../../data/bonuses.js";
import type { AnyActor, AnyItem, Character } from "../../data/lookup.js";
import { addingEffect, removals } from "../../foundry/compat.js";
import { iconPath, ICONS } from "../../foundry/system.js";
import { throwWords } from "../../foundry/text/vocabulary.js";
import { isOneOf } from "../../rules/keys.js";
import { Refusal } from "../../rules/refusal.js";
import { ALL_SKILLS, skillKey } from "../../rules/skills.js";
import { addEffect, inTurn, write } from "../../state/documents.js";
import { mustOwn, wholeNumber } from "../../state/guards.js";
import { ownSkills } from "../throws/actions.js";

export function setOwn(document: AnyActor | AnyItem, path: string, value: unknown): Promise<unknown> {
  mustOwn(document);
  return write(document, { [`system.${path}`]: value });
}

/** Someone unhurt stays unhurt when their maximum changes. */
export function setMaxHp(actor: AnyActor, max: number): Promise<unknown> {
  mustOwn(actor);
  const { hp } = actor.system;
  const prepared = hp.max - actor.system.toObject().hp.max + wholeNumber(max, 1);
  return write(actor, { system: { hp: { max, value: hp.value >= hp.max ? prepared : Math.min(hp.value, prepared) } } });
}

export function changeStrain(character: Character, value: number, relative: boolean): Promise<unknown> {
  mustOwn(character);
  return inTurn(character.uuid, () => {
    const { strain, maxStrain } = character.system;
    const next = Math.max(0, relative ? strain.value + value : value);
    if (next > maxStrain) throw new Refusal("tooMuchStrain", { name: character.name, max: maxStrain });
    return write(character, { system: { strain: { value: next } } }, { diff: false });
  });
}

export function addSkill(character: Character, label: string, characteristic: string): Promise<unknown> {
  mustOwn(character);
  const name = label.trim();
  if (!/\p{L}/u.test(name)) throw new Refusal("needsName");
  const key = skillKey(name);
  const taken = throwWords(ownSkills([character])).some(({ text }) =>
    [key, name.toLowerCase()].includes(text.toLowerCase()),
  );
  if (taken || key in character.system.skills) throw new Refusal("nameTaken", { name });
  return write(character, { system: { skills: { [key]: { label: name, characteristic, level: 0 } } } });
}

export function removeSkill(character: Character, key: string): Promise<unknown> {
  if (isOneOf(ALL_SKILLS, key)) throw new Refusal("noSuchRow");
  return setOwn(character, "skills", removals([key]));
}

export function addBonus(holder: AnyActor | AnyItem, name: string, key: BonusKey, value: number): Promise<unknown> {
  mustOwn(holder);
  if (name.trim() === "") throw new Refusal("needsName");
  return addEffect(holder, {
    name,
    img: iconPath(ICONS.effect),
    transfer: true,
    ...addingEffect(bonusPath(key), value),
  });
}
