import { expect } from "vitest";
import { dropOn, viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const listOf = (tab) => tab.load("features/actors/skill-list");
const settingsOf = ({ game }) =>
  ["skills", "cepheusNames", "untrainedDm"].map((key) => game.settings.get("starthrow", key));

async function dmOf(tab, actor, text) {
  tab.dice(1, 1);
  return (await tab.api.throw(actor, text)).rolls[0].total - 2;
}

onOneGeneration((test) => {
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

  test("an own skill whose name holds two twins can be typed", async ({ gm, p1 }) => {
    await gm.ilse.update({ "system.skills.computerscience": { level: 2, label: "Computer Science" } });
    await gm.table.idle();
    expect(await dmOf(p1, p1.ilse, "Computer Science 8+")).toBe(2);
    const before = p1.cards.length;
    await p1.command("/throw Computer Science 8+");
    expect(p1.cards.length).toBe(before + 1);
  });

  test("a world skill that she has still answers after the preset", async ({ gm }) => {
    const list = await listOf(gm);
    await list.addSkill("Recon");
    await gm.bram.update({ "system.skills.recon": { level: 3 }, "system.skills.notice.level": null });
    expect(await dmOf(gm, gm.bram, "Recon 8+")).toBe(3);
    await list.usePreset();
    const listed = [...(await gm.load("data/skills")).skillsOf([gm.bram]).values()].filter((n) => n === "Recon");
    expect([await dmOf(gm, gm.bram, "Recon 8+"), listed]).toEqual([3, ["Recon"]]);
  });

  test("under the preset, Martial Artist gives its Punch", async ({ gm }) => {
    await (await listOf(gm)).usePreset();
    await gm.bram.update({ "system.skills.punch.level": null });
    const foci = await gm.game.packs.get("starthrow.foci").getDocuments();
    const focus = foci.find(({ system }) => system.bonusSkill === "punch");
    await dropOn(gm, gm.bram, focus);
    expect(gm.bram.system.skills.punch.level).toBe(0);
  });

  test("under the preset, an own name for one of ours is listed once", async ({ gm }) => {
    await (await listOf(gm)).usePreset();
    await gm.bram.update({ "system.skills.pilot": { level: 1, label: "Driving" } });
    const listed = [...(await gm.load("data/skills")).skillsOf([gm.bram]).values()];
    expect(listed.filter((name) => name === "Driving")).toHaveLength(1);
  });

  test("@skill reads a world skill that is untrained", async ({ gm }) => {
    await (await listOf(gm)).usePreset();
    expect(gm.bram.getRollData().skill.zerog).toBe(-3);
  });

  test("under the preset, an imported spacer flies with Piloting and fires a ship's gun with Gunnery", async ({
    gm,
  }) => {
    await (await listOf(gm)).usePreset();
    const {
      actors: [jon],
    } = await gm.api.importActors(
      "Jon Dray 777777 Age 30\nMerchant (3 terms)\nPiloting-0, Driving-2, Gun Combat-0, Gunnery-3",
    );
    const gun = gm.ship.items.getName("Beam Laser");
    for (const seat of ["pilot", gun.id]) await gm.api.seat(gm.ship, jon, seat);
    expect([await dmOf(gm, gm.ship, "Pilot"), await dmOf(gm, jon, "Driving")]).toEqual([0, 2]);
    expect(await gm.read(await gm.api.attack(gun, { targets: [] }))).toContain("Gunnery +3");
  });
});
