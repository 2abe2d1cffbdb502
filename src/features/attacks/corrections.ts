import type { Target } from "../../data/card-fields.js";
import { actorAt } from "../../data/lookup.js";
import { throwDice, withSameDice } from "../../foundry/dice/rolling.js";
import { AttackRoll, SaveRoll, ThrowRoll } from "../../foundry/dice/rolls.js";
import { type Figure, figureOf, targetOf } from "../../foundry/map/tokens.js";
import type { Modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { combineSituation } from "../../rules/situation.js";
import type { CardOf } from "../../state/card.js";
import { write } from "../../state/documents.js";
import { mustEdit, wholeNumber } from "../../state/guards.js";
import { rowState } from "../../state/rows.js";
import type { TestCard } from "../throws/actions.js";
import { attackSpec } from "./actions.js";
import { aimAt, aimFrom, type Said } from "./aim.js";
import type { AttackValues } from "./card.js";

const laterRolls = ({ rolls }: ChatMessage.Implementation): string[] =>
  rolls.slice(1).map((roll) => JSON.stringify(roll));

export const isSettled = (card: ChatMessage.Implementation, row: Target): boolean =>
  ["applied", "expired"].includes(rowState(card, row));

/** A battery's damage was rolled, or not, by the first verdict, so that verdict has to stand. */
export const isCorrectable = (card: TestCard): boolean =>
  card.type === "save" ||
  (card.system.purpose !== "battery" && !card.system.targets.some((row) => isSettled(card, row)));

/** Changes a throw's or a save's target number and modifiers. The dice stay. */
export async function correctTest(card: TestCard, target: number, modifiers: Modifier[]): Promise<void> {
  mustEdit(card);
  const [dice] = card.rolls;
  if (!dice || !isCorrectable(card)) throw new Refusal("alreadyApplied");
  // The target of an answer is the GM's, who asked for it.
  if (card.system.answers.card && !game.user.isGM && target !== card.system.test.target) throw new Refusal("gmOnly");
  const spec = { modifiers, target: wholeNumber(target) };
  const first =
    card.type === "save"
      ? await withSameDice(SaveRoll, dice, { ...spec, dice: "1d20", naturals: card.system.naturals })
      : await withSameDice(ThrowRoll, dice, { ...spec, dice: throwDice((dice.dice[0]?.results.length ?? 2) - 2) });
  await write(card, { rolls: [first, ...laterRolls(card)], system: { test: { target }, modifiers, corrected: true } });
}

async function saveAttack(
  card: CardOf<"attack">,
  changes: Pick<AttackValues, "aim" | "rows" | "corrected">,
): Promise<void> {
  const [dice] = card.rolls;
  if (!dice) return;
  const { modifiers, weapon, naturals } = card.system;
  const first = await withSameDice(AttackRoll, dice, attackSpec({ modifiers, weapon, naturals, ...changes }));
  await write(card, { rolls: [first, ...laterRolls(card)], system: changes });
}

/** What an attack's rows become when their situations are changed. `said` is by uuid, and blank for no target. */
export function reaimed(card: CardOf<"attack">, said: Record<string, Said>): Pick<AttackValues, "aim" | "rows"> {
  const { system } = card;
  const again = ({ situation }: AttackValues["aim"], uuid: string) =>
    aimAt(system, {
      ...combineSituation(system.weapon, situation, { thrown: situation.thrown, ...said[uuid] }),
      burst: situation.burst,
    });
  return {
    aim: again(system.aim, ""),
    rows: system.rows.map((row) => (isSettled(card, row) ? row : { ...row, ...again(row, row.uuid) })),
  };
}

export function correctAttack(card: CardOf<"attack">, said: Record<string, Said>): Promise<void> {
  mustEdit(card);
  return saveAttack(card, { ...reaimed(card, said), corrected: true });
}

/** Rows that have been applied stay, and so do the rows of targets that are chosen again. */
function retargeted<Row extends Target>(
  card: ChatMessage.Implementation,
  old: readonly Row[],
  fresh: readonly Row[],
): Row[] {
  const kept = old.filter((row) => isSettled(card, row) || fresh.some(({ id }) => id === row.id));
  return [...kept, ...fresh.filter((row) => !kept.some(({ id }) => id === row.id))];
}

/** Gives a card other targets. The dice stay. */
export async function retarget(
  card: CardOf<"attack"> | CardOf<"effect">,
  targets: readonly Figure[],
): Promise<unknown> {
  mustEdit(card);
  if (targets.length === 0) throw new Refusal("noTarget");
  if (card.type === "effect") {
    return write(card, {
      system: { targets: retargeted(card, card.system.targets, targets.map(targetOf)) },
    });
  }
  const { system } = card;
  const attacker = actorAt(system.subject.uuid);
  // What was ticked when the dice were rolled still holds. Everything else comes from the map.
  const ticked = Object.entries(system.aim.situation).filter(
    ([key, value]) => value && value !== "none" && key !== "adjacent",
  );
  const { rows } = aimFrom(attacker && figureOf(attacker), system, targets, () => Object.fromEntries(ticked));
  const corrected = system.corrected || system.rows.length > 0;
  return saveAttack(card, { aim: system.aim, rows: retargeted(card, system.rows, rows), corrected });
}
