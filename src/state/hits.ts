/** Damage and healing, as modules' hooks see them. */

import { asHitReceipt, type HitReceipt } from "../data/ledger/format-1.js";
import type { Receipt } from "../data/ledger/receipts.js";
import type { AnyActor, Character } from "../data/lookup.js";
import { announce, announceBefore } from "../foundry/hooks.js";
import type { Draft } from "./draft.js";

/** What a blow, a stim or a rest does to someone. A negative amount heals. */
export type Hit = Pick<
  HitReceipt,
  "amount" | "strain" | "nonLethal" | "share" | "internal" | "saved" | "statusAdded" | "statusRemoved"
> & { stabilises: boolean; givesEffect: boolean };

const NO_HIT: Hit = {
  amount: 0,
  strain: 0,
  nonLethal: false,
  share: "full",
  internal: false,
  saved: false,
  statusAdded: "",
  statusRemoved: "",
  stabilises: false,
  givesEffect: false,
};

export const doesAnything = ({ amount, strain, statusAdded, statusRemoved, givesEffect }: Partial<Hit>): boolean =>
  Boolean(amount || strain || statusAdded || statusRemoved || givesEffect);

/** Lets modules change a hit or stop it. Call it before anything is written, and outside the actor's turn. */
export function offerHit(actor: AnyActor, given: Partial<Hit>): Hit {
  const hit = { ...NO_HIT, ...given };
  announceBefore("preApplyDamage", actor, hit);
  return { ...hit, amount: Math.round(hit.amount) };
}

export function addHit(draft: Draft | Draft<Character>, hit: Hit): void {
  const { amount, strain, statusAdded, statusRemoved, share, internal, saved, nonLethal, stabilises } = hit;
  draft.change.hit = { share, internal, saved, nonLethal, stabilises };
  draft.add("hp", -amount);
  draft.add("strain", strain);
  for (const tally of draft.actor.system.resetBy(-amount)) draft.bringTo(tally, 0);
  if (statusRemoved) draft.status(statusRemoved, false);
  if (statusAdded) draft.status(statusAdded, true);
}

export const hitOf = (actor: AnyActor | null, receipt: Receipt | null): HitReceipt | null =>
  actor && receipt?.hit.share ? asHitReceipt(receipt, actor.system.tallies.of("hp")) : null;

export function announceApplied(actor: AnyActor, receipt: Receipt | null): void {
  const hit = hitOf(actor, receipt);
  if (hit) announce("applyDamage", actor, hit);
}
