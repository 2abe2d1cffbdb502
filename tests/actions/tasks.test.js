import { expect } from "vitest";
import { taskOdds } from "../../src/rules/index.js";
import { setRollMode } from "./harness/reading.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const stateOf = ({ system }) => [system.progress, system.trouble, system.outcome];
const waitingOn = ({ system }) => system.waiting.map(({ name }) => name);

async function start(gm, options) {
  const card = await gm.api.task([gm.ilse, gm.bram], "Rob the shed", options);
  await gm.table.idle();
  return card;
}

/** Throws CON, which is +0 for both, so that the dice are the total. */
async function throwFor(tab, card, actor, total, words = "") {
  await tab.table.idle();
  tab.dice(Math.ceil(total / 2), Math.floor(total / 2));
  const thrown = await tab.api.taskThrow(tab.card(card), actor, `CON # ${words}`);
  await tab.table.idle();
  return thrown;
}

onOneGeneration((test) => {
  test("players throw in turn until a track is full", async ({ gm, p1, p2 }) => {
    const card = await start(gm);
    expect(await p1.read(card)).toContain("Progress 0 / 7 Trouble 0 / 7 Chance to pull it off 68%");
    await throwFor(p2, card, p2.bram, 9, "Force <b>the</b> door");
    expect(await p1.read(card)).toContain("Force <b>the</b> door Bram Okoro · CON · Effect +2");
    expect(await refusal(() => throwFor(p2, card, p2.bram, 9))).toBe("outOfTurn");
    await throwFor(p1, card, p1.ilse, 5);
    expect([stateOf(card), waitingOn(card)]).toEqual([
      [3, 2, ""],
      ["Ilse Varga", "Bram Okoro"],
    ]);
    const last = await throwFor(p1, card, p1.ilse, 12);
    expect(stateOf(card)).toEqual([7, 2, "done"]);
    expect(await refusal(() => throwFor(p2, card, p2.bram, 9))).toBe("taskOver");
    expect(await refusal(() => p1.api.throw(p1.ilse, "STR", { carry: last }))).toBe("cannotCarry");
  });

  test("what cannot be done says why, and posts nothing", async ({ gm, p1 }) => {
    const card = await start(gm);
    const tries = {
      nobodyInTask: () => gm.api.task([], "Rob"),
      taskNeedsName: () => gm.api.task(gm.ilse, " "),
      gmOnly: () => p1.api.task(p1.ilse, "Rob"),
      notInTask: () => gm.api.taskThrow(card, gm.guard, "Sneak"),
      notOwner: () => p1.api.taskThrow(p1.card(card), p1.bram, "Sneak"),
      saveInTask: () => gm.api.taskThrow(card, gm.ilse, "evasion save"),
      notATask: () => gm.api.taskThrow(null, gm.ilse, "Sneak"),
    };
    for (const [reason, attempt] of Object.entries(tries)) expect(await refusal(async () => attempt())).toBe(reason);
    expect(gm.cards).toHaveLength(1);
  });

  test.for([
    ["Rob the customs shed", { name: "Rob the customs shed", target: 7, length: 7, skills: [] }],
    ["sneak,PROGRAM 8+ Short #Rob it", { name: "Rob it", target: 8, length: 4, skills: ["program", "sneak"] }],
    ["length 12 difficult # Land", { name: "Land", target: 8, length: 12 }],
    ["Rob the shed, 8+", { name: "Rob the shed", target: 8 }],
    ["Rob warehouse #9", { name: "Rob warehouse #9", target: 7 }],
  ])("/task %s", async ([text, terms], { gm }) => {
    gm.select("Dock guard 1");
    await gm.command(`/task ${text}`);
    expect(gm.card().system).toMatchObject(terms);
    expect(waitingOn(gm.card())).toEqual(["Ilse Varga", "Bram Okoro"]);
  });

  test("the GM passes, sets one throw's target, changes the members and takes turns back", async ({ gm, p2 }) => {
    const card = await start(gm);
    await gm.press(card, "Pass for Ilse Varga");
    gm.select("Dock guard 1");
    await gm.press(card, /^Change the next/);
    await gm.dialog.fill("The next throw needs", "10");
    await gm.dialog.fill("Ilse Varga", false);
    await gm.dialog.choose("Dock guard 1");
    await throwFor(p2, card, p2.bram, 8);
    expect([stateOf(card), card.system.nextTarget, waitingOn(card)]).toEqual([[0, 2, ""], 7, ["Dock guard 1"]]);
    await gm.api.undo(card);
    expect([stateOf(card), waitingOn(card)]).toEqual([
      [0, 0, ""],
      ["Bram Okoro", "Dock guard 1"],
    ]);
    await throwFor(p2, card, p2.bram, 11);
    await gm.press(card, "Call it off");
    expect(stateOf(card)).toEqual([2, 0, "ended"]);
    await gm.api.undo(card);
    expect(stateOf(card)).toEqual([2, 0, ""]);
  });

  test("of two throws at once both count, unless the first has ended it, and one member's count once", async ({
    table,
    gm,
    p1,
    p2,
  }) => {
    const card = await start(gm, { length: 4 });
    for (const tab of [p1, p2, gm]) tab.dice(6, 6);
    await Promise.allSettled(
      [
        [p1, p1.ilse],
        [gm, gm.ilse],
        [p2, p2.bram],
      ].map(([tab, actor]) => tab.api.taskThrow(tab.card(card), actor, "CON")),
    );
    await table.idle();
    expect([stateOf(card), card.system.standing.turns.length]).toEqual([[4, 0, "done"], 1]);
    await gm.api.undo(card);
    expect(stateOf(card)).toEqual([0, 0, ""]);
  });

  test("the fallen are not waited for, help counts, and a throw is as public as its task", async ({ gm, p1 }) => {
    const card = await start(gm);
    await gm.api.damage(gm.bram, "99", { apply: true });
    p1.dice(6, 5);
    await p1.press(await p1.api.throw(p1.ilse, "CON 8+"), /^Carry/);
    await setRollMode(p1, "blind");
    expect((await throwFor(p1, card, p1.ilse, 7)).whisper).toEqual([]);
    expect([stateOf(card), waitingOn(card)]).toEqual([[2, 0, ""], ["Ilse Varga"]]);
  });

  test("half the Trouble offers the GM one complication, in private", async ({ gm, p1 }) => {
    const card = await start(gm);
    await throwFor(p1, card, p1.ilse, 3);
    expect(await p1.buttons(card)).not.toContain("Draw a complication");
    gm.dice(2);
    await gm.press(card, "Draw a complication");
    expect(await gm.read()).toContain("Booked twice Complication Another crew");
    expect(p1.card().isContentVisible).toBe(false);
    expect(await gm.buttons(card)).not.toContain("Draw a complication");
  });

  test("one that is running outlasts a cleared log, once for two GM tabs", async ({ table, gm, p1, p2 }) => {
    await table.join("gm");
    const [card, over] = [await start(gm), await start(gm, { length: 1 })];
    await throwFor(p1, card, p1.ilse, 9, "Past the clerk");
    await throwFor(p1, over, p1.ilse, 9);
    await gm.ChatMessage.deleteDocuments(gm.cards.map(({ id }) => id));
    await table.clock.wait(1000);
    await table.idle();
    expect(p2.cards).toHaveLength(1);
    expect(await p2.read()).toContain("Past the clerk");
    const again = gm.card();
    await throwFor(p2, again, p2.bram, 7);
    expect(stateOf(again)).toEqual([4, 0, ""]);
  });

  test("one that is cleared while the GM's tab drops is back when the GM is", async ({ table, gm, p1 }) => {
    await throwFor(p1, await start(gm), p1.ilse, 9, "Past the clerk");
    await table.cutShort(gm, 1, () => gm.ChatMessage.deleteDocuments(gm.cards.map(({ id }) => id)));
    await gm.reload();
    expect(p1.cards).toHaveLength(1);
    expect(await p1.read()).toContain("Past the clerk");
  });

  test("a card that is deleted alone stays deleted", async ({ table, gm }) => {
    await (await start(gm)).delete();
    await table.clock.wait(1000);
    await gm.reload();
    expect(gm.cards).toEqual([]);
  });

  test("a reroll is as public as the task, and cannot overturn what a later throw has ended", async ({
    gm,
    p1,
    p2,
  }) => {
    await gm.ilse.update({ "system.class": "expert" });
    const card = await start(gm, { length: 4 });
    const missed = await throwFor(p1, card, p1.ilse, 6);
    await throwFor(p2, card, p2.bram, 12);
    expect(await p1.buttons(missed)).not.toContain("Reroll");
    await gm.api.undo(card);
    await setRollMode(p1, "blind");
    await gm.table.idle();
    p1.dice(4, 4);
    await p1.press(missed, "Reroll");
    expect([stateOf(card), gm.card().whisper]).toEqual([[2, 0, ""], []]);
  });

  test("the next target counts for one throw, also with no GM online", async ({ table, gm, p1, p2 }) => {
    const card = await start(gm);
    await gm.press(card, /^Change the next/);
    await gm.dialog.fill("The next throw needs", "10");
    await gm.dialog.press();
    gm.close();
    await throwFor(p1, card, p1.ilse, 8);
    await throwFor(p2, card, p2.bram, 8);
    expect(stateOf(p1.card(card))).toEqual([2, 2, ""]);
    const back = await table.join("gm");
    await table.idle();
    expect(stateOf(back.card(card))).toEqual([2, 2, ""]);
  });

  test("it goes on with no GM online", async ({ gm, p1, p2, table }) => {
    const card = await start(gm);
    gm.close();
    for (const total of [8, 6]) {
      await throwFor(p1, card, p1.ilse, total);
      await throwFor(p2, card, p2.bram, total);
    }
    const back = await table.join("gm");
    await table.idle();
    expect([p1, back].map((tab) => stateOf(tab.card(card)))).toEqual(Array(2).fill([4, 2, ""]));
  });

  test(
    "the chance on the card is that of every way that the real throws can fall",
    { timeout: 120_000 },
    async ({ gm }) => {
      const card = await start(gm, { target: 8, length: 2, skills: "Shoot" });
      async function played() {
        const { outcome, waiting } = card.system;
        if (outcome) return Number(outcome === "done");
        let odds = 0;
        for (let total = 2; total <= 12; total++) {
          gm.dice(Math.ceil(total / 2), Math.floor(total / 2));
          await gm.api.taskThrow(card, gm.who(waiting[0].name), "Shoot");
          odds += ((6 - Math.abs(total - 7)) / 36) * (await played());
          await gm.api.undo(card);
        }
        return odds;
      }
      const odds = await played();
      expect(odds).toBeCloseTo(taskOdds({ dms: [1, 1], target: 8, length: 2 }), 12);
      expect(await gm.read(card)).toContain(`Chance to pull it off ${Math.round(odds * 100)}%`);
    },
  );
});
