/** What the end of a scene, or some nights of rest, do to one actor. Each function returns the lines that say so. */

import { effectsLasting } from "../../data/durations.js";
import { amountOf } from "../../data/ledger/receipts.js";
import { type Change, STATUS_PATH } from "../../data/ledger/schema.js";
import {
  type AnyActor,
  type Character,
  isCharacter,
  isDead,
  isPerson,
  isStarship,
  type Person,
} from "../../data/lookup.js";
import { isOneOf } from "../../rules/keys.js";
import { type Modifier, modifier, sum, unlessZero } from "../../rules/modifiers.js";
import { type Duration, ENDED_BY } from "../../rules/time.js";
import type { Draft } from "../../state/draft.js";
import { editAt } from "../../state/edits.js";
import { addHit, doesAnything, proposeHit } from "../../state/hits.js";
import { endPatches } from "../../state/ship-systems.js";
import { restoreUses } from "../talents/index.js";

const WEEK = 7;

export function endEffects<Of extends AnyActor>(draft: Draft<Of>, durations: readonly Duration[]): Modifier[] {
  const ended = effectsLasting(draft.actor, durations);
  for (const effect of ended) draft.switchOff(effect);
  return ended.map(({ name }) => modifier("effectEnded", 0, name));
}

function freeEffort(draft: Draft<Person>, ending: readonly Duration[]): Modifier[] {
  const { commitments, paidFor } = draft.actor.system.effort;
  const ended = commitments.filter(({ until }) => isOneOf(ending, until));
  for (const { id } of ended) draft.remove(`effort.committed.${id}`, { until: "none" });
  for (const id of Object.keys(paidFor)) draft.set(`effort.paidFor.${id}`, false);
  return ended.map(({ name }) => modifier("effort", 1, name));
}

function refreshCharacter(draft: Draft<Character>): Modifier[] {
  const { abilitySpent, effort } = draft.actor.system;
  draft.bringTo("torched", 0);
  draft.set("abilitySpent", false);
  return [...unlessZero("torchEnded", effort.torched), ...(abilitySpent ? [modifier("ability", 0)] : [])];
}

export const refresh = <Of extends AnyActor>(draft: Draft<Of>, ending: readonly Duration[]): Modifier[] => [
  ...(draft.isOf(isPerson) ? freeEffort(draft, ending) : []),
  ...(draft.isOf(isCharacter) ? refreshCharacter(draft) : []),
  ...(draft.isOf(isStarship) ? endPatches(draft) : []),
  ...restoreUses(draft, ending),
  ...endEffects(draft, ending),
];

function sleep(draft: Draft<Character>, nights: number, earlier: readonly Change[]): Modifier[] {
  const { actor } = draft;
  const { condition, level, strain, hp } = actor.system;
  if (isDead(actor) || condition === "dying") return [modifier("cannotRest", 0)];

  // The Frail do not heal until they have had a week of care.
  const frail =
    actor.statuses.has("frail") && !earlier.some((rest) => editAt(rest, { item: "", path: `${STATUS_PATH}frail` }));
  const cared = actor.system.careNights + sum(earlier.map((rest) => amountOf(rest, "careNights")));
  const needed = frail ? Math.max(0, WEEK - cared) : 0;
  const recovers = frail && nights >= needed;
  const careNights = recovers ? -cared : Math.min(nights, needed);
  draft.add("careNights", careNights);

  const planned = {
    amount: 0 - Math.min(level * Math.max(0, nights - needed), Math.max(0, hp.max - hp.value)),
    strain: 0 - Math.min(strain.value, nights),
    statusRemoved: recovers ? "frail" : "",
  };
  const hit = doesAnything(planned) ? proposeHit(actor, planned) : null;
  if (hit) addHit(draft, hit);

  const lines = refresh(draft, ENDED_BY.rest);
  const regained = hit ? [...unlessZero("hp", -hit.amount), ...unlessZero("strain", -hit.strain)] : [];
  const frailty = frail ? [modifier(recovers ? "recovered" : "stillFrail", Math.max(0, needed - nights))] : [];
  return [...regained, ...frailty, ...lines];
}

/** It fires a hook, so it must run outside the actor's lock. `earlier` are rests that have yet to be carried out. */
export const restFor = <Of extends AnyActor>(
  draft: Draft<Of>,
  nights: number,
  earlier: readonly Change[] = [],
): Modifier[] => (draft.isOf(isCharacter) ? sleep(draft, nights, earlier) : refresh(draft, ENDED_BY.rest));
