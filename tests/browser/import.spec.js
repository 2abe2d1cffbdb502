import { readdirSync } from "node:fs";
import { fromRoot } from "../../tools/paths.js";
import { button, expect, test, type } from "./table.js";

const fixture = (name = "") => fromRoot("tests/fixtures/import", name);

test("one of each format is previewed, imported and attacks", async ({ gm }) => {
  const before = await gm.run(() => game.actors.size);
  const importer = gm.page.locator(".st-importer");
  const boss = importer.locator(".st-section").filter({ hasText: "Pit Boss" });

  await test.step("the preview, and a changed guess", async () => {
    await button(gm.page, "Import").click();
    await button(importer, "Preview").click();
    await expect(importer).toContainText("There is nothing to import");
    await importer.getByLabel("Files").setInputFiles(readdirSync(fixture()).map((name) => fixture(name)));
    await importer.getByLabel("Or paste").fill("9A8967");
    await button(importer, "Preview").click();
    await expect(importer).toContainText("swnr-others.json: The Syndicate was skipped");
    await expect(importer).toContainText(/Kept in the notes:.*Glass Eye/s);
    expect(await gm.run(() => game.actors.size)).toBe(before);
    await type(boss.getByLabel("Hit points"), "40");
    await boss.getByLabel("Weapon class").selectOption("TL4 heavy");
    await button(importer, "Import 14 actors").click();
    await expect(gm.notice).toContainText("Imported 14 actors");
  });

  await test.step("each imported actor fights", async () => {
    const seen = await gm.run(async (skip) => {
      const [api, actors] = [game.starthrow, game.actors.contents.slice(skip)];
      for (const actor of actors) {
        const weapon =
          actor.items.find((item) => item.type === "weapon") ?? (actor.type === "character" && api.unarmed(actor));
        if (weapon) await api.attack(weapon, { targets: [who("Gravtank")], force: true });
        await api.attack(
          who("Dock guard 1").items.contents.find((item) => item.type === "weapon"),
          { targets: [actor] },
        );
        await (await actor.sheet.render({ force: true })).close();
      }
      const odile = who("Odile Marsh");
      const notes = await foundry.applications.ux.TextEditor.implementation.enrichHTML(odile.system.notes);
      return {
        cards: game.messages.size,
        boss: [who("Pit Boss").system.hp.value, who("Pit Boss").items.contents[0].system.weaponClass],
        dms: [odile.system.dms.str, who("Corin Vale").system.dms.str],
        ac: odile.system.ac,
        live: /<(script|img|a)\b/.test(notes) || "hacked" in globalThis,
        kept: notes.includes("Raised on a hauler"),
      };
    }, before);
    expect(seen).toEqual({ cards: 26, boss: [40, "heavyTl4"], dms: [0, 2], ac: 16, live: false, kept: true });
  });
});

test("the preview follows a changed guess, and Back keeps the files", async ({ gm }) => {
  const importer = gm.page.locator(".st-importer");
  const ship = importer.locator(".st-section").filter({ hasText: "Far Runner" });
  await button(gm.page, "Import").click();
  await importer.getByLabel("Files").setInputFiles([fixture("twodsix.json"), fixture("npcs.csv")]);
  await button(importer, "Preview").click();
  await ship.getByLabel("Hull class").selectOption("Fighter");
  await expect(ship.getByLabel("Hit points")).toHaveValue("15");
  await expect(ship.getByLabel("Protection")).toHaveValue("vehicle");
  await type(ship.getByLabel("Hit points"), "44");
  await expect(ship).toContainText("Converted: Hit points 44");
  await button(importer, "Back").click();
  await button(importer, "Remove twodsix.json").click();
  await importer.getByLabel("Or paste").fill("Name,HD,AC,Atk,ML,Weapon\nMarine,2,16,+3,9,Combat Rifle");
  await button(importer, "Preview").click();
  await expect(importer).toContainText("Combat Rifle (1d12, 100/300 m");
  await button(importer, "Import 3 actors").click();
  await expect(gm.notice).toContainText("Imported 3 actors");
});

