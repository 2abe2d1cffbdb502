// Foci, techniques and the builder, against what their text says.
import { expect } from "vitest";
import { addEffect, fociOf, hpOf, statusesOf } from "./harness/reading.js";
import { clickSheet, dropOn, gainLevel, takeBackLevel, viewOf } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";

const blank = (gm, system) => gm.Actor.create({ name: "Blank", type: "character", system });

onOneGeneration((test) => {
  test("a torch gives Effort to use, whatever is committed", async ({ gm }) => {
    const { torch } = await gm.load("features/talents/psionics");
    const psychic = await gm.Actor.create({
      name: "Seer",
      type: "character",
      system: { class: "psychic", skills: { precognition: { level: 0 } } },
    });
    const foresight = await gm.give(psychic, "techniques/foresight");
    await gm.api.useTechnique(foresight);
    for (const face of [6, 1, 3]) {
      gm.dice(face);
      await torch(psychic, "cha", { mode: "public" });
      expect(psychic.system.effortPool.value).toBe(1);
      await gm.api.useTechnique(foresight);
      await gm.api.endScene(psychic);
    }
  });

  test("a psychic who burns out is dead", async ({ gm }) => {
    await gm.ilse.update({ "system.characteristics.wis.score": 2 });
    gm.dice(1);
    await (await gm.load("features/talents/psionics")).torch(gm.ilse, "cha", { mode: "public" });
    expect(statusesOf(gm.ilse)).toEqual(["dead"]);
  });

  test("Healing Touch commits Effort once a scene, and offers no Release", async ({ gm }) => {
    await gm.ilse.update({ "system.skills.biopsionics.level": 1 });
    const touch = await gm.give(gm.ilse, "techniques/healing-touch");
    const use = async () => {
      await gm.api.useTechnique(touch);
      return gm.ilse.system.effort.commitments.length;
    };
    expect([await use(), await use()]).toEqual([1, 1]);
    await gm.api.undo(await gm.api.endScene(gm.ilse));
    expect(await use()).toBe(1);
    await gm.api.endScene(gm.ilse);
    expect(await use()).toBe(2);
    const buttons = async (editing) =>
      (await viewOf(gm, gm.ilse, editing)).talents.holding[0].buttons.map(({ label }) => label);
    expect([await buttons(false), await buttons(true)]).toEqual([[], ["Take back the Effort of Healing Touch"]]);
  });

  test("a technique that helps goes to its user, and not to the enemy who is still targeted", async ({ gm }) => {
    await gm.ilse.update({ "system.skills.biopsionics.level": 4 });
    gm.target("Dock guard 1");
    const card = await gm.api.useTechnique(await gm.give(gm.ilse, "techniques/peak-condition"));
    expect(card.system.targets.map(({ name }) => name)).toEqual(["Ilse Varga"]);
  });

  test("a dropped focus gives its bonus skill, and nothing if its question is closed", async ({ gm }) => {
    const hero = await blank(gm);
    await dropOn(gm, hero, "foci/gunslinger");
    await dropOn(gm, hero, "foci/gunslinger");
    await dropOn(gm, hero, "foci/close-quarters");
    await gm.dialog.press("Close window");
    expect(fociOf(hero)).toEqual(["Gunslinger 2"]);
    expect(hero.system.skills.shoot.level).toBe(0);
    expect(await gm.read(gm.cards[0])).toBe("Focus Blank Gained Gunslinger Shoot 0 Undo");
  });

  test("Specialist is one focus for each skill, dropped or gained with a level", async ({ gm }) => {
    const hero = await blank(gm, { skills: { zerog: { label: "Zero-G", level: 0 } } });
    for (const skill of ["Fix", "Zero-G", "Fix"]) {
      await dropOn(gm, hero, "foci/specialist");
      await gm.dialog.fill("Choose the focus's skill", skill);
      await gm.dialog.press();
    }
    await gainLevel(gm, hero, { picks: ["focus:specialist", "skill:know"] });
    expect(fociOf(hero)).toEqual(["Specialist 2 fix", "Specialist 1 zerog", "Specialist 1 know"]);
    expect(["fix", "zerog", "know", "talk"].map((skill) => hero.system.extraDice(skill).count)).toEqual([2, 1, 1, 0]);
    const { field } = (await viewOf(gm, hero.items.contents[1], true)).page;
    expect(field.skill.options.find(({ chosen }) => chosen).label).toBe("Zero-G");
  });

  test("Wild Talent offers the level-1 techniques that need no core", async ({ gm }) => {
    const hero = await blank(gm);
    await dropOn(gm, hero, "foci/wild-talent");
    expect(["Teleport", "Force Arms", "Short Hop", "Stop Blow"].map((name) => gm.dialog.text.includes(name))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    await gm.dialog.fill("Choose your talent", "Force Arms");
    await gm.dialog.press();
    await gm.api.useTechnique(hero.items.getName("Force Arms"));
    expect([hero.system.ac, hero.system.effortPool]).toEqual([15, { value: 0, max: 1 }]);
  });

  test("a GM's own focus says what it does, and keeps its chosen skill", async ({ gm }) => {
    const perks = [{ kind: "damage", value: 1, plus: "skill", skill: "shoot" }];
    const focus = await gm.Item.create({ name: "Knack", type: "focus", system: { skill: "fix", perks } });
    await gainLevel(gm, gm.ilse, { picks: [`focus:${focus.id}`] });
    const row = (await viewOf(gm, gm.ilse)).talents.foci.find(({ name }) => name === "Knack");
    expect([row.notes[0].text, fociOf(gm.ilse).at(-1)]).toEqual([
      "Damage bonus +1 + Skill level (Shoot)",
      "Knack 1 fix",
    ]);
  });

  test("the builder offers a character's own skills, shows its dice, and warns of a heavy kit", async ({ gm }) => {
    const hero = await blank(gm, {
      skills: { zerog: { label: "Zero-G", level: 3 }, dance: { label: "Dance", level: 1 } },
    });
    const { questionView } = await gm.load("features/builder/view");
    const { diceSection } = await gm.load("features/builder/summary");
    const { creationSession, finishCreation } = await gm.load("features/builder/create");
    const library = await (await gm.load("features/builder/library")).readLibrary();
    const session = creationSession(library, "2d6", undefined, hero);
    const answer = async (...ids) => {
      for (const id of ids) await session.answer(id);
    };
    gm.dice(1, 1, ...Array(10).fill(4), 5, 5, 5, 3);
    await session.advance();
    await answer(
      "word:roll",
      "word:keep",
      "background:worker",
      "word:rolls",
      "word:growth",
      "word:growth",
      "word:growth",
      "skill:talk",
    );
    await answer("class:warrior", "focus:hard-to-kill", "focus:sniper", "skill:zerog");
    expect(diceSection(session.progress).lines.map(({ label, value }) => `${label} ${value}`)).toEqual([
      ...Array(3).fill("Growth (d6) 5"),
      "Hit dice 3",
    ]);
    const { choices } = questionView(session.question, { hero: session.progress.hero, library });
    const warningOf = (kit) => choices.find(({ id }) => id === `kit:${kit}`).warning;
    expect([warningOf("civilian"), warningOf("scout")]).toEqual(["", "Too heavy: it slows you to 5 m."]);
    await answer("kit:scout");
    await finishCreation(library, session, { mode: "public", name: "Vik" }, hero);
    expect([hero.system.load.speed, hero.system.skills.zerog, hero.system.skills.dance]).toMatchObject([
      5,
      { label: "Zero-G", level: 0 },
      { label: "Dance", level: null },
    ]);
    expect([hpOf(hero), await gm.read()]).toEqual(["7/7", expect.stringContaining("Hit die rolled 3: 7 HP")]);
  });

  test("a character who is built over a dead one inherits nothing", async ({ gm }) => {
    await gm.bram.toggleStatusEffect("frail");
    await addEffect(gm.bram, "system.bonuses.attack", 2);
    await gm.bram.update({ system: { hp: { value: 0 }, ammo: { fights: 3 }, careNights: 2 } });
    await gm.api.createCharacter({ random: true, actor: gm.bram });
    const { hp, ammo, careNights } = gm.bram.system;
    expect(gm.bram.effects.size).toBe(0);
    expect(hp.max - hp.value).toBe(0);
    expect(ammo.fights).toBe(0);
    expect(careNights).toBe(0);
  });

  test("an NPC's throw with any skill says so", async ({ gm }) => {
    await clickSheet(gm, gm.guard, "roll", (await viewOf(gm, gm.guard)).page.rollers[0].key);
    expect(await gm.read()).toContain("Throw Any skill 8+");
  });

  test("taking a level back leaves the level of a focus that was dropped since", async ({ gm }) => {
    await gainLevel(gm, gm.ilse, { picks: ["focus:lucky"] });
    await dropOn(gm, gm.ilse, "foci/lucky");
    await takeBackLevel(gm, gm.ilse);
    expect(fociOf(gm.ilse)).toContain("Lucky 1");
  });
});
