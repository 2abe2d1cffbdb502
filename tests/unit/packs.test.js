import { expect, test } from "vitest";
import "../../tools/models.js";
import { addGainedFields } from "../../src/foundry/migrations/gained-fields.js";
import { loadOf, slotsFor } from "../../src/rules/people.js";
import { sum } from "../../src/rules/modifiers.js";
import { SKILLS } from "../../src/rules/skills.js";

const { documents } = await (await import("../../tools/packs/build.js")).readPacks();
const pack = (name) => documents.get(name).filter(({ _key }) => !_key.startsWith("!folders"));
const all = [...documents.keys()].flatMap(pack);
const distinct = (name, path) => new Set(pack(name).map(({ system }) => system[path]));

test.each(
  Object.entries({
    weapons: 50,
    armour: 15,
    gear: 40,
    kits: 6,
    backgrounds: 20,
    foci: 20,
    techniques: 55,
    characters: 6,
    npcs: 40,
    vehicles: 12,
    starships: 16,
    fittings: 46,
    macros: 14,
  }),
)("%s has at least %i entries", (name, least) => expect(pack(name).length).toBeGreaterThanOrEqual(least));

test("the compendiums hold over 300 entries, each with an id of its own", () => {
  expect(new Set(all.map(({ _id }) => _id)).size).toBe(all.length);
  expect(all.length).toBeGreaterThan(300);
});

test("they cover every class, discipline and kind of protection", () => {
  expect(distinct("characters", "class").size).toBe(6);
  expect(distinct("techniques", "discipline").size).toBe(6);
  expect(distinct("vehicles", "protection").size).toBe(4);
  expect(pack("techniques").filter(({ system }) => system.level === 0)).toHaveLength(6);
});

test("every gun has a range, and every NPC is armed", () => {
  expect(pack("weapons").filter(({ system }) => system.skill === "shoot" && system.range.max === 0)).toEqual([]);
  expect(
    pack("npcs")
      .filter(({ items }) => !items.some(({ type }) => type === "weapon"))
      .map(({ name }) => name),
  ).toEqual([]);
});

test.each(pack("kits").map(({ name, system }) => [name, system.contents]))(
  "%s has a weapon, and does not slow an average character",
  (_, contents) => {
    const items = contents.map((line) => ({ ...all.find(({ _id }) => line.uuid.endsWith(_id)), ...line }));
    const slots = (readied) =>
      sum(
        items
          .filter((item) => item.readied === readied)
          .map(({ system, quantity }) => slotsFor(system.encumbrance, quantity, system.bundled)),
      );
    expect([items.some(({ type }) => type === "weapon"), loadOf(10, slots(true), slots(false)).speed]).toEqual([
      true,
      10,
    ]);
  },
);

test.each(["characters", "npcs", "vehicles", "starships"])(
  "each of the %s has a picture of its own, on its token too",
  (name) => {
    // A fitted ship looks like its hull.
    const kinds = new Map(pack(name).map((actor) => [actor.system.hullName || actor.name, actor.img]));
    const shapes = [...kinds.values()].map((img) => img.split("/").at(-1));
    expect(shapes.filter((shape, index) => shapes.indexOf(shape) !== index)).toEqual([]);
    expect(
      pack(name).filter(({ img, prototypeToken }) => prototypeToken.texture.src !== img || !img.includes("/faces/")),
    ).toEqual([]);
  },
);

const held = ({ items }, kind) => items.filter(({ type }) => type === kind);

test("an NPC is good only at skills that exist", () => {
  const named = pack("npcs").flatMap(({ system }) => system.goodAt);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((skill) => !SKILLS.includes(skill))).toEqual([]);
});

test("three NPCs are psychic, and each has the level and the core of every technique that it knows", () => {
  const psychics = pack("npcs").filter((npc) => npc.system.psychicLevel !== null || held(npc, "technique").length > 0);
  expect(psychics).toHaveLength(3);
  for (const npc of psychics) {
    const known = held(npc, "technique").map(({ system }) => system);
    const cores = known.filter(({ level }) => level === 0).map(({ discipline }) => discipline);
    expect(npc.system.statedEffort, npc.name).toBeGreaterThan(0);
    expect(Math.max(...known.map(({ level }) => level)), npc.name).toBeLessThanOrEqual(npc.system.psychicLevel);
    expect(new Set(known.map(({ discipline }) => discipline)), npc.name).toEqual(new Set(cores));
  }
});

test("no ability has numbers that cannot be used, or gives a bonus that never ends", () => {
  const abilities = pack("npcs").flatMap((npc) => held(npc, "ability"));
  const named = (isWrong) => abilities.filter(({ system }) => isWrong(system)).map(({ name }) => name);
  expect({
    noButton: named(({ action, dice, status, bonus }) => action === "passive" && (dice || status || bonus)),
    strayDice: named(({ deals, dice }) => (deals === "nothing") !== (dice === "")),
    endless: named(({ bonus, lasts }) => bonus && lasts === "lasting"),
    // The clock moves as a round starts, so one round can be over before the target has had a turn.
    tooShort: named(({ lasts, rounds }) => lasts === "rounds" && rounds < 2),
  }).toEqual({ noButton: [], strayDice: [], endless: [], tooShort: [] });
});

test("a focus or a technique has the uses and the perks that a format-1 copy of it gains", () => {
  for (const { name, type, system } of [...pack("foci"), ...pack("techniques")]) {
    const older = system.perks.filter(({ kind }) => !kind.startsWith("execution"));
    const copy = { type, system: { slug: system.slug, perks: older } };
    addGainedFields(copy);
    const { uses, usesFrom = 1, perks } = copy.system;
    expect({ usesFrom: 1, ...system }, name).toMatchObject({ uses: { per: uses?.per ?? "" }, usesFrom, perks });
  }
});
