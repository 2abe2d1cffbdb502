import { expect } from "vitest";
import { addEffect, hpOf, startCombat } from "./harness/reading.js";
import { clickSheet, sheetAction } from "./harness/sheet.js";
import { atEveryCut, onBothGenerations, refusal } from "./harness/table.js";

const DAY = 86_400;

async function addTimed(tab, actor, lasts, { changes = "Attack", rounds } = {}) {
  await clickSheet(tab, actor, "addEffect");
  await tab.dialog.fill("Name", "Boost");
  await tab.dialog.fill("Changes", changes);
  await tab.dialog.fill("Lasts", lasts);
  if (rounds) await tab.dialog.fill("Rounds", `${rounds}`);
  await tab.dialog.press();
}

const bonusOf = (actor) => actor.system.bonuses.attack;

async function inParty(gm, action) {
  await gm.api.openParty();
  await gm.window("#starthrow-party").press(action);
  await gm.dialog?.press();
}

onBothGenerations((test, generation) => {
  test("a round is six seconds, and an effect of two rounds ends as the third begins", async ({ gm, p1, table }) => {
    const combat = await startCombat(gm, "Ilse Varga");
    await addTimed(p1, p1.ilse, "Some rounds", { rounds: 2 });
    const seen = [];
    for (let round = 0; round < 3; round++) {
      seen.push([p1.game.time.worldTime, bonusOf(p1.ilse)]);
      await combat.nextRound();
      await table.idle();
    }
    expect(seen).toEqual([
      [0, 1],
      [6, 1],
      [12, 0],
    ]);

    await sheetAction(p1, p1.ilse, "toggleEffect", p1.ilse.effects.contents[0].uuid);
    await combat.nextRound();
    await table.idle();
    expect(bonusOf(p1.ilse)).toBe(1);
  });

  test("an effect that Foundry's editor has timed ends too, and comes back if the clock is put back", async ({
    gm,
    table,
  }) => {
    const effect = await addEffect(gm.guard, "system.bonuses.attack", 2);
    await effect.update(
      generation === 14
        ? { duration: { value: 60, units: "seconds" }, start: { time: 0 } }
        : { duration: { rounds: 10, startTime: 0 } },
    );
    const seen = [];
    for (const seconds of [59, 1, -1]) {
      await gm.game.time.advance(seconds);
      await table.idle();
      seen.push(bonusOf(gm.guard));
    }
    expect(seen).toEqual([2, 0, 2]);
  });

  test("End scene ends what lasts a scene, Rest what lasts a day, and Undo brings each back", async ({ p1, table }) => {
    for (const lasts of ["Until removed", "Some rounds", "A scene", "A day"]) await addTimed(p1, p1.ilse, lasts);
    const scene = await p1.api.endScene(p1.ilse);
    expect([bonusOf(p1.ilse), await p1.read(scene)]).toEqual([2, expect.stringContaining("Boost has ended")]);
    const rest = await p1.api.rest(p1.ilse);
    expect([bonusOf(p1.ilse), p1.game.time.worldTime]).toEqual([1, 0]);
    for (const card of [rest, scene]) await p1.api.undo(card);
    await table.idle();
    expect(bonusOf(p1.ilse)).toBe(4);
  });

  test("the party's End scene ends an NPC's effect too, and does not name it", async ({ gm, p1 }) => {
    await addTimed(gm, gm.guard, "A scene");
    await inParty(gm, "End scene");
    expect([bonusOf(gm.guard), await p1.read()]).toEqual([0, expect.not.stringContaining("guard")]);
    await gm.press(gm.card(), "Undo");
    expect(bonusOf(gm.guard)).toBe(1);
  });

  test("the party's Rest moves the clock a day for each night, and its Undo moves it back", async ({ gm }) => {
    await addTimed(gm, gm.guard, "A day");
    await inParty(gm, "Rest");
    expect(gm.game.time.worldTime).toEqual(DAY);
    expect(bonusOf(gm.guard)).toBe(0);
    expect(await gm.read()).toEqual(expect.stringContaining("1 day"));
    await gm.press(gm.card(), "Undo");
    expect([gm.game.time.worldTime, bonusOf(gm.guard)]).toEqual([0, 1]);
  });

  test("an Undo takes back its own time, and keeps what has passed since", async ({ gm, table }) => {
    const card = await gm.api.rest(gm.api.party(), { nights: 3, passTime: true });
    await gm.game.time.advance(6);
    await gm.api.undo(card);
    await table.idle();
    expect(gm.game.time.worldTime).toBe(6);
  });

  test("only a GM passes time", async ({ p1 }) => {
    expect(await refusal(() => p1.api.rest(p1.ilse, { passTime: true }))).toBe("gmOnly");
  });

  test("a rest that is cut short moves the clock once", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      await gm.api.damage(gm.bram, "3", { apply: true });
      const cut = await table.cutShort(gm, writes, () => gm.api.rest(gm.api.party(), { passTime: true }));
      expect([gm.game.time.worldTime, hpOf(gm.bram)]).toEqual([DAY, "7/9"]);
      return cut;
    }));

  test("an effect can change one skill, even an untrained one, or one characteristic", async ({ gm }) => {
    const thrown = async (actor, text) =>
      (await gm.api.throw(actor, text)).system.modifiers.map(({ label, value }) => `${label} ${value}`.trim());
    const { score } = gm.ilse.system.characteristics.str;
    for (const changes of ["Trade", "STR"]) await addTimed(gm, gm.ilse, "Until removed", { changes });
    await addTimed(gm, gm.guard, "Until removed", { changes: "Notice" });
    expect([await thrown(gm.ilse, "Trade"), await thrown(gm.ilse, "Exert")]).toEqual([["-1", "Boost 1"], ["-1"]]);
    expect([await thrown(gm.guard, "Notice"), await thrown(gm.guard, "Sneak")]).toEqual([["1", "Boost 1"], ["1"]]);
    expect([gm.ilse.system.scores.str, gm.ilse.system._source.characteristics.str.score]).toEqual([score + 1, score]);
  });

  const setLength = (effect, seconds) =>
    effect.update({ [generation === 14 ? "duration.value" : "duration.seconds"]: seconds });

  test("an effect follows the length that Foundry's editor gives it", async ({ gm, table }) => {
    await addTimed(gm, gm.ilse, "A scene");
    const [effect] = gm.ilse.effects;
    await gm.game.time.advance(60);
    const seen = [];
    for (const seconds of [30, 7 * DAY]) {
      await setLength(effect, seconds);
      await table.idle();
      seen.push(bonusOf(gm.ilse));
    }
    await gm.api.endScene(gm.ilse);
    expect([...seen, bonusOf(gm.ilse)]).toEqual([0, 1, 1]);
  });

  test("End scene ends an effect that Foundry's editor has counted in rounds", async ({ gm }) => {
    const effect = await addEffect(gm.ilse, "system.bonuses.attack", 2);
    await effect.update({ duration: generation === 14 ? { value: 3, units: "rounds" } : { rounds: 3 } });
    await gm.api.endScene(gm.ilse);
    expect(bonusOf(gm.ilse)).toBe(0);
  });

  test("an effect ends although the GM left as the clock moved", async ({ gm, p1, table }) => {
    await addTimed(p1, p1.ilse, "Some rounds");
    await table.cutShort(gm, 1, () => gm.game.time.advance(60));
    expect([p1.game.time.worldTime, bonusOf(p1.ilse)]).toEqual([60, 0]);
  });

  test("a timed effect that is dropped on an item holds whenever the item is readied", async ({ gm, table }) => {
    await addTimed(gm, gm.ilse, "A scene");
    await (
      await gm.load("sheets/drops")
    ).dropEffect(gm.bram.items.getName("Combat Rifle"), gm.ilse.effects.contents[0]);
    await gm.api.rest(gm.api.party(), { passTime: true });
    await table.idle();
    expect([bonusOf(gm.ilse), bonusOf(gm.bram)]).toEqual([0, 1]);
  });

  test("two party rests at once add up, and are undone oldest first", async ({ gm, table }) => {
    const tabs = [gm, await table.join("gm")];
    await gm.api.rest(gm.api.party(), { passTime: true });
    await table.atOnce(...tabs.map((tab) => () => tab.api.rest(tab.api.party(), { passTime: true })));
    expect(gm.game.time.worldTime / DAY).toBe(3);
    for (const card of gm.cards) await gm.api.undo(card);
    expect(gm.game.time.worldTime).toBe(0);
  });

  test("the undo key does not reach past a rest", async ({ gm }) => {
    await gm.api.damage(gm.bram, "5", { apply: true });
    await gm.api.rest(gm.bram);
    const { undoLast } = (await gm.load("features/damage/index")).damageFeature.keys;
    expect([await refusal(undoLast), hpOf(gm.bram)]).toEqual(["nothingToUndo", "5/9"]);
  });
});
