// Active Effects, and maximums that move.
import { expect } from "vitest";
import { addEffect, hpOf } from "./harness/reading.js";
import { typeInto, viewOf } from "./harness/sheet.js";
import { onBothGenerations } from "./harness/table.js";

/** The path of every value, group, getter and method on an object, down to a depth. */
function pathsOf(object, depth) {
  const names = new Set();
  for (let at = object; at && at !== Object.prototype; at = Object.getPrototypeOf(at))
    for (const name of Object.getOwnPropertyNames(at)) names.add(name);
  return [...names].flatMap((name) => {
    const nested = depth > 1 && object[name]?.constructor === Object;
    return [
      name,
      ...(nested ? pathsOf(object[name], depth - 1).slice(0, 6) : ["stray"]).map((inner) => `${name}.${inner}`),
    ];
  });
}

onBothGenerations((test) => {
  test("hit points never stay above a maximum that has fallen", async ({ gm }) => {
    await gm.ilse.update({ "system.hp": { value: 10, max: 10 } });
    const effect = await addEffect(gm.ilse, "system.hp.max", 5);
    await gm.api.heal(gm.ilse, "5", { apply: true });
    expect(hpOf(gm.ilse)).toBe("15/15");
    await effect.delete();
    await gm.api.damage(gm.ilse, "2", { apply: true });
    expect(hpOf(gm.ilse)).toBe("8/10");
  });

  test("a fitting that changes ships takes its hit points along", async ({ gm }) => {
    const make = (name, max) => gm.Actor.create({ name, type: "starship", system: { hp: { max } } });
    const [from, to] = [await make("From", 75), await make("To", 60)];
    const buffers = await gm.give(from, "fittings/buffer-compartments");
    await from.update({ "system.hp.value": 95 });
    await gm.api.transfer(from, to, 1, buffers);
    expect([hpOf(from), hpOf(to)]).toEqual(["75/75", "80/80"]);
  });

  test("an effect that adds to AC is a named bonus, on every type of actor", async ({ gm }) => {
    await gm.api.setFlight(gm.ship, "space");
    const actors = () => [gm.ilse, gm.guard, gm.who("Patrol car"), gm.ship];
    const before = actors().map(({ system }) => system.ac);
    for (const actor of actors()) await addEffect(actor, "system.ac", 2);
    await gm.reload();
    expect(actors().map(({ system }) => system.ac - 2)).toEqual(before);
    expect(gm.ilse.system.acModifiers.at(-1)).toEqual({ key: "named", label: "Charm", value: 2 });
  });

  test.for(["Ilse Varga", "Dock guard", "Patrol car", "Kestrel"])(
    "no effect on any key breaks %s",
    async (name, { gm }) => {
      const actor = gm.game.actors.getName(name);
      const keys = [
        ...pathsOf(actor.system, 3).map((path) => `system.${path}`),
        "system",
        "items",
        "isOwner",
        "type",
        "name.x",
      ];
      const broken = [];
      for (const key of keys) {
        for (const value of [-1e9, 1e9]) {
          const effects = [{ name: "Charm", changes: [{ key, mode: 5, value: String(value) }] }];
          try {
            const view = JSON.stringify(
              await viewOf(gm, new gm.CONFIG.Actor.documentClass({ ...actor.toObject(), effects })),
            );
            if (/NaN|undefined/.test(view)) broken.push(key);
          } catch (error) {
            broken.push(`${key}: ${error.message}`);
          }
        }
      }
      expect([keys.length > 100, broken]).toEqual([true, []]);
    },
  );

  test("an effect's credits are never stored", async ({ gm }) => {
    await gm.ilse.update({ "system.credits": 100 });
    await addEffect(gm.ilse, "system.credits", 50);
    await typeInto(gm, gm.ilse, "credits", "+1");
    expect([gm.ilse.toObject().system.credits, gm.ilse.system.credits]).toEqual([101, 151]);
  });

  test("an override of maximum hit points is the last word", async ({ gm }) => {
    await addEffect(gm.bram, "system.hp.max", 4, 5);
    expect(hpOf(gm.bram)).toBe("4/4");
  });

  test("an effect's token keys reach v14, and its changes to our values come before the bounds", async ({
    core,
    gm,
  }) => {
    const { effectChanges } = await gm.load("foundry/compat");
    const torch = await addEffect(gm.ilse, "token.light.dim", 10, 5);
    const vigour = await addEffect(gm.ilse, "system.hp.max", 5);
    expect(effectChanges(torch).map(({ key }) => key)).toEqual(core === 14 ? ["token.light.dim"] : []);
    expect(vigour.system.changes?.[0].phase).toBe(core === 14 ? "initial" : undefined);
  });
});
