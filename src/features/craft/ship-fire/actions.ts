import { pilotOf } from "../../../data/actors/crew.js";
import { nameOf, subjectOf, targetOf } from "../../../foundry/map/names.js";
import { type Figure, figureOf } from "../../../foundry/map/tokens.js";
import { BATTERY, sustainedFireDice } from "../../../rules/craft.js";
import { cleanFormula, MAX_DICE } from "../../../rules/formula.js";
import { modifier } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { BLANK_THROW } from "../../../rules/throw-spec.js";
import type { CardOf } from "../../../state/card.js";
import { mustBeGm, wholeNumber } from "../../../state/guards.js";
import { newCard } from "../../../state/messages.js";
import { type ModeOption, seenByGm, stricter } from "../../../state/modes.js";
import { post } from "../../../state/post.js";
import { type DamageOptions, postAndApply } from "../../damage/index.js";
import { answer, answerMode, type ThrowOrSaveCard } from "../../throws/index.js";
import { BATTERY_HIT } from "./card.js";

export interface SustainedFire extends DamageOptions {
  minutes?: number;
  tl?: number;
}

export function sustainedFire(
  ship: Figure,
  { minutes = 10, tl = 4, mode, apply }: SustainedFire,
): Promise<CardOf<"effect">> {
  if (ship.actor.system.defence.protection !== "capital") throw new Refusal("notCapital", { name: nameOf(ship) });
  const dice = sustainedFireDice(wholeNumber(minutes, 0, MAX_DICE * 10), wholeNumber(tl, 0));
  const facts = [modifier("minutes", minutes), modifier("tl", tl)];
  const payload = { deals: "damage" as const, formula: dice > 0 ? `${dice}d6` : "" };
  return postAndApply({ occasion: "sustainedFire", facts, targets: [ship], payload, mode }, apply);
}

/** Debris or radiation counts as a ship's gun with no AP. */
export function hazard(
  targets: readonly Figure[],
  formula: string,
  { mode, apply }: DamageOptions,
): Promise<CardOf<"effect">> {
  const payload = { deals: "damage" as const, formula: cleanFormula(formula), weaponClass: "shipGun" as const };
  return postAndApply({ occasion: "hazard", targets, payload, mode }, apply);
}

export function batteryRun(
  ship: Figure,
  { target = 8, ...options }: ModeOption & { target?: number },
): Promise<CardOf<"battery">> {
  mustBeGm();
  const { actor } = ship;
  if (actor.type !== "starship") throw new Refusal("shipsOnly", { name: nameOf(actor) });
  if (actor.system.condition) throw new Refusal("alreadyCrippled", { name: nameOf(actor) });
  wholeNumber(target, Math.min(...BATTERY.targets), Math.max(...BATTERY.targets));
  const pilot = subjectOf(figureOf(pilotOf(actor) ?? actor));
  return post(
    newCard("battery", { ship: targetOf(ship), pilot, target, mode: answerMode(options) }, { mode: "public" }),
  );
}

/** The pilot throws for one round. A failure carries the battery's damage. */
export function flyRound(card: CardOf<"battery">, round: number, click: ModeOption): Promise<ThrowOrSaveCard> {
  const { ship, flyer, target, mode, state, flown } = card.system;
  if (!flyer) throw new Refusal("deleted", { name: ship.name });
  if (state !== "flying" || round > flown.length) throw new Refusal("runOver");

  const test = { ...BLANK_THROW, skill: "pilot", target };
  return answer(card, { ...subjectOf(figureOf(flyer)), id: `${round}` }, test, {
    mode: stricter(mode, seenByGm(click.mode)),
    stakes: { occasion: "battery", targets: [ship], payload: BATTERY_HIT },
  });
}
