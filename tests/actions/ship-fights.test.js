import { expect } from "vitest";
import { statusesOf } from "./harness/reading.js";
import { clickSheet, typeInto, viewOf } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";

/** Deals damage that no armour stops, with the d6 that follows if it shakes the hull. */
async function hit(gm, ship, amount, ...die) {
  gm.dice(...die);
  const card = await gm.api.damage(ship, `${amount}`, { weaponClass: "", apply: true });
  await gm.table.idle();
  return card;
}

async function dogfight(gm) {
  const raider = await gm.Actor.create((await gm.entry("starships/pirate-raider")).toObject());
  await gm.api.seat(gm.ship, gm.ilse, "captain");
  await gm.api.seat(gm.ship, gm.bram, "engineer");
  await gm.api.seat(gm.ship, gm.bram, gm.ship.items.getName("Beam Laser").id);
  const chase = await gm.api.chase(gm.ship, raider, { dogfight: true });
  await gm.table.idle();
  return { raider, chase };
}

onOneGeneration((test, generation) => {
  test("a hit that passes a quarter breaks a system, and its Undo mends it, though a repair does not", async ({
    gm,
  }) => {
    await hit(gm, gm.ship, 4);
    const [first, second] = [await hit(gm, gm.ship, 1, 1), await hit(gm, gm.ship, 5, 1)];
    expect([statusesOf(gm.ship), await gm.read(first)]).toEqual([
      ["driveOut", "gunsOut"],
      expect.stringContaining("Drive out (d6: 1)"),
    ]);
    expect(await gm.read(await hit(gm, gm.ship, 5, 6))).toContain("Nothing breaks (d6: 6)");
    await gm.api.repair(gm.ship, "20");
    await gm.api.undo(second);
    expect(statusesOf(gm.ship)).toEqual(["driveOut"]);
  });

  test("a typed hit breaks one too, unless the setting is off", async ({ gm }) => {
    gm.dice(3);
    await typeInto(gm, gm.ship, "hp", "-5");
    await gm.set("shipSystems", false);
    await hit(gm, gm.ship, 9, 1);
    expect(statusesOf(gm.ship)).toEqual(["platingOut"]);
  });

  test("each broken system counts where it should", async ({ gm }) => {
    const { chase, raider } = await dogfight(gm);
    for (const system of ["driveOut", "gunsOut", "platingOut", "jumpDriveOut", "bridgeOut"])
      await gm.ship.toggleStatusEffect(system);
    expect([gm.ship.system.defence.dr, await refusal(() => gm.api.jump(gm.ship))]).toEqual([1, "jumpDriveOut"]);
    await gm.press(chase, /Engineer, for the pilot/);
    expect(await gm.read()).toContain("Bridge out −2");
    await gm.press(chase, "Throw for Kestrel: Pilot");
    expect(await gm.read()).toMatch(/Bridge out −2 Speed \+3 Drive out −2/);
    expect(
      await gm.read(await gm.api.attack(gm.ship.items.getName("Beam Laser"), { targets: raider, force: true })),
    ).toContain("Guns out −2");
    expect((await viewOf(gm, gm.ship)).bridge).toMatchObject({ systems: { length: 5 }, port: [] });
  });

  test("a patch lasts the scene, once a day, and an Effect of 3 or a port mends for good", async ({
    table,
    gm,
    p2,
  }) => {
    await gm.api.seat(gm.ship, gm.bram, "engineer");
    await hit(gm, gm.ship, 5, 1);
    p2.dice(5, 5);
    const card = await p2.api.patch(p2.ship, "driveOut");
    await table.idle();
    expect([statusesOf(gm.ship), await refusal(() => p2.api.patch(p2.ship, "driveOut"))]).toEqual([
      ["driveOut"],
      "patchedToday",
    ]);
    await gm.press(card, /^Apply/);
    expect([statusesOf(gm.ship), gm.ship.system.patched]).toEqual([[], ["driveOut"]]);
    await gm.api.endScene(gm.ship);
    await gm.card(card).delete();
    expect(await refusal(() => gm.api.patch(gm.ship, "driveOut"))).toBe("patchedToday");
    await gm.api.rest(gm.ilse, { passTime: true });
    expect(statusesOf(gm.ship)).toEqual(["driveOut"]);
    gm.dice(6, 6);
    await gm.api.patch(gm.ship, "driveOut");
    await gm.api.endScene(gm.ship);
    expect([statusesOf(gm.ship), await refusal(() => gm.api.patch(gm.ship, "driveOut"))]).toEqual([[], "notBroken"]);

    await hit(gm, gm.ship, 5, 2);
    await gm.api.pay(gm.ship, 2000);
    await clickSheet(gm, gm.ship, "paidSystem", "gunsOut");
    expect([statusesOf(gm.ship), gm.ship.system.credits]).toEqual([[], 0]);
    await gm.api.undo(gm.card());
    expect([statusesOf(gm.ship), gm.ship.system.credits]).toEqual([["gunsOut"], 2000]);
  });

  test.for([false, true])(
    "a hit that is undone after its patch leaves nothing out, if that gave way: %s",
    async (gaveWay, { gm }) => {
      await gm.api.seat(gm.ship, gm.bram, "engineer");
      const card = await hit(gm, gm.ship, 5, 1);
      gm.dice(5, 5);
      await gm.api.patch(gm.ship, "driveOut");
      if (gaveWay) await gm.api.endScene(gm.ship);
      await gm.api.undo(card);
      await gm.table.idle();
      await gm.api.endScene(gm.ship);
      expect([statusesOf(gm.ship), gm.ship.system.patched]).toEqual([[], []]);
    },
  );

  test("a system that breaks twice at once is out once", async ({ table, gm }) => {
    const other = await table.join("gm");
    for (const tab of [gm, other]) tab.dice(1);
    await Promise.all([gm, other].map((tab) => tab.api.damage(tab.ship, "5", { weaponClass: "", apply: true })));
    await table.idle();
    expect([statusesOf(gm.ship), gm.ship.system.hp.value]).toEqual([["driveOut"], 10]);
  });

  test("each player has the buttons of their own seats, and each seat acts once in a turn", async ({ gm, p1, p2 }) => {
    const { chase, raider } = await dogfight(gm);
    const seats = async (tab) =>
      (await tab.buttons(chase))
        .filter((name) => /^(Throw for|Fire|Aim)/.test(name))
        .map((name) => name.replace("Throw for Kestrel: ", ""));
    expect([await seats(p1), await seats(p2)]).toEqual([
      ["Captain, for the pilot", "Captain, for a gunner", "Captain, to hail"],
      ["Engineer, for the pilot"],
    ]);
    gm.dice(6, 6, 1, 1, 1);
    await gm.press(chase, "Act for the rest");
    expect(gm.card().system).toMatchObject({ weapon: { name: "Coilgun Turret" }, rows: [{ name: "Kestrel" }] });
    expect([await seats(p1), await seats(p2)]).toEqual([
      ["Captain, for a gunner", "Captain, to hail"],
      ["Fire Beam Laser of Kestrel", "Aim Beam Laser of Kestrel at a system, at −4"],
    ]);

    p2.dice(20, 1);
    await p2.press(chase, /^Aim/);
    await p2.dialog.choose("Drive");
    expect([await gm.read(), await seats(p2)]).toEqual([expect.stringContaining("Aimed at Drive −4"), []]);
    expect(await refusal(() => gm.api.attack(gm.ship.items.getName("Beam Laser"), { targets: raider }))).toBe(
      "hasFired",
    );
    await gm.press(gm.card(), /^Apply/);
    expect([statusesOf(raider), await gm.read(), await p1.read(chase)]).toEqual([
      ["driveOut"],
      expect.stringContaining("One of its systems has broken"),
      expect.stringContaining("Drive out"),
    ]);

    p1.dice(6, 6);
    await p1.press(chase, /to hail/);
    gm.dice(3, 4);
    await gm.press(chase, "Check morale");
    expect([chase.system.ended !== "", await p2.read(chase)]).toEqual([
      true,
      expect.stringContaining("Surrender: Pirate Raider"),
    ]);
  });

  test("a stopped ship is boarded once, with a crew made from its bonus, and its hold is looted as far as there is room", async ({
    table,
    gm,
    p1,
  }) => {
    const other = await table.join("gm");
    const { chase, raider } = await dogfight(gm);
    await raider.update({ system: { credits: 900, cargo: { ore: { name: "Ore", amount: 100, paid: 5000 } } } });
    expect(await gm.buttons(chase)).not.toContain("Board Pirate Raider");
    await hit(gm, raider, 25, 6);
    expect(await p1.buttons(chase)).not.toContain("Board Pirate Raider");
    await Promise.all([gm, other].map((tab) => tab.press(chase, "Board Pirate Raider")));
    await clickSheet(gm, raider, "board");
    const { name, tokens, walls } = p1.canvas.scene;
    expect([name, gm.game.scenes.size, walls.size > 20]).toEqual(["Pirate Raider", 2, true]);
    expect(tokens.map((token) => token.name).join()).toBe(
      `Bram Okoro,Ilse Varga,${[1, 2, 3, 4, 5].map((number) => `Pirate Raider crew ${number}`).join()}`,
    );
    expect(tokens.contents.at(-1)).toMatchObject({ disposition: -1, actor: { system: { attackBonus: 2 } } });

    const tons = (ship) => ship.system.lots.map(([, { amount }]) => amount);
    const ship = gm.game.actors.getName("Kestrel");
    await gm.press(chase, "Loot the hold");
    expect([tons(raider), tons(ship), await gm.read(gm.cards.at(-2))]).toEqual([
      [18],
      [40, 82],
      expect.stringContaining("900 Cr"),
    ]);
    await gm.api.undo(gm.card());
    expect([tons(raider), tons(ship)]).toEqual([[100], [40]]);
  });

  test("a gun has fired though its player deletes the card, and has not if the GM does", async ({ table, gm, p2 }) => {
    const { chase } = await dogfight(gm);
    gm.dice(6, 6, 1, 1, 1);
    await gm.press(chase, "Act for the rest");
    const mayFire = [];
    for (const tab of [gm, p2]) {
      await p2.press(chase, /^Fire/);
      await tab.card().delete();
      await table.idle();
      mayFire.push((await p2.buttons(chase)).some((name) => name.startsWith("Fire")));
    }
    expect(mayFire).toEqual([true, false]);
  });

  test("a prisoner stays behind when the party boards, and an empty hold is not offered", async ({ gm }) => {
    await gm.api.seat(gm.ship, gm.guard, "passenger");
    const { chase, raider } = await dogfight(gm);
    await hit(gm, raider, 25, 6);
    expect(await gm.buttons(chase)).not.toContain("Loot the hold");
    await gm.press(chase, "Board Pirate Raider");
    expect(gm.canvas.scene.tokens.map(({ name }) => name).join()).toMatch(
      /^Bram Okoro,Ilse Varga,Pirate Raider crew 1/,
    );
  });

  test("boarding and looting that are cut short are finished by a second click, and nothing is doubled", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      const data = (await gm.entry("starships/pirate-raider")).toObject();
      const raider = () => gm.game.actors.getName("Pirate Raider");
      await gm.Actor.create(data);
      await raider().update({
        system: { hp: { value: 0 }, credits: 900, cargo: { ore: { name: "Ore", amount: 10 } } },
      });
      const take = async () => {
        await clickSheet(gm, raider(), "board");
        await clickSheet(gm, raider(), "plunder");
      };
      const cut = await table.cutShort(gm, writes, take);
      await refusal(take);
      const piles = gm.game.actors.filter(({ system }) => system.credits === 900);
      expect({
        decks: gm.game.scenes.size - 1,
        crews: gm.game.actors.filter(({ name }) => name.endsWith("crew")).length,
        purses: piles.length,
        ore: [raider(), gm.game.actors.getName("Kestrel")].map(({ system }) => system.hold.value - system.gearTons),
      }).toEqual({ decks: 1, crews: 1, purses: 1, ore: [0, 50] });
      return cut;
    }));

  test("a patch on a blind roll shows the players nothing", async ({ gm, p1 }) => {
    await gm.api.seat(gm.ship, gm.bram, "engineer");
    await gm.ship.toggleStatusEffect("driveOut");
    gm.dice(1, 1);
    const card = await gm.api.patch(gm.ship, "driveOut", { mode: "blind" });
    await gm.table.idle();
    expect(p1.card(card).isContentVisible).toBe(false);
  });

  test("a quarry that flees gives up once its drive is out, and its card goes on saying so", async ({ table, gm }) => {
    const { raider } = await dogfight(gm);
    const chase = await gm.api.chase(raider, gm.ship, { dogfight: true });
    await raider.toggleStatusEffect("moraleFlee");
    await hit(gm, raider, 7, 1);
    expect((await viewOf(gm, raider)).bridge.mayBoard).toBe(true);
    await gm.api.chase(raider, gm.ship);
    await table.idle();
    expect(await gm.read(chase)).toContain("Surrender: Pirate Raider");
  });

  test("a pursuer that flees drops out, and a new chase forgets the mark", async ({ gm }) => {
    const { chase, raider } = await dogfight(gm);
    await hit(gm, raider, 13, 6);
    expect(await gm.read()).toContain("Half of its hull is gone");
    gm.dice(2, 2);
    await gm.press(gm.card(), "Check morale");
    await gm.press(gm.card(), /^Mark/);
    expect(await gm.read(chase)).toContain("The pursuit breaks off");
    expect((await gm.api.chase(gm.ship, raider)).system.outcome).toBe("");
    expect(await refusal(() => gm.api.morale(gm.ship))).toBe("onlyNpcsCheck");
  });
});
