import { expect } from "vitest";
import { hpOf, statusesOf } from "./harness/reading.js";
import { clickSheet } from "./harness/sheet.js";
import { onBothGenerations } from "./harness/table.js";

const wall = async (gm, c, kind) => (await gm.canvas.scene.createEmbeddedDocuments("Wall", [{ c, ...kind }]))[0];
const keysOf = ({ modifiers, obstacle }) => [obstacle, ...modifiers.map(({ key }) => key)].filter(Boolean).join(" ");
const namesOn = ({ system }) => system.consequences.map(({ target }) => target.name);

async function shot(gm, weapon = "Revolver", situation = {}) {
  return keysOf(
    (await gm.api.attack(gm.ilse.items.getName(weapon), { targets: [gm.guard], force: true, situation })).system
      .rows[0],
  );
}

onBothGenerations((test) => {
  test("walls give cover, until a door, a status, a correction or the setting says otherwise", async ({ gm }) => {
    const door = await wall(gm, [300, 0, 300, 500], { door: 1 });
    expect([await shot(gm), await gm.read()]).toEqual(["cover.perfect", expect.stringContaining("No line of sight")]);
    await gm.press(gm.card(), "Correct this card");
    await gm.dialog.choose("Typical");
    expect([keysOf(gm.card().system.rows[0]), await gm.read()]).toEqual([
      "cover.typical",
      expect.not.stringMatching(/sight|walls/),
    ]);
    expect(await shot(gm, "Revolver", { cover: "none" })).toBe("");
    await door.update({ ds: 1 });
    expect(await shot(gm)).toBe("");
    await door.update({ ds: 2 });
    await gm.set("wallCover", false);
    expect(await shot(gm)).toBe("");
    await gm.set("wallCover", true);
    await gm.guard.toggleStatusEffect("coverTypical");
    expect(await shot(gm)).toBe("cover.typical");
  });

  test("nobody is adjacent or engaged through a wall", async ({ gm }) => {
    await gm.changeToken("Dock guard 1", { x: 150, y: 200 });
    expect(await shot(gm, "Laser Rifle")).toBe("engagedTwoHanded engaged");
    await wall(gm, [150, 0, 150, 500]);
    expect([await shot(gm, "Laser Rifle"), await shot(gm, "Knife", { thrown: false })]).toEqual([
      "cover.perfect",
      "outOfReach cover.perfect",
    ]);
  });

  test("blindness and invisibility take the place of cover, once, and a weapon adds its own bonus", async ({ gm }) => {
    await gm.guard.toggleStatusEffect("coverTypical");
    await gm.ilse.toggleStatusEffect("blind");
    expect(await shot(gm)).toBe("unseen");
    await gm.guard.toggleStatusEffect("invisible");
    await gm.ilse.items.getName("Revolver").update({ "system.hitBonus": 2 });
    expect([await shot(gm), await gm.read()]).toEqual(["unseen", expect.stringMatching(/Weapon \+2 Unseen −4/)]);
  });

  test("a blast catches friend and foe with its target's modifiers, but not through a wall", async ({
    gm,
    p2,
    table,
  }) => {
    const { id } = await gm.give(gm.bram, "weapons/grenade", { quantity: 9 });
    await gm.changeToken("Ilse Varga", { x: 450, y: 100 });
    await gm.changeToken("Dock guard 3", { x: 0, y: 0 });
    await gm.guard.toggleStatusEffect("coverTypical");
    await table.idle();
    const throwIt = (options) => p2.api.attack(p2.bram.items.get(id), { targets: [p2.guard], ...options });
    expect(namesOn(await throwIt())).toEqual(["Dock guard 1"]);
    const card = await throwIt({ area: true });
    expect(namesOn(card)).toEqual(["Dock guard 1", "Ilse Varga", "Dock guard 2"]);
    expect(card.system.rows.map(keysOf)).toEqual(Array(3).fill("longRange cover.typical"));
    await p2.press(card, "Correct this card");
    await p2.dialog.choose("No cover");
    expect(card.system.rows.map(keysOf)).toEqual(Array(3).fill("longRange"));
    p2.target("Dock guard 2");
    await p2.press(card, "Change the targets");
    expect(namesOn(card)).toEqual(["Dock guard 2", "Ilse Varga", "Dock guard 1", "Patrol car", "Armoured car"]);

    await wall(gm, [525, 0, 525, 500]);
    p2.target("Dock guard 1");
    await table.idle();
    await clickSheet(p2, p2.bram, "damage", id);
    expect(namesOn(p2.card())).toEqual(["Dock guard 1", "Ilse Varga"]);
  });

  test("only the GM learns of someone hidden in a blast, and a blast that cannot be measured says so", async ({
    gm,
    p1,
    table,
  }) => {
    const grenade = await gm.give(gm.guard, "weapons/grenade", { quantity: 2 });
    await gm.changeToken("Dock guard 2", { x: 50, y: 200, hidden: true });
    const throwIt = () => gm.api.attack(grenade, { targets: [gm.ilse], area: true, situation: { modifier: 20 } });
    const card = await throwIt();
    await table.idle();
    expect([await gm.read(), (await p1.read()) + card.content]).toEqual([
      expect.stringContaining("3 of 3"),
      expect.not.stringMatching(/Someone|of 3/),
    ]);
    await gm.canvas.scene.update({ grid: { units: "squares" } });
    expect(await gm.read(await throwIt())).toContain("The map gives no distance");
  });

  test("a blind gunner takes the penalty", async ({ gm }) => {
    const tank = gm.who("Gravtank");
    const gun = tank.items.find(({ type }) => type === "weapon");
    await gm.api.seat(tank, gm.bram, gun.id);
    await gm.bram.toggleStatusEffect("blind");
    expect(keysOf((await gm.api.attack(gun, { targets: [gm.guard] })).system.rows[0])).toBe("unseen");
  });

  test("one button rolls a user's saves, and a rival's answer is left alone", async ({ gm, p1, table }) => {
    const [grenade] = await gm.guard.createEmbeddedDocuments("Item", [
      { name: "Bomb", type: "weapon", system: { damage: "4", traits: ["blast"] } },
    ]);
    gm.dice(20);
    const card = await gm.api.attack(grenade, { targets: [gm.ilse], area: true });
    await table.idle();
    gm.dice(20, 1);
    p1.dice(20);
    await table.atOnce(
      () => p1.click(card, "Roll for Ilse Varga"),
      () => gm.click(card, "Roll 2 saves"),
    );
    await gm.api.applyDamage(card);
    expect(hpOf(gm.ilse)).toBe("4/6");
    expect(hpOf(gm.bram)).toBe("5/9");
    expect(gm.cards.length).toBe(3);
  });

  test("smoke deals nothing, hinders lasers, and clears with the scene or an Undo", async ({ gm }) => {
    const smoke = await gm.give(gm.bram, "weapons/smoke-grenade");
    gm.dice(20);
    const card = await gm.api.attack(smoke, { targets: [gm.guard], area: true });
    expect(await gm.read()).not.toMatch(/damage|save/i);
    await gm.api.applyDamage(card);
    expect(hpOf(gm.guard)).toBe("4/4");
    expect(statusesOf(gm.who("Dock guard 2"))).toEqual(["particulates"]);
    expect(await shot(gm, "Laser Rifle")).toBe("particulates");
    await gm.api.undo(card);
    expect(gm.guard.effects.size).toBe(0);
    await gm.api.applyDamage(card);
    await gm.api.endScene(gm.ilse, { passTime: true });
    expect(await shot(gm, "Laser Rifle")).toBe("");
  });
});
