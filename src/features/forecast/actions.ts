import { aboard } from "../../data/actors/crew.js";
import { isCraft, isDown } from "../../data/lookup.js";
import { surveyFrom } from "../../foundry/map/situation.js";
import { actorsOf, type Figure } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { isOutOfFight } from "../../foundry/status-effects.js";
import type { Footing, Setup, Side } from "../../rules/forecast/setup.js";
import { type Forecast, playFights } from "../../rules/forecast/tally.js";
import { sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { REACH, type Situation } from "../../rules/situation.js";
import { mustBeGm, wholeNumber } from "../../state/guards.js";
import { readSituation } from "../attacks/index.js";
import { combatantOf } from "./combatants.js";

export interface ForecastOptions {
  runs?: number;
  seed?: number;
  morale?: boolean;
  /** In metres, between everyone on the two sides, in the open. By default the map decides. */
  distance?: number | null;
}

export const RUNS = 5000;
const MOST_RUNS = 100_000;
export const MOST_ON_A_SIDE = 40;
/** For two sides that share no map. */
const USUAL_DISTANCE = 10;
/** Milliseconds of work, after which the page gets its turn. */
const SLICE = 12;

/** Works through steps without holding up the page. */
export async function inSlices<Result>(steps: Generator<void, Result>, signal?: AbortSignal): Promise<Result> {
  for (let until = Date.now() + SLICE; ;) {
    signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    if (Date.now() < until) continue;
    await new Promise((resolve) => setTimeout(resolve));
    until = Date.now() + SLICE;
  }
}

/** Those who fight. Whoever is aboard one of the side's craft takes part through it. */
function fighters(side: readonly Figure[], name: "party" | "foes"): Figure[] {
  if (side.length > MOST_ON_A_SIDE) throw new Refusal("sideTooBig", { limit: MOST_ON_A_SIDE });
  const standing = side.filter(({ actor }) => !isOutOfFight(actor));
  if (standing.length === 0) throw new Refusal(`${side.length === 0 ? "emptySide" : "sideDown"}.${name}`);
  const riders: unknown[] = actorsOf(standing)
    .filter(isCraft)
    .flatMap((craft) => aboard(craft).map(({ person }) => person));
  return standing.filter(({ actor }) => !riders.includes(actor));
}

/** Two who cannot see each other are taken to step out to a corner. */
function footingIn(
  { distance, adjacent, cover = "none", outOfSight, unseen = false, particulates = false }: Partial<Situation>,
  usual: number,
): Footing {
  const metres = distance ?? usual;
  return {
    distance: metres,
    adjacent: adjacent ?? metres <= REACH,
    cover: outOfSight ? "typical" : cover,
    unseen,
    particulates,
  };
}

const meanOf = (values: readonly number[]): number | null => (values.length > 0 ? sum(values) / values.length : null);

export interface Encounter {
  party: Figure[];
  foes: Figure[];
  setup: Setup;
  /** The mean, in metres. */
  distance: number;
}

/** Reads the actors and the map. Someone with no token stands as far off as the others do. */
export function* encounterOf(
  wholeParty: readonly Figure[],
  allFoes: readonly Figure[],
  options: ForecastOptions,
): Generator<void, Encounter> {
  mustBeGm();
  const party = fighters(wholeParty, "party");
  const foes = fighters(allFoes, "foes");
  const { distance: stated = null } = readSituation({ distance: options.distance });

  function* read(side: readonly Figure[], enemies: readonly Figure[]) {
    const members = [];
    for (const figure of side) {
      const survey = surveyFrom(figure);
      const situations = [];
      for (const enemy of enemies) {
        situations.push(survey(stated === null ? enemy : { ...enemy, token: null }));
        yield;
      }
      members.push({ member: combatantOf(figure.actor), situations });
    }
    return members;
  }
  const ours = yield* read(party, foes);
  const theirs = yield* read(foes, party);
  const distance =
    stated ??
    meanOf(ours.flatMap(({ situations }) => situations.flatMap((one) => one.distance ?? []))) ??
    USUAL_DISTANCE;
  const sideOf = (members: typeof ours): Side => ({
    members: members.map(({ member }) => member),
    footings: members.map(({ situations }) => situations.map((situation) => footingIn(situation, distance))),
  });
  const rules = { morale: options.morale ?? true, naturals: setting("naturals"), saveTarget: setting("saveTarget") };
  return { party, foes, distance, setup: { party: sideOf(ours), foes: sideOf(theirs), ...rules } };
}

/** Someone who takes no part falls only if they are down already. Copies of one actor give their mean. */
export function fallsOf({ actor }: Figure, { party, foes }: Encounter, { falls }: Forecast): number {
  const own = [...party, ...foes].flatMap((figure, index) => (figure.actor === actor ? (falls[index] ?? []) : []));
  return meanOf(own) ?? Number(isDown(actor));
}

export async function forecast(party: readonly Figure[], foes: readonly Figure[], options: ForecastOptions = {}) {
  const runs = wholeNumber(options.runs ?? RUNS, 1, MOST_RUNS);
  const seed = wholeNumber(options.seed ?? 1);
  const encounter = await inSlices(encounterOf(party, foes, options));
  const played = await inSlices(playFights(encounter.setup, runs, seed));
  const falls = Object.fromEntries(
    [...party, ...foes].map((figure) => [figure.actor.uuid, fallsOf(figure, encounter, played)]),
  );
  return { ...played, falls };
}
