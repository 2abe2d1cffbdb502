import { expect, test } from "vitest";
import "../../tools/models.js";
import { loadOf, slotsFor } from "../../src/rules/people.js";
import { sum } from "../../src/rules/modifiers.js";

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
    npcs: 20,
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
  expect([
    distinct("characters", "class").size,
    distinct("techniques", "discipline").size,
    distinct("vehicles", "protection").size,
  ]).toEqual([6, 6, 4]);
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
