// Tables clear their chat, so a card is never the only copy of anything.
import { expect } from "vitest";
import { clearLog, countOf } from "./harness/reading.js";
import { clickSheet, dropOn, viewOf } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal, Table } from "./harness/table.js";
import { checkOut, postShop } from "./harness/trade.js";
import { booksOf, DAY, fitOut, jump } from "./harness/voyage.js";

const PISTOL = "Semi-Auto Pistol";
const pilesOf = ({ game }) => game.folders.getName("Loot and stock")?.contents ?? [];
const pistolsOnPiles = (tab) => pilesOf(tab).reduce((sum, pile) => sum + countOf(pile, PISTOL), 0);

onOneGeneration((test, generation) => {
  test("loot whose tokens are deleted at any moment is on offer, or has not moved", async () => {
    const outcomes = new Set();
    for (let wait = 0; wait < 3000; wait += 230) {
      const table = new Table(generation);
      const gm = await table.join("gm");
      const fallen = [1, 2, 3, 4].map((number) => gm.who(`Dock guard ${number}`));
      gm.latency = 100;
      const looting = gm.api.loot(fallen);
      await table.clock.wait(wait);
      await gm.canvas.scene.deleteEmbeddedDocuments(
        "Token",
        fallen.map(({ token }) => token.id),
      );
      outcomes.add(await gm.read(await looting));
      await table.idle();
      table.close();
    }
    expect([...outcomes]).toEqual([expect.stringContaining(`4 × ${PISTOL}`)]);
  });

  test("the fallen give up their loot side by side, and the pile gets it afterwards", async ({ gm }) => {
    const fallen = [1, 2, 3].map((number) => gm.who(`Dock guard ${number}`));
    gm.latency = 100;
    await gm.api.loot(fallen);
    const [received, ...given] = [...pilesOf(gm), ...fallen].map(({ system }) => system.receipts.all.at(-1).time);
    expect(new Set(given).size).toBe(1);
    expect(received).toBeGreaterThan(given[0]);
  });

  test("a pile outlasts its card, and goes with its folder once it is empty too", async ({ gm, table }) => {
    await gm.api.loot(gm.guard);
    await clearLog(gm);
    expect(pistolsOnPiles(gm)).toBe(1);

    const [pile] = pilesOf(gm);
    for (const item of pile.items.contents) await gm.api.transfer(pile, gm.bram, item.system.quantity, item);
    await table.idle();
    expect(countOf(gm.bram, PISTOL)).toBe(1);
    expect(gm.game.actors.has(pile.id)).toBe(false);
    expect(gm.game.folders.getName("Loot and stock")).toBeUndefined();
  });

  test("an empty pile stays for as long as its card, and a stock that never runs out goes with its card", async ({
    gm,
  }) => {
    await gm.api.loot(gm.guard, gm.bram);
    await postShop(gm, { name: "Samples", limited: false });
    await postShop(gm);
    expect(pilesOf(gm).map(({ name }) => name)).toEqual(["Loot: Dock guard 1", "Samples", "Stall"]);
    await clearLog(gm);
    expect(pilesOf(gm).map(({ name }) => name)).toEqual(["Stall"]);
  });

  test("what is handed to a stock that never runs out outlasts its card", async ({ gm }) => {
    await postShop(gm, { limited: false });
    await gm.api.transfer(gm.guard, pilesOf(gm)[0], 1, gm.guard.items.getName(PISTOL));
    await clearLog(gm);
    expect(pistolsOnPiles(gm)).toBe(1);
  });

  test("a stock takes a ship's fitting by a drop, and its sheet shows only goods", async ({ gm }) => {
    const shop = await postShop(gm);
    await dropOn(gm, pilesOf(gm)[0], "fittings/jump-drive-3");
    expect(await gm.read(shop)).toContain("Shotgun, Jump Drive 3");
    expect(Object.keys((await viewOf(gm, pilesOf(gm)[0])).page)).not.toContain("rollers");
  });

  test("one tab drops while loot goes to the ship, and another puts it back", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      const other = await table.join("gm");
      const card = await gm.api.loot(gm.guard);
      await table.idle();
      gm.select("Kestrel");
      gm.cutAfter(writes);
      await gm.click(card, "The rest to the ship");
      await table.clock.wait(500);
      const cut = !gm.connected;
      if ((await other.buttons(card)).some((name) => name.startsWith("Put back"))) await other.press(card, /^Put back/);
      await gm.reload();
      expect({ pile: pistolsOnPiles(gm), ship: countOf(gm.ship, PISTOL) }).toEqual({ pile: 1, ship: 0 });
      return cut;
    }));

  test("what a player's jump has left still waits after the log is cleared", async ({ gm, p1, p2 }) => {
    await fitOut(gm);
    await jump(p1);
    await clearLog(gm);
    const buttonFor = async (tab) => (await viewOf(tab, tab.ship)).header.pending[0]?.button?.label;
    expect(await buttonFor(p1)).toBeUndefined();
    expect(await buttonFor(p2)).toBe("Rest");
    await clickSheet(gm, gm.ship, "carryOut");
    expect(booksOf(gm)).toEqual([1, 6760, 7, 6]);
    expect((await viewOf(gm, gm.ship)).header.pending).toEqual([]);
  });

  test("it waits through 50 more receipts, and nobody rests twice", async ({ gm, p1, p2 }) => {
    await fitOut(gm);
    await gm.bram.update({ "system.hp.max": 99 });
    const card = await jump(p1);
    await p2.press(card, "Rest");
    for (let count = 0; count < 55; count++) {
      await gm.api.pay(gm.ship, 1);
      await gm.api.heal(gm.bram, "1", { apply: true });
    }
    await gm.press(card, "Carry out what waits");
    expect(booksOf(gm)).toEqual([1, 6760 + 55, 7 + 55, 6]);
  });

  test("deleting a jump's card does not give back the throw that was carried into it", async ({ gm, p1, table }) => {
    await fitOut(gm);
    p1.dice(6, 6);
    await p1.press(await p1.api.throw(p1.ilse, "Fix 8+"), /^Carry/);
    await (await jump(p1)).delete();
    await table.idle();
    expect((await jump(p1)).rolls[0].total).toBe(8);
  });

  test("a player cannot delete her chase throw until the GM's card has a copy", async ({ gm, p1, table }) => {
    const chase = await gm.api.chase(gm.ilse, gm.guard);
    gm.close();
    await table.idle();
    await p1.api.chaseTurn(p1.card(chase));
    await p1.card().delete();
    expect(p1.cards).toHaveLength(2);
    await gm.reload();
    await p1.card().delete();
    expect(p1.cards).toHaveLength(1);
    expect(p1.card(chase).system.ladder).toHaveLength(1);
  });

  test("after ten days only the newest ten hits can be undone, and the hit points stay right", async ({
    gm,
    table,
  }) => {
    const hits = [];
    await gm.ilse.update({ "system.hp.max": 50, "system.hp.value": 50 });
    while (hits.length < 15) hits.push(await gm.api.damage(gm.ilse, "1", { apply: true }));
    await table.clock.wait(9 * DAY * 1000);
    await gm.api.damage(gm.ilse, "1", { apply: true });
    await gm.api.undo(hits[0]);
    await table.clock.wait(2 * DAY * 1000);
    await gm.api.damage(gm.ilse, "1", { apply: true });
    await gm.api.undo(hits.at(-1));
    expect(await refusal(() => gm.api.undo(hits[1]))).toBe("expired");
    expect(gm.ilse.system.hp.value).toBe(35);
  });

  test("an account shows the whole campaign: its latest lines, and sums before them", async ({ gm }) => {
    for (let payment = 1; payment <= 420; payment++) {
      await gm.api.pay(gm.ship, 10, { note: `Fare ${payment}` });
      if (payment % 20 === 0) await gm.game.time.advance(15 * DAY);
    }
    const rows = (await viewOf(gm, gm.ship)).account.receipts;
    const amounts = rows.map(({ cells }) => Number(cells[1].replace(/\D/g, "")));
    expect(rows.slice(0, 300).map(({ name }) => name)).toEqual(
      Array.from({ length: 300 }, (_, age) => `Fare ${420 - age}`),
    );
    expect(rows.slice(-2).map(({ cells }) => cells)).toEqual([
      ["Day 31", "+100 Cr"],
      ["Day 1", "+400 Cr"],
    ]);
    expect(amounts.reduce((sum, amount) => sum + amount)).toBe(4200);
  });

  test("receipts keep no copies of what was bought, and the oldest basket can still be undone", async ({
    gm,
    table,
  }) => {
    const gear = (await gm.game.packs.get("starthrow.gear").getDocuments()).slice(0, 8);
    await gm.api.pay(gm.ilse, 10_000_000);
    for (let basket = 0; basket < 50; basket++)
      await checkOut(gm, gm.ilse, Object.fromEntries(gear.map(({ name }) => [name, 1])));
    await table.idle();

    expect(JSON.stringify(gm.ilse.toObject()).length).toBeLessThan(100_000);
    const held = countOf(gm.ilse, gear[0].name);
    await gm.api.undo(gm.cards[0]);
    expect(countOf(gm.ilse, gear[0].name)).toBe(held - 1);
  });
});
