// What a macro or a module could use at the last release. The fixtures are never edited.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { getProperty, isData } from "../../sandbox/common/objects.js";
import { fromRoot } from "../../tools/paths.js";
import { onBothGenerations } from "./harness/table.js";

const released = (name) => readFileSync(fromRoot("tests/fixtures/released-0.1.0", name), "utf8");

const leavesOf = (value, path) =>
  isData(value) && Object.keys(value).length > 0
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`))
    : [[path, value]];

const kindOf = (value) => (Array.isArray(value) || value instanceof Set ? "list" : typeof value);

onBothGenerations((test) => {
  test("every example on the released API page runs", async ({ gm }) => {
    const [preamble, ...examples] = [...released("api.md").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
    const held = [];
    for (const example of examples) await gm.macro(preamble + example, { assert: (truth) => held.push(truth) });
    expect(held).toEqual(Array(6).fill(true));
  });

  test("every call on the released API page exists", async ({ gm }) => {
    const cells = [...released("api.md").matchAll(/^\| (`\w+[(`][^|]*)/gm)].map(([, cell]) => cell).join();
    const calls = [...cells.matchAll(/`(\w+)\(/g)].map(([, name]) => name);
    expect(calls).toHaveLength(40);
    expect(calls.filter((name) => typeof gm.api[name] !== "function")).toEqual([]);
  });

  test("the Roll and sheet classes keep their names", async ({ gm }) => {
    const rolls = ["ThrowRoll", "SaveRoll", "AttackRoll", "DamageRoll", "MoraleRoll"];
    expect(rolls.map((name) => gm.api.rolls[name].name)).toEqual(rolls);
    const documents = [gm.ilse, gm.guard, gm.who("Patrol car"), gm.ship, gm.ilse.items.contents[0]];
    expect(documents.map(({ sheet }) => sheet.constructor.name)).toEqual([
      "CharacterSheet",
      "NpcSheet",
      "VehicleSheet",
      "StarshipSheet",
      "StarthrowItemSheet",
    ]);
  });

  test("every released compendium uuid leads to a document", async ({ gm }) => {
    const lost = [];
    for (const uuid of released("uuids.txt").trim().split("\n")) if (!(await gm.fromUuid(uuid))) lost.push(uuid);
    expect(lost).toEqual([]);
  });

  test("every released stored path can be given, read and written", async ({ gm }) => {
    const faults = [];
    for (const [documentName, { types, ...defaults }] of Object.entries(JSON.parse(released("template.json")))) {
      for (const type of types) {
        const named = documentName === "ChatMessage" ? {} : { name: type };
        const made = await gm[documentName].create({ ...named, type, system: defaults[type] });
        for (const [path, value] of leavesOf(defaults[type], "system")) {
          await made.update({ [path]: value });
          const read = getProperty(made, path);
          if (value === null ? read === undefined : kindOf(read) !== kindOf(value)) faults.push(`${type} ${path}`);
        }
      }
    }
    expect(faults).toEqual([]);
  });
});
