import { expect } from "vitest";
import { clickSheet, dropOn } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";
import { checkOut } from "./harness/trade.js";
import { DAY, fitOut, jump } from "./harness/voyage.js";

const WRONG = [null, "two", 1.5, -1, 1e18, NaN, true, [], {}, () => {}];

onOneGeneration((test) => {
  test.for([
    ["12.000", 12_000],
    ["60*240", 14_400],
    ["1,500 + 3 x 20 Cr", 1560],
  ])("a dialog reads %s as the credits box does", async ([text, value], { gm }) => {
    await clickSheet(gm, gm.ship, "editBill", "mortgage");
    await gm.dialog.fill("Amount", text);
    await gm.dialog.press();
    expect(gm.ship.system.bills.mortgage.amount).toBe(value);
  });

  test.for([
    ["two", '"two" is not a number'],
    ["-5", "must be at least 0"],
  ])("freight of %s hexes is refused with the cause", async ([text, cause], { gm }) => {
    await clickSheet(gm, gm.ship, "addCargo");
    await gm.dialog.fill("Hexes", text);
    await gm.dialog.press();
    expect(gm.dialog.text).toContain(cause);
    expect(gm.ship.system.lots).toHaveLength(1);
  });

  test("a sale of nothing and a jump of 1,5 hexes are refused", async ({ gm }) => {
    await clickSheet(gm, gm.ship, "sellLot", "filters");
    await gm.dialog.fill("Amount", "0");
    await gm.dialog.press();
    expect(gm.dialog.text).toContain("A sale needs an amount above 0.");
    await gm.command("/jump 1,5");
    await gm.command("/jump 1 5");
    expect(gm.notices).toEqual(['"1,5" is not a whole number.', "That names both 1 and 5. Keep one."]);
  });

  test("an amount that could not be counted exactly is refused, however it comes about", async ({ gm }) => {
    await fitOut(gm);
    expect(await refusal(() => gm.api.jump(gm.ship, { people: 999_999_999_999_999 }))).toBe("tooHigh");
    await gm.ship.update({ "system.rates.lifeSupport": 1e12 });
    expect(await refusal(() => gm.api.jump(gm.ship, { people: 1000 }))).toBe("amountTooLarge");
    expect(gm.ship.system.credits).toBe(10_000);
  });

  test("an option of the wrong type is taken or refused, and is never a raw error", async ({ gm }) => {
    const { api, ilse, guard, ship } = gm;
    const gun = ilse.items.getName("Revolver");
    const calls = [
      [(options) => api.jump(ship, options).then(api.undo), "hexes target dm destination charted people passTime mode"],
      [(options) => api.chase(ilse, guard, options), "dogfight"],
      [(options) => api.throw(ilse, "STR", options), "target dm carry"],
      [(options) => api.attack(gun, options), "targets situation nonLethal force area"],
      [(options) => api.damage(guard, "0", options), "weaponClass ap internal nonLethal apply"],
      [(options) => api.request(ilse, "STR", options), "hideTarget hideResults"],
      [(options) => api.morale(guard, options), "dm each"],
      [(options) => api.rest(ilse, options), "nights passTime"],
      [(options) => api.sustainedFire(ship, options), "minutes tl"],
    ];
    let refused = 0;
    for (const [call, names] of calls)
      for (const options of [
        ...WRONG,
        ...names.split(" ").flatMap((name) => WRONG.map((value) => ({ [name]: value }))),
      ])
        if ((await refusal(() => call(options))) !== "not refused") refused++;
    expect(refused).toBeGreaterThan(250);
  });

  test.for(["handed over", "rehulled"])("a drive that is %s sells for half of what was paid", async (how, { gm }) => {
    const fighter = await gm.Actor.create({
      name: "Dart",
      type: "starship",
      system: { hullClass: "fighter", credits: 10_000 },
    });
    await checkOut(gm, fighter, { "Jump Drive 2": 1 });
    expect(fighter.system.credits).toBe(0);
    const seller = how === "rehulled" ? fighter : gm.ship;
    if (seller === gm.ship) await gm.api.transfer(fighter, seller, 1, fighter.items.contents[0]);
    else await dropOn(gm, fighter, gm.ship).then(() => gm.dialog.press());
    await checkOut(gm, seller, {}, { sold: { "Jump Drive 2": 1 } });
    expect(gm.card().system.charges[0].credits).toBe(5000);
  });

  test("an opened box sells for what is left in it", async ({ gm }) => {
    const box = {
      name: "Slugs",
      type: "gear",
      system: { role: "bullets", rounds: 20, used: 19, quantity: 2, price: 400 },
    };
    await gm.ilse.createEmbeddedDocuments("Item", [box]);
    const prices = [];
    for (let sale = 0; sale < 2; sale++) {
      await checkOut(gm, gm.ilse, {}, { sold: { Slugs: 1 } });
      prices.push(gm.card().system.charges[0].credits);
    }
    expect(prices).toEqual([200, 10]);
  });

  test("the odd credit goes round", async ({ gm }) => {
    const crew = [];
    for (const name of ["A", "B", "C"]) crew.push(await gm.Actor.create({ name, type: "character" }));
    for (let split = 0; split < 4; split++) {
      await gm.api.pay(gm.guard, 7 - gm.guard.system.credits);
      await gm.api.loot(gm.guard, crew);
    }
    expect(crew.map(({ system }) => system.credits)).toEqual([10, 9, 9]);
  });

  test.for([
    ["Start again from today", 0],
    ["Settle it all", 14],
  ])("a jump leaves a bill that is far behind, and its owner may choose: %s", async ([choice, payments], { gm }) => {
    await fitOut(gm);
    await gm.game.time.advance(400 * DAY);
    await jump(gm);
    expect(gm.ship.system.credits).toBe(9760);
    await clickSheet(gm, gm.ship, "payBill", "mortgage");
    await gm.dialog.press(choice);
    expect(gm.ship.system.credits).toBe(9760 - payments * 3000);
    expect(gm.ship.system.bills.mortgage.due / DAY).toBe(payments ? 425 : 436);
  });
});
