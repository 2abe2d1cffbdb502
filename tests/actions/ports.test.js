import { expect } from "vitest";
import lang from "../../lang/en.json";
import { charted, chartText } from "./harness/chart.js";
import { clearLog } from "./harness/reading.js";
import { clickSheet, sheetAction, viewOf } from "./harness/sheet.js";
import { packs } from "./harness/tab.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";
import { DAY, jump } from "./harness/voyage.js";

const lotsOf = ({ ship }, goods) =>
  ship.system.lots.filter(([, lot]) => lot.goods === goods).map(([, { amount, paid }]) => ({ amount, paid }));
const marketOf = async (tab) => new (await tab.load("features/craft/ports/market")).Market(tab.ship);

async function deal(tab, basket) {
  const { trade, emptyDeal } = await tab.load("features/craft/ports/deal");
  return trade(tab.ship, { ...emptyDeal(), ...basket });
}

/** Waits for a week in which passengers are waiting. */
async function passengers(gm, count) {
  for (;;) {
    const found = (await marketOf(gm)).bookings.filter(({ tons }) => tons === 0);
    if (found.length >= count) return gm.table.idle().then(() => found);
    await gm.game.time.advance(7 * DAY);
  }
}

onOneGeneration((test, generation) => {
  test("lots of one kind merge and remember their cost, and each deal has one Undo", async ({ gm, p1 }) => {
    await charted(gm);
    const { grain, ore } = await p1.api.market(p1.ship);
    expect(ore).toMatchObject({ buy: null, onSale: 0, takes: 150 });
    await p1.api.trade(p1.ship, { buy: { grain: 10 } });
    const second = await p1.api.trade(p1.ship, { buy: { Grain: 20, fibre: 1 } });
    expect(lotsOf(p1, "grain")).toEqual([{ amount: 30, paid: 30 * grain.buy }]);
    expect((await p1.api.market(p1.ship)).grain.onSale).toBe(120);
    const sale = await p1.api.trade(p1.ship, { sell: { grain: 5 } });
    expect(sale.system.profit).toBe(5 * (grain.sell - grain.buy));
    for (const card of [sale, second]) await p1.api.undo(card);
    expect({
      lots: lotsOf(p1, "grain"),
      credits: p1.ship.system.credits,
      market: (await p1.api.market(p1.ship)).grain,
    }).toEqual({
      lots: [{ amount: 10, paid: 10 * grain.buy }],
      credits: 10_000 - 10 * grain.buy,
      market: { ...grain, onSale: 140 },
    });
  });

  test("an observer can look at the port, which says what it will not buy and how little the next takes", async ({
    gm,
    p1,
  }) => {
    await charted(gm);
    await gm.ship.update({ "ownership.default": 2, "system.cargo.old": { name: "Filters", amount: 5 } });
    await gm.table.idle();
    await p1.command("/port");
    expect(p1.window(".st-port").text).toMatch(/\d+ t fetch [\d,]+ each at .*Filters The port has no price/s);
  });

  test("a jump from before the ship was on a chart cannot be undone under a later deal", async ({ gm }) => {
    const chart = await charted(gm);
    await gm.api.place(gm.ship);
    const voyage = await jump(gm);
    await gm.api.place(gm.ship, chart, "0101");
    const sale = await gm.api.trade(gm.ship, { buy: { grain: 1 } });
    expect(await refusal(() => gm.api.undo(voyage))).toBe("dealtThere");
    await gm.api.undo(sale);
    expect(await refusal(() => gm.api.undo(voyage))).toBe("not refused");
  });

  test("an account's line names what was bought before what was sold", async ({ gm }) => {
    await charted(gm);
    await gm.api.trade(gm.ship, { buy: { grain: 2 } });
    await gm.api.trade(gm.ship, { sell: { grain: 2 }, buy: { fibre: 1 } });
    expect(gm.ship.system.receipts.all.at(-1).note).toMatch(/^Harrow: Fibre, 1 t · Sold: Grain/);
  });

  test.for([
    [{ buy: { ore: 1 } }, "notMadeHere"],
    [{ buy: { luxuries: 16 } }, "portSells"],
    [{ buy: { grain: 83 } }, "holdOver"],
    [{ buy: { luxuries: 15, grain: 60 } }, "cannotAfford"],
    [{ sell: { grain: 1 } }, "notAboard"],
    [{ buy: { grain: 1.5 } }, "notWholeNumber"],
    [{ buy: { grain: -1 } }, "tooLow"],
    [{ buy: { spice: 1 } }, "notAChoice"],
    [{}, "emptyBasket"],
  ])("%j is refused as %s, and changes nothing", async ([basket, reason], { gm }) => {
    await charted(gm);
    const before = gm.ship.toObject();
    expect(await refusal(() => gm.api.trade(gm.ship, basket))).toBe(reason);
    expect(gm.ship.toObject()).toEqual(before);
  });

  test("two who deal at once pass no limit, and the limit comes back in four weeks", async ({ table, gm, p1, p2 }) => {
    await charted(gm);
    await gm.api.pay(gm.ship, 90_000);
    await table.atOnce(...[p1, p2].map((tab) => () => tab.api.trade(tab.ship, { buy: { luxuries: 10 } })));
    expect(lotsOf(gm, "luxuries")).toMatchObject([{ amount: 10 }]);
    await clearLog(gm);
    await gm.game.time.advance(27 * DAY);
    expect((await gm.api.market(gm.ship)).luxuries.onSale).toBe(5);
    await gm.game.time.advance(DAY);
    await gm.api.trade(gm.ship, { buy: { luxuries: 15 } });
    expect(Object.keys(gm.ship.system.dealings)).toHaveLength(1);
  });

  test("a deal that is cut short is whole or not made", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      await charted(gm);
      const { buy } = (await gm.api.market(gm.ship)).grain;
      const cut = await table.cutShort(gm, writes, () => gm.api.trade(gm.ship, { buy: { grain: 10 } }));
      const tons = lotsOf(gm, "grain")[0]?.amount ?? 0;
      expect({ credits: gm.ship.system.credits, onSale: (await gm.api.market(gm.ship)).grain.onSale }).toEqual({
        credits: 10_000 - tons * buy,
        onSale: 150 - tons,
      });
      return cut;
    }));

  test("a haggle narrows the prices once a week, outlasts its card, and is never blind", async ({
    table,
    gm,
    p1,
    p2,
  }) => {
    await charted(gm);
    const before = (await p1.api.market(p1.ship)).luxuries;
    expect(await refusal(() => p1.api.haggle(p1.ship, p1.ilse, { mode: "blind" }))).toBe("blindHaggle");
    p1.dice(6, 6);
    const card = await p1.api.haggle(p1.ship, p1.ilse);
    expect((await p1.buttons(card)).join()).not.toContain("Undo");
    expect(await refusal(() => p1.api.undo(card))).toBe("gmOnly");
    await table.idle();
    await clearLog(gm);
    const after = (await p2.api.market(p2.ship)).luxuries;
    expect([after.buy < before.buy, after.sell > before.sell]).toEqual([true, true]);
    expect(await refusal(() => p2.api.haggle(p2.ship, p2.bram))).toBe("haggled");
    await gm.game.time.advance(7 * DAY);
    await table.idle();
    expect(await refusal(() => p2.api.haggle(p2.ship, p2.bram))).toBe("not refused");
  });

  test("an expert's reroll of a haggle counts", async ({ gm }) => {
    await charted(gm);
    await gm.ilse.update({ "system.class": "expert" });
    gm.dice(1, 1);
    const card = await gm.api.haggle(gm.ship, gm.ilse);
    gm.dice(6, 6);
    await gm.press(card, /^Reroll/);
    expect((await marketOf(gm)).haggle).toBe(gm.card().system.effect);
  });

  test("freight and a passenger are taken once, cost life support, and are collected on arrival in one click", async ({
    table,
    gm,
    p1,
  }) => {
    const chart = await charted(gm);
    await gm.ship.update({ "system.bills.mortgage.due": 9999 * DAY });
    const [passenger] = await passengers(gm, 1);
    const lot = (await marketOf(p1)).bookings.find(({ tons }) => tons > 0);
    await deal(p1, { take: [lot.key, passenger.key] });
    expect(await refusal(() => deal(p1, { take: [lot.key] }))).toBe("offerGone");
    expect(await refusal(() => sheetAction(p1, p1.ship, "collect"))).toBe("nothingToCollect");
    expect(await chartText(p1, chart, "0102")).toContain("1 passenger");
    await table.idle();
    const notesFor = async (tab) => (await viewOf(tab, tab.ship)).bridge.passengers.at(-1).notes.length;
    expect({ gm: await notesFor(gm), player: await notesFor(p1) }).toEqual({ gm: 1, player: 0 });
    const card = await jump(p1, [4, 4], { to: "0102" });
    await p1.press(card, /^Collect/);
    expect(gm.ship.system.credits).toBe(10_000 - 3 * 6 * 20 + 400 + lot.tons * 50);
    expect(gm.ship.system.fares).toEqual({});
  });

  test("once the ship has left, only the GM undoes a deal", async ({ gm, p1 }) => {
    await charted(gm);
    const card = await p1.api.trade(p1.ship, { buy: { grain: 10 } });
    await jump(p1, [4, 4], { to: "0102" });
    expect(await refusal(() => p1.api.undo(card))).toBe("leftPort");
    expect(await refusal(() => gm.api.undo(gm.card(card)))).toBe("not refused");
  });

  test("an Undo neither passes the hold nor takes out tons that have been sold, in any order", async ({ gm }) => {
    await charted(gm);
    await gm.api.pay(gm.ship, 90_000);
    const cards = [];
    for (const basket of [
      { buy: { grain: 20 } },
      { buy: { grain: 50 } },
      { sell: { grain: 60 } },
      { buy: { fibre: 70 } },
    ])
      cards.push(await gm.api.trade(gm.ship, basket));
    const outcomes = [];
    for (const index of [1, 2, 3, 2, 1, 0]) outcomes.push(await refusal(() => gm.api.undo(cards[index])));
    expect(outcomes).toEqual(["lotChanged", "holdOver", ...Array(4).fill("not refused")]);
    expect({ credits: gm.ship.system.credits, grain: lotsOf(gm, "grain") }).toEqual({ credits: 100_000, grain: [] });
  });

  test("a purchase leaves a user's own lot of those goods as it is", async ({ gm }) => {
    await charted(gm);
    await gm.ship.update({ "system.cargo.wine": { name: "Wine", amount: 2, goods: "luxuries" } });
    await gm.api.trade(gm.ship, { buy: { luxuries: 5 } });
    expect(lotsOf(gm, "luxuries").map(({ amount }) => amount)).toEqual([2, 5]);
  });

  test("a passenger can still pay when the chart has gone", async ({ gm }) => {
    const chart = await charted(gm);
    await deal(gm, { take: [(await passengers(gm, 1))[0].key] });
    await chart.delete();
    await sheetAction(gm, gm.ship, "collect", Object.keys(gm.ship.system.fares)[0]);
    expect(gm.ship.system.credits).toBe(10_400);
  });

  test("a passenger needs a free berth", async ({ gm }) => {
    await charted(gm);
    await gm.ship.update({ "system.crew.max": 2 });
    const [passenger] = await passengers(gm, 1);
    expect(await refusal(() => deal(gm, { take: [passenger.key] }))).toBe("noBerth");
  });

  test("an observer sees the port and cannot deal, and a ship with no port has no market", async ({
    table,
    gm,
    p1,
  }) => {
    const chart = await charted(gm);
    await gm.ship.update({ "ownership.default": 2 });
    await table.idle();
    await clickSheet(p1, p1.ship, "showPort");
    expect(p1.window(".st-port").text).toContain("Grain");
    expect(await refusal(() => p1.api.trade(p1.ship, { buy: { grain: 1 } }))).toBe("notOwner");
    await gm.api.place(gm.ship, chart, "0201");
    expect(await refusal(() => gm.api.trade(gm.ship, { buy: { medicine: 1 } }))).toBe("noMarket");
    await gm.api.place(gm.ship);
    expect(await refusal(() => gm.api.market(gm.ship))).toBe("noPlace");
  });

  test("passengers have the names of their table", () => {
    const { results } = packs.tables.find(({ flags }) => flags.starthrow.key === "passengers");
    expect(Object.values(lang.STARTHROW.Passenger)).toEqual(results.map(({ name }) => name));
  });
});
