/**
 * The ways to post a card:
 *
 * | The action                                      | Call           |
 * | ----------------------------------------------- | -------------- |
 * | changes nobody, or changes several actors       | `post`         |
 * | changes one actor, and the card depends on that | `postChange`   |
 * | costs its actor something, and rolls dice       | `postWithCost` |
 */
import type { StoredStep } from "../data/ledger/schema.js";
import type { AnyActor } from "../data/lookup.js";
import { announce } from "../foundry/hooks.js";
import { mustBeInWorld, subjectOf } from "../foundry/map/names.js";
import { figureOf } from "../foundry/map/tokens.js";
import { runCard } from "./card-plans.js";
import { type Card, type CardOf, isCard } from "./card.js";
import { Draft } from "./draft.js";
import { writeLocked } from "./engine.js";
import { mustWrite } from "./guards.js";
import { withActorLock } from "./lock.js";
import { createCard, type NewCard } from "./messages.js";
import { record } from "./record.js";

function announceRoll(card: Pick<ChatMessage.Implementation, "rolls">): void {
  if (card.rolls.length > 0) announce("roll", card);
}

type AnyDraft = Pick<Draft, "actor" | "change" | "isEmpty">;

/** A step for an actor that the user does not own waits for its owner. */
export function stepOf({ actor, change }: AnyDraft): StoredStep {
  mustBeInWorld(actor);
  return {
    ...subjectOf(figureOf(actor)),
    key: "",
    change,
    waits: !actor.isOwner,
    order: actor.system.receipts.nextOrder,
  };
}

/** Posts a card, and carries out its plan, which has a step for each draft that does anything. One actor has one draft. */
export async function post<Type extends Card["type"]>(
  data: NewCard<Type>,
  drafts: readonly AnyDraft[] = [],
): Promise<CardOf<Type>> {
  const card = await createCard(data, drafts.filter(({ isEmpty }) => !isEmpty).map(stepOf));
  if (isCard(card) && card.system.plan.isStarted) await runCard(card);
  announceRoll(card);
  return card;
}

/** `prepare` runs under the actor's lock, so what it checks still holds when the step is written. */
export async function postChange<Of extends AnyActor, Type extends Card["type"]>(
  actor: Of,
  prepare: (draft: Draft<Of>) => NewCard<Type>,
): Promise<CardOf<Type>> {
  const card = await withActorLock(actor, async () => {
    const draft = new Draft(actor);
    const data = prepare(draft);
    if (!draft.isEmpty) mustWrite(actor);
    // A card cannot find an actor in a compendium again, so that change is made first and has no step.
    if (actor.pack && !draft.isEmpty)
      await record(actor, draft.change, { name: foundry.utils.randomID(), revision: 0, cardTime: 0 });
    const posted = await createCard(data, draft.isEmpty || actor.pack ? [] : [stepOf(draft)]);
    if (isCard(posted)) await writeLocked(posted.system.plan);
    return posted;
  });
  announceRoll(card);
  return card;
}

/** `cost` may refuse. It runs before the dice are rolled, and again under the actor's lock. */
export async function postWithCost<Of extends AnyActor, Type extends Card["type"]>(
  actor: Of,
  cost: (draft: Draft<Of>) => void,
  roll: () => Promise<NewCard<Type>>,
): Promise<CardOf<Type>> {
  cost(new Draft(actor));
  const card = await roll();
  return postChange(actor, (draft) => {
    cost(draft);
    return card;
  });
}
