// Whom did the user mean?
import { expect } from "vitest";
import { clickSheet } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const targetsOf = (tab) => tab.card().system.targets.map(({ name }) => name);

onOneGeneration((test) => {
  test("a stim goes to its holder past a car or a foe, and asks which of two friends", async ({ gm }) => {
    const stim = await gm.give(gm.ilse, "gear/healing-stim", { quantity: 3 });
    gm.target("Patrol car", "Dock guard 1");
    await gm.api.click(stim);
    expect(targetsOf(gm)).toEqual(["Ilse Varga"]);
    gm.target("Patrol car", "Ilse Varga", "Bram Okoro");
    await gm.start(() => gm.api.click(stim));
    expect(gm.dialog.choices).toEqual(["Bram Okoro", "Ilse Varga"]);
    await gm.dialog.choose("Bram Okoro");
    expect([targetsOf(gm), stim.system.quantity]).toEqual([["Bram Okoro"], 1]);
  });

  test("where one patient is wanted, only one can be chosen", async ({ gm }) => {
    await clickSheet(gm, gm.ilse, "firstAid");
    expect(["Ilse Varga", "Bram Okoro"].map((name) => gm.dialog.control(name).type)).toEqual(["radio", "radio"]);
    await gm.dialog.choose("Bram Okoro");
    expect(targetsOf(gm)).toEqual(["Bram Okoro"]);
  });

  test("two selected tokens oppose each other whatever is targeted, and three are asked about", async ({ gm }) => {
    const sides = () => gm.card().system.sides.map(({ name }) => name);
    gm.target("Dock guard 3");
    gm.select("Ilse Varga", "Dock guard 1");
    await gm.command("/opposed Sneak vs Notice");
    expect(sides()).toEqual(["Ilse Varga", "Dock guard 1"]);
    gm.target();
    gm.select("Ilse Varga", "Bram Okoro", "Dock guard 1");
    await gm.command("/opposed Sneak vs Notice", "link");
    await gm.dialog.choose("Bram Okoro");
    await gm.dialog.choose("Dock guard 2");
    expect(sides()).toEqual(["Bram Okoro", "Dock guard 2"]);
  });

  test("a link's damage is not aimed at the character that the GM has selected", async ({ gm }) => {
    gm.select("Ilse Varga");
    await gm.command("/damage 3d10 heavyTl4", "link");
    await gm.dialog.choose("Armoured car");
    expect(targetsOf(gm)).toEqual(["Armoured car"]);
    gm.target("Patrol car");
    await gm.command("/damage 3d10 heavyTl4", "link");
    expect(targetsOf(gm)).toEqual(["Patrol car"]);
  });

  test("a link asks when the selected token does not suit, where a typed command says why", async ({ gm }) => {
    gm.select("Ilse Varga");
    await gm.command("/battery 9");
    await gm.command("/battery 9", "link");
    expect([gm.notices, gm.dialog.choices]).toEqual([["Ilse Varga is not a starship."], ["Kestrel", "State barge"]]);
  });

  test("the list is sorted, and can be searched", async ({ gm }) => {
    await gm.command("/throw STR", "link");
    const { choices } = gm.dialog;
    expect([choices.length > 6, choices]).toEqual([true, choices.toSorted((a, b) => a.localeCompare(b))]);
    await gm.dialog.fill("Bram Okoro");
    await gm.dialog.fill("Search", " GUARD 2");
    expect(gm.dialog.choices).toEqual(["Bram Okoro", "Dock guard 2"]);
  });

  test("care that nobody else could see is refused before it costs anything", async ({ table, gm, p2 }) => {
    const patch = p2.bram.items.getName("Trauma Patch");
    expect(await refusal(() => p2.api.firstAid(p2.bram, p2.ilse, { mode: "self" }))).toBe("selfOnly");
    await gm.api.damage(gm.ilse, "20", { apply: true });
    await table.idle();
    expect([await refusal(() => p2.api.stabilise(p2.bram, p2.ilse, { mode: "self" })), patch.system.quantity]).toEqual([
      "selfOnly",
      1,
    ]);
  });

  test("a consumable that only gives a status goes to the foe that is targeted", async ({ gm }) => {
    const data = { name: "Dart", type: "gear", system: { role: "consumable", use: { status: "unconscious" } } };
    const [dart] = await gm.ilse.createEmbeddedDocuments("Item", [data]);
    gm.target("Dock guard 1");
    await gm.api.click(dart);
    expect(targetsOf(gm)).toEqual(["Dock guard 1"]);
  });

  test("a search that leaves one name chooses it, and one that leaves none says so", async ({ gm }) => {
    await gm.command("/throw STR", "link");
    await gm.dialog.fill("Search", "zzz");
    expect(gm.dialog.text).toContain("Nothing here matches");
    await gm.dialog.fill("Search", "bram");
    await gm.dialog.press();
    expect(gm.card().system.subject.name).toBe("Bram Okoro");
  });
});
