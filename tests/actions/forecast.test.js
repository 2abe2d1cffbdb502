import { expect, test } from "vitest";
import { refusal, Table } from "./harness/table.js";

// A forecast only reads, so one generation will do.
const withGm = test.extend({
  core: 14,
  async gm({ core }, use) {
    const table = new Table(core);
    await use(await table.join("gm"));
    table.close();
  },
});

withGm("it writes nothing, repeats from a seed, and says why it cannot be made", async ({ gm }) => {
  const [p1, stored] = [await gm.table.join("player1"), JSON.stringify(gm.table.world)];
  const play = (seed) => gm.api.forecast([gm.ilse, gm.bram], [gm.guard, gm.guard], { runs: 300, seed });
  const result = await play(1);
  expect([await play(1), await play(2)]).toEqual([result, expect.not.objectContaining(result)]);
  expect(Object.keys(result.falls)).toEqual([gm.ilse.uuid, gm.bram.uuid, gm.guard.uuid]);
  const reasons = [
    [[], gm.guard],
    [gm.ilse, []],
    [gm.ilse, Array(41).fill(gm.guard)],
    [gm.ilse, gm.guard, { runs: 1e9 }],
    [gm.ilse, gm.guard, { distance: -1 }],
  ];
  expect(await Promise.all(reasons.map((given) => refusal(() => gm.api.forecast(...given))))).toEqual([
    "emptySide.party",
    "emptySide.foes",
    "sideTooBig",
    "tooHigh",
    "badDistance",
  ]);
  expect([await refusal(() => p1.api.forecast(p1.ilse, p1.guard)), JSON.stringify(gm.table.world)]).toEqual([
    "gmOnly",
    stored,
  ]);
});

withGm("the window counts the standing, adds foes unhurt, and lets anyone change sides", async ({ gm }) => {
  const [{ Roster }, { figuresOf }] = [await gm.load("features/forecast/roster"), await gm.load("foundry/map/tokens")];
  await gm.api.damage(gm.guard, "9", { apply: true });
  const roster = new Roster(figuresOf([gm.guard, gm.who("Dock guard 2")]));
  roster.step(gm.guard.id, 1);
  expect(roster.foes.map(({ actor }) => actor.system.hp.value)).toEqual([4, 4]);
  roster.swap(gm.guard.id);
  roster.swap(gm.ilse.uuid);
  expect([roster.party.length, roster.foes.map(({ actor }) => actor.name)]).toEqual([3, ["Ilse Varga"]]);
});

withGm("craft and the unarmed take part", async ({ gm }) => {
  const [weak, strong] = await gm.Actor.create(
    [4, 400].map((max) => ({ name: "Brawler", type: "npc", system: { hp: { max } } })),
  );
  const hulk = await gm.Actor.create({ name: "Hulk", type: "vehicle", system: { protection: "tank" } });
  const ends = (party, foes) => gm.api.forecast(party, foes, { runs: 50 });
  expect((await ends(strong, weak)).foesDown).toBe(1);
  expect((await ends(gm.bram, gm.who("Gravtank"))).partyDown).toBe(1);
  expect((await ends(gm.bram, hulk)).undecided).toBe(1);
});

