import { expect } from "vitest";
import { hpOf } from "./harness/reading.js";
import { clickSheet, sheetAction, typeInto, viewOf } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";
import { booksOf, DAY, fitOut, jump } from "./harness/voyage.js";

const BEFORE = [2, 10_000, 1, 0];
const AFTER = [1, 6760, 7, 6];

onOneGeneration((test, generation) => {
  test("a GM's jump does it all, and one Undo takes it all back", async ({ gm, p1 }) => {
    await fitOut(gm);
    const card = await jump(gm);
    expect(card.rolls[0].total).toBe(8);
    expect(booksOf(gm)).toEqual(AFTER);
    expect(await p1.buttons(card)).toEqual(["Read the rule"]);
    await gm.press(card, "Undo");
    await gm.api.undo(card);
    expect([booksOf(gm), gm.ship.system.bills.mortgage.due]).toEqual([BEFORE, 5 * DAY]);
  });

  test("a bad jump doubles the days and deals a hazard, and may leave a debt", async ({ gm }) => {
    await fitOut(gm);
    await typeInto(gm, gm.ship, "credits", "100");
    const card = await jump(gm, [1, 1, 5, 5], { target: 8 });
    expect([booksOf(gm).toSpliced(2, 1), hpOf(gm.ship)]).toEqual([[1, -3380, 12], "12/20"]);
    await gm.api.undo(card);
    expect([gm.ship.system.credits, hpOf(gm.ship)]).toEqual([100, "20/20"]);
  });

  test("of a player's jump, what is not hers waits for its owner", async ({ gm, p1, p2 }) => {
    await fitOut(gm);
    const card = await jump(p1);
    expect(booksOf(gm)).toEqual([1, 6760, 1, 0]);
    expect(await p1.buttons(card)).toContain("Undo");
    await p2.press(card, "Rest");
    expect([booksOf(gm), await refusal(() => p1.api.undo(card))]).toEqual([[1, 6760, 7, 0], "notOwner"]);
    await gm.game.time.advance(DAY);
    await gm.press(card, "Carry out what waits");
    expect(booksOf(gm)).toEqual([1, 6760, 7, 7]);
    await gm.press(card, "Undo");
    expect(booksOf(gm)).toEqual([2, 10_000, 1, 1]);
  });

  test.for([
    ["dryTank", { "system.fuel.value": 0 }],
    ["pastRating", {}, { hexes: 2 }],
    ["noDrive", { "system.jumpRating": 0 }],
    ["holdOver", { "system.cargo.filters.amount": 123 }],
    ["alreadyCrippled", { "system.hp.value": 0 }],
  ])("%s is refused, and changes nothing", async ([reason, changes, options], { gm, table }) => {
    await fitOut(gm);
    await gm.ship.update(changes);
    await table.idle();
    const before = [booksOf(gm), gm.cards.length];
    expect([await refusal(() => gm.api.jump(gm.ship, options)), booksOf(gm), gm.cards.length]).toEqual([
      reason,
      ...before,
    ]);
  });

  test("two who jump at once make one jump", async ({ gm, p1, table }) => {
    await fitOut(gm);
    for (const tab of [gm, p1]) tab.dice(4, 4);
    await table.atOnce(...[gm, p1].map((tab) => () => tab.api.jump(tab.ship)));
    expect(booksOf(gm)).toEqual(AFTER);
  });

  test("a jump and its Undo can each be finished after any cut", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      await fitOut(gm);
      const finish = async (names) => {
        for (const name of names) if ((await gm.buttons(gm.card())).includes(name)) await gm.press(gm.card(), name);
      };
      gm.dice(4, 4);
      const cut = await table.cutShort(gm, writes, () => gm.api.jump(gm.ship));
      if (await gm.read(gm.card()).then((text) => text.includes("Not done"))) expect(booksOf(gm)).toEqual(BEFORE);
      else {
        await finish(["Finish", "Carry out what waits"]);
        expect(booksOf(gm)).toEqual(AFTER);
        await table.cutShort(gm, writes, () => gm.api.undo(gm.card()));
        await finish(["Finish", "Undo"]);
        expect(booksOf(gm)).toEqual(BEFORE);
      }
      return cut;
    }));

  test("fittings do what they say, and so do copies from the first release", async ({ gm }) => {
    await fitOut(gm);
    for (const key of ["jump-drive-3", "navigation-computer", "extended-stores", "fuel-bunker"]) {
      const data = (await gm.entry(`fittings/${key}`)).toObject();
      delete data.system.voyage;
      await gm.ship.createEmbeddedDocuments("Item", [data]);
    }
    const card = await jump(gm, [3, 3], { hexes: 2 });
    expect([card.rolls[0].total, booksOf(gm)]).toEqual([8, [2, 9920, 5, 4]]);
    const station = (await gm.entry("starships/small-station")).toObject();
    delete station.system.jumpRating;
    station.system.received = [];
    expect((await gm.Actor.create(station)).system.jumpRating).toBe(0);
  });

  test("fuel and repairs are one click, once, and fuel that is burnt is not refunded", async ({ gm, p1, table }) => {
    await fitOut(gm);
    await gm.ship.update({ "system.fuel.value": 0, "system.hp.value": 17, "system.bills.mortgage.amount": 0 });
    await table.atOnce(...[gm, p1].map((tab) => () => sheetAction(tab, tab.ship, "refuel")));
    const [fuel] = gm.cards;
    await clickSheet(p1, p1.ship, "paidRepairs");
    expect([booksOf(gm), hpOf(gm.ship)]).toEqual([[2, 6000, 1, 0], "20/20"]);
    await jump(gm);
    expect(await refusal(() => gm.api.undo(fuel))).toBe("fuelBurnt");
    await clickSheet(gm, gm.ship, "scoop");
    expect(booksOf(gm).toSpliced(2, 1)).toEqual([2, 5760, 10]);
  });

  test("a bill falls due by the clock, and two who pay it pay once", async ({ gm, p1, table }) => {
    await fitOut(gm);
    const pay = (tab) => () => sheetAction(tab, tab.ship, "payBill", "mortgage");
    expect(await refusal(pay(gm))).toBe("notDue");
    await gm.game.time.advance(100 * DAY);
    await table.atOnce(pay(gm), pay(p1));
    expect(gm.ship.system.credits).toEqual(-2000);
    expect(await refusal(pay(p1))).toBe("notDue");
    expect(p1.notices[0]).toBe("Kestrel: Mortgage has fallen due.");
    const [latest] = (await viewOf(p1, p1.ship)).account.receipts;
    expect(latest.name).toBe("Bills: 4 × Mortgage");
    expect(latest.cells).toEqual(["Day 101", "−12,000 Cr"]);
    expect(latest.sub).toEqual(expect.stringContaining("Gamemaster"));
    await gm.api.undo(gm.cards[0]);
    expect([gm.ship.system.credits, (await viewOf(gm, gm.ship)).header.pending.length]).toEqual([10_000, 1]);
  });

  test("cargo is bought if it fits and can be paid for, and each sale shows its profit", async ({ gm, p1, table }) => {
    await fitOut(gm);
    const { loadCargo, sellLot } = await gm.load("features/craft/cargo/actions");
    const buy = (amount, paid) => () => loadCargo(gm.ship, { name: "Grain", amount, paid });
    expect(await refusal(buy(83, 100))).toBe("holdOver");
    expect(await refusal(buy(10, 10_001))).toBe("cannotAfford");
    expect(gm.cards.length).toBe(0);
    await buy(40, 4000)();
    const [id] = gm.ship.system.lots.find(([, { name }]) => name === "Grain");
    const part = await sellLot(gm.ship, id, { tons: 10, price: 1500 });
    const sell = (tab) => async () =>
      (await tab.load("features/craft/cargo/actions")).sellLot(tab.ship, id, { tons: 30, price: 2000 });
    await table.atOnce(sell(gm), sell(p1));
    expect(await gm.read(part)).toEqual(expect.stringContaining("Profit +500"));
    expect(await gm.read(gm.cards[2])).toEqual(expect.stringContaining("Loss −1,000"));
    expect(gm.ship.system.credits).toBe(9500);
    expect(await refusal(() => gm.api.undo(part))).toBe("lotChanged");
    for (const card of gm.cards.slice(0, 3).reverse()) await gm.api.undo(card);
    expect([gm.ship.system.credits, gm.ship.system.hold.value]).toEqual([10_000, 40]);
  });

  test("freight pays by the ton and the hex, on delivery", async ({ gm }) => {
    await clickSheet(gm, gm.ship, "addCargo");
    await gm.dialog.fill("Amount", "20");
    await gm.dialog.fill("Hexes", "2");
    await gm.dialog.press();
    await clickSheet(gm, gm.ship, "deliverLot", gm.ship.system.lots.at(-1)[0]);
    expect([gm.ship.system.credits, gm.ship.system.hold.value]).toEqual([2000, 40]);
  });

  test("the GM can move the clock for a player's jump that was rolled to herself", async ({ gm, p1 }) => {
    await fitOut(gm);
    const card = await jump(p1, [4, 4], { mode: "self" });
    expect(await gm.buttons(card)).toContain("Carry out what waits");
  });

  test("a jump does not show a ship's books to a player who cannot observe it", async ({ gm, p1 }) => {
    await fitOut(gm);
    const ownership = Object.fromEntries(Object.keys(gm.ship.ownership).map((id) => [id, 0]));
    await gm.ship.update({ ownership });
    await gm.changeToken("Kestrel", { hidden: true });
    const card = await jump(gm, [4, 4], { destination: "Pirate base" });
    expect(p1.ship.testUserPermission(p1.game.user, "LIMITED")).toBe(false);
    expect(await p1.read(card)).not.toMatch(/Mortgage|6,760/);
  });

  test("two jumps that are undone oldest first leave the clock where it began", async ({ gm }) => {
    await fitOut(gm);
    const cards = [await jump(gm), await jump(gm)];
    for (const card of [...cards, ...cards]) await refusal(() => gm.api.undo(card));
    expect([gm.ship.system.tank.value, gm.game.time.worldTime / DAY]).toEqual([2, 0]);
  });

  test("a player's second jump holds the bills that fall due, though the clock has waited", async ({ gm, p1 }) => {
    await fitOut(gm);
    await gm.ship.update({ "system.bills.mortgage.due": 10 * DAY });
    await gm.table.idle();
    const cards = [await jump(p1), await jump(p1)];
    for (const card of cards) await gm.press(card, "Carry out what waits");
    expect([gm.game.time.worldTime / DAY, gm.ship.system.credits]).toEqual([12, 10_000 - 480 - 3000]);
  });

  test("a lot that is renamed as it is sold stays sold", async ({ gm, p1, table }) => {
    await fitOut(gm);
    const [mine, hers] = [await gm.load("features/craft/cargo/actions"), await p1.load("features/craft/cargo/actions")];
    await mine.loadCargo(gm.ship, { name: "Grain", amount: 10, paid: 1000 });
    const [id] = gm.ship.system.lots.at(-1);
    await table.idle();
    p1.sandbox.hold();
    const renaming = refusal(() => hers.editLot(p1.ship, id, { name: "Wheat" }));
    await mine.sellLot(gm.ship, id, { tons: 10, price: 2000 });
    p1.sandbox.release();
    await table.idle();
    await renaming;
    expect([gm.ship.system.credits, gm.ship.system.cargo[id]?.amount ?? 0]).toEqual([11_000, 0]);
  });

  test("a payment that is undone as the next is made leaves the bill in step with the account", async ({
    gm,
    p1,
    table,
  }) => {
    await fitOut(gm);
    await gm.game.time.advance(5 * DAY);
    const first = await sheetAction(gm, gm.ship, "payBill", "mortgage");
    await gm.game.time.advance(30 * DAY);
    await table.atOnce(
      () => gm.api.undo(first),
      () => sheetAction(p1, p1.ship, "payBill", "mortgage"),
    );
    const { credits, bills } = gm.ship.system;
    expect(bills.mortgage.due / DAY).toBe(5 + (30 * (10_000 - credits)) / 3000);
  });

  test("a suggested number follows the others until it has been typed", async ({ gm }) => {
    const after = async (action, key, typed, read) => {
      await clickSheet(gm, gm.ship, action, key);
      for (const [label, text] of Object.entries(typed)) await gm.dialog.fill(label, text);
      return gm.dialog.control(read).value;
    };
    await gm.ship.update({ "system.cargo.filters.paid": 4000 });
    expect(await after("addCargo", "", { Hexes: "2", "Freight due": "5000", Amount: "10" }, "Freight due")).toBe(
      "5000",
    );
    expect(await after("editBill", "", { "Days until": "3", Every: "7" }, "Days until")).toBe("3");
    expect(await after("sellLot", "filters", { Amount: "10" }, "Price for")).toBe("1000");
  });

  test("undoing a jump gives back what was carried into it", async ({ gm, p1 }) => {
    await fitOut(gm);
    p1.dice(6, 6);
    await p1.press(await p1.api.throw(p1.ilse, "Fix 8+"), /^Carry/);
    const first = await jump(p1);
    await p1.press(first, "Undo");
    expect([first, await jump(p1), await jump(p1)].map(({ rolls }) => rolls[0].total)).toEqual([9, 9, 8]);
  });

  test("a payment that is cut short, undone and made again moves its bill on once", () =>
    atEveryCut(generation, async (table, writes) => {
      const [gm, p1] = [await table.join("gm"), await table.join("player1")];
      await fitOut(gm);
      await gm.game.time.advance(5 * DAY);
      await table.idle();
      const pay = (tab) => sheetAction(tab, tab.ship, "payBill", "mortgage");
      p1.cutAfter(writes);
      pay(p1).catch(() => {});
      await table.clock.wait(1000);
      const cut = !p1.connected;
      if (gm.ship.system.bills.mortgage.due > 5 * DAY) await gm.api.undo(gm.card());
      await refusal(() => pay(gm));
      await table.idle();
      await p1.reload();
      await refusal(() => pay(gm));
      expect([gm.ship.system.credits, gm.ship.system.bills.mortgage.due / DAY]).toEqual([7000, 35]);
      return cut;
    }));
});
