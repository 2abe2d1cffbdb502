import { expect } from "vitest";
import { countOf } from "./harness/reading.js";
import { clickSheet, dropOn, everyTab, gainLevel, typeInto } from "./harness/sheet.js";
import { packs } from "./harness/tab.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const packed = (gm, actor) => gm.Actor.create(actor.toObject(), { pack: "world.actors" });

const ofType = ({ items }, kind) => items.filter(({ type }) => type === kind);

/** A copy in the world of each compendium NPC that has an item of this type. */
const importNpcsWith = async (gm, kind) => {
  const npcs = await gm.game.packs.get("starthrow.npcs").getDocuments();
  return gm.Actor.create(npcs.filter((npc) => ofType(npc, kind).length > 0).map((npc) => npc.toObject()));
};

async function folderOf(gm, type, entries, parent) {
  const folder = await gm.Folder.create({ name: "Loot", type, folder: parent?.id });
  for (const path of entries) await gm[type].create({ ...(await gm.entry(path)).toObject(), folder: folder.id });
  return folder;
}

onOneGeneration((test) => {
  test("an actor in an unlocked compendium takes drops, edits and levels", async ({ gm }) => {
    const bram = await packed(gm, gm.bram);
    expect(bram.sheet._canDragDrop()).toBe(true);
    await dropOn(gm, bram, "weapons/shotgun");
    await dropOn(gm, bram, gm.ilse.items.getName("Revolver"));
    await typeInto(gm, bram, "credits", "-20");
    await gainLevel(gm, bram);
    const held = [bram, gm.ilse].map((actor) => countOf(actor, "Revolver"));
    expect(countOf(bram, "Shotgun")).toBe(1);
    expect(held).toEqual([1, 1]);
    expect(bram.system.credits).toEqual(gm.bram.system.credits - 20);
    expect(bram.system.level).toBe(2);
  });

  test.for(["Ilse Varga", "Dock guard 1", "Kestrel"])(
    "no button of %s in a compendium says that it is gone",
    async (name, { gm }) => {
      const actor = await packed(gm, gm.who(name));
      const buttons = new Map();
      for await (const sheet of everyTab(gm, actor))
        for (const { dataset } of sheet.querySelectorAll(".window-content button[data-action]"))
          if (!/^(delete|open|add|rules|tab|showPortrait)/.test(dataset.action))
            buttons.set(dataset.action + dataset.key, dataset);
      for (const { action, key } of buttons.values()) {
        await clickSheet(gm, actor, action, key);
        await gm.dialog?.press();
        await gm.dialog?.press("Close window");
      }
      const said = [...gm.notices, ...(await Promise.all(gm.cards.map((card) => gm.read(card))))];
      expect(said.length).toBeGreaterThan(3);
      expect(said.filter((text) => /no longer exists|needs an actor/.test(text))).toEqual([]);
    },
  );

  test("a locked compendium says so", async ({ gm }) => {
    expect(await refusal(async () => gm.api.pay(await gm.entry("characters/warrior"), 5))).toBe("importFirst");
  });

  test("a dropped folder brings all that suits, with one question, and names the rest", async ({ gm }) => {
    const folder = await folderOf(gm, "Item", ["weapons/shotgun", "fittings/workshop"]);
    await folderOf(gm, "Item", ["gear/healing-stim"], folder);
    await gm.api.pay(gm.bram, 1000);
    const [credits, stims] = [gm.bram.system.credits, countOf(gm.bram, "Healing Stim")];
    const price = gm.game.items
      .filter(({ type }) => type !== "fitting")
      .reduce((sum, { system }) => sum + system.price, 0);
    await gm.start(async () => (await gm.load("sheets/drops")).drop(gm.bram, folder, { mode: "public" }));
    await gm.dialog.press("Buy");
    expect(countOf(gm.bram, "Shotgun")).toBe(1);
    expect(countOf(gm.bram, "Healing Stim")).toEqual(stims + 1);
    expect(gm.bram.system.credits).toEqual(credits - price);
    expect(gm.notices).toEqual([expect.stringContaining("Workshop is a ship's fitting")]);
  });

  test("a folder that cannot be paid for brings nothing", async ({ gm }) => {
    const folder = await folderOf(gm, "Item", ["gear/healing-stim", "weapons/rocket-launcher"]);
    const before = gm.bram.toObject();
    await gm.start(async () => (await gm.load("sheets/drops")).drop(gm.bram, folder, { mode: "public" }));
    await gm.dialog.press("Buy");
    expect([gm.dialog.text, gm.bram.toObject()]).toEqual([expect.stringContaining("credits and needs"), before]);
  });

  test("a folder of people boards a ship", async ({ gm }) => {
    await dropOn(gm, gm.ship, await folderOf(gm, "Actor", ["characters/expert", "characters/psychic"]));
    const { aboard } = await gm.load("data/actors/crew");
    expect(aboard(gm.ship).map(({ seats }) => seats)).toEqual([
      ["pilot"],
      [gm.ship.items.find(({ type }) => type === "weapon").id],
    ]);
  });

  test("every NPC's ability posts a card for the right person, and counts its use", async ({ gm }) => {
    const abilities = (await importNpcsWith(gm, "ability")).flatMap((npc) => ofType(npc, "ability"));
    expect(abilities.length).toBeGreaterThan(50);
    for (const ability of abilities) {
      const { affects, dice, status, bonus, save, uses } = ability.toObject().system;
      const card = await gm.api.useAbility(ability, { targets: [gm.bram] });
      const aimedAt = affects === "self" ? ability.actor : gm.bram;
      expect(await gm.read(card)).toContain(ability.name);
      expect(card.system, ability.name).toMatchObject({
        payload: { formula: dice, status, bonus, save },
        targets: dice || status || bonus || save ? [{ uuid: aimedAt.uuid }] : [],
      });
      expect(ability.system.usesLeft?.value, ability.name).toBe(uses.per ? uses.max - 1 : undefined);
    }
  });

  test("each psychic NPC can use each of its active techniques", async ({ gm }) => {
    const psychics = await importNpcsWith(gm, "technique");
    expect(psychics).toHaveLength(3);
    gm.target("Bram Okoro");
    for (const npc of psychics) {
      const active = ofType(npc, "technique").filter(({ system }) => system.action !== "passive");
      expect(active.length, npc.name).toBeGreaterThan(2);
      for (const technique of active) {
        if (npc.system.effortPool.value === 0) await gm.api.rest(npc);
        expect(await gm.read(await gm.api.useTechnique(technique))).toContain(technique.name);
      }
    }
  });

  test("every status that a compendium item gives exists", ({ gm }) => {
    const named = Object.values(packs)
      .flat()
      .flatMap((entry) => [entry, ...(entry.items ?? [])])
      .flatMap(({ system }) => system?.status || system?.use?.status || []);
    expect(named).toContain("prone");
    expect(named.filter((status) => !gm.CONFIG.statusEffects.some(({ id }) => id === status))).toEqual([]);
  });

  test("an effect in a compendium is stored whole", () => {
    const effects = Object.values(packs)
      .flat()
      .flatMap(({ effects = [] }) => effects);
    expect(effects.length).toBeGreaterThan(0);
    for (const effect of effects)
      expect(effect).toMatchObject({ type: "base", disabled: false, duration: { seconds: null }, statuses: [] });
  });
});
