import { actorAt, type AnyActor } from "../../data/lookup.js";
import { type Share, SHARES } from "../../rules/hits.js";
import { Refusal } from "../../rules/refusal.js";
import { replacementOf } from "../../state/answers.js";
import type { Card } from "../../state/card.js";
import { oneOf, ownedActorAt } from "../../state/guards.js";
import { applyChange, type Change, undoChange } from "../../state/hit-points.js";
import { type Consequence, rowKey, rowState, standingReceipt } from "../../state/rows.js";
import { refundAbility, spendAbility } from "../class-abilities/actions.js";

export interface ApplyOptions {
  /** The ids of the rows. By default, every row that this user may apply. */
  rows?: readonly string[] | undefined;
  share?: Share;
  /** By default, what the card presets. */
  internal?: boolean | undefined;
}

/** The rows of a card as they stand. A throw that has been rerolled no longer has any. */
export const liveRows = (card: Card): Consequence[] =>
  card.type === "throw" && replacementOf(card) ? [] : card.system.consequences;

/** What applying a row would do to its target now. */
export function changeFor(
  row: Consequence,
  actor: AnyActor,
  { share = "full", internal }: ApplyOptions,
): Required<Pick<Change, "amount" | "strain">> & Change {
  const { payload } = row;
  const choice = { share, internal: internal ?? payload.internal };
  const { dealt } = row.resolve(choice);
  const lands = share !== "cancelled" && !(row.saved && payload.saveEffect === "negates");
  const stabilised = lands && payload.stabilises && actor.system.condition === "dying";
  const status = stabilised ? "frail" : payload.status;
  return {
    ...choice,
    amount: payload.deals === "damage" ? dealt : 0 - Math.max(dealt, stabilised ? 1 : 0),
    strain: lands && actor.type === "character" ? Math.max(payload.strain, -actor.system.strain.value) : 0,
    nonLethal: payload.nonLethal,
    saved: row.saved === true,
    statusAdded: lands && !actor.statuses.has(status) ? status : "",
    statusRemoved: lands && actor.statuses.has(payload.cures) ? payload.cures : "",
  };
}

export const doesAnything = ({ amount, strain, statusAdded, statusRemoved }: Change): boolean =>
  Boolean(amount || strain || statusAdded || statusRemoved);

function checkStrain(actor: AnyActor, name: string, strain: number): void {
  if (actor.type !== "character" || strain <= 0 || actor.system.strain.value + strain <= actor.system.maxStrain) return;
  throw new Refusal("tooMuchStrain", { name, max: actor.system.maxStrain });
}

/** The rows that this user may write. With none, it says what stands in the way of the first. */
function writableRows(card: Card, ids: readonly string[] | undefined): { row: Consequence; actor: AnyActor }[] {
  if (!card.isContentVisible) throw new Refusal("secretCard");
  const rows = liveRows(card).filter(({ target }) => ids?.includes(target.id) ?? true);
  const [first] = rows;
  if (!first) throw new Refusal("nothingToApply");
  const writable = rows.flatMap((row) => {
    const actor = actorAt(row.target.uuid);
    return actor?.isOwner && rowState(card, row.target) !== "expired" ? [{ row, actor }] : [];
  });
  if (writable.length > 0) return writable;
  ownedActorAt(first.target);
  throw new Refusal("expired", { name: first.target.name });
}

export async function applyDamage(card: Card, options: ApplyOptions = {}): Promise<void> {
  const share = oneOf(SHARES, options.share ?? "full");
  const plan = (row: Consequence, actor: AnyActor) => {
    if (rowState(card, row.target) === "expired") throw new Refusal("expired", { name: row.target.name });
    const change = changeFor(row, actor, { ...options, share });
    checkStrain(actor, row.target.name, change.strain);
    return { ...change, cardTime: card.timestamp ?? 0 };
  };
  // A row that does nothing needs no receipt, unless someone asks for it by name, as for a battery's harmless hit.
  const rows = writableRows(card, options.rows).filter(
    ({ row, actor }) => options.rows || doesAnything(changeFor(row, actor, options)),
  );
  for (const { row, actor } of rows) if (!standingReceipt(card, row.target)) plan(row, actor);
  await Promise.all(rows.map(({ row, actor }) => applyChange(actor, rowKey(card, row.target), () => plan(row, actor))));
}

export async function undoDamage(card: Card, { rows }: Pick<ApplyOptions, "rows"> = {}): Promise<void> {
  const undone = writableRows(card, rows).map(async ({ row, actor }) => {
    const cancelled = standingReceipt(card, row.target)?.share === "cancelled";
    if ((await undoChange(actor, rowKey(card, row.target))) && cancelled) await refundAbility(actor, card);
  });
  await Promise.all(undone);
}

/** A warrior cancels a hit on themselves. */
export function cancelHit(card: Card, rowId: string): Promise<unknown> {
  const [target] = writableRows(card, [rowId]);
  if (!target || standingReceipt(card, target.row.target)) throw new Refusal("alreadyApplied");
  return spendAbility(target.actor, "warrior", card, () => applyDamage(card, { rows: [rowId], share: "cancelled" }));
}
