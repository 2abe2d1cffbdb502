import { expect } from "vitest";
import { onOneGeneration } from "./harness/table.js";

const toneOf = async (tab, card) =>
  /st-(good|bad|dim)/.exec((await tab.card(card).renderHTML()).querySelector(".st-verdict").className)[1];

onOneGeneration((test) => {
  test("a craft is on the side of its crew, its owners or its token", async ({ gm }) => {
    const { sideOf } = await gm.load("foundry/map/sides");
    const car = gm.who("Patrol car");
    await gm.changeToken("Kestrel", { disposition: 0 });
    expect([gm.ship, car, gm.guard, gm.ilse].map(sideOf)).toEqual(["party", "neutral", "foe", "party"]);
    await gm.api.seat(car, gm.guard);
    expect(sideOf(car)).toBe("foe");
    await gm.changeToken("Patrol car", { disposition: -1 });
    await gm.api.seat(car, gm.bram, "passenger");
    expect(sideOf(car)).toBe("foe");
    await gm.api.seat(car, gm.bram, "pilot");
    expect(sideOf(car)).toBe("party");
    await gm.bram.toggleStatusEffect("dead");
    expect(sideOf(car)).toBe("foe");
  });

  test("a player's pet is of the party, and a character who is made hostile is not", async ({ gm }) => {
    const { sideOf } = await gm.load("foundry/map/sides");
    await gm.game.actors.getName("Dock guard").update({ "ownership.default": 3 });
    await gm.changeToken("Bram Okoro", { disposition: -1 });
    expect([gm.guard, gm.bram].map(sideOf)).toEqual(["party", "foe"]);
  });

  test("the party's ship is a friend in the forecast and a foe's target in a volley", async ({ gm }) => {
    await gm.changeToken("Kestrel", { disposition: 0 });
    gm.select("Kestrel", "Armoured car");
    await gm.api.openForecast();
    await gm.table.idle();
    const { element } = gm.window(".st-forecast");
    expect(element.querySelector("[data-section=falls]").textContent).toContain("Kestrel");
    expect(element.querySelector("[data-section=foes]").textContent).not.toContain("Kestrel");
    await gm.ship.update({ "system.protection": "none" });
    for (const actor of [gm.ilse, gm.bram]) await gm.api.damage(actor, "99", { apply: true });
    const volley = await gm.api.volley(gm.guard);
    expect(volley.system.attacks[0].rows[0].name).toBe("Kestrel");
  });

  test("what goes badly for the party is red", async ({ gm, p1 }) => {
    await gm.api.setFlight(gm.ship, "space");
    const gun = gm.guard.items.find(({ type }) => type === "weapon");
    const tones = [];
    for (const die of [20, 1]) {
      gm.dice(die);
      const card = await gm.api.attack(gun, { targets: gm.ship });
      await gm.table.idle();
      tones.push(await toneOf(p1, card));
    }
    for (const dice of [
      [1, 1, 6, 6],
      [6, 6, 1, 1],
    ]) {
      gm.dice(...dice);
      tones.push(await toneOf(gm, await gm.api.opposed(gm.ilse, "Sneak", gm.guard, "Notice")));
    }
    expect(tones).toEqual(["bad", "good", "bad", "good"]);
  });

  test("the party's ship tells its crew what it buys, and a foe's does not", async ({ gm, p1 }) => {
    const { buyService } = await gm.load("features/craft/voyages/services");
    const seen = [];
    for (const ship of [gm.ship, gm.who("State barge")]) {
      await ship.update({ system: { credits: 5000, hp: { value: ship.system.hp.max - 1 } } });
      const card = await buyService(ship, "repairs");
      await gm.table.idle();
      seen.push(p1.card(card).isContentVisible);
    }
    expect(seen).toEqual([true, false]);
  });

  test("the raider looks like a foe's ship, and no character is given the foes' red", async ({ gm }) => {
    const raider = await gm.entry("starships/pirate-raider");
    expect(raider.img).toContain("/foe/");
    expect(raider.prototypeToken).toMatchObject({ disposition: -1, width: 3, height: 3 });
    const { defaultFace } = await gm.load("foundry/faces");
    const hues = new Set(
      Array.from({ length: 300 }, (_, index) => defaultFace("character", `Name ${index}`).split("/").at(-2)),
    );
    expect([...hues].map(String).sort()).toEqual(["blue", "gold", "green", "orange", "pink", "teal", "violet"]);
  });
});
