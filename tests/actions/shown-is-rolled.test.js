// Sheets, windows and cards show the numbers that will be rolled, and follow the world.
import { expect } from "vitest";
import { startCombat } from "./harness/reading.js";
import { clickSheet, gainLevel, viewOf, worldCopy } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";
import { postShop } from "./harness/trade.js";
import { DAY } from "./harness/voyage.js";

const drawn = async (tab, card, selector) => (await tab.card(card).renderHTML()).querySelector(selector);
const acOf = async (gm, craft) => (await viewOf(gm, craft)).header.vitals[2].value;

async function chaseAfter(gm, quarry, pursuer, dice) {
  const chase = await gm.api.chase(quarry, pursuer);
  gm.dice(...dice);
  return gm.api.chaseTurn(chase);
}

async function openShop(tab, buyer, shop) {
  await (await tab.load("features/trade/shops/window")).showShop(buyer, shop && tab.card(shop));
  await tab.table.idle();
  return () => tab.window(".st-shop");
}

onOneGeneration((test) => {
  test("what all targets share is in the card's total, and a row that differs shows its own", async ({ gm }) => {
    await gm.who("Dock guard 2").toggleStatusEffect("coverTypical");
    gm.dice(10, 3);
    const card = await gm.api.attack(gm.ilse.items.getName("Revolver"), {
      targets: [gm.guard, gm.who("Dock guard 2")],
      situation: { longRange: true },
    });
    const { total } = card.rolls[0];
    expect((await drawn(gm, card, ".st-total")).textContent).toBe(`${total}`);
    expect((await drawn(gm, card, ".st-entry:last-child .st-entry-line")).textContent).toContain(`total ${total - 2}`);
  });

  test("the only row that can be applied has its button in sight, and then its Undo", async ({ gm }) => {
    gm.dice(19, 3);
    const card = await gm.api.attack(gm.ilse.items.getName("Revolver"), {
      targets: [gm.guard, gm.who("Armoured car")],
    });
    await gm.press(card, "Apply to Dock guard 1");
    expect(gm.guard.system.hp.value).toBeLessThan(4);
    await gm.press(card, "Undo all");
    expect(gm.guard.system.hp.value).toBe(4);
  });

  test("in a chase the Bridge shows the AC that shots meet, and its pilot's button answers the card", async ({
    gm,
  }) => {
    const car = gm.who("Armoured car");
    expect([await acOf(gm, gm.ship), await acOf(gm, car)]).toEqual(["Sure hit", "12"]);
    const chase = await gm.api.chase(gm.ship, car);
    expect([await acOf(gm, gm.ship), await acOf(gm, car)]).toEqual(["14", "16"]);
    const { header, bridge } = await viewOf(gm, gm.ship);
    expect(header.motion).toBe(false);
    const [{ action, label }] = bridge.stations[0].buttons;
    gm.dice(3, 3);
    await clickSheet(gm, gm.ship, action, "pilot");
    expect(label).toBe(`Chase +${chase.system.ladder[0].total - 6}`);
  });

  test("a chase offers only shots that could hurt", async ({ gm }) => {
    const barge = gm.who("State barge");
    await gm.api.seat(barge, gm.guard, "passenger");
    expect(await gm.read(await chaseAfter(gm, gm.ship, barge, [1, 1, 6, 6]))).not.toMatch(/barge.{0,22} at Kestrel/);
    await gm.guard.deleteEmbeddedDocuments(
      "Item",
      gm.guard.items.map(({ id }) => id),
    );
    await gm.give(gm.guard, "weapons/knife");
    expect(await gm.read(await chaseAfter(gm, gm.ilse, gm.guard, [6, 6, 1, 1]))).toMatch(
      /Ilse Varga at Dock guard 1 \+0 Next/,
    );
  });

  test.for([
    ["a jump", (gm) => gm.api.jump(gm.ship, { passTime: false })],
    ["a night", (gm) => gm.game.time.advance(DAY)],
  ])("a chase that nobody ended forbids no shot after %s", async ([, pass], { table, gm }) => {
    const barge = gm.who("State barge");
    const chase = await gm.api.chase(gm.ship, barge);
    await table.clock.wait(1000);
    await pass(gm);
    await table.idle();
    expect(chase.system.outcome).not.toBe("");
    const card = await gm.api.attack(
      gm.ship.items.find(({ type }) => type === "weapon"),
      { targets: barge },
    );
    expect(card.system.rows[0].obstacle).toBe("");
  });

  test("a target that has left the player's sight has the bonus that a click rolls, and no range", async ({
    gm,
    p1,
  }) => {
    p1.target("Dock guard 1");
    await gm.changeToken("Dock guard 1", { x: 400, y: 650 });
    const { play } = await viewOf(p1, p1.ilse);
    const { text, key } = play.weapons[0].buttons.find(({ action }) => action === "attack");
    await clickSheet(p1, p1.ilse, "attack", key);
    expect(play.target).toBe("Target: Dock guard 1");
    expect(Number(text.replace("−", "-"))).toBe(p1.card().rolls[0].bonus);
  });

  test("a low hull is red, and an undone jump is grey", async ({ gm }) => {
    await gm.ship.update({ "system.hp.value": 3 });
    expect((await viewOf(gm, gm.ship)).header.vitals[0].meter.tone).toBe("bad");
    gm.dice(6, 6);
    const card = await gm.api.jump(gm.ship);
    await gm.api.undo(card);
    expect((await drawn(gm, card, ".st-verdict")).className).toContain("st-dim");
  });

  test("an open shop follows the GM's prices, and loses what is deleted or hidden", async ({ table, gm, p1 }) => {
    const item = await gm.Item.create({
      name: "Zither",
      type: "gear",
      system: { price: 20 },
      ownership: { default: 2 },
    });
    await table.idle();
    const shop = await openShop(p1, p1.ilse);
    await shop().press("Buy Zither");
    await item.update({ "system.price": 200 });
    await table.idle();
    expect(shop().text).toContain("Pay 200 Cr");
    await item.update({ "ownership.default": 0 });
    await table.idle();
    expect(shop().text).not.toContain("Zither");
    await item.update({ "ownership.default": 2 });
    await item.delete();
    await table.idle();
    expect(shop().text).not.toContain("Zither");
  });

  test("a shop's window closes with the shop, and opens again on the open market", async ({ gm, p1 }) => {
    const card = await postShop(gm);
    const shop = await openShop(p1, p1.ilse, card);
    await gm.press(card, "Close");
    expect(shop()).toBeUndefined();
    await openShop(p1, p1.ilse);
    expect(shop().text).toContain("Revolver");
  });

  test("a basket shows the hold that it brings, and the hull that a fitting needs", async ({ gm }) => {
    const ship = await gm.Actor.create({ name: "Hulk", type: "starship" });
    const shop = await openShop(gm, ship);
    for (const name of ["Cargo Space", "Cargo Space", "Cargo Space", "Fighter Bay"]) await shop().press(`Buy ${name}`);
    const basket = shop().element.querySelector(".st-basket").textContent;
    expect(basket).toContain("0 / 60");
    expect(basket).toContain("Needs Cruiser class");
  });

  test("a level brings the perk that the GM has added to the world's focus", async ({ gm }) => {
    const own = gm.bram.items.find(({ type, system }) => type === "focus" && system.level === 1);
    const perk = { level: 2, kind: "saves", value: 3 };
    await worldCopy(gm, `foci/${own.system.slug}`, { system: { perks: [...own.system.perks, perk] } });
    await gainLevel(gm, gm.bram, { picks: [`focus:${own.system.slug}`] });
    expect(gm.bram.system.perks).toContainEqual(expect.objectContaining({ kind: "saves", value: 3 }));
  });

  test("the forecast keeps a squad's number across the sides, and leaves out those who flee", async ({ gm }) => {
    const { Roster } = await gm.load("features/forecast/roster");
    const veteran = await gm.entry("npcs/veteran");
    const roster = new Roster([{ actor: veteran, token: null }]);
    roster.step(veteran.id, 2);
    roster.swap(veteran.id);
    expect(roster.party).toHaveLength(5);
    roster.swap(veteran.uuid);
    expect(roster.foes).toHaveLength(3);

    const fleeing = gm.who("Dock guard 2");
    await fleeing.toggleStatusEffect("moraleFlee");
    const forecast = async (foes) => (await gm.api.forecast(gm.ilse, foes, { runs: 200, distance: 10 })).partyDown;
    expect(await forecast([gm.guard, fleeing])).toBe(await forecast([gm.guard]));
  });

  test.for(["veteran", "guard", "soldier"])("cover never makes a fight against the %s worse", async (key, { gm }) => {
    const foe = await gm.entry(`npcs/${key}`);
    const lost = async () =>
      (await gm.api.forecast([gm.ilse, gm.bram], [foe, foe], { runs: 1500, distance: 10 })).partyDown;
    const inTheOpen = await lost();
    for (const actor of [gm.ilse, gm.bram]) await actor.toggleStatusEffect("coverTypical");
    expect(await lost()).toBeLessThan(inTheOpen + 0.015);
  });

  test("one Apply that fells two guards leaves one offer of morale, which lists the living", async ({ table, gm }) => {
    await startCombat(gm, "Dock guard 1", "Dock guard 2", "Dock guard 3", "Dock guard 4");
    await gm.api.damage([gm.guard, gm.who("Dock guard 2")], "9", { apply: true });
    await table.idle();
    const offers = gm.cards.filter(({ type }) => type === "morale");
    expect(offers).toHaveLength(1);
    expect(await gm.read(offers[0])).toContain("Half of this side is down. Dock guard 3, Dock guard 4 Check");
  });

  test("a natural that overturns the total says so", async ({ gm }) => {
    await gm.set("naturals", true);
    gm.dice(20);
    expect(await gm.read(await gm.api.save(gm.ilse, "physical 30+"))).toContain("Success Natural 20");
    gm.dice(1);
    const shot = await gm.api.attack(gm.ilse.items.getName("Revolver"), {
      targets: gm.guard,
      situation: { modifier: 20 },
    });
    expect(await gm.read(shot)).toContain("Natural 1 · vs AC");
  });

  test("small things read as people write them", async ({ gm }) => {
    const { diceText } = await gm.load("foundry/text/labels");
    expect([diceText("2d4+1", 1), diceText("2d4+1", -1), diceText("1d6*2", 1), diceText("3", 1)]).toEqual([
      "2d4+2",
      "2d4",
      "1d6*2+1",
      "3+1",
    ]);
    const [blade] = await gm.ilse.createEmbeddedDocuments("Item", [
      { name: "Blade", type: "weapon", system: { skill: "stab" } },
    ]);
    expect(blade.system.shock.ac).toBe(13);
    expect((await viewOf(gm, gm.ship, true)).account.rates.freight.unit).toBe("Cr a ton");
    gm.select("Ilse Varga", "Dock guard 1");
    await gm.command("/opposed");
    expect(gm.dialog.control("Ilse Varga throws").value).toBe("Sneak");
  });
});
