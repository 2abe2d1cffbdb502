import type { Payload, Target } from "../data/card-fields.js";
import { actorAt } from "../data/lookup.js";
import type { Receipt } from "../data/receipts.js";
import type { Resolution } from "../rules/damage.js";
import { type Choice, suffer, takeShare } from "../rules/hits.js";
import { answerTo } from "./answers.js";

interface Row {
  id: string;
  uuid: string;
}

/** Names a card's row in a receipt's key. */
export const rowKey = (card: ChatMessage.Implementation, row: Pick<Row, "id">): string => `${card.id}-${row.id}`;

/** The receipt that shows a row as applied, unless it has been undone. */
export function standingReceipt(card: ChatMessage.Implementation, row: Row): Receipt | null {
  const receipt = actorAt(row.uuid)?.system.receiptFor(rowKey(card, row));
  return receipt && !receipt.undoes ? receipt : null;
}

export function rowState(card: ChatMessage.Implementation, row: Row): "deleted" | "expired" | "applied" | "open" {
  const actor = actorAt(row.uuid);
  if (!actor) return "deleted";
  const receipt = actor.system.receiptFor(rowKey(card, row));
  if (receipt) return receipt.undoes ? "open" : "applied";
  return (card.timestamp ?? 0) <= actor.system.hp.expired ? "expired" : "open";
}

export const isSettled = (card: ChatMessage.Implementation, row: Target): boolean =>
  ["applied", "expired"].includes(rowState(card, row));

/** Rows that have been applied stay, and so do the rows of targets that are chosen again. */
export function retargeted<Row extends Target>(
  card: ChatMessage.Implementation,
  old: readonly Row[],
  fresh: readonly Row[],
): Row[] {
  const kept = old.filter((row) => isSettled(card, row) || fresh.some(({ id }) => id === row.id));
  return [...kept, ...fresh.filter((row) => !kept.some(({ id }) => id === row.id))];
}

/** One row of a card that an owner can apply. The preview and the write both come from `resolve`. */
export interface Consequence {
  target: Target;
  payload: Payload;
  /** Whether the row's save was made, or null while it is unrolled. */
  saved: boolean | null;
  resolve(choice: Choice, saved?: boolean): Resolution;
}

export function consequence(
  card: ChatMessage.Implementation,
  target: Target,
  payload: Payload,
  incoming?: Resolution,
): Consequence {
  const canSave = payload.save !== "" && target.defence.person;
  const answer = canSave ? answerTo(card, target.id, target.uuid) : null;
  const outcome = answer?.type === "save" && answer.isContentVisible ? answer.system.success : null;
  const { amount, deals } = payload;
  const rolled = incoming ?? {
    dealt: amount,
    steps: deals === "nothing" ? [] : [{ key: "rolled", value: amount, left: amount }],
  };
  return {
    target,
    payload: canSave ? payload : { ...payload, save: "" },
    saved: outcome,
    resolve(decided, saved = outcome === true) {
      if (deals !== "damage") return takeShare(rolled, decided.share);
      const kind = {
        weaponClass: payload.weaponClass || null,
        ap: payload.ap,
        saved: saved ? payload.saveEffect : null,
      };
      return suffer(rolled, kind, target.defence, decided);
    },
  };
}
