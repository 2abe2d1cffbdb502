// Each action is cut off after each of its writes in turn, and its tab is reloaded.
import { expect } from "vitest";
import { countOf, everyoneOwns, focusLevels, hpOf } from "./harness/reading.js";
import { buy, chooseLevel } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";

/** Presses Finish wherever it is offered. */
async function finishAll(tab) {
  for (const card of tab.cards) if ((await tab.buttons(card)).includes("Finish")) await tab.press(card, "Finish");
}

onOneGeneration((test, generation) => {
  test("a purchase is made whole or not at all", () =>
    atEveryCut(generation, async (table, writes) => {
      const p1 = await table.join("player1");
      const { price } = (await p1.entry("weapons/shotgun")).system;
      const cut = await table.cutShort(p1, writes, () => buy(p1, p1.ilse, "weapons/shotgun"));
      const after = [countOf(p1.ilse, "Shotgun"), p1.ilse.system.credits];
      expect([[1, 370 - price], ...(cut ? [[0, 370]] : [])]).toContainEqual(after);
      return cut;
    }));

  test("a level is gained whole or not at all, and trying again gives it once", () =>
    atEveryCut(generation, async (table, writes) => {
      const p1 = await table.join("player1");
      const before = focusLevels(p1.ilse);
      const choices = { picks: ["focus:sniper"] };
      const cut = await table.cutShort(p1, writes, await chooseLevel(p1, p1.ilse, choices));
      expect(focusLevels(p1.ilse) - before).toBe(p1.ilse.system.level - 1);
      if (p1.ilse.system.level === 1) await (await chooseLevel(p1, p1.ilse, choices))();
      await finishAll(p1);
      expect([p1.ilse.system.level, focusLevels(p1.ilse)]).toEqual([2, before + 1]);
      return cut;
    }));

  test("an award to three reads as undone only when it is, and else offers to finish", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      await gm.Actor.create({ name: "Third", type: "character" });
      const party = () => [gm.ilse, gm.bram, gm.who("Third")];
      const card = await gm.api.awardXp(party(), 5);
      const cut = await table.cutShort(gm, writes, () => gm.click(card, "Undo"));
      await finishAll(gm);
      expect([party().map(({ system }) => system.xp), await gm.read(card)]).toEqual([
        [0, 0, 0],
        expect.stringContaining("Undone"),
      ]);
      return cut;
    }));

  test("a rest never heals without a card that can undo it", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      for (const actor of [gm.ilse, gm.bram]) await actor.update({ "system.hp.value": 2 });
      const cut = await table.cutShort(gm, writes, () => gm.api.rest([gm.ilse, gm.bram]));
      await finishAll(gm);
      expect([hpOf(gm.ilse), hpOf(gm.bram)]).toEqual(["3/6", "3/9"]);
      await gm.press(gm.card(), "Undo");
      expect([hpOf(gm.ilse), hpOf(gm.bram)]).toEqual(["2/6", "2/9"]);
      return cut;
    }));

  test("a party's rest that a module stops for one member changes nobody", async ({ table, gm }) => {
    for (const actor of [gm.ilse, gm.bram]) await actor.update({ "system.hp.value": 2 });
    gm.Hooks.on("starthrow.preApplyDamage", (actor) => actor !== gm.bram);
    expect(await refusal(() => gm.api.rest([gm.ilse, gm.bram]))).toBe("vetoed");
    await table.idle();
    expect(hpOf(gm.ilse)).toBe("2/6");
    expect(hpOf(gm.bram)).toBe("2/9");
    expect(gm.cards.length).toBe(0);
  });

  test("building over a character leaves one set of items", () =>
    atEveryCut(generation, async (table, writes) => {
      const p2 = await table.join("player2");
      const old = p2.bram.items.map(({ id }) => id);
      const cut = await table.cutShort(p2, writes, () => p2.api.createCharacter({ random: true, actor: p2.bram }));
      const kept = p2.bram.items.filter(({ id }) => old.includes(id)).length;
      const backgrounds = p2.bram.items.filter(({ type }) => type === "background").length;
      expect([[0, 1], ...(cut ? [[old.length, 1]] : [])]).toContainEqual([kept, backgrounds]);
      return cut;
    }));

  test("an item that was handed over and passed on is never refunded as well", () =>
    atEveryCut(generation, async (table, writes) => {
      const [gm, p1, p2] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
      await everyoneOwns(gm, gm.ship);
      const card = await p1.api.transfer(p1.ilse, p1.bram, 1, p1.ilse.items.getName("Revolver"));
      await table.idle();
      gm.cutAfter(writes);
      await gm.press(card, "Complete the move");
      const cut = !gm.connected;
      const arrived = p2.bram.items.getName("Revolver");
      if (arrived) await p2.api.transfer(p2.bram, p2.ship, 1, arrived);
      for (const tab of [p1, p2]) tab.close();
      await gm.reload();
      await finishAll(gm);
      const counts = [gm.ilse, gm.bram, gm.ship].map((actor) => countOf(actor, "Revolver"));
      expect(counts.sort((a, b) => a - b)).toEqual([0, 0, 1]);
      return cut;
    }));

  test("a grenade whose card was posted is used up", () =>
    atEveryCut(generation, async (table, writes) => {
      const p1 = await table.join("player1");
      const grenade = await p1.give(p1.ilse, "weapons/grenade", { quantity: 2 });
      const cut = await table.cutShort(p1, writes, () => p1.api.attack(grenade, { targets: [] }));
      const thrown = !(await p1.read(p1.card())).includes("Not done");
      expect(countOf(p1.ilse, "Grenade")).toBe(thrown ? 1 : 2);
      return cut;
    }));

  test("a reroll that is cut short is either paid for or can be made again", async () => {
    const seen = [];
    await atEveryCut(generation, async (table, writes) => {
      const [gm, p1] = [await table.join("gm"), await table.join("player1")];
      await gm.ilse.update({ "system.class": "expert" });
      const request = await gm.api.request(gm.ilse, "Notice 8+");
      await table.idle();
      p1.dice(1, 1);
      await p1.press(request, "Roll for Ilse Varga");
      const card = p1.card();
      p1.dice(6, 6);
      const cut = await table.cutShort(p1, writes, () => p1.click(card, "Reroll"));
      const counts = (await gm.read(request)).includes("Effect +");
      const again = (await p1.buttons(card)).includes("Reroll");
      const { abilitySpent } = gm.ilse.system;
      if (counts !== abilitySpent || again === abilitySpent)
        seen.push({ writes, counts, abilitySpent, again, says: await p1.read(p1.card()) });
      return cut;
    });
    expect(seen).toEqual([]);
  });

  test("an Undo of a handover that is cut short loses nothing when the chat is cleared", async () => {
    const totals = [];
    await atEveryCut(generation, async (table, writes) => {
      const [gm, p1] = [await table.join("gm"), await table.join("player1")];
      const card = await p1.api.transfer(p1.ilse, p1.ship, 100);
      await table.idle();
      await gm.press(card, "Complete the move");
      const cut = await table.cutShort(gm, writes, () => gm.click(card, "Undo"));
      await gm.card(card).delete();
      await gm.reload();
      totals.push(gm.ilse.system.credits + gm.ship.system.credits);
      return cut;
    });
    expect(totals).toEqual(totals.map(() => 370));
  });

  test("taking back a handover whose card is gone can itself be cut short, or done by two at once", () =>
    atEveryCut(generation, async (table, writes) => {
      const [gm, p1] = [await table.join("gm"), await table.join("player1")];
      const finishOn = async (tab) => (await tab.load("features/startup/recovery")).finishInterrupted();
      const strand = async () => {
        const card = await p1.api.transfer(p1.ilse, p1.ship, 10);
        const cut = await table.cutShort(gm, writes, () => gm.click(card, "Complete the move"));
        await gm.card(card).delete();
        return cut;
      };
      const expectWhole = () => expect(gm.ilse.system.credits + gm.ship.system.credits).toBe(370);

      for (let more = 1, cut = true; cut; more++) {
        await strand();
        cut = await table.cutShort(gm, more, () => finishOn(gm));
        expectWhole();
      }
      const second = await table.join("gm");
      const cut = await strand();
      await table.atOnce(
        () => finishOn(gm),
        () => finishOn(second),
      );
      expectWhole();
      return cut;
    }));

  test("a player is not warned on joining about a handover that only the GM can finish", async () => {
    const seen = [];
    await atEveryCut(generation, async (table, writes) => {
      const [gm, p1] = [await table.join("gm"), await table.join("player1")];
      const card = await p1.api.transfer(p1.ilse, p1.ship, 100);
      const cut = await table.cutShort(gm, writes, () => gm.click(card, "Complete the move"));
      await p1.reload();
      seen.push(...p1.notices);
      return cut;
    });
    expect(seen).toEqual([]);
  });

  test("Finish on an old shot spends one more round", async ({ table, p1 }) => {
    const rifle = () => p1.ilse.items.getName("Laser Rifle");
    p1.cutAfter(1);
    void p1.api.attack(rifle(), { targets: [] });
    await table.idle();
    await table.clock.wait(11 * 60_000);
    await p1.reload();
    const card = p1.card();
    for (const _ of [1, 2, 3, 4, 5]) await p1.api.attack(rifle(), { targets: [] });
    await p1.press(card, "Finish");
    expect(rifle().system.rounds).toBe(14);
  });
});
