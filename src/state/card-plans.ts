/** What a card's own buttons do to its plan: Finish and Undo, and for a card that asks the GM, Allow and Decline. */
import { type AnyActor, idOf } from "../data/lookup.js";
import { readersOf } from "../foundry/map/sides.js";
import { Refusal } from "../rules/refusal.js";
import { type Card, cardWithId, mayEdit } from "./card.js";
import { Draft } from "./draft.js";
import { redoPlan, runPlan, undoPlans } from "./engine.js";
import { mustBeGm, mustEdit, ownedActorAt } from "./guards.js";
import { type Posting, updateCard } from "./messages.js";
import type { Plan } from "./plan.js";
import { progressOf } from "./progress.js";
import { once } from "./queue.js";

/** The receipts will be dropped one day, and the card must not then read as done. */
async function noteEnding(card: Card, ending: "declined" | "undone"): Promise<void> {
  if (mayEdit(card) && card.system.ending !== ending && cardWithId(idOf(card))) await updateCard(card, { ending });
}

export async function runCard(card: Card): Promise<void> {
  try {
    await runPlan(card.system.plan);
  } catch (error) {
    if (card.system.startsLater && ["failed", "undone"].includes(progressOf(card))) await noteEnding(card, "declined");
    throw error;
  }
}

/** `first` are later plans that rest on the card's, and are undone before it. */
export async function undoCardPlan(card: Card, first: readonly Plan[] = []): Promise<void> {
  const { plan, ending } = card.system;
  if (ending === "expired") throw new Refusal("tooOld");
  if (progressOf(card) !== "undone")
    await undoPlans([...first, ...(plan.steps.length > 0 || first.length === 0 ? [plan] : [])]);
  await noteEnding(card, "undone");
}

export async function redoCardPlan(card: Card): Promise<void> {
  await redoPlan(card.system.plan);
  if (mayEdit(card) && card.system.ending) await updateCard(card, { ending: "" });
}

/** Whether a card waits for the GM's word. */
export const isAsking = ({ system }: Card): boolean => system.startsLater && system.startedAt === 0 && !system.ending;

/** For a card that asks the GM: who sees it, beside the GM. */
export const askingFor = (...actors: AnyActor[]): Posting => ({ mode: "gm", readers: actors.flatMap(readersOf) });

/** If the first step would be refused, the card goes on waiting. */
export function allow(card: Card): Promise<void> {
  mustBeGm();
  return once(`allow ${card.id}`, async () => {
    if (!isAsking(card)) return;
    const [first] = card.system.plan.steps.map((step) => ({ step, actor: ownedActorAt(step) }));
    first?.step.describe(new Draft(first.actor));
    await updateCard(card, { startedAt: Date.now() });
    await runCard(card);
  });
}

/** The GM declines, or the author withdraws. */
export async function decline(card: Card): Promise<void> {
  mustEdit(card);
  if (isAsking(card)) await noteEnding(card, "declined");
}

/** The Undo of a card whose plan is taken back as a whole. */
export const undoWhole = (card: Card): Promise<void> => undoCardPlan(card);
