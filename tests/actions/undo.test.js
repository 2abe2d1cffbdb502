// An Undo, and a card, say what really happened.
import { expect } from "vitest";
import { countOf, hpOf, statusesOf } from "./harness/reading.js";
import { gainLevel, takeBackLevel, typeInto } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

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

onOneGeneration((test) => {
  test("a rest whose receipt has been dropped says that it is too old, and offers no Undo", async ({ gm }) => {
    await gm.ilse.update({ "system.hp": { value: 90, max: 99 } });
    const rest = await gm.api.rest(gm.ilse);
    await scratch(gm, gm.ilse, 50);
    expect([await gm.buttons(rest), await gm.read(rest)]).toEqual([[], expect.stringContaining("too old")]);
  });

  test("a card that is dated a day ahead does not make new cards too old", async ({ table, gm, p1 }) => {
    await gm.ilse.update({ "system.hp": { value: 99, max: 99 } });
    const early = await p1.api.damage(p1.ilse, "1");
    await early.update({ "_stats.createdTime": table.clock.now + DAY });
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

  test("a stack that was typed to 0 and deleted does not come back with an Undo", async ({ table, gm }) => {
    const stims = await gm.give(gm.ship, "gear/healing-stim", { quantity: 5 });
    await gm.api.transfer(gm.ship, gm.guard, 2, stims);
    const card = gm.card();
    await typeInto(gm, gm.ship, "quantity", "0", stims.id);
    await gm.ship.items.get(stims.id).delete();
    await table.idle();
    await gm.press(card, "Undo");
    expect(countOf(gm.ship, "Healing Stim")).toBe(2);
  });

  test("a receiver who typed a gift to 0 and deleted it cannot give it back", async ({ table, gm }) => {
    const stims = await gm.give(gm.ship, "gear/healing-stim", { quantity: 5 });
    await gm.api.transfer(gm.ship, gm.guard, 2, stims);
    const card = gm.card();
    const gift = gm.guard.items.getName("Healing Stim");
    await typeInto(gm, gm.guard, "quantity", "0", gift.id);
    await gift.delete();
    await table.idle();
    await gm.press(card, "Undo");
    expect(countOf(gm.ship, "Healing Stim")).toBe(3);
  });

  test("a player whose clock is a day ahead does not make the GM's new cards too old", async ({ table, gm, p1 }) => {
    p1.skew = DAY;
    const rifle = p1.ilse.items.getName("Laser Rifle");
    for (let shot = 0; shot < 52; shot++) {
      if (rifle.system.rounds === 0) await rifle.update({ "system.ammo.spent": 0 });
      await p1.api.attack(rifle, { targets: [] });
    }
    await table.idle();
    expect([
      await refusal(() => gm.api.damage(gm.ilse, "1", { apply: true })),
      await refusal(() => gm.api.awardXp([gm.ilse, gm.bram], 1)),
    ]).toEqual(["not refused", "not refused"]);
  });

  test("a handover is not undone once the gun has been fired, for that would reload it", async ({ gm }) => {
    await gm.api.transfer(gm.ilse, gm.bram, 1, gm.ilse.items.getName("Laser Rifle"));
    const card = gm.card();
    await gm.api.attack(gm.bram.items.getName("Laser Rifle"), { targets: [] });
    await gm.press(card, "Undo");
    expect([countOf(gm.bram, "Laser Rifle"), gm.notices]).toEqual([1, [expect.stringContaining("hand it back")]]);
  });

  test("a card for a compendium actor is refused, since nothing would change", async ({ gm }) => {
    const actor = (await gm.game.packs.get("starthrow.characters").getDocuments()).find(
      ({ type }) => type === "character",
    );
    await refusal(() => gm.api.awardXp(actor, 3));
    await refusal(() => gainLevel(gm, actor));
    expect(actor.system.xp).toBe(0);
    expect(actor.system.level).toBe(1);
    expect(gm.cards.length).toBe(0);
  });
});
