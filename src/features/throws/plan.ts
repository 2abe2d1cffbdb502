import { pilotOf } from "../../data/actors/crew.js";
import type { StoredThrow } from "../../data/card-fields.js";
import { type AnyActor, isCharacter, isCraft } from "../../data/lookup.js";
import { ownSkills } from "../../data/skills.js";
import { nameOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { skillName } from "../../foundry/skills.js";
import { MOST_AMOUNT } from "../../rules/amounts.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { d20Odds } from "../../rules/d20.js";
import { isOneOf } from "../../rules/keys.js";
import { type Modifier, modifier, total, unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { LOWEST_SAVE_TARGET, SAVES } from "../../rules/saves.js";
import { isDiscipline, usualCharacteristic } from "../../rules/skills.js";
import { BLANK_THROW, type ThrowSpec } from "../../rules/throw-spec.js";
import { DEFAULT_TARGET, throwOdds } from "../../rules/throws.js";
import { wholeNumber } from "../../state/guards.js";
import { attitudeModifiers, attitudeOf } from "./attitudes.js";
import type { Toward } from "./card.js";
import { carriedInto, type CarryOptions } from "./carried.js";

export const lowestTarget = ({ save }: Pick<ThrowSpec, "save">): number => (save ? LOWEST_SAVE_TARGET : -MOST_AMOUNT);

export const storedThrow = (test: ThrowSpec, actors: readonly AnyActor[]): StoredThrow => ({
  ...test,
  skillLabel: ownSkills(actors)[test.skill] ?? "",
  target: wholeNumber(test.target ?? (test.save ? setting("saveTarget") : DEFAULT_TARGET), lowestTarget(test)),
  dm: wholeNumber(test.dm),
});

/** What a click on a skill throws. A world setting adds its usual characteristic. */
function clickedSkill(actor: AnyActor, skill: string): Pick<ThrowSpec, "skill" | "characteristic"> {
  if (actor.type !== "character" || !setting("addCharacteristic")) return { skill, characteristic: "" };
  return { skill, characteristic: actor.system.skills[skill]?.characteristic || usualCharacteristic(skill) };
}

/** `key` is that of a skill, a characteristic or a save. */
export function throwFor(actor: AnyActor, key: string): ThrowSpec {
  if (isOneOf(SAVES, key)) return { ...BLANK_THROW, save: key };
  return { ...BLANK_THROW, ...(isOneOf(CHARACTERISTICS, key) ? { characteristic: key } : clickedSkill(actor, key)) };
}

export interface ThrowPlan {
  /** Who really rolls: a craft's throw is its pilot's. */
  figure: Figure;
  test: StoredThrow;
  modifiers: Modifier[];
  extraDice: { count: number; label: string };
  odds: number;
  /** The ids of the earlier throws that it uses up. */
  carried?: string[];
  toward?: Toward | undefined;
}

export interface PlanOptions extends CarryOptions {
  modifiers?: Modifier[];
  /** Whom it is made toward, whose attitude counts if the skill is a social one. */
  toward?: Figure | undefined;
}

function ownModifiers(actor: AnyActor, test: ThrowSpec): Modifier[] {
  if (isCraft(actor)) {
    if (test.skill !== "pilot")
      throw new Refusal(test.save ? "craftNeverSave" : "craftOnlyPilot", { name: nameOf(actor) });
    return [modifier("crewBonus", actor.system.crewBonus)];
  }
  if (test.save) return actor.system.saveModifiers(test.save);
  if (isDiscipline(test.skill) && actor.system.skillLevel(test.skill) === null) {
    throw new Refusal("untrainedDiscipline", { name: nameOf(actor), skill: skillName(test.skill) });
  }
  return actor.system.throwModifiers(test);
}

/** Everything about a throw or a save except its dice. The sheet, the dialog and the roll all use this. */
export function planThrow(
  given: Figure,
  asked: ThrowSpec & { skillLabel?: string },
  { modifiers: more = [], toward: addressee, ...carry }: PlanOptions = {},
): ThrowPlan {
  const pilot = isCraft(given.actor) && asked.skill === "pilot" ? pilotOf(given.actor) : null;
  const figure = pilot ? figureOf(pilot) : given;
  const { actor } = figure;
  const skill = isCraft(actor) ? asked.skill : actor.system.skillFor(asked.skill);
  // A request brings the name of a skill that only someone else has.
  const skillLabel =
    (isCharacter(actor) && actor.system.skills[skill]?.label) || (skill === asked.skill && asked.skillLabel) || "";
  const test = { ...storedThrow({ ...asked, skill }, []), skillLabel };
  const { modifiers: help = [], carried = [] } = test.save ? {} : carriedInto([actor, given.actor], carry);
  const toward = attitudeOf(addressee, actor, skill);
  const modifiers = [
    ...ownModifiers(actor, test),
    ...(isCraft(given.actor) ? given.actor.system.penalty("bridgeOut") : []),
    ...attitudeModifiers(toward),
    ...more,
    ...help,
    ...unlessZero("dm", test.dm),
  ];
  const extraDice = isCraft(actor) ? { count: 0, label: "" } : actor.system.extraDice(test.skill);
  const odds = test.save
    ? d20Odds(total(modifiers), test.target, setting("naturals"))
    : throwOdds(total(modifiers), test.target, extraDice.count);
  return { figure, test, modifiers, extraDice, odds, carried, toward };
}
