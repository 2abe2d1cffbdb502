// A card for whatever changes a character, and an Undo for whatever a slip can spend.
import { expect } from "vitest";
import { clearLog, countOf, fociOf, startCombat, statusesOf } from "./harness/reading.js";
import { clickSheet, dropOn, gainLevel, takeBackLevel } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";
import { DAY } from "./harness/voyage.js";

const TAKE_BACK = "Undo: give back what this spent";

onOneGeneration((test) => {
  test("the sixth round kills with a card, which can be undone", async ({ table, gm }) => {
    const combat = await startCombat(gm, "Bram Okoro");
    await gm.api.damage(gm.bram, "99", { apply: true });
    for (let round = 0; round < 6; round++) await combat.nextRound().then(() => table.idle());
    expect(statusesOf(gm.bram)).toEqual(["dead"]);
    expect(await gm.read(gm.card())).toContain("Bram Okoro Died after 6 rounds");
    await gm.press(gm.card(), "Undo");
    expect(statusesOf(gm.bram)).toEqual(["dying"]);
  });

  test("outside a combat the clock counts the rounds, once for two GM tabs, and takes them back", async ({
    table,
    gm,
  }) => {
    await table.join("gm");
    await gm.api.damage(gm.bram, "99", { apply: true });
    await gm.game.time.advance(12);
    await table.idle();
    expect(gm.bram.system.dying.rounds).toBe(2);
    const night = await gm.api.rest(gm.ilse, { nights: 36, passTime: true });
    await table.idle();
    expect(statusesOf(gm.bram)).toEqual(["dead"]);
    expect(gm.cards.filter(({ system }) => system.occasion === "death")).toHaveLength(1);
    await gm.api.undo(night);
    await table.idle();
    expect(gm.bram.system).toMatchObject({ condition: "dying", dying: { rounds: 2 } });
    await gm.game.time.advance(DAY);
    await table.idle();
    expect(statusesOf(gm.bram)).toEqual(["dead"]);
  });

  test("days that were planned before a fall do not count, and neither their Undo nor the calendar raises the dead", async ({
    table,
    gm,
    p1,
  }) => {
    await gm.ship.update({ "ownership.default": 3, "system.credits": 9000 });
    await table.idle();
    const voyage = await p1.api.jump(p1.ship);
    await table.clock.wait(1000);
    await gm.api.damage(gm.bram, "99", { apply: true });
    await gm.press(voyage, "Carry out what waits");
    expect(gm.bram.system).toMatchObject({ condition: "dying", dying: { rounds: 0 } });
    await gm.game.time.advance(60);
    await table.idle();
    await gm.api.undo(gm.card(voyage));
    await gm.game.time.advance(-60);
    await table.idle();
    expect(statusesOf(gm.bram)).toEqual(["dead"]);
  });

  test("a use from before a rest is not given back after it", async ({ gm }) => {
    const [roar] = await gm.ilse.createEmbeddedDocuments("Item", [
      { name: "Roar", type: "ability", system: { uses: { per: "day", max: 1 } } },
    ]);
    const yesterday = await gm.api.useAbility(roar);
    await gm.api.rest(gm.ilse);
    await gm.api.useAbility(roar);
    expect(await refusal(() => gm.api.undo(yesterday))).toBe("countMoved");
  });

  test("an attack that is taken back returns its help and the warrior's ability", async ({ gm }) => {
    gm.dice(6, 6);
    gm.select("Bram Okoro");
    await gm.press(await gm.api.throw(gm.ilse, "STR 8+"), /^Carry/);
    const shoot = () => gm.api.attack(gm.bram.items.getName("Combat Rifle"), { targets: [gm.guard] });
    gm.dice(2);
    const shot = await shoot();
    await gm.press(shot, "Turn it into a hit");
    await gm.press(shot, TAKE_BACK);
    expect(gm.bram.system.abilitySpent).toBe(false);
    expect(await gm.read(await shoot())).toContain("Carried");
  });

  test("a grenade stays spent while its damage stands, or may", async ({ table, gm, p2 }) => {
    const { id } = await gm.give(gm.bram, "weapons/grenade", { quantity: 2 });
    await table.idle();
    p2.dice(20, 3, 3);
    const card = await p2.api.attack(p2.bram.items.get(id), { targets: [p2.guard] });
    await table.idle();
    await Promise.allSettled([p2.api.undo(card), gm.api.applyDamage(gm.card(card))]);
    await table.idle();
    expect([gm.bram.items.get(id).system.quantity, gm.guard.system.hp.value < gm.guard.system.hp.max]).toEqual([
      1,
      true,
    ]);
    await gm.canvas.scene.tokens.getName("Dock guard 1").delete();
    await table.idle();
    expect(await p2.buttons(card)).not.toContain(TAKE_BACK);
  });

  test("a charge's damage is given new targets with those whom it catches", async ({ gm }) => {
    const charge = await gm.give(gm.bram, "weapons/demolition-charge");
    gm.target("Dock guard 1");
    await clickSheet(gm, gm.bram, "damage", charge.id);
    const caught = gm.card().system.targets.length;
    await gm.press(gm.card(), "Change the targets");
    expect([caught > 1, gm.card().system.targets.length]).toEqual([true, caught]);
  });

  test("a focus that is deleted gives another skill if another is chosen", async ({ table, gm }) => {
    const hero = await gm.Actor.create({ name: "Hero", type: "character" });
    for (const skill of ["Fix", "Talk"]) {
      await dropOn(gm, hero, "foci/specialist");
      await gm.dialog.fill("Choose the focus's skill", skill);
      await gm.dialog.press();
      await hero.items.contents[0].delete();
      await table.idle();
    }
    expect(["fix", "talk"].map((skill) => hero.system.skillLevel(skill))).toEqual([0, 0]);
  });

  test("a chase that a rest has ended goes on once the rest is undone", async ({ table, gm }) => {
    const chase = await gm.api.chase(gm.bram, gm.guard);
    const night = await gm.api.rest(gm.ilse, { passTime: true });
    await table.idle();
    expect(chase.system.outcome).toBe("ended");
    await gm.api.undo(night);
    expect(chase.system.outcome).toBe("");
  });

  test("the rest of a friendly NPC that no player owns is the GM's secret", async ({ gm }) => {
    await gm.changeToken("Dock guard 1", { disposition: 1 });
    expect((await gm.api.rest([gm.ilse, gm.guard])).whisper).toEqual([gm.game.user.id]);
  });

  test("taking back a level says what has gone", async ({ gm }) => {
    const { max } = gm.bram.system.hp;
    await gainLevel(gm, gm.bram);
    await takeBackLevel(gm, gm.bram);
    expect(await gm.read(gm.card())).toContain(`Level 2 taken back Bram Okoro Maximum HP: ${max} Taken back:`);
  });

  test("torching can be undone until its Effort is spent", async ({ p1 }) => {
    const { torch } = await p1.load("features/talents/psionics");
    const before = { scores: p1.ilse.system.scores, effortPool: p1.ilse.system.effortPool };
    p1.dice(1);
    await p1.press(await torch(p1.ilse, "cha", { mode: "public" }), "Undo");
    expect(p1.ilse.system).toMatchObject(before);
  });

  test("a stim comes back, and its card can then no longer be applied", async ({ gm, p1 }) => {
    const card = await p1.api.click(await p1.give(p1.ilse, "gear/healing-stim"));
    await p1.api.applyDamage(card);
    expect(await p1.buttons(card)).not.toContain(TAKE_BACK);
    await p1.press(card, "Undo");
    await p1.press(card, TAKE_BACK);
    expect(countOf(gm.ilse, "Healing Stim")).toBe(1);
    expect(await gm.read(card)).toContain("Undone.");
    expect((await gm.buttons(card)).join()).not.toMatch(/Apply|targets/);
  });

  test("a macro's undo gives back the hit and the round, and applying again costs both", async ({ gm }) => {
    const laser = gm.ilse.items.getName("Laser Rifle");
    await laser.update({ "system.ammo.spent": laser.system.ammo.magazine - 1 });
    const state = () => ({ rounds: laser.system.rounds, hp: gm.guard.system.hp.value });
    gm.dice(20, 1);
    const card = await gm.api.attack(laser, { targets: gm.guard });
    await gm.api.applyDamage(card);
    const hit = state();
    await gm.api.undo(card);
    await gm.api.undo(card);
    expect(state()).toEqual({ rounds: 1, hp: 4 });
    await gm.api.applyDamage(card);
    expect(state()).toEqual(hit);
  });

  test("a shot and a reload are undone in order", async ({ gm }) => {
    const laser = gm.ilse.items.getName("Laser Rifle");
    const state = () => ({ rounds: laser.system.rounds, items: gm.ilse.items.map(({ system }) => system.quantity) });
    const before = state();
    const shot = await gm.api.attack(laser);
    const reload = await gm.api.reload(laser);
    expect(await refusal(() => gm.api.undo(shot))).toBe("countMoved");
    await gm.api.undo(reload);
    await gm.api.undo(shot);
    expect(state()).toEqual(before);
  });

  test("a gun still counts as fired while a later shot stands, and a reroll is not given back", async ({
    table,
    gm,
  }) => {
    const revolver = gm.ilse.items.getName("Revolver");
    const first = await gm.api.attack(revolver);
    await table.clock.wait(1000);
    await gm.api.attack(revolver);
    expect(await refusal(() => gm.api.undo(first))).toBe("laterShot");

    await gm.ilse.update({ "system.class": "expert" });
    gm.dice(1, 1);
    await gm.press(await gm.api.throw(gm.ilse, "STR 12+"), "Reroll");
    expect(await gm.buttons(gm.card())).not.toContain(TAKE_BACK);
  });

  test("a dropped focus has a card and an Undo, and gives its skill once however often it is deleted", async ({
    table,
    gm,
  }) => {
    const hero = await gm.Actor.create({ name: "Hero", type: "character" });
    const state = () => ({ foci: fociOf(hero), notice: hero.system.skillLevel("notice") });
    await dropOn(gm, hero, "foci/alert");
    await gm.press(gm.card(), "Undo");
    expect(state()).toEqual({ foci: [], notice: null });
    for (const remove of [
      (focus) => focus.delete(),
      (focus) => clickSheet(gm, hero, "deleteItem", focus.id).then(() => gm.dialog.press()),
      () => {},
    ]) {
      await dropOn(gm, hero, "foci/alert");
      expect(state()).toEqual({ foci: ["Alert 1"], notice: 0 });
      await remove(hero.items.contents[0]);
      await table.idle();
    }
  });

  test("a copy of a ship has neither its crew nor its vehicles", async ({ gm }) => {
    await gm.api.seat(gm.ship, gm.ilse, "pilot");
    await dropOn(gm, gm.ship, gm.game.actors.getName("Patrol car"));
    const { _id, ...data } = gm.ship.toObject();
    const copy = await gm.Actor.create({ ...data, _stats: { duplicateSource: gm.ship.uuid } });
    expect(copy.system.crew).toMatchObject({ pilot: "", passengers: [] });
    expect(copy.system.lots.map(([, { name }]) => name)).toEqual(["Water filters"]);
    expect(gm.ship.system.crew.pilot).toBe(gm.ilse.uuid);
  });

  test("help that is picked up while a contest waits counts in it", async ({ table, gm, p1 }) => {
    gm.dice(4, 4);
    const contest = await gm.api.opposed(gm.guard, "Notice", gm.ilse, "Sneak", { leave: true });
    await table.idle();
    p1.dice(6, 6);
    await p1.press(await p1.api.throw(p1.ilse, "STR 2+"), /^Carry/);
    await p1.press(contest, "Throw");
    expect(p1.card().system.sides[1].modifiers).toContainEqual(expect.objectContaining({ key: "carried", value: 2 }));
    expect(await gm.read(contest)).toContain("Carried: STR by Ilse Varga +2");
  });

  test("an ammo check just before a combat begins is part of that fight", async ({ table, gm }) => {
    const combat = await startCombat(gm, "Bram Okoro");
    await combat.update({ round: 0 });
    const rifle = gm.bram.items.getName("Combat Rifle");
    await gm.api.attack(rifle);
    gm.dice(6, 6);
    await gm.api.ammoCheck(gm.bram);
    await combat.startCombat();
    await gm.api.attack(rifle);
    await combat.delete();
    await table.idle();
    expect(gm.bram.system.ammo.fights).toBe(1);
  });

  test("the self-check leaves the GM's own secret rolls", async ({ gm }) => {
    const { Scratch } = await gm.load("features/self-check/scratch");
    const scratch = new Scratch();
    await gm.api.throw(await scratch.actor("npc"), "STR", { mode: "self" });
    const own = await gm.api.throw(gm.guard, "STR", { mode: "self" });
    await scratch.clear();
    expect(gm.cards).toEqual([own]);
  });

  test("an Undo that reaches a pile after it has been cleared away loses nothing", async ({ table, gm }) => {
    const other = await table.join("gm");
    const card = await gm.api.loot(gm.guard, gm.bram);
    await table.idle();
    const total = () =>
      gm.game.actors
        .filter(({ name }) => name !== "Dock guard")
        .reduce((sum, actor) => sum + countOf(actor, "Semi-Auto Pistol"), 0);
    const before = total();
    other.sandbox.hold();
    await other.click(card, /^Put back.*Pistol/);
    await clearLog(gm);
    await table.clock.wait(60_000);
    expect(gm.game.actors.some(({ name }) => name.startsWith("Loot"))).toBe(false);
    other.sandbox.release();
    await table.idle();
    expect(total()).toBe(before);
  });
});
