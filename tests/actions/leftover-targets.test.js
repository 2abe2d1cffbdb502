// Foundry keeps a target until it is changed, and the dead stay on the map.
import { expect } from "vitest";
import { clearLog, countOf, startCombat } from "./harness/reading.js";
import { clickSheet, viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const rowsOf = (tab) => tab.card().system.rows.map(({ name }) => name);
const revolverOf = ({ ilse }) => ilse.items.getName("Revolver");

async function kill(gm, actor) {
  await gm.api.damage(actor, "99", { apply: true });
  await actor.toggleStatusEffect("dead", { active: true });
  await gm.table.idle();
}

onOneGeneration((test) => {
  test.for([
    ["Dock guard 1", "Dock guard 1 is dead."],
    ["Ilse Varga", "Ilse Varga would be their own target."],
    ["Bram Okoro", "Bram Okoro is on the same side."],
    ["Kestrel", "Kestrel is on the same side."],
  ])("a shot at %s is questioned, and a target that is turned down is released", async ([name, doubt], { gm, p1 }) => {
    await kill(gm, gm.guard);
    await clearLog(gm);
    p1.target(name);
    await clickSheet(p1, p1.ilse, "attack", revolverOf(p1).id);
    expect(p1.dialog.text).toContain(doubt);
    await p1.dialog.press();
    expect(p1.cards).toHaveLength(0);
    await p1.dialog.choose("Dock guard 2");
    expect(rowsOf(p1)).toEqual(["Dock guard 2"]);
    expect(p1.api.targets()).toEqual([]);
  });

  test("every way to attack asks, and the answer may be the doubtful target or none", async ({ gm }) => {
    const gun = revolverOf(gm);
    gm.select("Ilse Varga");
    const ways = [
      () => clickSheet(gm, gm.ilse, "damage", gun.id),
      () => gm.command("/attack revolver"),
      () => gm.command("/execute revolver"),
      () => gm.command("/opposed Sneak vs Notice"),
      () => gm.start(() => gm.api.click(gun)),
      () => gm.start(() => gm.api.attack(gun)),
      () => gm.start(() => gm.api.volley(gm.ilse)),
    ];
    gm.target("Bram Okoro");
    for (const way of ways) {
      const before = gm.cards.length;
      await way();
      expect(gm.dialog.text).toContain("is on the same side");
      await gm.dialog.choose("Bram Okoro");
      expect(gm.cards).toHaveLength(before + 1);
    }
    await ways[1]();
    await gm.dialog.press("No target");
    expect(rowsOf(gm)).toEqual([]);
  });

  test("a macro that names its targets is not questioned", async ({ gm }) => {
    await kill(gm, gm.guard);
    await gm.api.attack(revolverOf(gm), { targets: [gm.bram, gm.guard] });
    expect(rowsOf(gm)).toEqual(["Bram Okoro", "Dock guard 1"]);
  });

  test("the sheet gives no odds against a target that makes no sense", async ({ gm }) => {
    gm.target("Bram Okoro");
    const { play } = await viewOf(gm, gm.ilse);
    expect(play.target).toBe("Bram Okoro is on the same side.");
    expect(play.weapons[0].aside).toBe("");
  });

  test("a chase that is started from the map fires its first shot at the other side", async ({ gm }) => {
    gm.select("Patrol car");
    gm.target("Armoured car");
    await gm.command("/chase");
    gm.dice(1, 1, 6, 6);
    await gm.api.chaseTurn(gm.card());
    const car = gm.who("Armoured car");
    await clickSheet(gm, car, "attack", car.items.find(({ type }) => type === "weapon").id);
    expect(rowsOf(gm)).toEqual(["Patrol car"]);
  });

  test("a gunner in a chase is offered the opponent in place of a guard on the dock", async ({ gm, p1 }) => {
    const gun = gm.ship.items.find(({ type }) => type === "weapon");
    await gm.api.seat(gm.ship, gm.ilse, gun.id);
    const chase = await gm.api.chase(gm.ship, gm.who("State barge"));
    gm.dice(6, 6, 1, 1);
    await gm.api.chaseTurn(chase);
    await gm.table.idle();
    p1.target("Dock guard 1");
    expect((await viewOf(p1, p1.ilse)).play.target).toBe("Target: State barge");
    await clickSheet(p1, p1.ilse, "attack", gun.uuid);
    expect(p1.dialog.text).toContain("Dock guard 1 is not on the other side of this chase.");
    await p1.dialog.press();
    expect(rowsOf(p1)).toEqual(["State barge"]);
  });

  test("a link to a chase offers everyone, whatever is selected and targeted", async ({ gm }) => {
    gm.select("Bram Okoro");
    gm.target("Armoured car");
    await gm.command("/chase", "link");
    await gm.dialog.fill("Kestrel", "Quarry");
    await gm.dialog.fill("State barge", "Pursuer");
    await gm.dialog.press();
    expect(gm.card().system.members.map(({ name }) => name)).toEqual(["Kestrel", "State barge"]);
  });

  test("the dead are not asked, paid or awarded, and the party window still lists them", async ({ gm }) => {
    await kill(gm, gm.bram);
    await gm.command("/request Notice 8+");
    expect(rowsOf(gm)).toEqual(["Ilse Varga"]);
    await gm.api.awardXp(gm.api.party(), 3);
    await gm.guard.update({ "system.credits": 10 });
    const credits = gm.bram.system.credits;
    await gm.press(await gm.api.loot(gm.guard), "Split evenly");
    expect(gm.bram.system).toMatchObject({ xp: 0, credits });
    await gm.api.openParty();
    expect(gm.window("#starthrow-party").text).toContain("Bram Okoro");
  });

  test("a request for the party passes over a token that is still selected", async ({ gm }) => {
    gm.select("Ilse Varga");
    await gm.command("/request party Notice 8+");
    expect(rowsOf(gm)).toEqual(["Ilse Varga", "Bram Okoro"]);
  });

  test("someone who falls before they answer neither throws nor fails the group", async ({ gm }) => {
    const card = await gm.api.request([gm.ilse, gm.bram, gm.guard], "Notice 8+");
    await kill(gm, gm.guard);
    gm.dice(6, 6, 1, 1);
    await gm.press(card, "Roll for everyone left");
    expect(await gm.read(card)).toContain("The group succeeds 1 of 2");
  });

  test("the dead are questioned as opponents, and roll no squad's initiative", async ({ gm }) => {
    const combat = await startCombat(gm, "Dock guard 1", "Dock guard 2");
    await gm.guard.update({ "system.initiativeDm": 5 });
    await kill(gm, gm.guard);
    gm.select("Ilse Varga");
    gm.target("Dock guard 1");
    await gm.command("/opposed Sneak vs Notice");
    expect(gm.dialog.text).toContain("Dock guard 1 is dead.");
    gm.dice(3);
    await (await gm.load("features/attacks/volleys/initiative")).rollSquadInitiative(combat, { selected: [] });
    expect(combat.combatants.map(({ initiative }) => initiative)).toEqual([3, 3]);
  });

  test("one stim treats one patient", async ({ gm }) => {
    const stim = await gm.give(gm.ilse, "gear/healing-stim");
    const card = await gm.api.click(stim);
    await gm.api.applyDamage(card);
    gm.target("Bram Okoro");
    await gm.press(card, "Change the targets");
    expect(gm.notices).toEqual(["That has been applied. Undo it first."]);
    await gm.api.undoDamage(card);
    await gm.press(card, "Change the targets");
    expect(card.system.targets.map(({ name }) => name)).toEqual(["Bram Okoro"]);
  });

  test.for([
    ["squad-morale", ["Dock guard"], "morale"],
    ["damage-or-heal", ["Dock guard", ""], "effect"],
    ["opposed-throw", ["Ilse Varga", "Dock guard", ""], "opposed"],
    ["battery-run", ["Kestrel", ""], "battery"],
    ["jump", ["Kestrel", ""], "voyage"],
  ])("with no map, the macro %s asks whom it is for", async ([key, answers, type], { gm }) => {
    await gm.canvas.scene.delete();
    const { command } = await gm.entry(`macros/${key}`);
    await gm.start(() => gm.macro(command));
    for (const name of answers) await gm.dialog.choose(...(name ? [name] : []));
    expect(gm.notices).toEqual([]);
    expect(gm.card().type).toBe(type);
  });

  test("with a map, a macro that names nobody is refused, whoever is selected", async ({ gm }) => {
    gm.select("Ilse Varga");
    expect(await refusal(() => gm.api.damage([], "5", { apply: true }))).toBe("selectOrTarget");
  });

  test.for(["attack", "damage"])(
    "a player's grenade catches a hidden guard, for the GM alone: %s",
    async (action, { gm, p1 }) => {
      await gm.changeToken("Dock guard 2", { x: 500, y: 150, hidden: true });
      await gm.changeToken("Ilse Varga", { x: 250, y: 150 });
      const grenade = await p1.give(p1.ilse, "weapons/grenade");
      p1.target("Dock guard 1");
      p1.dice(...(action === "attack" ? [20] : []), 3, 3);
      await clickSheet(p1, p1.ilse, action, grenade.id);
      const card = gm.card();
      expect(await gm.read(card)).toContain("Dock guard 2");
      await gm.press(card, "Roll for Dock guard 2");
      expect(p1.card().isContentVisible).toBe(false);
      expect(`${await p1.read(card)} ${card.content}`).not.toMatch(/Someone|guard 2|of 2/);
      await gm.api.applyDamage(card);
      expect(gm.who("Dock guard 2").system.hp.value).toBeLessThan(4);
      expect(countOf(gm.ilse, grenade.name)).toBe(0);
    },
  );
});
