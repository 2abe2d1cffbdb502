/** What a card's rows would do now, as this user has ticked them, and which of them are this user's. */

import { actorAt, type AnyActor } from "../../data/lookup.js";
import type { Choice, Share } from "../../rules/hits.js";
import { replyTo } from "../../state/answers.js";
import type { Card } from "../../state/card.js";
import { givesEffect, timedStatus } from "../../state/given-effects.js";
import { doesAnything, type Hit } from "../../state/hits.js";
import { type Consequence, liveRows, stateOf } from "../../state/rows.js";
import { canBeStabilised } from "./checks.js";

/** What this user has ticked on rows that are not applied yet. It is stored only once it goes into a receipt. */
const choices = new Map<string, Choice>();

export const choiceFor = ({ receipt, payload }: Consequence): Choice =>
  choices.get(receipt) ?? { share: "full", internal: payload.internal };

export type Toggle = "half" | "double" | "inside";

export const isOn = (rows: readonly Consequence[], toggle: Toggle): boolean =>
  rows.map(choiceFor).every(({ share, internal }) => (toggle === "inside" ? internal : share === toggle));

export function flip(rows: readonly Consequence[], toggle: Toggle): void {
  const on = !isOn(rows, toggle);
  const change: Partial<Choice> = toggle === "inside" ? { internal: on } : { share: on ? toggle : "full" };
  for (const row of rows) choices.set(row.receipt, { ...choiceFor(row), ...change });
}

export interface ApplyOptions {
  /** The ids of the rows. By default, every row that this user may apply. */
  rows?: readonly string[] | undefined;
  share?: Share;
  /** By default, what the card presets. */
  internal?: boolean | undefined;
}

/** What applying a row would do to its target now. */
export function hitFor(row: Consequence, actor: AnyActor, { share = "full", internal }: ApplyOptions): Hit {
  const { payload } = row;
  const choice = { share, internal: internal ?? payload.internal };
  const { dealt } = row.resolve(choice);
  const lands = share !== "cancelled" && !(row.saved && payload.saveEffect === "negates");
  const stabilised = lands && payload.stabilises && canBeStabilised(actor, row.target);
  const status = stabilised ? "frail" : timedStatus(payload) ? "" : payload.status;
  return {
    ...choice,
    amount: payload.deals === "damage" ? dealt : 0 - Math.max(dealt, stabilised ? 1 : 0),
    strain: lands && actor.type === "character" ? Math.max(payload.strain, -actor.system.strain.value) : 0,
    nonLethal: payload.nonLethal,
    saved: row.saved === true,
    stabilises: stabilised,
    givesEffect: lands && givesEffect(payload),
    statusAdded: lands && !actor.statuses.has(status) ? status : "",
    aimedAt: payload.aimedAt,
    systemDie: 0,
    patches: payload.patches,
    statusRemoved: lands && actor.statuses.has(payload.cures) ? payload.cures : "",
  };
}

export const isOwned = ({ target }: Consequence): boolean => actorAt(target.uuid)?.isOwner ?? false;

/** The rows that this user can apply now, and that would do something. */
export const applicableRows = (card: Card): Consequence[] =>
  liveRows(card).filter((row) => isOwned(row) && stateOf(card, row) === "open" && changesAnything(card, row));

export function changesAnything(card: Card, row: Consequence): boolean {
  const actor = actorAt(row.target.uuid);
  // A battery run waits for each of its hits to be dealt with, even a harmless one.
  const awaited = card.type === "battery" || (card.type === "throw" && card.system.occasion === "battery");
  return actor !== null && (awaited || doesAnything(hitFor(row, actor, choiceFor(row))));
}

/** The rows whose saves this user can roll now. */
export const unsavedRows = (card: Card): Consequence[] =>
  liveRows(card).filter(
    (row) => row.payload.save && isOwned(row) && stateOf(card, row) === "open" && !replyTo(card, row.target.id),
  );
