import { type AnyActor, idOf } from "../../data/lookup.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import { replacementOf } from "../../state/answers.js";
import type { CardOf } from "../../state/card.js";
import { inTurn, write } from "../../state/documents.js";
import { mustEdit, ownedActorAt } from "../../state/guards.js";
import { modeOf } from "../../state/post.js";
import { rowState } from "../../state/rows.js";
import { rollPlan, type ThrowOrSaveCard } from "../throws/actions.js";

type Able = "warrior" | "expert";

/** Only a full warrior or expert has a once-a-scene ability. */
export const hasAbility = (actor: AnyActor | null, characterClass: Able): boolean =>
  actor?.type === "character" && actor.isOwner && actor.system.class === characterClass && !actor.system.abilitySpent;

export function spendAbility<Result>(
  actor: AnyActor,
  characterClass: Able,
  card: { id: string | null },
  use: () => Promise<Result>,
): Promise<Result> {
  return inTurn(`ability ${actor.uuid}`, async () => {
    if (!hasAbility(actor, characterClass)) throw new Refusal("abilitySpent", { name: actor.name });
    const result = await use();
    await write(actor, { system: { abilitySpent: true, abilityCard: card.id } });
    return result;
  });
}

export async function refundAbility(actor: AnyActor, card: { id: string | null }): Promise<void> {
  if (actor.type === "character" && actor.system.abilityCard === card.id)
    await write(actor, { system: { abilitySpent: false } });
}

/** A warrior turns their own miss into a hit, or takes that back. */
export async function forceHit(card: CardOf<"attack">, rowId: string, forced: boolean): Promise<void> {
  mustEdit(card);
  const actor = ownedActorAt(card.system.subject);
  const row = card.system.rows.find(({ id }) => id === rowId);
  if (!row || (forced ? card.system.hits(row) : !row.forced)) throw new Refusal("noSuchRow");
  if (rowState(card, row) === "applied") throw new Refusal("alreadyApplied");
  const mark = () =>
    write(card, { system: { rows: card.system.rows.map((one) => (one.id === rowId ? { ...one, forced } : one)) } });
  await (forced ? spendAbility(actor, "warrior", card, mark) : mark().then(() => refundAbility(actor, card)));
}

/** An expert rerolls a failed throw. The new card names the old one as replaced. */
export function reroll(card: CardOf<"throw">): Promise<ThrowOrSaveCard> {
  const { subject, test, modifiers, answers, hideTarget, purpose, targets, payload, extraDiceFrom, success } =
    card.system;
  const actor = ownedActorAt(subject);
  if (!card.isContentVisible || success || card.system.replaces || replacementOf(card)) throw new Refusal("noReroll");
  if (targets.some((target) => rowState(card, target) === "applied")) throw new Refusal("alreadyApplied");
  const extraDice = { count: (card.rolls[0]?.dice[0]?.results.length ?? 2) - 2, label: extraDiceFrom };
  const options = {
    mode: modeOf(card),
    answers,
    hideTarget,
    replaces: idOf(card),
    stakes: { purpose, targets, payload },
  };
  return spendAbility(actor, "expert", card, () =>
    rollPlan({ figure: figureOf(actor), test, modifiers: [...modifiers], extraDice }, options),
  );
}
