/** Damage and healing, as modules' hooks see them. */

import { amountOf, type Receipt } from "../data/ledger/receipts.js";
import { STATUS_PATH } from "../data/ledger/schema.js";
import { type AnyActor, type Character, isStarship } from "../data/lookup.js";
import { announce, announceBefore } from "../foundry/hooks.js";
import type { Share } from "../rules/hits.js";
import { isOneOf } from "../rules/keys.js";
import { SHIP_SYSTEMS } from "../rules/ship-systems.js";
import type { Draft } from "./draft.js";
import { addSystemsHit, rollSystemDie, type SystemsHit } from "./ship-systems.js";

/** What a blow, a stim or a rest does to someone. */
export interface Hit extends SystemsHit {
  /** Healing is negative. */
  amount: number;
  strain: number;
  nonLethal: boolean;
  share: Share;
  internal: boolean;
  saved: boolean;
  statusAdded: string;
  statusRemoved: string;
  stabilises: boolean;
  givesEffect: boolean;
}

/** A hit's receipt, as hooks are given it. */
export type HitReceipt = Omit<Hit, "stabilises" | "givesEffect" | "aimedAt" | "systemDie" | "patches"> &
  Pick<Receipt, "key" | "order" | "cardTime" | "user"> & { before: number; after: number };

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
  aimedAt: "",
  systemDie: 0,
  patches: false,
};

export const doesAnything = ({ amount, strain, statusAdded, statusRemoved, givesEffect }: Partial<Hit>): boolean =>
  Boolean(amount || strain || statusAdded || statusRemoved || givesEffect);

/** Lets modules change a hit or stop it. Call it before anything is written, and outside the actor's lock. */
export function proposeHit(actor: AnyActor, given: Partial<Hit>): Hit {
  const hit = { ...NO_HIT, ...given };
  announceBefore("preApplyDamage", actor, hit);
  return { ...hit, amount: Math.round(hit.amount) };
}

/** Like `proposeHit`, for damage that may break a ship's system. */
export async function prepareHit(actor: AnyActor, given: Partial<Hit>): Promise<Hit> {
  const hit = proposeHit(actor, given);
  return { ...hit, systemDie: await rollSystemDie(actor, hit) };
}

export function addHit(draft: Draft | Draft<Character>, hit: Hit): void {
  const { amount, strain, statusAdded, statusRemoved, share, internal, saved, nonLethal, stabilises } = hit;
  draft.change.hit = { share, internal, saved, nonLethal, stabilises, systemDie: hit.systemDie };
  draft.add("hp", -amount);
  draft.add("strain", strain);
  for (const tally of draft.actor.system.resetBy(-amount)) draft.bringTo(tally, 0);
  if (statusRemoved && !isOneOf(SHIP_SYSTEMS, statusRemoved)) draft.status(statusRemoved, false);
  if (statusAdded) draft.status(statusAdded, true);
  const ofAny = draft as Draft;
  if (ofAny.isOf(isStarship)) addSystemsHit(ofAny, hit);
}

export function hitOf(actor: AnyActor | null, receipt: Receipt | null): HitReceipt | null {
  if (!actor || !receipt?.hit.share) return null;
  const { key, order, cardTime, user, edits } = receipt;
  const { share, internal, saved, nonLethal } = receipt.hit;
  const hp = actor.system.tallies.of("hp");
  const { before = hp.value, after = hp.value } = hp.counted.find((line) => line.key === key) ?? {};
  const statusSetTo = (on: boolean) =>
    edits.find((edit) => edit.path.startsWith(STATUS_PATH) && edit.after === `${on}`)?.path.slice(STATUS_PATH.length) ??
    "";
  return {
    key,
    order,
    cardTime,
    user,
    share,
    internal,
    saved,
    nonLethal,
    before,
    after,
    amount: 0 - amountOf(receipt, "hp"),
    strain: amountOf(receipt, "strain"),
    statusAdded: statusSetTo(true),
    statusRemoved: statusSetTo(false),
  };
}

export function announceApplied(actor: AnyActor, receipt: Receipt | null): void {
  const hit = hitOf(actor, receipt);
  if (hit) announce("applyDamage", actor, hit);
}
