import { effectsLasting } from "../../data/durations.js";
import { type AnyActor, type Character, everyActor, isCharacter, isPerson, type Person } from "../../data/lookup.js";
import { subjectOf } from "../../foundry/map/names.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { isOneOf } from "../../rules/keys.js";
import { modifier, type Modifier, unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { DAY_SECONDS, type Duration, ENDED_BY } from "../../rules/time.js";
import type { CardOf } from "../../state/card.js";
import { nextMoveKey } from "../../state/clock.js";
import { Draft } from "../../state/draft.js";
import { mustBeGm, mustOwn, wholeNumber } from "../../state/guards.js";
import { addHit, doesAnything, offerHit } from "../../state/hits.js";
import { postWithPlan } from "../../state/plans.js";
import { gmMode, modeFrom, type ModeOption, newCard } from "../../state/post.js";
import { tidyUp } from "../../state/turn.js";
import { restoreUses } from "../abilities/uses.js";
import type { ReportEntry } from "../reports/card.js";

/** What is to be said about one actor. */
type Entry = Pick<ReportEntry, "lines"> & { changed: Partial<ReportEntry["changed"]> };

const WEEK = 7;
const MAX_NIGHTS = 3650;

/** Time that passes for the whole world, and not only for some characters. */
interface Passing {
  seconds: number;
  ends: Duration[];
}

export interface PassingOptions extends ModeOption {
  /** Everyone else's effects end too, NPCs and craft regain their uses and Effort, and a rest moves the clock. */
  passTime?: boolean | undefined;
}

function endEffects<Of extends AnyActor>(draft: Draft<Of>, durations: readonly Duration[]): Modifier[] {
  const ended = effectsLasting(draft.actor, durations);
  for (const effect of ended) draft.switchOff(effect);
  return ended.map(({ name }) => modifier("effectEnded", 0, name));
}

/** Works out what happens to each actor, lists it all on one card, and then carries it out. */
async function report<Of extends AnyActor>(
  occasion: string,
  count: number,
  actors: readonly Of[],
  options: ModeOption,
  describe: (draft: Draft<Of>) => Entry,
  passing?: Passing,
): Promise<CardOf<"report">> {
  const [first, second] = actors;
  if (!first) throw new Refusal("noCharacters");
  for (const actor of actors) mustOwn(actor);
  if (passing) mustBeGm();
  // What an enemy regains would tell the players what it can do.
  const mode = actors.some((actor) => !isCharacter(actor) && !actor.hasPlayerOwner)
    ? gmMode(options)
    : modeFrom(options);
  // Whatever this client is still writing to them comes first.
  await Promise.all(actors.map(tidyUp));
  const drafts = actors.map((actor) => new Draft(actor));
  const sections = drafts.map((draft) => ({
    ...subjectOf(figureOf(draft.actor)),
    level: isCharacter(draft.actor) ? draft.actor.system.level : 0,
    ...describe(draft),
  }));
  // The card has no line for anyone else, who may be unknown to the players.
  const others = passing
    ? everyActor()
        .filter((actor) => !isOneOf<AnyActor>(actors, actor))
        .map((actor) => new Draft(actor))
    : [];
  // A character who is left out has not rested.
  for (const draft of others) (isCharacter(draft.actor) ? endEffects : refresh)(draft, passing?.ends ?? []);
  const from = game.time.worldTime;
  const clock = passing?.seconds ? { clock: { from, to: from + passing.seconds } } : {};
  const everyone = [...drafts, ...others];
  const system = {
    occasion,
    count,
    sections,
    ...clock,
    undoable: "clock" in clock || everyone.some(({ isEmpty }) => !isEmpty),
  };
  const posting = {
    mode,
    speaker: second ? undefined : figureOf(first),
    onceKey: "clock" in clock ? nextMoveKey() : undefined,
  };
  return postWithPlan(newCard("report", system, posting), everyone);
}

function freeEffort(draft: Draft<Person>, ending: readonly Duration[]): ReportEntry["changed"]["commitments"] {
  const { commitments, paidFor } = draft.actor.system.effort;
  const ended = commitments.filter(({ until }) => isOneOf(ending, until));
  for (const { id } of ended) draft.remove(`effort.committed.${id}`, { until: "none" });
  for (const id of Object.keys(paidFor)) draft.set(`effort.paidFor.${id}`, false);
  return ended.map(({ item, name, until }) => ({ item, name, until }));
}

function refreshCharacter(draft: Draft<Character>): Pick<ReportEntry["changed"], "torched" | "abilitySpent"> {
  const { abilitySpent, effort } = draft.actor.system;
  draft.bringTo("torched", 0);
  draft.set("abilitySpent", false);
  return { torched: effort.torched, abilitySpent };
}

function refresh<Of extends AnyActor>(draft: Draft<Of>, ending: readonly Duration[]): Entry {
  const commitments = draft.isOf(isPerson) ? freeEffort(draft, ending) : [];
  const { torched = 0, abilitySpent = false } = draft.isOf(isCharacter) ? refreshCharacter(draft) : {};
  const lines = [
    ...commitments.map(({ name }) => modifier("effort", 1, name)),
    ...unlessZero("torchEnded", torched),
    ...(abilitySpent ? [modifier("ability", 0)] : []),
    ...restoreUses(draft, ending),
    ...endEffects(draft, ending),
  ];
  return { lines, changed: { commitments, torched, abilitySpent } };
}

export const endScene = (actors: readonly AnyActor[], options: PassingOptions = {}): Promise<CardOf<"report">> =>
  report(
    "endScene",
    0,
    actors,
    options,
    (draft) => refresh(draft, ENDED_BY.scene),
    options.passTime ? { seconds: 0, ends: ENDED_BY.scene } : undefined,
  );

function sleep(draft: Draft<Character>, nights: number): Entry {
  const { actor } = draft;
  const { condition, level, strain, hp } = actor.system;
  if (condition === "dead" || condition === "dying" || actor.statuses.has("dead"))
    return { lines: [modifier("cannotRest", 0)], changed: {} };

  // The Frail do not heal until they have had a week of care.
  const frail = actor.statuses.has("frail");
  const needed = frail ? Math.max(0, WEEK - actor.system.careNights) : 0;
  const recovers = frail && nights >= needed;
  const careNights = recovers ? -actor.system.careNights : Math.min(nights, needed);
  draft.add("careNights", careNights);

  const planned = {
    amount: 0 - Math.min(level * Math.max(0, nights - needed), Math.max(0, hp.max - hp.value)),
    strain: 0 - Math.min(strain.value, nights),
    statusRemoved: recovers ? "frail" : "",
  };
  const hit = doesAnything(planned) ? offerHit(actor, planned) : null;
  if (hit) addHit(draft, hit);

  const { lines, changed } = refresh(draft, ENDED_BY.rest);
  const regained = hit ? [...unlessZero("hp", -hit.amount), ...unlessZero("strain", -hit.strain)] : [];
  const frailty = frail ? [modifier(recovers ? "recovered" : "stillFrail", Math.max(0, needed - nights))] : [];
  return { lines: [...regained, ...frailty, ...lines], changed: { ...changed, careNights } };
}

export type RestOptions = PassingOptions & { nights?: number };

export function rest(
  actors: readonly AnyActor[],
  { nights = 1, ...options }: RestOptions = {},
): Promise<CardOf<"report">> {
  wholeNumber(nights, 1, MAX_NIGHTS);
  const passing = options.passTime ? { seconds: nights * DAY_SECONDS, ends: ENDED_BY.rest } : undefined;
  return report(
    "rest",
    nights,
    actors,
    options,
    (draft) => (draft.isOf(isCharacter) ? sleep(draft, nights) : refresh(draft, ENDED_BY.rest)),
    passing,
  );
}

export function awardXp(
  characters: readonly Character[],
  amount: number,
  options: ModeOption = {},
): Promise<CardOf<"report">> {
  wholeNumber(amount, 1);
  return report("xp", amount, characters, options, (draft) => {
    const { xp, nextLevelXp, level } = draft.actor.system;
    draft.add("xp", amount);
    const due = xp + amount >= nextLevelXp ? [modifier("levelDue", level + 1)] : [];
    return { lines: [modifier("xp", xp + amount), ...due], changed: { xp: amount } };
  });
}
