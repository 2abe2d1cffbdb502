import { expect } from "vitest";
import { hpOf, startCombat } from "./harness/reading.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";

const GUARDS = [1, 2, 3, 4].map((number) => `Dock guard ${number}`);
const squad = (gm) => GUARDS.map((name) => gm.who(name));
const pairsOn = ({ system }) =>
  system.attacks.map(({ subject, rows }) => `${subject.name.at(-1)}>${rows[0].name}`).join(" ");
const wall = (gm, c) => gm.canvas.scene.createEmbeddedDocuments("Wall", [{ c }]);

/** Hits Ilse for 2 and 3, and Bram for 4. */
function fire(gm) {
  gm.dice(20, 1, 20, 3, 1, 6, 20, 2);
  return gm.api.volley(squad(gm), { targets: [gm.ilse, gm.bram] });
}

onOneGeneration((test, generation) => {
  test("a squad spreads its fire over the enemies that it can see and hurt", async ({ gm }) => {
    expect(pairsOn(await gm.api.volley(squad(gm)))).toBe("1>Ilse Varga 2>Bram Okoro 3>Ilse Varga 4>Bram Okoro");
    await gm.guard.update({ "system.attacks": 2 });
    await gm.who(GUARDS[1]).toggleStatusEffect("blind");
    await gm.api.damage(gm.who(GUARDS[2]), "99", { apply: true });
    await gm.ilse.toggleStatusEffect("invisible");
    gm.select(...GUARDS);
    await gm.command("/attack");
    expect(pairsOn(gm.card())).toBe("1>Bram Okoro 1>Bram Okoro 4>Bram Okoro");
    expect(await gm.read()).toMatch(/No enemy in sight: Dock guard 2\.(?! Attacker)/);
    expect(await gm.read(await gm.api.volley(squad(gm)))).toContain("Attacker is down: Dock guard 3.");
  });

  test("each makes the best of what it has, and only the GM reads who could not", async ({ gm, p1 }) => {
    await gm.changeToken("Patrol car", { disposition: 1 });
    await gm.who("Patrol car").update({ "system.dr": 7 });
    const [one, two] = squad(gm);
    await one.createEmbeddedDocuments("Item", [
      { name: "Broken", type: "weapon", system: { damage: "" } },
      { name: "Spear", type: "weapon", sort: -1, system: { skill: "stab", range: { normal: 99 } } },
    ]);
    const card = await gm.api.volley(squad(gm));
    expect([pairsOn(card), card.system.attacks[0].weapon.name]).toEqual([
      expect.not.stringContaining("car"),
      "Semi-Auto Pistol",
    ]);

    await two.createEmbeddedDocuments("Item", [
      { name: "Launcher", type: "weapon", system: { traits: ["blast"], blastRadius: 5, ammo: { kind: "missile" } } },
    ]);
    gm.select(...GUARDS);
    gm.target("Ilse Varga");
    await gm.command("/attack launcher");
    expect([await gm.read(), await p1.read()]).toEqual([
      expect.stringMatching(/Ilse.*Bram.*No weapon to use: Dock guard 1/),
      expect.not.stringContaining("Dock guard 1"),
    ]);
  });

  test("a volley that nobody can make says why, and posts nothing", async ({ gm, p1 }) => {
    await wall(gm, [300, 0, 300, 540]);
    await gm.changeToken("Kestrel", { hidden: true });
    await expect(gm.api.volley(squad(gm))).rejects.toThrow("No enemy in sight: Dock guard 1");
    await expect(gm.api.volley(squad(gm), { targets: [gm.ilse], situation: { distance: 999 } })).rejects.toThrow(
      "Out of range",
    );
    expect(await refusal(() => gm.api.volley([]))).toBe("selectShooters");
    expect(await refusal(() => p1.api.volley(squad(p1)))).toBe("notOwner");
    expect(gm.cards).toEqual([]);
  });

  test("each owner applies their own once, and any of it can be undone", async ({ gm, p1, table }) => {
    const card = await fire(gm);
    expect(card.rolls.map(({ total }) => total)).toEqual([21, 2, 21, 4, 2, 7, 21, 3]);
    await table.idle();
    expect((await p1.buttons(card)).filter((name) => /^Apply \d+ to/.test(name))).toEqual(["Apply 2 to Ilse Varga"]);
    await table.atOnce(
      () => p1.click(card, /to Ilse/),
      () => gm.click(card, "Apply all"),
    );
    const health = () => [gm.ilse, gm.bram].map(hpOf);
    expect(health()).toEqual(["4/6", "2/9"]);
    await gm.press(card, "Undo for Bram Okoro");
    expect(health()).toEqual(["4/6", "9/9"]);
    await gm.api.undo(card);
    expect(health()).toEqual(["6/6", "9/9"]);
  });

  test("an Apply that is cut short is finished by pressing it again", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      const card = await fire(gm);
      const cut = await table.cutShort(gm, writes, () => gm.api.applyDamage(card));
      await gm.api.applyDamage(gm.card(card));
      expect([gm.ilse, gm.bram].map(hpOf)).toEqual(["4/6", "2/9"]);
      return cut;
    }));

  test("one attack can be cancelled or corrected, and a deleted target keeps its lines", async ({ gm, p2, table }) => {
    const card = await fire(gm);
    await table.idle();
    await p2.press(card, "Cancel this hit");
    await gm.press(card, "Correct this attack");
    await gm.dialog.fill("DM", "-10");
    await gm.dialog.press();
    await gm.api.applyDamage(card);
    expect(hpOf(gm.ilse)).toBe("6/6");
    expect(hpOf(gm.bram)).toBe("6/9");
    expect(card.rolls[0].total).toBe(11);
    expect(card.rolls.length).toBe(8);
    await gm.ilse.delete();
    expect(await gm.read(card)).toMatch(/Ilse Varga Deleted .*Dock guard 1/);
  });

  test("DR meets each shot, and a shield stops one Shock in a volley", async ({ gm }) => {
    gm.dice(20, 6, 20, 5);
    await gm.api.applyDamage(await gm.api.volley(squad(gm).slice(0, 2), { targets: [gm.who("Patrol car")] }));
    expect(hpOf(gm.who("Patrol car"))).toBe("29/30");
    await gm.give(gm.ilse, "armour/shield");
    for (const guard of squad(gm))
      await guard.items.getName("Semi-Auto Pistol").update({ system: { skill: "stab", shock: { damage: 1, ac: 20 } } });
    gm.dice(...Array(8).fill(1));
    await gm.api.applyDamage(await gm.api.volley(squad(gm), { targets: [gm.ilse], situation: { adjacent: true } }));
    expect(hpOf(gm.ilse)).toBe("3/6");
  });

  test("a hidden shooter who is left out is not stored on the card", async ({ gm }) => {
    await gm.changeToken(GUARDS[0], { hidden: true });
    await gm.guard.update({ "system.hp.value": 0 });
    const card = await gm.api.volley(
      GUARDS.map((name) => gm.who(name)),
      { targets: gm.bram },
    );
    expect(JSON.stringify(card.toObject())).not.toContain(gm.guard.uuid);
  });

  test("a character in a volley spends her round, and a hidden shooter is not named", async ({ gm, p1, table }) => {
    await gm.changeToken(GUARDS[0], { hidden: true });
    await gm.api.volley([gm.ilse, gm.guard], { targets: [gm.bram] });
    await table.idle();
    expect(gm.ilse.items.getName("Laser Rifle").system.ammo.spent).toBe(1);
    expect(JSON.stringify(p1.card().toObject()) + (await p1.read())).not.toContain("Dock guard");
  });

  test("hits are applied as they land", async ({ gm, table }) => {
    await gm.set("autoApply", "all");
    await fire(gm);
    await table.idle();
    expect([gm.ilse, gm.bram].map(hpOf)).toEqual(["4/6", "2/9"]);
  });

  test("each kind rolls one initiative, and the selected roll again together", async ({ gm }) => {
    const combat = await startCombat(gm, ...GUARDS, "Gravtank", "Ilse Varga");
    const { rollSquadInitiative } = await gm.load("features/attacks/volleys/initiative");
    const { readClick } = await gm.load("ui/click");
    const numbers = () => combat.combatants.map(({ initiative }) => initiative);
    gm.dice(3, 7, 5);
    await Promise.all([rollSquadInitiative(combat, readClick()), rollSquadInitiative(combat, readClick())]);
    expect([numbers(), await refusal(() => rollSquadInitiative(combat, readClick()))]).toEqual([
      [3, 3, 3, 3, 7, null],
      "noSquad",
    ]);
    gm.select(GUARDS[3], "Gravtank", "Ilse Varga");
    await rollSquadInitiative(combat, readClick());
    expect(numbers()).toEqual([3, 3, 3, 5, 5, null]);
  });

  test("a squad's quickest rolls for it, wherever they stand in the list", async ({ gm }) => {
    await gm.who(GUARDS[2]).update({ "system.initiativeDm": 2 });
    const combat = await startCombat(gm, ...GUARDS);
    gm.dice(3);
    const { readClick } = await gm.load("ui/click");
    await (await gm.load("features/attacks/volleys/initiative")).rollSquadInitiative(combat, readClick());
    expect(combat.combatants.map(({ initiative }) => initiative)).toEqual([5, 5, 5, 5]);
  });

  test("neutral shooters are told that they need a target", async ({ gm }) => {
    await gm.changeToken("Gravtank", { disposition: 0 });
    await expect(gm.api.volley([gm.who("Gravtank")])).rejects.toThrow("Neutral, and given no target: Gravtank");
  });

  test("whoever has fled or surrendered is left out", async ({ gm }) => {
    await gm.guard.toggleStatusEffect("moraleFlee");
    const card = await gm.api.volley([gm.guard, gm.who("Dock guard 2")], { targets: [gm.bram] });
    expect([card.system.rolledAttacks.length, await gm.read(card)]).toEqual([
      1,
      expect.stringContaining("Fleeing or surrendered: Dock guard 1"),
    ]);
  });
});
