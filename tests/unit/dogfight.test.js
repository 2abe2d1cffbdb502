// The Kestrel against the Pirate Raider, played by the rules' own functions with the compendium's numbers.
import { expect, test } from "vitest";
import { isBroken, moraleReaction, unlessCornered } from "../../src/rules/bands.js";
import { chaseAttackDm, STATION_TARGET } from "../../src/rules/chase.js";
import { resolveDamage } from "../../src/rules/damage.js";
import { DEMAND_TARGET, demandModifiers, hasHeardEnough, heedsDemand } from "../../src/rules/demands.js";
import { compileDice, seededDie } from "../../src/rules/dice.js";
import { attackHits } from "../../src/rules/hits.js";
import { total } from "../../src/rules/modifiers.js";
import {
  drWithPlatingOut,
  mendsForGood,
  shakesHull,
  SHIP_SYSTEMS,
  SYSTEM_PENALTY,
  systemOnDie,
} from "../../src/rules/ship-systems.js";
import { carriedDm } from "../../src/rules/throws.js";
import "../../tools/models.js";

const { readPacks } = await import("../../tools/packs/build.js");

const ships = (await readPacks()).documents.get("starships");
const FIGHTS = 20_000;
const MOST_TURNS = 40;
/** A crew of four at level 1, each with +1 in their seat's skill. The gunner adds class and DEX. */
const CREW = { pilot: 1, engineer: 1, captain: 1, gunner: 3, sensors: 1 };

function shipOf(name, skills) {
  const { system, items } = ships.find((one) => one.name === name);
  const guns = items
    .filter(({ type }) => type === "weapon")
    .map(({ system: gun }) => ({ ...gun, roll: compileDice(gun.damage) }));
  return { ...system, guns, skills: skills ?? { pilot: system.crewBonus, gunner: system.crewBonus } };
}
const [KESTREL, RAIDER] = [shipOf("Kestrel", CREW), shipOf("Pirate Raider")];

/** Returns the turns that it took, and who lost. `idle` is a seat of the Kestrel that waits, and `hasSensors` adds a fifth hand. */
function fight(die, idle, hasSensors) {
  const [us, them] = [KESTREL, RAIDER].map((ship) => ({ ...ship, hull: ship.hp.max, out: new Set(), mark: null }));
  const penalty = (ship, system) => (ship.out.has(system) ? SYSTEM_PENALTY : 0);
  const throwAt = (ship, seat) => die(6) + die(6) + ship.skills[seat] + penalty(ship, "bridgeOut");
  const check = (dm) => unlessCornered(moraleReaction(die(6) + die(6) + them.moraleDm + dm), them.out.has("driveOut"));
  const losses = () => Number(them.hull < them.hp.max) + them.out.size;
  let hails = 0;

  function fire(ship, target, lead, help = 0) {
    for (const gun of ship.guns) {
      const dm = chaseAttackDm({ lead, pursuing: ship === them, turret: gun.traits.includes("turret") });
      if (
        dm === null ||
        !attackHits(die(20), ship.skills.gunner + dm + help + penalty(ship, "gunsOut"), target.baseAc, false)
      )
        continue;
      const dr = target.out.has("platingOut") ? drWithPlatingOut(target.dr) : target.dr;
      const [before, wasWhole] = [target.hull, target.out.size === 0];
      target.hull -= resolveDamage({
        amount: gun.roll(die),
        weaponClass: "shipGun",
        ap: gun.ap,
        protection: "capital",
        dr,
      }).dealt;
      const broken =
        shakesHull(before, target.hull, target.hp.max) && systemOnDie(die(6), (system) => !target.out.has(system));
      if (broken) target.out.add(broken);
      const isHalved = before * 2 > target.hp.max && target.hull * 2 <= target.hp.max;
      if (target === them && ((broken && wasWhole) || isHalved)) them.mark = check(0);
    }
  }

  for (let turn = 1; turn <= MOST_TURNS; turn++) {
    const help = [];
    const helpWith = (seat) => help.push(throwAt(us, seat) - STATION_TARGET);
    const worst = SHIP_SYSTEMS.find((system) => system !== "jumpDriveOut" && us.out.has(system));
    if (idle !== "engineer" && !worst) helpWith("engineer");
    else if (idle !== "engineer" && throwAt(us, "engineer") >= STATION_TARGET) us.out.delete(worst);
    const willHail = losses() > 0 && !hasHeardEnough(hails, losses());
    if (idle !== "captain" && !willHail) helpWith("captain");

    const pace = (ship) => throwAt(ship, "pilot") + ship.speed + penalty(ship, "driveOut");
    const lead = pace(us) + carriedDm(help.filter((effect) => effect >= 0)) - pace(them);
    const sighting = hasSensors ? [throwAt(us, "sensors") - STATION_TARGET].filter((effect) => effect >= 0) : [];
    if (idle !== "gunner") fire(us, them, lead, carriedDm(sighting));
    if (idle !== "captain" && willHail) {
      hails++;
      const effect = throwAt(us, "captain") - DEMAND_TARGET;
      const reaction = effect >= 0 && check(total(demandModifiers(effect, false)));
      if (reaction && heedsDemand(reaction) && !isBroken(them.mark)) them.mark = reaction;
    }
    if (them.hull <= 0 || isBroken(them.mark)) return { turn, loser: "raider" };
    fire(them, us, -lead);
    if (us.hull <= 0) return { turn, loser: "kestrel" };
  }
  return { turn: MOST_TURNS, loser: "" };
}

function figuresOf(idle, hasSensors = false) {
  const die = seededDie(7);
  const fights = Array.from({ length: FIGHTS }, () => fight(die, idle, hasSensors));
  const lostBy = (ship) => fights.filter(({ loser }) => loser === ship).length / FIGHTS;
  return {
    median: fights.map(({ turn }) => turn).sort((a, b) => a - b)[FIGHTS / 2],
    raider: lostBy("raider"),
    kestrel: lostBy("kestrel"),
  };
}

const USUAL = figuresOf();

test("it is over in six turns, and either ship loses at least one time in four", () => {
  const { median, raider, kestrel } = USUAL;
  expect(median).toBeLessThanOrEqual(6);
  expect(Math.min(raider, kestrel)).toBeGreaterThanOrEqual(0.25);
});

test.for(["engineer", "captain", "gunner"])("the %s does better by acting than by waiting", (seat) =>
  expect(figuresOf(seat).raider).toBeLessThan(USUAL.raider - 0.02),
);

test("a fifth hand at the sensors does better than none", () => {
  expect(figuresOf(undefined, true).raider).toBeGreaterThan(USUAL.raider + 0.01);
});

test("a hull is shaken at each quarter, and a system that is out passes to the next", () => {
  const shaken = (before) =>
    Array.from({ length: before + 1 }, (_, after) => after).findLast((after) => shakesHull(before, after, 20));
  expect([20, 16, 15, 11, 10, 6, 5].map(shaken)).toEqual([15, 15, 10, 10, 5, 5, undefined]);
  expect([1, 2, 3, 4, 5, 6].map((die) => systemOnDie(die, () => true))).toEqual([...SHIP_SYSTEMS, undefined]);
  expect([4, 5].map((die) => systemOnDie(die, (system) => system === "driveOut"))).toEqual([undefined, undefined]);
  expect([2, 3].map(mendsForGood)).toEqual([false, true]);
});
