// What a macro or a module could use at each release. The fixtures are never edited.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { getProperty } from "../../sandbox/common/objects.js";
import { fromRoot } from "../../tools/paths.js";
import { onBothGenerations } from "./harness/table.js";

const RELEASES = [
  { release: "0.1.0", assertions: 6, calls: 40 },
  { release: "0.2.0", assertions: 9, calls: 49 },
];

onBothGenerations((test) => {
  for (const { release, assertions, calls } of RELEASES) {
    const released = (name) => readFileSync(fromRoot(`tests/fixtures/released-${release}`, name), "utf8");

    test(`every example on the API page of ${release} runs`, async ({ gm }) => {
      const [preamble, ...examples] = [...released("api.md").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
      const held = [];
      for (const example of examples) await gm.macro(preamble + example, { assert: (truth) => held.push(truth) });
      expect(held).toEqual(Array(assertions).fill(true));
    });

    test(`every call on the API page of ${release} exists`, async ({ gm }) => {
      const cells = [...released("api.md").matchAll(/^\| (`\w+[(`][^|]*)/gm)].map(([, cell]) => cell).join();
      const names = [...cells.matchAll(/`(\w+)\(/g)].map(([, name]) => name);
      expect(names).toHaveLength(calls);
      expect(names.filter((name) => typeof gm.api[name] !== "function")).toEqual([]);
    });

    test(`every stored path on the API page of ${release} can be read and written`, async ({ gm }) => {
      const [, section] = released("api.md").split("## Stored paths");
      const rows = [...section.matchAll(/^\| (Every actor|`[^|]*)\s*\|(.*)\|$/gm)];
      expect(rows.length).toBeGreaterThan(4);
      const namesIn = (cell) => [...cell.matchAll(/`([\w.]+)`/g)].map(([, name]) => name);
      const lost = [];
      for (const [, types, paths] of rows) {
        const type = namesIn(types).at(-1) ?? "npc";
        const made = await gm[["weapon", "ability"].includes(type) ? "Item" : "Actor"].create({ name: type, type });
        for (const path of namesIn(paths).map((name) => `system.${name}`)) {
          const stored = getProperty(made.toObject(), path);
          if (stored === undefined) lost.push(`${type} ${path}`);
          else await made.update({ [path]: stored });
        }
      }
      expect(lost).toEqual([]);
    });

    test(`every compendium uuid of ${release} leads to a document`, async ({ gm }) => {
      const lost = [];
      for (const uuid of released("uuids.txt").trim().split("\n")) if (!(await gm.fromUuid(uuid))) lost.push(uuid);
      expect(lost).toEqual([]);
    });
  }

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
});
