import { test as base, describe, expect } from "vitest";
import { demoWorld } from "../../../sandbox/server/demo.js";
import { Hub } from "../../../sandbox/server/hub.js";
import manifest from "../../../system.json";
import { Clock } from "./clock.js";
import { Link } from "./link.js";
import { SEED, seeded } from "./random.js";
import { packs, Tab } from "./tab.js";

/** The demo, with a ship that the players only observe. A test that needs more gives them more. */
function testWorld() {
  const world = demoWorld(packs);
  const ship = world.Actor.find(({ name }) => name === "Kestrel");
  ship.ownership = { default: 2 };
  return world;
}

/** The sandbox's store and some tabs, all in this process. */
export class Table {
  clock = new Clock();
  errors = [];
  tabs = [];

  constructor(generation, { seed = SEED, world = testWorld() } = {}) {
    this.generation = generation;
    this.random = seeded(seed);
    this.hub = new Hub(world, { generation, manifest, now: () => this.clock.now });
  }

  get world() {
    return this.hub.world;
  }

  connect(tab) {
    return new Link(this, tab);
  }

  /** A tab that has yet to be opened. */
  seat(user) {
    const tab = new Tab(this, user);
    this.tabs.push(tab);
    return tab;
  }

  async join(user) {
    const tab = this.seat(user);
    await tab.reload();
    return tab;
  }

  idle() {
    return this.clock.idle();
  }

  /**
   * Runs each task while nobody hears from anybody, and then lets the traffic through in the order given.
   * Resolves to what each task gave, or to the reason that it was refused for.
   */
  async atOnce(...tasks) {
    await this.idle();
    for (const tab of this.tabs) tab.sandbox.hold();
    const results = tasks.map((task) => outcomeOf(task));
    await this.clock.wait(1);
    for (const tab of this.tabs) tab.sandbox.release();
    await this.idle();
    return Promise.all(results);
  }

  /** Starts a task, cuts its tab off after some writes, and reloads it. Resolves to whether it was cut short. */
  async cutShort(tab, writes, task) {
    await this.idle();
    tab.cutAfter(writes);
    void outcomeOf(task);
    await this.idle();
    const cut = !tab.connected;
    await tab.reload();
    return cut;
  }

  close() {
    for (const tab of this.tabs) tab.close();
    expect(this.errors).toEqual([]);
  }
}

const reasonOf = (error) => error.reason ?? error.cause?.reason ?? Promise.reject(error);

const outcomeOf = (task) => (async () => task())().catch(reasonOf);

/** The reason that a task is refused for. */
export const refusal = (task) => (async () => task())().then(() => "not refused", reasonOf);

/** Runs a scenario once for each write that it could be cut short after. `play` resolves to whether it was cut. */
export async function atEveryCut(generation, play, makeWorld = () => undefined) {
  let [writes, cut] = [0, true];
  while (cut) {
    const table = new Table(generation, { world: makeWorld() });
    cut = await play(table, ++writes);
    table.close();
  }
  expect(writes).toBeGreaterThan(1);
}

/** Defines tests that start from the demo world, and fail on any error in any tab. */
function onGenerations(generations, define) {
  describe.each(generations)("v%i", (generation) => {
    const test = base.extend({
      core: generation,
      async table({ core }, use) {
        const table = new Table(core);
        await use(table);
        await table.idle();
        table.close();
      },
      gm: async ({ table }, use) => use(await table.join("gm")),
      /** Plays Ilse Varga. */
      p1: async ({ table }, use) => use(await table.join("player1")),
      /** Plays Bram Okoro. */
      p2: async ({ table }, use) => use(await table.join("player2")),
    });
    define(test, generation);
  });
}

const ONLY = process.env.GENERATION && [Number(process.env.GENERATION)];

/** For tests of what the generations do differently. */
export const onBothGenerations = (define) => onGenerations(ONLY || [13, 14], define);

/** For the rest, which run on v14 unless GENERATION names another. */
export const onOneGeneration = (define) => onGenerations(ONLY || [14], define);
