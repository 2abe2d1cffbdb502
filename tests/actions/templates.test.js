import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { fromRoot } from "../../tools/paths.js";
import { everyTab } from "./harness/sheet.js";
import { onBothGenerations } from "./harness/table.js";

const sources = (folder) =>
  readdirSync(fromRoot("templates", folder), { recursive: true })
    .filter((name) => name.endsWith(".hbs"))
    .map((name) => readFileSync(fromRoot("templates", folder, name), "utf8"));

onBothGenerations((test) => {
  test("every button that a sheet's template names has a handler", async ({ gm }) => {
    const { ACTOR_HANDLERS } = await gm.load("sheets/actor-handlers");
    const { ITEM_HANDLERS } = await gm.load("sheets/item-handlers");
    const { CHART_HANDLERS } = await gm.load("sheets/chart/handlers");
    const named = (texts) => texts.flatMap((text) => text.match(/(?<=[ -]action=")\w+/g) ?? []);
    const known = [
      ...Object.keys({ ...ACTOR_HANDLERS, ...ITEM_HANDLERS, ...CHART_HANDLERS }),
      "tab",
      "editImage",
      "face",
      "hue",
      "find",
    ];
    const actions = named([...sources("sheets"), ...sources("partials")]);
    expect([actions.length > 40, actions.filter((action) => !known.includes(action))]).toEqual([true, []]);
  });

  test("an item's sheet has only the fields that fit it, and none in play mode", async ({ gm }) => {
    const controlsOf = async (path, editing) => {
      const found = [];
      for await (const sheet of everyTab(gm, await gm.give(gm.ilse, path), editing))
        found.push(...[...sheet.querySelectorAll("input, select")].map(({ name }) => name));
      return found;
    };
    const [knife, rifle] = [await controlsOf("weapons/knife", true), await controlsOf("weapons/laser-rifle", true)];
    const has = (name) => [knife, rifle].map((names) => names.includes(`system.${name}`));
    expect(["ammo.kind", "shock.damage", "ammo.magazine", "mount.power"].map(has)).toEqual([
      [true, true],
      [true, false],
      [false, true],
      [false, false],
    ]);
    expect(await controlsOf("foci/alert", true)).toContain("system.skill");
    expect(await controlsOf("weapons/knife", false)).toEqual([]);
  });

  test("in play mode, a sheet has no section for what its subject lacks", async ({ gm }) => {
    const sections = [];
    for (const subject of [gm.bram, gm.bram.items.getName("Knife")])
      for await (const sheet of everyTab(gm, subject))
        sections.push(
          ...[...sheet.querySelectorAll(".st-item [data-section], [data-tab=talents] [data-section]")].map(
            ({ dataset }) => dataset.section,
          ),
        );
    expect(["foci", "traits", "techniques", "effort", "effects"].filter((name) => sections.includes(name))).toEqual([
      "foci",
    ]);
  });

  test("an NPC's stat block lists each item once", async ({ gm }) => {
    for (const path of ["gear/healing-stim", "armour/shield", "weapons/knife"]) await gm.give(gm.guard, path);
    for await (const sheet of everyTab(gm, gm.guard)) {
      const listed = [...sheet.querySelectorAll("[data-item-id]")].map(({ dataset }) => dataset.itemId);
      expect([new Set(listed), listed.length]).toEqual([
        new Set(gm.guard.items.map(({ id }) => id)),
        gm.guard.items.size,
      ]);
    }
  });
});
