/** The rows of a card: one for each target, which that target's owner applies. */

import type { Payload, Target } from "../data/card-fields.js";
import type { Receipt } from "../data/ledger/receipts.js";
import { actorAt, idOf } from "../data/lookup.js";
import { setting } from "../foundry/settings.js";
import type { Resolution } from "../rules/damage.js";
import { type Choice, suffer, takeShare } from "../rules/hits.js";
import { mayRead, ownActors, replacementOf, replyTo } from "./answers.js";
import { type Card, nameOn, postedAt, type Question } from "./card.js";
import { progressOf } from "./progress.js";

/** Medicine works on the `stable`, a healing technique on the `living`, and an ability on craft as well. */
export type PatientNeed = "anyone" | "livingOrCraft" | "living" | "stable";

/** One row that an owner can apply. The preview and the write both come from `resolve`. */
export interface Consequence {
  target: Target;
  /** The name of its receipt. */
  receipt: string;
  payload: Payload;
  /** What state the target has to be in. */
  needs: PatientNeed;
  /** Whether the row's save was made, or null while it is unrolled. */
  saved: boolean | null;
  /** How the attack roll went, if it has one. */
  attack?: "hit" | "miss";
  resolve(choice: Choice, saved?: boolean): Resolution;
}

type Row = Pick<Target, "id" | "uuid">;

export const rowName = (cardId: string | null, row: Pick<Row, "id">): string => `${cardId}-${row.id}`;

/** The receipt that shows a row as applied, unless it has been undone. */
export const standingReceipt = ({ target, receipt }: Pick<Consequence, "target" | "receipt">): Receipt | null =>
  actorAt(target.uuid)?.system.receipts.standing(receipt) ?? null;

/** Whether a card has been rerolled or taken back, or could not be paid for. */
export function isVoid(card: Card): boolean {
  const { answering } = card.system;
  return (
    ["failed", "undone"].includes(progressOf(card)) ||
    (answering !== null && replacementOf(idOf(card), answering.uuid) !== null)
  );
}

/** The rows of a card as they stand. A void card keeps only those that are applied, so that they can be undone. */
export const liveRows = (card: Card): Consequence[] =>
  isVoid(card) ? card.system.consequences.filter((row) => standingReceipt(row)) : card.system.consequences;

export type RowState = "deleted" | "expired" | "applied" | "open";

export function rowState(card: ChatMessage.Implementation, row: Row, name = rowName(card.id, row)): RowState {
  const system = actorAt(row.uuid)?.system;
  if (!system) return "deleted";
  if (system.receipts.named(name).length > 0) return system.receipts.standing(name) ? "applied" : "open";
  return postedAt(card) <= system.tallies.expired ? "expired" : "open";
}

export const stateOf = (card: ChatMessage.Implementation, { target, receipt }: Consequence): RowState =>
  rowState(card, target, receipt);

export const isSettled = (card: ChatMessage.Implementation, row: Row): boolean =>
  ["applied", "expired"].includes(rowState(card, row));

/** Rows that have been applied stay, and so do the rows of targets that are chosen again. */
export function retargeted<Of extends Target>(
  card: ChatMessage.Implementation,
  old: readonly Of[],
  fresh: readonly Of[],
): Of[] {
  const kept = old.filter((row) => isSettled(card, row) || fresh.some(({ id }) => id === row.id));
  return [...kept, ...fresh.filter((row) => !kept.some(({ id }) => id === row.id))];
}

/** The saves that a card's targets may roll. A player's card sets no number for anyone to reach. */
export const savesOf = ({ author }: ChatMessage.Implementation, targets: readonly Target[]): Question => ({
  type: "save",
  folds: "near",
  target: author?.isGM ? setting("saveTarget") : null,
  answerers: ownActors(targets),
});

/** It deals the maximum, so that undoing an earlier wound raises nobody. */
function felling({ uuid }: Target): Resolution {
  const hp = actorAt(uuid)?.system.hp.max ?? 0;
  return { dealt: hp, steps: [{ key: "felled", value: hp, left: hp }] };
}

export function consequence(
  card: ChatMessage.Implementation,
  target: Target,
  payload: Payload,
  incoming?: Resolution,
): Consequence {
  const canSave = payload.save !== "" && target.defence.person;
  const reply = canSave ? replyTo(card, target.id) : null;
  const outcome = reply && mayRead(reply) ? reply.success : null;
  const { amount, deals } = payload;
  const rolled = incoming ?? {
    dealt: amount,
    steps: deals === "nothing" ? [] : [{ key: "rolled", value: amount, left: amount }],
  };
  return {
    target: { ...target, name: nameOn(card, target) },
    receipt: rowName(card.id, target),
    payload: canSave ? payload : { ...payload, save: "" },
    needs: "anyone",
    saved: outcome,
    resolve(decided, saved = outcome === true) {
      if (deals !== "damage") return takeShare(rolled, decided.share);
      if (payload.fells) return takeShare(saved ? rolled : felling(target), decided.share);
      const kind = {
        weaponClass: payload.weaponClass || null,
        ap: payload.ap,
        saved: saved ? payload.saveEffect : null,
      };
      return suffer(rolled, kind, target.defence, decided);
    },
  };
}
