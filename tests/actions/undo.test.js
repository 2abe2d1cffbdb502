// An Undo, and a card, say what really happened.
import { expect } from "vitest";
import { hpOf, statusesOf } from "./harness/reading.js";
import { gainLevel, takeBackLevel } from "./harness/sheet.js";
import { onBothGenerations } from "./harness/table.js";

const DAY = 86_400_000;

async function stim(tab, actor, ...dice) {
  const item = actor.items.getName("Healing Stim") ?? (await tab.give(actor, "gear/healing-stim", { quantity: 5 }));
  tab.dice(...dice);
  const card = await tab.api.click(item);
  await tab.api.applyDamage(card);
  return card;
}

async function scratch(gm, actor, times) {
  for (let turn = 0; turn < times; turn++) await gm.api.damage(actor, "1", { apply: true });
}

onBothGenerations((test) => {
  test("a rest whose receipt has been dropped says that it is too old, and offers no Undo", async ({ gm }) => {
    await gm.ilse.update({ "system.hp": { value: 90, max: 99 } });
    const rest = await gm.api.rest(gm.ilse);
    await scratch(gm, gm.ilse, 50);
    expect([await gm.buttons(rest), await gm.read(rest)]).toEqual([[], expect.stringContaining("too old")]);
  });

  test("a card that is dated a day ahead does not make new cards too old", async ({ table, gm, p1 }) => {
    await gm.ilse.update({ "system.hp": { value: 99, max: 99 } });
    p1.skew = DAY;
    const early = await p1.api.damage(p1.ilse, "1");
    await table.idle();
    await gm.api.applyDamage(gm.card(early));
    await scratch(gm, gm.ilse, 55);
    await gm.api.applyDamage(gm.card(early));
    expect(hpOf(gm.ilse)).toBe("43/99");
  });

  test("XP that has bought a level is not taken back until the level is", async ({ gm }) => {
    const award = await gm.api.awardXp(gm.ilse, 3);
    await gainLevel(gm, gm.ilse);
    await gm.press(award, "Undo");
    expect([gm.ilse.system.xp, gm.notices]).toEqual([3, [expect.stringContaining("Take back level 2")]]);
    await takeBackLevel(gm, gm.ilse);
    await gm.press(award, "Undo");
    expect(gm.ilse.system.xp).toBe(0);
  });

  test("End scene is not undone once its Effort has been spent again", async ({ gm }) => {
    const use = () => gm.api.useTechnique(gm.ilse.items.getName("Move Object"));
    for (const _ of [1, 2]) await use();
    const ended = await gm.api.endScene(gm.ilse);
    for (const _ of [1, 2]) await use();
    await gm.press(ended, "Undo");
    expect([gm.ilse.system.effort.commitments.length, gm.notices]).toEqual([2, [expect.stringContaining("Effort")]]);
  });

  test("undoing the hit that felled a stabilised character ends Frail too", async ({ gm }) => {
    const hit = await gm.api.damage(gm.ilse, "9", { apply: true });
    gm.dice(6, 6);
    await gm.api.applyDamage(await gm.api.stabilise(gm.bram, gm.ilse));
    expect([hpOf(gm.ilse), statusesOf(gm.ilse)]).toEqual(["1/6", ["frail"]]);
    await gm.api.undoDamage(hit);
    expect([hpOf(gm.ilse), statusesOf(gm.ilse)]).toEqual(["6/6", []]);
  });

  test("undoing an earlier hit leaves her Frail if she would have fallen anyway", async ({ gm }) => {
    const graze = await gm.api.damage(gm.ilse, "2", { apply: true });
    await gm.api.damage(gm.ilse, "9", { apply: true });
    gm.dice(6, 6);
    await gm.api.applyDamage(await gm.api.stabilise(gm.bram, gm.ilse));
    await gm.api.undoDamage(graze);
    expect([hpOf(gm.ilse), statusesOf(gm.ilse)]).toEqual(["1/6", ["frail"]]);
  });

  test("a stim and a rest, undone in that order, leave no Strain", async ({ gm }) => {
    const used = await stim(gm, gm.ilse, 3);
    const rest = await gm.api.rest(gm.ilse);
    await gm.api.undoDamage(used);
    await gm.press(rest, "Undo");
    expect(gm.ilse.system.strain.value).toBe(0);
  });

  test("undoing a stim takes its Strain away", async ({ gm }) => {
    await gm.ilse.update({ "system.strain.value": 2 });
    const used = await stim(gm, gm.ilse, 3);
    expect(gm.ilse.system.strain.value).toBe(3);
    await gm.api.undoDamage(used);
    expect(gm.ilse.system.strain.value).toBe(2);
  });

  test("a level that is taken back and gained again with the same dice heals nothing", async ({ gm }) => {
    await gm.ilse.update({ system: { level: 3, hp: { value: 10, max: 10 } } });
    const choices = { dice: [6, 6, 6, 6] };
    await gainLevel(gm, gm.ilse, choices);
    await gm.ilse.update({ "system.hp.value": 5 });
    const before = hpOf(gm.ilse);
    await takeBackLevel(gm, gm.ilse);
    expect(hpOf(gm.ilse)).toBe("1/10");
    await gainLevel(gm, gm.ilse, choices);
    expect(hpOf(gm.ilse)).toBe(before);
  });

  test("a card says how much was really healed", async ({ gm }) => {
    expect(await gm.read(await stim(gm, gm.ilse, 4))).toContain("0 healed");
    await gm.ship.update({ "system.hp.value": 7 });
    expect(await gm.read(await gm.api.repair(gm.ship, "50"))).toContain("13 healed · 7 → 20 HP");
  });
});
