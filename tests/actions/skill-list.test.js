import { expect } from "vitest";
import { viewOf } from "./harness/sheet.js";
import { onBothGenerations, refusal } from "./harness/table.js";

const listOf = (tab) => tab.load("features/skill-list/actions");
const settingsOf = ({ game }) =>
  ["skills", "cepheusNames", "untrainedDm"].map((key) => game.settings.get("starthrow", key));

async function dmOf(tab, actor, text) {
  tab.dice(1, 1);
  return (await tab.api.throw(actor, text)).rolls[0].total - 2;
}

onBothGenerations((test) => {
  test("every name of a skill throws the same, for a player too", async ({ gm, p2 }) => {
    const list = await listOf(gm);
    await gm.bram.update({ "system.skills.shoot.level": 3 });
    await list.renameSkill("shoot", "Firearms");
    await list.setAliases("shoot", "Guns;  slug throwers");
    await gm.table.idle();
    for (const name of ["firearms", "Shoot", "GUNS", "Slug Throwers", "Gun Combat"])
      expect(await dmOf(p2, p2.bram, `${name} 8+`), name).toBe(3);
    expect(await p2.read(p2.card())).toContain("Firearms");
  });

  test("a name that is taken is refused, and only a GM edits", async ({ gm, p1 }) => {
    const [list, before] = [await listOf(gm), settingsOf(gm)];
    for (const edit of [
      () => list.addSkill(" pilot "),
      () => list.addSkill(""),
      () => list.renameSkill("fix", "DEX"),
      () => list.setAliases("fix", "Mend, Sneak"),
      async () => (await listOf(p1)).addSkill("Cooking"),
    ])
      expect(await refusal(edit)).not.toBe("not refused");
    expect(settingsOf(gm)).toEqual(before);
  });

  test("the preset changes no level, hides nothing that someone has, and can be taken back", async ({ gm }) => {
    const list = await listOf(gm);
    await list.addSkill("Cooking");
    await gm.bram.update({ "system.skills.punch.level": 1 });
    const [before, stored] = [settingsOf(gm), gm.bram.toObject()];
    await list.usePreset();
    await list.usePreset();
    const shown = JSON.stringify(await viewOf(gm, gm.bram));
    for (const name of ["Piloting", "Repair", "Zero-G", "Punch", "EDU"]) expect(shown).toContain(name);
    expect(shown).not.toContain("Perform");
    expect(await dmOf(gm, gm.bram, "Watercraft")).toBe(-3);
    await list.takePresetBack();
    expect([settingsOf(gm), gm.bram.toObject()]).toEqual([before, stored]);
  });

  test("Jack o' Trades lessens the untrained penalty on throws alone, down to 0", async ({ gm }) => {
    await (await listOf(gm)).usePreset();
    const dms = [];
    for (const level of [0, 1, 3, 6]) {
      await gm.bram.update({ "system.skills.jackotrades": { level } });
      dms.push(await dmOf(gm, gm.bram, "Zero-G"));
    }
    expect(dms).toEqual([-3, -2, 0, 0]);
  });

  test("a weapon attacks with the skill that it names, which outlives its place in the list", async ({ gm }) => {
    const list = await listOf(gm);
    await list.addSkill("Archery");
    await gm.bram.update({ "system.skills.archery": { level: 6 }, "system.skills.shoot.level": 0 });
    const rifle = gm.bram.items.getName("Combat Rifle");
    const shoot = async () => {
      gm.dice(10, 1);
      return (await gm.api.attack(rifle, { targets: [] })).rolls[0].total;
    };
    const plain = await shoot();
    await rifle.update({ "system.attackSkill": "Archery" });
    await list.removeSkill("archery");
    expect([await shoot(), await gm.read(gm.card())]).toEqual([plain + 6, expect.stringContaining("Archery +6")]);
  });
});