withGm("it agrees with fights that are played through the real actions", { tags: "long" }, async ({ gm }) => {
  const FIGHTS = 150;
  await gm.set("ammoMode", "off");
  await gm.ilse.toggleStatusEffect("coverTypical");
  const guards = [gm.guard, gm.who("Dock guard 2")];
  const everyone = [gm.ilse, ...guards];
  // With one weapon each, nobody has a choice to make.
  for (const actor of everyone) {
    const [, ...others] = actor.items.filter(({ type }) => type === "weapon");
    for (const weapon of others) await weapon.delete();
  }
  const standing = (actors) => actors.filter(({ system }) => system.hp.value > 0);
  const { partyDown, falls } = await gm.api.forecast(gm.ilse, guards, { morale: false });

  const lost = [0, 0, 0];
  for (let fight = 0; fight < FIGHTS; fight++) {
    const rolls = await Promise.all(everyone.map(({ system }) => new gm.Roll(system.initiativeFormula).evaluate()));
    const order = everyone.toSorted((a, b) => rolls[everyone.indexOf(b)].total - rolls[everyone.indexOf(a)].total);
    for (let turn = 0; gm.ilse.system.hp.value > 0 && standing(guards).length > 0; turn++) {
      const [actor] = standing([order[turn % 3]]);
      const card = actor && (await gm.api.volley(actor, { targets: actor === gm.ilse ? standing(guards) : [gm.ilse] }));
      if (card) await gm.api.applyDamage(card).then(() => card.delete());
    }
    for (const [index, actor] of everyone.entries()) {
      lost[index] += Number(actor.system.hp.value === 0) / FIGHTS;
      await actor.update({ "system.hp.value": actor.system.hp.max });
    }
    await gm.table.idle();
  }
  // Three standard errors.
  const expected = [partyDown, ...guards.map(({ uuid }) => falls[uuid])];
  for (const [index, share] of expected.entries())
    expect(Math.abs(lost[index] - share)).toBeLessThan(1.5 / Math.sqrt(FIGHTS));
});

withGm(
  "no crew of ready characters loses a fight of the first scenario more than one time in five",
  { timeout: 60_000 },
  async ({ gm }) => {
    const bring = async (path) => gm.Actor.create((await gm.entry(path)).toObject());
    const ready = [];
    for (const key of ["warrior", "warrior-expert", "warrior-psychic", "expert", "psychic", "expert-psychic"])
      ready.push(await bring(`characters/${key}`));
    const [sergeant, guard, car] = ["Sergeant Pruitt", "Dock guard", "Armoured car"].map((name) =>
      gm.game.actors.getName(name),
    );
    for (const actor of [...ready, sergeant, guard]) await actor.toggleStatusEffect("coverTypical");
    const crews = Array.from({ length: 64 }, (_, bits) => ready.filter((_one, index) => bits & (1 << index))).filter(
      ({ length }) => length >= 3,
    );
    const worst = async (foesOf, runs) => {
      const losses = [];
      for (const crew of crews)
        losses.push((await foesOf(crew, (foes) => gm.api.forecast(crew, foes, { distance: 20, runs }))).partyDown);
      return Math.max(...losses);
    };

    const padNine = (crew, play) => {
      const warriors = crew.filter(({ system }) => system.class.startsWith("warrior")).length;
      return play([sergeant, ...Array(Math.max(0, warriors - 1) + Number(crew.length >= 5)).fill(guard)]);
    };
    expect(await worst(padNine, 1000)).toBeLessThan(0.2);

    const parade = async (crew, play) => {
      const given = await Promise.all(crew.slice(0, 3).map((actor) => gm.give(actor, "weapons/demolition-charge")));
      given.push(await gm.give(crew[0], "weapons/rocket-launcher"), await gm.give(crew[0], "gear/missile"));
      const result = await play(car);
      for (const item of given) await item.delete();
      return result;
    };
    expect(await worst(parade, 2000)).toBeLessThan(0.2);
  },
);

withGm("two who cannot see each other step out to a corner, where they have cover", async ({ gm }) => {
  const { encounterOf, inSlices } = await gm.load("features/forecast/actions");
  const { figuresOf } = await gm.load("foundry/map/tokens");
  await gm.changeToken("Ilse Varga", { x: 100, y: 200 });
  await gm.changeToken("Dock guard 1", { x: 400, y: 200 });
  const coverOfGuard = async () =>
    (await inSlices(encounterOf(figuresOf(gm.ilse), figuresOf(gm.guard), {}))).setup.party.footings[0][0].cover;
  expect(await coverOfGuard()).toBe("none");
  await gm.canvas.scene.createEmbeddedDocuments("Wall", [{ c: [250, 0, 250, 600] }]);
  expect(await coverOfGuard()).toBe("typical");
});
