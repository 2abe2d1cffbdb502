import { expect } from "vitest";
import { charted } from "./harness/chart.js";
import { clearLog, setRollMode } from "./harness/reading.js";
import { clickSheet, sheetAction, viewOf } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";
import { DAY, fitOut, jump } from "./harness/voyage.js";

async function addDue(tab, fields) {
  await clickSheet(tab, tab.ship, "editBill");
  for (const [label, value] of Object.entries({ "Only once": true, ...fields })) await tab.dialog.fill(label, value);
  await tab.dialog.press();
  return Object.keys(tab.ship.system.bills).at(-1);
}

const creditsOf = (tab) => [tab.ship, tab.ilse, tab.bram].map(({ system }) => system.credits);

onOneGeneration((test, generation) => {
  test("a debt is paid once, when asked, and no jump pays it", async ({ gm }) => {
    await fitOut(gm);
    const id = await addDue(gm, { Name: "Fine", Amount: "700", "Owed to": "Crake", "Days until": "2" });
    await jump(gm);
    const before = gm.ship.system.credits;
    expect((await viewOf(gm, gm.ship)).account.bills.at(-1).sub).toBe("To Crake · By Day 3, 4 days late");
    await sheetAction(gm, gm.ship, "payBill", id);
    expect(await refusal(() => sheetAction(gm, gm.ship, "payBill", id))).toBe("notDue");
    expect(gm.ship.system.credits).toBe(before - 700);
  });

  test("a job is collected at its world, and when it is late only by the GM", async ({ gm, p1 }) => {
    await charted(gm);
    const id = await addDue(p1, {
      Name: "Ballots",
      Amount: "6000",
      "Settled at": "brine",
      "Days until": "8",
      "It is income": true,
    });
    expect(await refusal(() => sheetAction(p1, p1.ship, "payBill", id))).toBe("settledThere");
    await p1.command("/jump Brine");
    expect(p1.dialog.text).toContain("Off course, this misses Ballots, which is due on Day 9.");
    await p1.dialog.fill("Destination", "Hex 0201");
    expect(p1.dialog.text).toContain("This misses Ballots");
    const card = await jump(p1, [2, 2], { to: "0102" });
    await gm.table.idle();
    expect(await gm.read(card)).toContain("Collect 6,000 Cr: Ballots · 4 days late");
    expect(await refusal(() => sheetAction(p1, p1.ship, "payBill", id))).toBe("jobIsLate");
    expect(await refusal(() => sheetAction(gm, gm.ship, "payBill", id))).toBe("not refused");
  });

  test("a job is collected from the card of the jump that reaches its world", async ({ gm, p1 }) => {
    await charted(gm);
    await addDue(p1, {
      Name: "Ballots",
      Amount: "6000",
      "Settled at": "brine",
      "Days until": "8",
      "It is income": true,
    });
    const card = await jump(p1, [4, 4], { to: "0102" });
    const before = p1.ship.system.credits;
    await p1.press(card, "Collect 6,000 Cr: Ballots");
    expect(p1.ship.system.credits).toBe(before + 6000);
    expect(await p1.read(card)).not.toContain("Ballots");
  });

  test("a new mortgage runs for 480 payments, and is settled for half of what is left", async ({ gm }) => {
    await gm.api.pay(gm.ship, 1_000_000);
    await clickSheet(gm, gm.ship, "editBill", "mortgage");
    await gm.dialog.press();
    await gm.game.time.advance(60 * DAY);
    await sheetAction(gm, gm.ship, "payBill", "mortgage");
    expect(gm.ship.system.bills.mortgage).toMatchObject({ amount: 3230, left: 478 });
    await clickSheet(gm, gm.ship, "settleBill", "mortgage");
    await gm.dialog.press();
    expect({ credits: gm.ship.system.credits, bills: (await viewOf(gm, gm.ship)).account.bills }).toEqual({
      credits: 1_000_000 - 3230 * (2 + 239),
      bills: [],
    });
    await gm.api.undo(gm.card());
    expect(gm.ship.system.bills.mortgage.left).toBe(478);
  });

  test("a player splits the ship's credits among the crew, on one card that the GM completes and can undo", async ({
    gm,
    p1,
  }) => {
    await fitOut(gm);
    const before = creditsOf(gm);
    await clickSheet(p1, p1.ship, "give");
    await p1.dialog.fill("Amount", "1001");
    await p1.dialog.fill("To", "The crew");
    await p1.dialog.press();
    await gm.press(gm.card(), /^Complete/);
    expect(
      creditsOf(gm)
        .map((credits, index) => credits - before[index])
        .sort((a, b) => a - b),
    ).toEqual([-1001, 500, 501]);
    await gm.press(gm.card(), "Undo");
    expect(creditsOf(gm)).toEqual(before);
  });

  test("a split that is cut short loses no credit", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      await fitOut(gm);
      const total = () => creditsOf(gm).reduce((a, b) => a + b);
      const before = total();
      const { shareOut } = await gm.load("features/inventory/handovers/actions");
      const cut = await table.cutShort(gm, writes, () => shareOut(gm.ship, 1000));
      expect(total()).toBe(before);
      return cut;
    }));

  test("an NPC is the GM's to reroll, and is kept once, as the card has them", async ({ table, gm, p1 }) => {
    const other = await table.join("gm");
    const card = await gm.api.improvise("NPC");
    const { trade, name } = card.system.toObject();
    await gm.press(card, "Roll again: Trade");
    expect([card.system.trade.name === trade.name, card.system.name, p1.card().isContentVisible]).toEqual([
      false,
      name,
      false,
    ]);
    await Promise.all([gm, other].map((tab) => tab.press(card, "Keep")));
    const {
      want,
      attitude,
      img,
      trade: { goodAt },
    } = card.system;
    expect(gm.game.actors.filter((actor) => actor.name === name)).toMatchObject([
      { type: "npc", img, system: { wants: want, attitude, goodAt } },
    ]);
    expect(await refusal(() => p1.api.improvise("npc"))).toBe("gmOnly");
  });

  test("every trade has an NPC for its numbers, and skills that exist", async ({ gm }) => {
    const { tableEntries } = await gm.load("foundry/tables");
    for (const { name, fields } of await tableEntries("trades")) {
      expect((await gm.entry(fields.npc))?.type, name).toBe("npc");
      expect(Object.keys(gm.ilse.system.skills), name).toEqual(expect.arrayContaining(fields.goodAt));
    }
  });

  test("a job is offered without its twist, even on Blind, accepted once, and outlasts its cards", async ({
    table,
    gm,
    p1,
    p2,
  }) => {
    await charted(gm);
    await setRollMode(gm, "blind");
    const card = await gm.api.improvise("job");
    await gm.press(card, "Offer");
    const offer = p1.card();
    expect(JSON.stringify(offer.toObject())).not.toContain(card.system.work.twist);
    expect(await gm.buttons(card)).not.toContain("Roll again: Pay");
    await table.atOnce(
      () => p1.click(offer, "Accept"),
      () => p2.click(offer, "Accept"),
    );
    expect(await p2.read(offer)).toContain("Accepted: Kestrel");
    await clearLog(gm);
    const { work, pay, patron, days, place } = card.system;
    expect(Object.values(gm.ship.system.bills).filter(({ once }) => once)).toMatchObject([
      { name: work.name, amount: pay, person: patron, world: place.world, due: (days + place.days) * DAY },
    ]);
    expect(["", "Brine", "Tallow"]).toContain(place.name);
  });

  test("a job with no world is the GM's to pay, and one that is deleted cannot be accepted again", async ({
    gm,
    p1,
  }) => {
    const chart = await charted(gm);
    await jump(gm, [4, 4], { to: "0102", mode: "blind" });
    const card = await gm.api.improvise("job");
    await gm.press(card, "Offer");
    const offer = p1.card();
    expect(await p1.read(offer)).not.toMatch(
      new RegExp(
        Object.values(chart.system.worlds)
          .map(({ name }) => name)
          .join("|"),
      ),
    );
    await p1.press(offer, "Accept");
    expect(await refusal(() => sheetAction(p1, p1.ship, "payBill", card.system.billId))).toBe("jobNeedsGm");
    await clickSheet(p1, p1.ship, "deleteBill", card.system.billId);
    await p1.dialog.press();
    expect(await p1.buttons(offer)).not.toContain("Accept");
  });

  test("with no ship, the GM says who takes a job", async ({ gm, p1 }) => {
    await gm.ship.delete();
    await gm.press(await gm.api.improvise("job"), "Offer");
    expect(await p1.buttons()).not.toContain("Accept");
    await gm.press(gm.card(), "Accept");
    await gm.dialog.choose("Bram");
    expect(await p1.read(gm.cards[1])).toContain("Accepted: Bram Okoro");
  });
});