test("abilities, techniques and each attack's bonus are previewed, imported and used", async ({ gm }) => {
  const importer = gm.page.locator(".st-importer");
  const troll = importer.locator(".st-section").filter({ hasText: "Troll" });
  await button(gm.page, "Import").click();
  await importer.getByLabel("Files").setInputFiles(fixture("swnr-psychic.json"));
  await importer
    .getByLabel("Or paste")
    .fill("Troll: HD 4, AC 13, Atk Laser rifle +5, Bite +3 (1d8), Special: regenerates, Spit (acid, 3/day)");
  await button(importer, "Preview").click();
  await expect(importer).toContainText("Ability: Ash Veil · 2 per scene · Physical save · Smoke fills the room.");
  await expect(troll).toContainText("Bite (1d8, +3 to hit)");
  await type(troll.getByLabel("Uses per day"), "2");
  await expect(troll).toContainText("Ability: Spit · 2 per day");
  await button(importer, "Import 2 actors").click();
  await expect(gm.notice).toContainText("Imported 2 actors");

  const seen = await gm.run(async () => {
    const [seer, { items, system }] = [who("Cinder Seer"), who("Troll")];
    const [veil, targets] = [seer.items.getName("Ash Veil"), [who("Dock guard 1")]];
    await game.starthrow.useAbility(veil, { targets });
    await game.starthrow.useTechnique(seer.items.getName("Mind Spike"));
    const text = await foundry.applications.ux.TextEditor.implementation.enrichHTML(veil.system.description);
    return {
      veil: veil.system.usesLeft,
      live: /<(script|a)\b/.test(text) || "hacked" in globalThis,
      effort: seer.system.effortPool,
      bonuses: [system.attackBonus, ...["Laser rifle", "Bite"].map((name) => items.getName(name).system.hitBonus)],
      spit: items.getName("Spit").system.usesLeft,
      noted: system.notes.includes("Special: regenerates"),
    };
  });
  expect(seen).toEqual({
    veil: { value: 0, max: 2 },
    live: false,
    effort: { value: 3, max: 4 },
    bonuses: [5, -1, -2],
    spit: { value: 2, max: 2 },
    noted: true,
  });
});

test("a pasted Cepheus character rolls her hit points, and throws and fires with her own skills", async ({ gm }) => {
  const importer = gm.page.locator(".st-importer");
  await button(gm.page, "Import").click();
  await importer
    .getByLabel("Or paste")
    .fill("Mara Voss 7A9967 Age 34\nCr500, Debt Cr4,000\nGun Combat-2, Energy Pistol-1, Piloting-1\nLaser pistol");
  await button(importer, "Preview").click();
  await expect(importer).toContainText("Credits −3,500");
  await importer.getByLabel("Hit points from").selectOption("STR + DEX + END");
  await expect(importer).toContainText("Hit points of 26 are outside the usual range");
  await expect(importer).toContainText("A level 1 Expert with this CON rolls 2 to 7.");
  await expect(importer.getByLabel("Attacks with")).toHaveValue("energypistol");

  await gm.dice(5, 2);
  await importer.getByRole("textbox", { name: "Level" }).fill("2");
  await button(importer, "Roll hit points").click();
  await expect(importer).toContainText("Rolled 5, 2 for level 2. With class and CON, that makes 9.");
  await importer.getByRole("combobox", { name: "Class", exact: true }).selectOption("Warrior");
  await expect(importer.getByRole("textbox", { name: "Hit points" })).toHaveValue("13");
  await button(importer, "Import 1 actor").click();
  await expect(gm.notice).toContainText("Imported 1 actor");
  expect(
    await gm.run(async () => {
      const mara = who("Mara Voss");
      await canvas.scene.createEmbeddedDocuments("Token", [sandbox.tokenDataOf(mara, canvas.scene)]);
      return [mara.system.level, mara.system.hp.value];
    }),
  ).toEqual([2, 13]);

  await gm.select("Mara Voss");
  await gm.dice(3, 3);
  await gm.say("/throw Gun Combat 8+");
  await expect(gm.card).toContainText(/Gun Combat\s*\+2/);

  await button(await gm.sheet("Mara Voss"), /^Attack with Laser pistol/).click();
  await expect(gm.card).toContainText(/Energy Pistol\s*\+1/);
});

test("every link in the compendiums resolves, and so does every rules button @once", async ({ gm }) => {
  const seen = await gm.run(async () => {
    const [broken, commands] = [[], new Set()];
    let links = 0;
    for (const pack of game.packs) {
      for (const document of await pack.getDocuments()) {
        const text = JSON.stringify(document.toObject());
        for (const [uuid] of text.matchAll(/Compendium\.starthrow\.[\w.]+\w/g))
          if (++links && !(await fromUuid(uuid))) broken.push(uuid);
        for (const [, command] of text.matchAll(/\[\[(\/(?:throw|save|request|opposed|damage|heal) [^\]]*)\]\]/g))
          commands.add(command);
      }
    }
    return {
      broken,
      links,
      commands: [...commands],
      pages: (await entry("rules", "full-rules")).pages.map(({ flags }) => flags.starthrow.key),
    };
  });
  expect([seen.broken, seen.links > 50]).toEqual([[], true]);
  expect(seen.pages).toEqual(
    expect.arrayContaining([
      "throws",
      "attacks",
      "saves",
      "armour",
      "ships-under-fire",
      "ship-building",
      "ammunition",
      "morale",
      "bodies",
      "classes",
      "psionics",
    ]),
  );
  await gm.select("Ilse Varga");
  await gm.target("Dock guard 1");
  await gm.say(seen.commands.join("\n"));
  await expect.poll(() => gm.messageCount()).toBe(seen.commands.length);
});
