// What public sources say that Foundry does, and what the sandbox therefore does too.
import { expect } from "vitest";
import { addEffect, statusesOf } from "./harness/reading.js";
import { clickSheet, dropOn, viewOf } from "./harness/sheet.js";
import { onBothGenerations } from "./harness/table.js";

onBothGenerations((test, generation) => {
  test("only v14 is told which types a status is for, and a sheet knows on both", async ({ gm }) => {
    expect(gm.CONFIG.statusEffects.some(({ hud }) => hud)).toBe(generation === 14);
    const switches = async (actor) => (await viewOf(gm, actor)).effects.statuses.map(({ key }) => key);
    expect(await switches(gm.ship)).not.toContain("prone");
    expect(await switches(gm.ilse)).toEqual(expect.arrayContaining(["prone", "blind", "invisible"]));
  });

  test("a status can be built before it has a parent", async ({ gm }) => {
    await gm.ilse.toggleStatusEffect("prone");
    expect(statusesOf(gm.ilse)).toEqual(["prone"]);
  });

  test("a timed effect that has not begun is copied off an item, and begins", async ({ gm }) => {
    await gm.game.time.advance(600);
    const item = await gm.Item.create({
      name: "Charm",
      type: "gear",
      effects: [{ name: "Glow", duration: { seconds: 60 } }],
    });
    await dropOn(gm, gm.ilse, item.effects.contents[0]);
    expect(gm.notices).toEqual([]);
    expect((await viewOf(gm, gm.ilse)).effects.effects[0].sub).toBe("10 rounds left");
  });

  test.runIf(generation === 14)(
    "an effect that an early editor has saved still ends with its scene",
    async ({ gm }) => {
      const { addBonus } = await gm.load("features/talents/effects/actions");
      await addBonus(gm.ilse, { name: "Aim", path: "system.bonuses.attack", value: 2, duration: "scene" });
      await gm.ilse.effects.getName("Aim").update({ "duration.expiry": "turnStart" });
      await gm.api.endScene(gm.ilse);
      expect(gm.ilse.system.bonuses.attack).toBe(0);
    },
  );

  test.runIf(generation === 14).for([
    ["a floor", { elevation: { bottom: 3 }, visibility: { levels: ["ground"] } }, false],
    ["a level that is never shown with this one", { elevation: {}, visibility: { levels: [] } }, false],
    ["an open gallery", { elevation: {}, visibility: { levels: ["ground"] } }, true],
  ])("%s decides whether a blast and a shot reach the deck above", async ([, deck, reaches], { gm }) => {
    const { scene } = gm.canvas;
    await scene.update({
      levels: [
        { _id: "ground", elevation: { bottom: 0 }, visibility: { levels: [] } },
        { _id: "deck", ...deck },
      ],
    });
    for (const token of scene.tokens) await token.update({ level: "ground" });
    await gm.changeToken("Dock guard 2", { x: 450, y: 150, elevation: 3, level: "deck" });
    const blast = await gm.api.attack(await gm.give(gm.ilse, "weapons/grenade"), {
      targets: gm.guard,
      area: true,
      force: true,
    });
    expect(blast.system.rows.some(({ name }) => name === "Dock guard 2")).toBe(reaches);
    const shot = await gm.api.attack(gm.ilse.items.getName("Revolver"), { targets: gm.who("Dock guard 2") });
    expect(shot.system.rows[0].situation).toMatchObject({ cover: reaches ? "none" : "perfect", outOfSight: !reaches });
  });

  test("a sliding token has open sheets worked out once, when it has come to rest", async ({ table, gm }) => {
    const { sheet } = gm.ilse;
    await sheet.render({ force: true });
    gm.target("Dock guard 1");
    await table.idle();
    let refreshes = 0;
    sheet.refresh = () => refreshes++;
    await gm.changeToken("Dock guard 1", { x: 600 });
    expect(refreshes).toBe(1);
  });

  test("our medallion is known by the end of its path", async ({ gm }) => {
    const { faceOf } = await gm.load("foundry/faces");
    for (const start of [
      "https://assets.example/bazaar/systems/starthrow/assets/assets",
      "https://assets.example/a1/systems/starthrow/assets",
    ]) {
      await gm.ilse.update({ img: `${start}/faces/green/spy.svg`, "system.hue": "pink" });
      expect(faceOf(gm.ilse).hue).toBe("green");
    }
  });

  test("after a reload the newest card is the last to have arrived, whatever its author's clock said", async ({
    table,
    gm,
    p1,
  }) => {
    const first = await gm.api.damage(gm.guard, "1");
    await table.clock.wait(1000);
    p1.skew = -3_600_000;
    const second = await p1.api.damage(p1.ilse, "2");
    await gm.reload();
    expect(gm.cards.map(({ id }) => id)).toEqual([second.id, first.id]);
    const { everyCard } = await gm.load("state/card");
    expect(everyCard().map(({ id }) => id)).toEqual([first.id, second.id]);
  });

  test("a disguise is not saved as the real name and portrait", async ({ table, gm }) => {
    const { name, img } = gm.ilse;
    const ilse = gm.ilse;
    await addEffect(ilse, "img", "mask.png", 5);
    await addEffect(ilse, "name", "The Mask", 5);
    const sheet = Object.assign(ilse.sheet, { editing: true });
    await sheet.render({ force: true });
    // Picking a file submits the whole form.
    sheet.element.dispatchEvent(new gm.Event("submit", { cancelable: true }));
    await table.idle();
    await clickSheet(gm, ilse, "status", "prone");
    expect(ilse._source).toMatchObject({ name, img });
  });
});
