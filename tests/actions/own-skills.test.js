// A skill that a GM has added, or that an import has brought, works wherever ours do.
import { expect } from "vitest";
import { clickSheet, viewOf } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";

const listOf = (gm) => gm.load("features/actors/skill-list");

/** The builder's question after a background has been chosen. */
async function builderAt(gm, ...answers) {
  const { readLibrary } = await gm.load("features/builder/library");
  const { creationSession } = await gm.load("features/builder/create");
  const { questionView } = await gm.load("features/builder/view");
  const { skillName } = await gm.load("foundry/skills");
  const library = await readLibrary();
  const session = creationSession(library, "2d6");
  await session.advance();
  while (session.question.topic !== "background")
    await session.answer(Object.values(session.question.options[0]).slice(0, 2).join(":"));
  for (const answer of answers) await session.answer(answer);
  return {
    hero: session.progress.hero,
    ...questionView(session.question, { hero: session.progress.hero, library, nameSkill: (key) => skillName(key) }),
  };
}

onOneGeneration((test) => {
  test("a focus for Whipcraft counts for a whip that attacks with it", async ({ gm }) => {
    await (await listOf(gm)).addSkill("Whipcraft");
    const perks = [
      { kind: "attack", value: 2, skill: "whipcraft" },
      { kind: "damage", value: 3, skill: "whipcraft" },
    ];
    const [whip] = await gm.ilse.createEmbeddedDocuments("Item", [
      { name: "Whip", type: "weapon", system: { skill: "stab", attackSkill: "whipcraft" } },
      { name: "Lash", type: "focus", system: { perks } },
    ]);
    const { system } = await gm.api.attack(whip);
    expect(system.modifiers).toContainEqual({ key: "named", label: "Lash", value: 2 });
    expect(system.damageModifiers).toContainEqual({ key: "named", label: "Lash", value: 3 });
  });

  test("a background can name the skill, and gives it", async ({ gm }) => {
    await (await listOf(gm)).addSkill("Whipcraft");
    const drover = await gm.Item.create({ name: "Drover", type: "background", system: { freeSkill: "whipcraft" } });
    expect((await viewOf(gm, drover, true)).page.field.learning.d1.options.map(({ label }) => label)).toContain(
      "Whipcraft",
    );
    expect((await builderAt(gm, `background:${drover.id}`)).hero.skills).toEqual({ whipcraft: 0 });
  });

  test("an imported Sensors is used at the sensors, and Gunnery at a gun", async ({ gm }) => {
    const [hand] = (await gm.api.importActors("Odile Marsh 777777\nSkills: Sensors-2, Gunnery-3")).actors;
    const gun = gm.ship.items.find(({ type }) => type === "weapon");
    for (const seat of ["sensors", gun.id]) await gm.api.seat(gm.ship, hand, seat);
    expect((await viewOf(gm, gm.ship)).bridge.stations[3].buttons[0].label).toBe("Sensors +2");
    await clickSheet(gm, gm.ship, "station", "sensors");
    expect(gm.card().rolls[0].bonus).toBe(2);
    expect((await gm.api.attack(gun)).system.modifiers[0]).toMatchObject({ label: "Gunnery", value: 3 });
  });

  test("with the preset on, the builder names no hidden skill, and lists the others in order", async ({ gm }) => {
    await (await listOf(gm)).usePreset();
    const { choices: backgrounds } = await builderAt(gm);
    expect(backgrounds.map(({ gives }) => gives).join()).not.toMatch(/Work|Perform|Trade|Punch/);
    const { title, choices } = await builderAt(gm, "background:worker");
    const names = choices.map(({ label }) => label);
    expect(title).toBe("That skill is not open to you. Choose another");
    expect(names).toHaveLength(31);
    const [suggested, ...others] = names;
    expect(suggested).toBe("Gun Combat");
    expect(others).toEqual(others.toSorted((a, b) => a.localeCompare(b)));
  });

  test("the preset keeps a skill that was added before it, and taking it back one that was added since", async ({
    gm,
  }) => {
    const list = await listOf(gm);
    const { worldSkills, isHiddenSkill } = await gm.load("foundry/skills");
    const listed = () =>
      ["whipcraft", "diving", "zerog"].filter((key) => worldSkills().includes(key) && !isHiddenSkill(key));
    await list.addSkill("Whipcraft");
    await list.usePreset();
    await list.addSkill("Diving");
    expect(listed()).toEqual(["whipcraft", "diving", "zerog"]);
    await list.takePresetBack();
    expect(listed()).toEqual(["whipcraft", "diving"]);
  });
});
