// Cards whose subject has changed between the roll and the click.
import { expect } from "vitest";
import { hpOf, startCombat, statusesOf } from "./harness/reading.js";
import { onOneGeneration, refusal, Table } from "./harness/table.js";

/** Takes Ilse to 0 hit points, some rounds ago. */
async function fell(gm, rounds) {
  await gm.api.damage(gm.ilse, "20", { apply: true });
  await gm.ilse.update({ "system.dying.rounds": rounds });
  await gm.table.idle();
}

onOneGeneration((test, generation) => {
  test.for([
    ["has fallen", 0, "dyingPatient"],
    ["has died", 6, "deadPatient"],
  ])("First aid does nothing for someone who %s since", async ([, rounds, reason], { gm }) => {
    const card = await gm.api.firstAid(gm.bram, gm.ilse);
    await fell(gm, rounds);
    expect([await refusal(() => gm.api.applyDamage(card)), hpOf(gm.ilse)]).toEqual([reason, "0/6"]);
  });

  test("a healing technique does not raise the dead", async ({ gm }) => {
    await gm.bram.update({ "system.skills.biopsionics.level": 1 });
    gm.target("Ilse Varga");
    const card = await gm.api.useTechnique(await gm.give(gm.bram, "techniques/healing-touch"));
    await fell(gm, 6);
    expect(await refusal(() => gm.api.applyDamage(card))).toBe("deadPatient");
  });

  test("a Stabilise counts though the last round ticks before it is applied", async ({ table, gm }) => {
    const combat = await startCombat(gm, "Ilse Varga", "Bram Okoro");
    await fell(gm, 5);
    gm.dice(6, 6);
    const card = await gm.api.stabilise(gm.bram, gm.ilse);
    await combat.nextRound();
    await table.idle();
    expect(statusesOf(gm.ilse)).toEqual(["dead"]);
    await gm.press(card, "Apply");
    expect([hpOf(gm.ilse), statusesOf(gm.ilse)]).toEqual(["1/6", ["frail"]]);
  });

  test("a Stabilise from an earlier fall does not", async ({ gm }) => {
    await fell(gm, 0);
    gm.dice(6, 6);
    const card = await gm.api.stabilise(gm.bram, gm.ilse);
    await gm.api.heal(gm.ilse, "3", { apply: true });
    await fell(gm, 6);
    await gm.api.applyDamage(card);
    expect(statusesOf(gm.ilse)).toEqual(["dead"]);
  });

  test("a stim or a technique at full Strain is refused before it costs anything", async ({ gm }) => {
    await gm.ilse.update({ "system.strain.value": gm.ilse.system.maxStrain, "system.skills.biopsionics.level": 1 });
    const [stim, touch] = [
      await gm.give(gm.ilse, "gear/healing-stim"),
      await gm.give(gm.ilse, "techniques/healing-touch"),
    ];
    for (const item of [stim, touch]) expect(await refusal(() => gm.api.click(item))).toBe("tooMuchStrain");
    expect(stim.system.quantity).toBe(1);
    expect(gm.ilse.system.effort.commitments).toEqual([]);
    expect(gm.cards).toEqual([]);
  });

  test("new targets keep the DM and a warrior's forced hit, which is given back if nobody needs it", async ({ gm }) => {
    gm.target("Dock guard 1");
    gm.dice(2, 3);
    await gm.start(() => gm.api.attack(gm.bram.items.getName("Combat Rifle"), { dialog: true }));
    await gm.dialog.fill("DM", "-1");
    await gm.dialog.press();
    const card = gm.card();
    await gm.press(card, "Turn it into a hit");
    const state = () => [
      card.system.rows.map(({ name, forced, situation }) => [name, forced, situation.modifier]),
      card.rolls[0].hit,
      gm.bram.system.abilitySpent,
    ];
    expect(state()).toEqual([[["Dock guard 1", true, -1]], true, true]);
    gm.target("Dock guard 2");
    await gm.press(card, "Change the targets");
    expect(state()).toEqual([[["Dock guard 2", true, -1]], true, true]);
    gm.target("Kestrel");
    await gm.press(card, "Change the targets");
    await gm.dialog.choose("Kestrel");
    expect(state()).toEqual([[["Kestrel", false, -1]], true, false]);
  });

  test("a check in the middle of a combat and one at its end are one fight", async ({ table, gm }) => {
    const combat = await startCombat(gm, "Bram Okoro");
    const shoot = () => gm.api.attack(gm.bram.items.getName("Combat Rifle"), { targets: [] });
    await shoot();
    gm.dice(6, 6);
    await gm.api.ammoCheck(gm.bram);
    await shoot();
    gm.dice(6, 6);
    await combat.delete();
    await table.idle();
    await shoot();
    await gm.api.ammoCheck(gm.bram);
    expect(gm.cards.filter(({ type }) => type === "ammo").map(({ system }) => system.target)).toEqual([6, 6, 7]);
  });

  test("those who fired nothing count the fight once, even with the GM in two tabs", async ({ table, gm }) => {
    await table.join("gm");
    await (await startCombat(gm, "Ilse Varga", "Bram Okoro")).delete();
    await table.idle();

    expect([gm.ilse, gm.bram].map(({ system }) => system.ammo.fights)).toEqual([1, 1]);
  });

  test("the scenario's links open the world's own actors and pages, and its map is shown", async () => {
    const table = new Table(generation);
    Object.assign(table.world, { Actor: [], JournalEntry: [], Scene: [] });
    const gm = await table.join("gm");
    await (await gm.load("features/gm-tools/scenario")).importScenario();
    const links = JSON.stringify(gm.game.journal.contents[0].toObject()).match(/(?<=@UUID\[)[\w.]+/g);
    expect(links.filter((uuid) => /^Compendium\.starthrow\.(cast|characters|scenario)/.test(uuid))).toEqual([]);
    expect(links).toContain(gm.game.actors.getName("Kestrel").uuid);
    expect(gm.game.scenes.getName("Pad Nine").active).toBe(true);
    table.close();
  });

  test("a Stabilise does nothing for a later fall", async ({ gm }) => {
    await gm.api.damage(gm.ilse, "20", { apply: true });
    gm.dice(6, 6);
    const card = await gm.api.stabilise(gm.bram, gm.ilse);
    await gm.api.heal(gm.ilse, "3", { apply: true });
    await gm.api.damage(gm.ilse, "20", { apply: true });
    await gm.api.applyDamage(card);
    expect([...gm.ilse.statuses]).toEqual(["dying"]);
  });
});
