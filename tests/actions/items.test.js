// Which item is this, and how does it arrive?
import { expect } from "vitest";
import { addEffect, countOf, fociOf } from "./harness/reading.js";
import { dropOn, gainLevel, sheetAction, worldCopy } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const names = (actor, type) =>
  actor.items
    .filter((item) => item.type === type)
    .sort((a, b) => a.sort - b.sort)
    .map(({ name }) => name);

onOneGeneration((test) => {
  test("the usual weapon is never a charge, and is the first that can fire", async ({ gm, p1 }) => {
    await dropOn(gm, gm.ilse, "weapons/demolition-charge");
    const fired = async () => {
      await p1.table.idle();
      await p1.command("/attack", "link");
      return p1.card().system.weapon.name;
    };
    expect([names(gm.ilse, "weapon").at(-1), await fired()]).toEqual(["Demolition Charge", "Laser Rifle"]);
    await gm.ilse.items.getName("Demolition Charge").update({ sort: -1, "system.quantity": 0 });
    expect(await fired()).toBe("Laser Rifle");
    await gm.ilse.items.getName("Laser Rifle").update({ "system.ammo.spent": 20 });
    expect([await fired(), p1.notices]).toEqual(["Knife", []]);
  });

  test("a GM's own focus rises to level 2, even after it is renamed", async ({ gm }) => {
    const focus = await gm.Item.create({
      name: "Steady",
      type: "focus",
      system: { perks: [{ kind: "attack", value: 1 }] },
    });
    await dropOn(gm, gm.ilse, focus);
    await focus.update({ name: "Steadier" });
    await dropOn(gm, gm.ilse, focus);
    expect(fociOf(gm.ilse).filter((one) => one.startsWith("Stead"))).toEqual(["Steady 2"]);
    await dropOn(gm, gm.ilse, focus);
    expect(gm.notices).toEqual(["Ilse Varga already has Steadier."]);
  });

  test("a focus or a stack under a translated name is the same one", async ({ gm }) => {
    await (await gm.give(gm.ilse, "foci/lucky")).update({ name: "Afortunada" });
    await (
      await gm.give(gm.ship, "gear/flare", { quantity: 1 })
    ).update({ name: "Bengala", "system.description": "Una luz" });
    await dropOn(gm, gm.ilse, "foci/lucky");
    await dropOn(gm, gm.ship, "gear/flare");
    expect([fociOf(gm.ilse).filter((one) => /^(Afor|Lucky)/.test(one)), countOf(gm.ship, "Bengala")]).toEqual([
      ["Afortunada 2"],
      2,
    ]);
  });

  test.for(["dropped", "put there by a macro"])(
    "a level-up does not take a renamed copy that was %s for the original",
    async (how, { gm }) => {
      const blessed = await worldCopy(gm, "foci/lucky", { name: "Blessed" });
      await (how === "dropped"
        ? dropOn(gm, gm.ilse, blessed)
        : gm.ilse.createEmbeddedDocuments("Item", [blessed.toObject()]));
      await gainLevel(gm, gm.ilse, { picks: ["focus:lucky"] });
      expect(fociOf(gm.ilse)).toEqual(expect.arrayContaining(["Blessed 1", "Lucky 1"]));
    },
  );

  test("gear joins a stack only if it works the same", async ({ gm }) => {
    const strong = await worldCopy(gm, "gear/healing-stim", { "system.use.healing": "4d6" });
    const keycard = await gm.Item.create({ name: "Keycard", type: "gear" });
    for (const item of ["gear/healing-stim", strong, "gear/healing-stim", strong, keycard, keycard])
      await dropOn(gm, gm.ship, item);
    const stacks = gm.ship.items
      .filter(({ type }) => type === "gear")
      .map(({ system }) => `${system.quantity} ${system.use.healing}`);
    expect(stacks).toEqual(["2 1d8", "2 4d6", "2 "]);
  });

  test("a stack that its holder renames is joined by nothing", async ({ gm }) => {
    const { renameItem } = await gm.load("features/inventory/actions");
    await renameItem(await gm.give(gm.ship, "gear/communicator"), "Stolen communicator");
    await dropOn(gm, gm.ship, "gear/communicator");
    expect(names(gm.ship, "gear")).toEqual(["Stolen communicator", "Communicator"]);
  });

  test("bullets that are handed over join the receiver's, with no round made or lost, and come back whole", async ({
    gm,
  }) => {
    const boxes = () =>
      [gm.ilse, gm.bram].map(({ items }) =>
        items.filter(({ name }) => name === "Bullets").map(({ system }) => [system.quantity, system.used]),
      );
    await gm.ilse.items.getName("Bullets").update({ system: { quantity: 1, used: 15 } });
    await gm.bram.items.getName("Bullets").update({ system: { quantity: 2, used: 9 } });
    const { load } = gm.ilse.system;
    await gm.api.transfer(gm.bram, gm.ilse, 2, gm.bram.items.getName("Bullets"));
    expect([boxes(), gm.ilse.system.load]).toEqual([[[[2, 4]], []], load]);
    await gm.api.undo(gm.card());
    expect(boxes()).toEqual([[[1, 15]], [[2, 9]]]);
  });

  test("a gun arrives stowed, last and with no check due, and its receiver is told", async ({ table, gm, p1 }) => {
    const rifle = gm.bram.items.getName("Combat Rifle");
    await gm.api.attack(rifle, { targets: [], situation: { burst: true } });
    await gm.api.transfer(gm.bram, gm.ilse, 1, rifle);
    await table.idle();
    expect(gm.ilse.items.getName("Combat Rifle").system).toMatchObject({
      readied: false,
      ammo: { fired: false, burstFired: false },
    });
    expect(names(gm.ilse, "weapon").at(-1)).toBe("Combat Rifle");
    expect([p1.card().visible, await p1.read()]).toEqual([true, expect.stringContaining("1 × Combat Rifle")]);
  });

  test("a weapon is mounted only where guns go, and a charge only by hand", async ({ gm }) => {
    await dropOn(gm, gm.ship, "weapons/rifle", { tab: "hold" });
    await dropOn(gm, gm.ship, "weapons/heavy-machine-gun", { tab: "crew" });
    await dropOn(gm, gm.ship, "weapons/demolition-charge", { tab: "crew" });
    const mounted = gm.ship.items.filter(({ system }) => system.mount?.stored === false);
    expect(mounted.map(({ name }) => name)).toEqual(["Beam Laser", "Heavy Machine Gun"]);
  });

  test("a mounted charge runs out", async ({ gm }) => {
    const charge = await gm.give(gm.ship, "weapons/demolition-charge");
    const fire = () => refusal(() => gm.api.attack(charge, { targets: [] }));
    expect([await fire(), await fire()]).toEqual(["not refused", "noneLeft"]);
  });

  test("gear aboard a ship takes hold space", async ({ gm }) => {
    await gm.give(gm.ship, "gear/trade-goods", { quantity: 600 });
    expect(gm.ship.system.hold.value).toBe(42);
  });

  test("copies of our entries from format 1 work as the entries do now", async ({ gm }) => {
    const gained = { foci: ["repeatable"], techniques: ["paysForScene", "needsCore"], fittings: ["maxClass", "bay"] };
    for (const [pack, keys] of Object.entries(gained)) {
      for (const entry of await gm.game.packs.get(`starthrow.${pack}`).getDocuments()) {
        const old = entry.toObject();
        for (const key of keys) delete old.system[key];
        expect(new gm.CONFIG.Item.documentClass(old).toObject().system, entry.name).toEqual(entry.toObject().system);
      }
    }
  });

  test("an item with a description of its own joins no stack", async ({ gm }) => {
    const flare = await gm.give(gm.ilse, "gear/flare", { quantity: 1, description: "<p>Code 4471</p>" });
    await gm.give(gm.bram, "gear/flare", { quantity: 1 });
    await gm.api.transfer(gm.ilse, gm.bram, 1, flare);
    const flares = gm.bram.items.filter(({ name }) => name === "Flare");
    expect(flares.map(({ system }) => system.description.includes("4471"))).toEqual([false, true]);
  });

  test("a handover that overfills a hold says so", async ({ gm }) => {
    await gm.api.transfer(gm.ilse, gm.ship, 30_000, await gm.give(gm.ilse, "gear/trade-goods", { quantity: 30_000 }));
    expect(gm.notices.at(-1)).toMatch(/^Kestrel: /);
  });

  test("a dropped folder gives a player only what they can see", async ({ gm, p1, table }) => {
    const folder = await gm.Folder.create({ name: "Shop", type: "Item" });
    for (const [name, level] of [
      ["Open gun", 2],
      ["Relic", 0],
    ])
      await worldCopy(gm, "weapons/shotgun", { name, folder: folder.id, ownership: { default: level } });
    await table.idle();
    await dropOn(p1, p1.ilse, p1.game.folders.get(folder.id));
    expect(["Open gun", "Relic"].filter((name) => p1.ilse.items.getName(name))).toEqual(["Open gun"]);
  });

  test("a dropped folder asks before it replaces a background, and may hold only one", async ({ gm }) => {
    const folder = await gm.Folder.create({ name: "Start", type: "Item" });
    await worldCopy(gm, "weapons/shotgun", { folder: folder.id });
    await gm.Item.create({ name: "Hermit", type: "background", folder: folder.id });
    await dropOn(gm, gm.ilse, folder);
    expect(gm.dialog.text).toContain("Replace");
    await gm.dialog.press("Cancel");
    await gm.Item.create({ name: "Heir", type: "background", folder: folder.id });
    const { drop } = await gm.load("sheets/drops");
    expect(await refusal(() => drop(gm.ilse, folder, { mode: "public" }))).toBe("severalBackgrounds");
  });

  test("a duplicate is stowed, an effect's stays on its item, and a focus has none", async ({ gm }) => {
    const revolver = gm.ilse.items.getName("Revolver");
    await sheetAction(gm, gm.ilse, "duplicateItem", revolver.id);
    await sheetAction(gm, gm.ilse, "duplicateEffect", (await addEffect(revolver, "system.bonuses.attack", 1)).uuid);
    const focus = gm.ilse.items.find(({ type }) => type === "focus");
    expect(gm.ilse.items.getName("Revolver (copy)").system.readied).toBe(false);
    expect(revolver.effects.size).toBe(2);
    expect(await refusal(() => sheetAction(gm, gm.ilse, "duplicateItem", focus.id))).toBe("alreadyKnown");
  });
});
