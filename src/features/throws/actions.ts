import { pilotOf } from "../../data/actors/crew.js";
import type { Payload, StoredThrow, Target } from "../../data/card-fields.js";
import { type AnyActor, isCharacter, isCraft } from "../../data/lookup.js";
import { ownSkills } from "../../data/skills.js";
import { roll, throwDice } from "../../foundry/dice/rolling.js";
import { DamageRoll, SaveRoll, ThrowRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { nameOf, subjectOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { skillName } from "../../foundry/skills.js";
import { throwWords } from "../../foundry/text/vocabulary.js";
import { d20Odds } from "../../rules/d20.js";

import { type Modifier, modifier, total, unlessZero } from "../../rules/modifiers.js";
import { parseThrow, type ThrowSpec } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { LOWEST_SAVE_TARGET } from "../../rules/saves.js";
import { isDiscipline, usualCharacteristic } from "../../rules/skills.js";
import { DEFAULT_TARGET, throwOdds, throwOutcome } from "../../rules/throws.js";
import type { CardOf } from "../../state/card.js";
import { mustOwn, wholeNumber } from "../../state/guards.js";
import { modeFrom, type ModeOption, type NewCard, newCard, post } from "../../state/post.js";
import { carriedInto, type CarryOptions } from "../carry/carried.js";
import type { PURPOSES } from "./card.js";

export type ThrowOrSaveCard = CardOf<"throw"> | CardOf<"save">;

/** Reads a throw or a save as people type it, knowing the actors' own skills. */
export function readThrow(text: unknown, actors: readonly AnyActor[], asSave = false): ThrowSpec {
  if (typeof text !== "string") throw new Refusal("nothingToThrow");
  return parseThrow(text, throwWords(ownSkills(actors)), asSave);
}

export const lowestTarget = ({ save }: Pick<ThrowSpec, "save">): number => (save ? LOWEST_SAVE_TARGET : -Infinity);

export const storedThrow = (test: ThrowSpec, actors: readonly AnyActor[]): StoredThrow => ({
  ...test,
  skillLabel: ownSkills(actors)[test.skill] ?? "",
  target: wholeNumber(test.target ?? (test.save ? setting("saveTarget") : DEFAULT_TARGET), lowestTarget(test)),
  dm: wholeNumber(test.dm),
});

/** What a click on a skill throws. A world setting adds its usual characteristic. */
export function clickedSkill(actor: AnyActor, skill: string): Pick<ThrowSpec, "skill" | "characteristic"> {
  if (actor.type !== "character" || !setting("addCharacteristic")) return { skill, characteristic: "" };
  return { skill, characteristic: actor.system.skills[skill]?.characteristic || usualCharacteristic(skill) };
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
  { modifiers: more = [], ...carry }: CarryOptions & { modifiers?: Modifier[] } = {},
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
  const modifiers = [...ownModifiers(actor, test), ...more, ...help, ...unlessZero("dm", test.dm)];
  const extraDice = isCraft(actor) ? { count: 0, label: "" } : actor.system.extraDice(test.skill);
  const odds = test.save
    ? d20Odds(total(modifiers), test.target, setting("naturals"))
    : throwOdds(total(modifiers), test.target, extraDice.count);
  return { figure, test, modifiers, extraDice, odds, carried };
}

export interface ThrowOptions extends ModeOption, CarryOptions {
  /** For a card that must exist only once. */
  onceKey?: string;
  answers?: { card: string; row: string };
  hideTarget?: boolean;
  replaces?: string;
  /** What hangs on a throw. A payload with a formula is rolled if the throw fails. */
  stakes?: { purpose: (typeof PURPOSES)[number]; targets: Target[]; payload: Partial<Payload> };
}

/** Rolls the dice of a plan, and posts nothing. */
export async function throwCard(
  { figure, test, modifiers, extraDice, carried }: Omit<ThrowPlan, "odds">,
  options: ThrowOptions,
): Promise<NewCard<"throw" | "save">> {
  const subject = subjectOf(figure);
  mustOwn(figure.actor);
  const { onceKey, answers, hideTarget, replaces, stakes } = options;
  const mode = modeFrom(options);
  announceBefore("preRoll", { type: test.save ? "save" : "throw", actor: figure.actor, modifiers });
  const shared = { subject, test, modifiers, answers, hideTarget };
  const { target } = test;
  if (test.save) {
    const naturals = setting("naturals");
    const rolls = [await roll(SaveRoll, { dice: "1d20", modifiers, target, naturals }, mode)];
    return newCard("save", { ...shared, naturals }, { onceKey, mode, speaker: figure, rolls });
  }
  const thrown = await roll(ThrowRoll, { dice: throwDice(extraDice.count), modifiers, target }, mode);
  const formula = throwOutcome(thrown.total ?? 0, target).success ? "" : stakes?.payload.formula;
  const damage = formula ? [await roll(DamageRoll, { dice: formula }, mode)] : [];
  const payload = { ...stakes?.payload, ...(stakes?.payload.formula && { amount: damage[0]?.amount ?? 0 }) };
  const system = { ...shared, ...stakes, payload, replaces, extraDiceFrom: extraDice.label };
  return newCard("throw", system, { onceKey, carried, mode, speaker: figure, rolls: [thrown, ...damage] });
}

export const rollThrow = async (
  figure: Figure,
  test: ThrowSpec,
  options: ThrowOptions = {},
): Promise<ThrowOrSaveCard> => post(await throwCard(planThrow(figure, test, options), options));
