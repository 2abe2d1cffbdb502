import { type AnyActor, gmIds, itemsOf, type Starship } from "../../../data/lookup.js";
import { locateOpenly, type Location, locationName } from "../../../foundry/charts.js";
import { roll, throwDice } from "../../../foundry/dice/rolling.js";
import { DamageRoll, ThrowRoll } from "../../../foundry/dice/rolls.js";
import { announceBefore } from "../../../foundry/hooks.js";
import { nameOf, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { resolveDamage } from "../../../rules/damage.js";
import type { Modifier } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { throwOutcome } from "../../../rules/throws.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import { jumpOutcome, MISJUMP } from "../../../rules/voyage.js";
import { change } from "../../../state/change.js";
import { Draft } from "../../../state/draft.js";
import { runPlan } from "../../../state/engine.js";
import { mustBeGm } from "../../../state/guards.js";
import { addHit, prepareHit } from "../../../state/hits.js";
import { tidyUp } from "../../../state/lock.js";
import { newCard, type Posting } from "../../../state/messages.js";
import type { ModeOption } from "../../../state/modes.js";
import { mayCarryOut } from "../../../state/plan.js";
import { post } from "../../../state/post.js";
import { Queue } from "../../../state/queue.js";
import { changesWaiting, waitingPlans } from "../../../state/waiting.js";
import { restFor } from "../../time/index.js";
import { book, type Charge, settleBills } from "../../trade/index.js";
import { arrivalAt, type Voyage, voyageTitle } from "./card.js";
import {
  arrivalTime,
  courseOf,
  type JumpOptions,
  lifeSupport,
  livingCrew,
  mustBeAbleToJump,
  mustBeFit,
  planJump,
} from "./plan.js";

interface Leg {
  hexes: number;
  destination: string;
  days: number;
  /** Loads gained or burnt. */
  loads: number;
  passes: boolean;
  charges: Charge[];
  thrown?: { modifiers: Modifier[]; target: number };
  damage?: number;
  /** Where a jump ends, or null if that is on no chart. */
  arrival?: Location | null;
}

/** A ship's second voyage starts from where its first has left it. */
const departures = new Queue();

/** Each field is an edit of its own, so that revealing the ship leaves its jump free to be undone. */
export function moveTo(draft: Draft, location: Location | null, secret = ""): void {
  draft.set("place.chart", location?.chart.id ?? "");
  draft.set("place.hex", location?.hex ?? "");
  draft.set("place.secret", location ? secret : "");
}

export function revealPlace(ship: Starship): Promise<unknown> {
  mustBeGm();
  return change(ship, (draft) => draft.set("place.secret", ""));
}

/** Carries out what is this user's. The rest waits for its owners. */
async function sail(
  ship: Starship,
  { loads, passes, thrown, damage = 0, arrival, ...leg }: Leg,
  posting: Posting,
): Promise<Voyage> {
  const id = foundry.utils.randomID();
  const speaker = figureOf(ship);
  const before = ship.system.tank.value;
  const draft = new Draft<AnyActor>(ship);
  const hit = damage > 0 ? await prepareHit(ship, { amount: damage }) : null;
  if (hit) addHit(draft, hit);
  draft.add("fuel", loads);
  draft.set("lastVoyage", id);
  if (arrival !== undefined) moveTo(draft, arrival, posting.mode === "public" ? "" : id);
  for (const fitting of itemsOf(ship, "fitting"))
    if (Object.values(fitting.system.voyage).some(Boolean)) draft.use(fitting);

  const crew = leg.days > 0 ? livingCrew(ship).filter(({ system }) => system.condition !== "dying") : [];
  const rests = crew.map((person) => new Draft<AnyActor>(person));
  for (const resting of leg.days > 0 ? [draft, ...rests] : [])
    restFor(resting, leg.days, changesWaiting(ship, resting.actor));

  const charges = [...leg.charges, ...settleBills(draft, arrivalTime(ship, passes ? leg.days : 0))];
  // Every owner reads the account, so it does not name the destination of a secret jump.
  const title = voyageTitle({ ...leg, ...(posting.mode !== "public" && { destination: "" }) });
  if (posting.mode === "public") draft.change.arrival = leg.destination;
  const system = {
    ...leg,
    ...thrown,
    ship: subjectOf(speaker),
    ...(arrival && { arrival: arrivalAt(arrival) }),
    fuel: { before, after: before + loads },
    damage: hit?.amount ?? 0,
    charges,
    balance: book(draft, title, charges, true),
    crew: crew.map((person) => subjectOf(figureOf(person))),
    seconds: passes ? leg.days * DAY_SECONDS : 0,
  };
  // The clock needs a GM, even for a roll to oneself.
  const readers = posting.mode === "self" && passes ? gmIds() : [];
  return post(newCard("voyage", system, { ...posting, id, speaker, readers }), [draft, ...rests]);
}

/** A hazard counts as a ship's gun with no AP. */
function hazardTo({ system: { defence } }: Starship, amount: number): number {
  return resolveDamage({ amount, weaponClass: "shipGun", protection: defence.protection, dr: defence.dr }).dealt;
}

export function jump(ship: Starship, options: JumpOptions): Promise<Voyage> {
  return departures.add(async () => {
    const { mode } = options;

    await tidyUp(ship);
    const { pilot, days: planned, ...course } = planJump(ship, options);
    const {
      modifiers,
      extraDice,
      carried,
      test: { target },
    } = pilot;
    announceBefore("preRoll", { type: "throw", actor: pilot.figure.actor, modifiers });
    const thrown = await roll(ThrowRoll, { dice: throwDice(extraDice.count), modifiers, target }, mode);
    const { days, damaged } = jumpOutcome(planned, throwOutcome(thrown.total ?? 0, target).effect);
    const hazard = damaged ? [await roll(DamageRoll, { dice: MISJUMP.damage }, mode)] : [];
    // Dice that are rolled by hand take a while.
    mustBeAbleToJump(ship, course.hexes);
    if (courseOf(ship, options).hexes !== course.hexes) throw new Refusal("shipMoved", { name: nameOf(ship) });
    const leg = {
      ...course,
      days,
      loads: -1,
      passes: options.passTime ?? true,
      charges: lifeSupport(ship, days, options),
      thrown: { modifiers, target },
      damage: hazardTo(ship, hazard[0]?.amount ?? 0),
    };
    return sail(ship, leg, { mode, carried, rolls: [thrown, ...hazard] });
  });
}

/** Gathers one load. */
export function scoop(ship: Starship, { mode }: ModeOption): Promise<Voyage> {
  return departures.add(async () => {
    await tidyUp(ship);
    mustBeFit(ship);
    const { outfit, tank, rates } = ship.system;
    if (!outfit.scoops) throw new Refusal("noScoops", { name: nameOf(ship) });
    const location = locateOpenly(ship);
    if (location && !location.world?.gasGiant) throw new Refusal("noGasGiant", { place: locationName(location) });
    if (tank.value >= tank.max) throw new Refusal("fullTank", { name: nameOf(ship) });
    return sail(
      ship,
      { hexes: 0, destination: "", days: rates.scoopDays, loads: 1, passes: true, charges: [] },
      { mode },
    );
  });
}

/** The crew's rest and the clock, as far as they are this user's. */
export async function carryOutWaiting(ship: AnyActor): Promise<void> {
  for (const plan of waitingPlans(ship).filter(mayCarryOut)) await runPlan(plan);
}
