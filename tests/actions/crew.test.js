// Who is aboard a craft, and what it carries.
import { expect } from "vitest";
import { hpOf } from "./harness/reading.js";
import { clickSheet, dropOn, sheetAction, viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const gunOf = (tab) => tab.ship.items.getName("Beam Laser");
/** Who sits where, as the bridge shows it. */
async function crewOf(tab) {
  const { stations, guns, passengers } = (await viewOf(tab, tab.ship)).bridge;
  const taken = [...stations, ...guns].filter(({ vacant }) => !vacant);
  return [
    ...taken.map(({ name, sub }) => `${sub.split(" · ")[0]}: ${name}`),
    ...passengers.map(({ name }) => `${name}: Passenger`),
  ];
}

onOneGeneration((test) => {
  test.for(["is seated late", "changes", "is deleted", "falls"])(
    "a battery run goes on when its pilot %s",
    async (what, { gm }) => {
      if (what !== "is seated late") await gm.api.seat(gm.ship, gm.bram, "pilot");
      const run = await gm.api.batteryRun(gm.ship);
      const fly = (round) => {
        gm.dice(6, 6);
        return gm.press(run, `Roll for Round ${round}`);
      };
      await fly(1);
      if (what === "is deleted") await gm.bram.delete();
      else if (what === "falls") await gm.api.damage(gm.bram, "20", { apply: true });
      else await gm.api.seat(gm.ship, gm.ilse, "pilot");
      await fly(2);
      await fly(3);
      expect([run.system.state, gm.card().system.subject.name]).toEqual([
        "clear",
        /late|changes/.test(what) ? "Ilse Varga" : "Kestrel",
      ]);
    },
  );

  test.for(["removed", "stowed", "handed over"])(
    "a gunner whose gun is %s stays aboard, and can be seated again",
    async (what, { gm }) => {
      const gun = gunOf(gm);
      await gm.api.seat(gm.ship, gm.bram, gun.id);
      if (what === "removed") await gun.delete();
      else if (what === "stowed") await sheetAction(gm, gm.ship, "mount", gun.id);
      else await gm.api.transfer(gm.ship, gm.who("Gravtank"), 1, gun);
      expect(await crewOf(gm)).toEqual(["Bram Okoro: Passenger"]);
      gm.select("Bram Okoro");
      await clickSheet(gm, gm.ship, "seatSelected");
      expect(await crewOf(gm)).toEqual(["Bram Okoro: Pilot"]);
    },
  );

  test("someone whose seat is taken becomes a passenger, and gunners are in the list", async ({ gm }) => {
    for (const [person, seat] of [
      [gm.ilse, "pilot"],
      [gm.bram, "pilot"],
      [gm.guard, gunOf(gm).id],
    ])
      await dropOn(gm, gm.ship, person, { seat });
    expect(await crewOf(gm)).toEqual(["Bram Okoro: Pilot", "Dock guard 1: Beam Laser", "Ilse Varga: Passenger"]);
  });

  test("three guns of a kind have three seats, and each fires with its own gunner", async ({ table, gm, p2 }) => {
    await gunOf(gm).update({ "system.quantity": 3 });
    for (const person of [gm.guard, gm.ilse, gm.bram]) await gm.api.seat(gm.ship, person);
    const { guns } = (await viewOf(gm, gm.ship)).bridge;
    for (const { buttons } of guns)
      await clickSheet(gm, gm.ship, "attack", buttons.find(({ action }) => action === "attack").key);
    await table.idle();
    await p2.api.attack(gunOf(p2));
    expect(p2.cards.map(({ system }) => system.subject.name)).toEqual([
      "Ilse Varga",
      "Bram Okoro",
      "Kestrel",
      "Bram Okoro",
    ]);
  });

  test("a gunner on a directory vehicle has one row, measured from a token", async ({ gm }) => {
    const tank = gm.game.actors.getName("Gravtank");
    await gm.canvas.scene.createEmbeddedDocuments("Token", [{ name: "Spare tank", actorId: tank.id }]);
    await gm.api.seat(tank, gm.bram, tank.items.getName("Railgun").id);
    const rows = (await viewOf(gm, gm.bram)).play.weapons.filter(({ name }) => name === "Railgun");
    expect(rows.map(({ buttons }) => buttons[0].key)).toEqual([expect.stringContaining(gm.who("Gravtank").uuid)]);
  });

  test("targets that are added to a mounted gun's card are measured from the craft", async ({ gm }) => {
    await gm.api.seat(gm.ship, gm.bram, gunOf(gm).id);
    const aimed = await gm.api.attack(gunOf(gm), { targets: [gm.guard] });
    const later = await gm.api.attack(gunOf(gm), { targets: [] });
    gm.target("Dock guard 1");
    await gm.press(later, "Add targets");
    expect([aimed, later].map(({ system }) => system.rows[0].situation.distance)).toEqual([12, 12]);
  });

  test("a wreck and a fallen gunner fire only when told to, and the card says so", async ({ gm }) => {
    const fire = (options) => gm.api.attack(gunOf(gm), { targets: [], ...options });
    await gm.api.seat(gm.ship, gm.bram, gunOf(gm).id);
    await gm.ship.update({ "system.hp.value": 0 });
    expect(await refusal(fire)).toBe("craftDown");
    await gm.bram.update({ "system.hp.value": 0 });
    expect(await refusal(fire)).toBe("attackerDown");
    const onFoot = await gm.api.attack(gm.bram.items.getName("Combat Rifle"), { targets: [] });
    for (const card of [await fire({ force: true }), onFoot])
      expect(await gm.read(card)).toContain("Rolled anyway: Attacker is down");
  });

  test("a vehicle in the hold is the vehicle as it is now, and is in one hold only", async ({ gm }) => {
    const car = await gm.Actor.create({ name: "Buggy", type: "vehicle" });
    await dropOn(gm, gm.ship, car);
    await car.update({ name: "Crawler", "system.frame": "tank" });
    expect((await viewOf(gm, gm.ship)).hold.cargo[1]).toMatchObject({ name: "Crawler", aside: "25 t" });
    await dropOn(gm, await gm.Actor.create({ name: "Heron", type: "starship" }), car);
    expect(gm.notices).toEqual(["Crawler is already aboard Kestrel. Unload it there first."]);
  });

  test("seats, mounts and a fitting's largest hull are flagged when they are passed", async ({ gm }) => {
    const bike = await gm.Actor.create({ name: "Bike", type: "vehicle", system: { crew: { max: 1 } } });
    const liner = await gm.Actor.create({ name: "Liner", type: "starship", system: { hullClass: "cruiser" } });
    for (const dropped of [gm.ilse, gm.bram, "weapons/rifle"]) await dropOn(gm, bike, dropped);
    await dropOn(gm, liner, "fittings/atmospheric-hull");
    const limits = ["2 aboard, with seats for 1", "Guns: 1, with mounts for 0"];
    expect(gm.notices).toEqual([
      ...limits.map((text) => `Bike: ${text}`),
      "Liner: Atmospheric Hull · Needs Frigate class or smaller",
    ]);
    expect((await viewOf(gm, bike)).header.chips.map(({ label }) => label)).toEqual(limits);
  });

  test("no craft in the compendiums is past a limit", async ({ gm }) => {
    const { limitsPassed } = await gm.load("features/inventory/limits");
    const packs = await Promise.all(
      ["vehicles", "starships", "cast"].map((name) => gm.game.packs.get(`starthrow.${name}`).getDocuments()),
    );
    expect(packs.flat().flatMap(limitsPassed)).toEqual([]);
  });

  test("a player who only observes the ship asks the GM for a seat, and to leave it", async ({ gm, p1, p2 }) => {
    await dropOn(p1, p1.ship, p1.ilse, { seat: "pilot" });
    expect(await gm.read()).toEqual(expect.stringContaining("Ilse Varga On Kestrel Seat Pilot"));
    expect(await p1.buttons()).toEqual(["Withdraw"]);
    expect(p2.card().visible).toBe(false);
    await gm.press(gm.card(), "Allow it");
    expect(await crewOf(p1)).toEqual(["Ilse Varga: Pilot"]);
    await clickSheet(p1, p1.ship, "unseat", `pilot ${p1.ilse.uuid}`);
    await gm.press(gm.card(), "Allow it");
    expect(await crewOf(p1)).toEqual([]);
  });

  test("a new hull keeps the ship's damage", async ({ gm }) => {
    await gm.api.hazard(gm.ship, "9", { apply: true });
    await dropOn(gm, gm.ship, "starships/corvette");
    expect(gm.dialog.text).toContain("cargo and damage");
    await gm.dialog.press("Use this hull");
    expect(hpOf(gm.ship)).toBe("33/40");
  });

  test("a fighter that is dropped on a bay goes into it, and elsewhere on a carrier it asks", async ({ gm }) => {
    const carrier = await gm.Actor.create({ name: "Carrier", type: "starship", system: { hullClass: "capital" } });
    const bay = await gm.give(carrier, "fittings/fighter-bay");
    const fighter = (name) => gm.Actor.create({ name, type: "starship", system: { hullClass: "fighter" } });
    await dropOn(gm, carrier, await fighter("Red"), { tab: "build", itemId: bay.id });
    await dropOn(gm, carrier, await fighter("Blue"), { tab: "build" });
    await gm.dialog.press("Put it in a bay");
    await dropOn(gm, carrier, gm.ship, { tab: "hold" });
    expect((await viewOf(gm, carrier)).hold.cargo.map(({ name, sub }) => `${name}: ${sub}`)).toEqual([
      "Red: In a bay",
      "Blue: In a bay",
    ]);
    expect(gm.notices).toEqual([
      "Carrier: More ships than bays",
      "Kestrel is a starship, and needs a bay of its class.",
    ]);
  });

  test("a seat is asked for once, and its card says who has taken it or that it has gone", async ({
    gm,
    p1,
    table,
  }) => {
    const laser = gm.ship.items.getName("Beam Laser");
    const card = await p1.api.seat(p1.ship, p1.ilse, laser.id);
    await expect(p1.api.seat(p1.ship, p1.ilse, laser.id)).rejects.toThrow("already been asked");
    await gm.api.seat(gm.ship, gm.bram, laser.id);
    await table.idle();
    expect(await gm.read(card)).toContain("Now in that seat Bram Okoro");
    await laser.delete();
    expect(await gm.read(card)).toContain("no longer mounted");
  });
});
