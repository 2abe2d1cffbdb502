import { button, expect, row, test, type } from "./table.js";

const choose = (builder, name) =>
  builder
    .locator(".st-choice")
    .filter({ has: builder.page().locator("b", { hasText: new RegExp(`^${name}`) }) })
    .click();

test("a player builds a psychic, heals an ally, rests and gains a level", async ({ gm, ilse, bram }) => {
  const builder = ilse.page.locator(".st-builder");

  await test.step("the first choices, and Back", async () => {
    await gm.run(() =>
      Actor.create({ name: "Newcomer", type: "character", ownership: { player1000000000: 3 } }).then(() => {}),
    );
    await expect(button(ilse.page, "Newcomer")).toBeVisible();
    await expect(button(ilse.page, "New character")).toHaveCount(0);
    await button(await ilse.sheet("Newcomer"), "Build a character").click();
    await ilse.dice(3, 3, 4, 4, 3, 4, 2, 2, 5, 5, 1, 2);
    for (const name of ["Something else", "Roll them", "CHA", "Clergy", "Quick skills", "Warrior$"])
      await choose(builder, name);
    await button(builder, "Back").click();
    await choose(builder, "Psychic");
    await expect(builder).toContainText("Choose a focus");
  });

  let sheet;

  await test.step("a reload keeps the draft, and the character is created", async () => {
    await ilse.reload();
    expect(await gm.run(() => who("Newcomer").items.size)).toBe(0);
    sheet = await ilse.sheet("Newcomer");
    await button(sheet, "Build a character").click();
    await expect(builder.locator(".st-so-far")).toContainText(/WIS\s*10.*CHA\s*9.*Level 1 Psychic/s);
    await ilse.dice(5);
    for (const name of ["Alert", "Shoot", "Biopsionics", "Biopsionics", "Cleanse", "Medic"])
      await choose(builder, name);
    await builder.getByLabel("Name").fill("Sefa");
    await button(builder, "Create the character").click();
    await expect(gm.card).toContainText(/WIS rolled 5 \+ 5: 10.*Hit die rolled 5: 5 HP/s);
    await expect(sheet).toContainText(/Sefa\s*Level 1 Psychic · Clergy/);
  });

  await bram.update("Bram Okoro", { "system.hp.value": 2 });
  await ilse.target("Bram Okoro");

  await test.step("a technique heals, and a rest gives its Effort back", async () => {
    await ilse.dice(1);
    await button(sheet, "Use Healing Touch").click();
    await button(bram.card, "Apply 2 healing").click();
    await expect
      .poll(() => gm.run(() => [who("Bram Okoro").system.hp.value, who("Bram Okoro").system.strain.value]))
      .toEqual([4, 1]);
    await expect(row(sheet, "Healing Touch")).toContainText("Paid for this scene");
    await button(sheet, "End scene").click();
    await expect(row(sheet, "Healing Touch")).not.toContainText("Paid for this scene");
    await type(sheet.getByLabel("Hit points"), "2");
    await button(sheet, "Rest").click();
    await expect(ilse.card).toContainText(/1 HP regained.*Effort back from Healing Touch/s);
  });

  await test.step("a level is gained and taken back", async () => {
    await type(sheet.getByLabel("XP"), "3");
    const stored = () =>
      ilse.run(() =>
        (({ system, items }) => ({
          ...system.toObject(),
          ledger: null,
          hp: [system.hp.value, system.hp.max],
          items: items.map(({ name, system: own }) => `${name} ${own.level}`),
        }))(who("Sefa")),
      );
    await expect(button(sheet, "Gain level 2")).toBeVisible();
    const before = await stored();
    await ilse.dice(6, 3);
    await button(sheet, "Gain level 2").click();
    for (const name of ["Alert", "Telepathy", "DEX", "Save the rest"]) await choose(builder, name);
    await ilse.update("Sefa", { "system.xp": 0 });
    await button(builder, "Gain the level").click();
    await expect(ilse.notice).toContainText("Sefa no longer has the XP for level 2.");
    await ilse.update("Sefa", { "system.xp": before.xp });
    await button(builder, "Gain the level").click();
    await expect(gm.card).toContainText(
      /Level 2.*Maximum HP: 9.*Telepathy\s*0.*DEX\s*9.*Alert rises to level 2.*Gained Read Mind/s,
    );
    await expect.poll(stored).toMatchObject({ level: 2, hp: [7, 9], skillPoints: 1, boosts: 1 });
    await sheet.locator(".st-mode").click();
    await button(sheet, "Take back level 2").click();
    await button(ilse.dialog, "Take back level 2").click();
    await expect.poll(stored).toEqual(before);
  });
});

test("quick picks take 13 clicks, a random character takes 2, and replacing one warns first @once", async ({ gm }) => {
  const builder = gm.page.locator(".st-builder");

  await test.step("quick picks", async () => {
    await button(gm.page, "New character").click();
    await gm.dice(...Array(13).fill(3));
    for (const name of [
      "Something else",
      "Roll them",
      "STR",
      "Clergy",
      "Quick skills",
      "Warrior$",
      "Gunslinger",
      "Hard to Kill",
      "Sneak",
      "Soldier",
    ])
      await choose(builder, name);
    await button(builder, "Create the character").click();
    await expect(gm.page.locator(".st-sheet").getByLabel("Hit points")).toHaveValue("7");
    await gm.closeWindows();
  });

  await test.step("a random character", async () => {
    await gm.run(() => game.settings.set("starthrow", "scale", "3d6").then(() => {}));
    await button(gm.page, "New character").click();
    await button(builder, "Random character").click();
    await expect(gm.page.locator(".st-sheet")).toBeVisible();
    const made = await gm.run(async () => {
      const actors = [game.actors.contents.at(-1)];
      await game.settings.set("starthrow", "scale", "2d6");
      for (let turn = 0; turn < 8; turn++) actors.push(await game.starthrow.createCharacter({ random: true }));
      return actors.map(({ system, items }) => [
        system.scale,
        items.some(({ type: kind }) => kind === "weapon"),
        system.hp.value === system.hp.max,
      ]);
    });
    expect(made).toEqual([["3d6", true, true], ...Array.from({ length: 8 }, () => ["2d6", true, true])]);
  });

  await test.step("the world's own entries, and the warning", async () => {
    await gm.closeWindows();
    await gm.run(async () => {
      const soldier = (await entry("backgrounds", "soldier")).toObject();
      await Item.create(["Soldier", "Marine"].map((name) => ({ ...soldier, name })));
      await game.starthrow.createCharacter({ dialog: true, actor: who("Bram Okoro") });
    });
    for (const name of ["Something else", "Roll them", "Keep them"]) await choose(builder, name);
    for (const hasText of [/^Soldier$/, /^Marine$/])
      await expect(builder.locator(".st-choice b", { hasText })).toHaveCount(1);
    for (const _ of [1, 2, 3]) await button(builder, "Back").click();
    await button(builder, "Random character").click();
    await expect(gm.dialog).toContainText("Bram Okoro already has skills or items");
    await gm.dialog.getByLabel("Close window").click();
    expect(await gm.run(() => Boolean(who("Bram Okoro").items.getName("Combat Rifle")))).toBe(true);
  });
});

test("an expert rerolls once a scene, and a focus's extra die shows in the odds and on the card @once", async ({
  gm,
  bram,
}) => {
  await bram.update("Bram Okoro", { "system.class": "expert" });
  const sheet = await bram.sheet("Bram Okoro");
  await gm.run(() => game.starthrow.request(who("Bram Okoro"), "Notice 8+").then(() => {}));
  await bram.dice(1, 1, 6, 5, 1, 1);
  await button(bram.card, "Roll for Bram Okoro").click();
  await button(bram.card, "Reroll").click();
  await expect(gm.cards).toHaveText([/Bram Okoro.*Effect \+3\s*11.*An expert's reroll/s]);
  await button(sheet, "Notice +0").click();
  await expect(bram.card).toContainText(/Failure|Disaster/);
  await expect(button(bram.card, "Reroll")).toHaveCount(0);
  await button(sheet, "End scene").click();
  await expect(bram.card).toContainText("Class ability ready again");

  await bram.drop("foci/sniper", sheet);
  await bram.dialog.getByLabel("That skill is at level 1 already").selectOption("Work · Level 0");
  await button(bram.dialog, "Choose").click();
  await expect(bram.card).toContainText(/Sniper.*Work\s+0/s);
  await expect.poll(() => bram.run(() => Boolean(who("Bram Okoro").items.getName("Sniper")))).toBe(true);
  await button(sheet, "Shoot +1").click({ modifiers: ["Shift"] });
  await expect(bram.dialog).toContainText("81% to succeed");
  await bram.dice(1, 5, 4);
  await button(bram.dialog, "Throw").click();
  await expect(bram.card).toContainText(/Sniper best two.*10.*Effect \+2/s);
  await expect(bram.card.locator(".st-dropped")).toHaveText("1");
});

test("Effort is held, released and torched", async ({ ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga", "Talents");
  await button(sheet, "Use Force Arms").dblclick();
  await expect(sheet).toContainText("2 of 3 free");
  expect(await ilse.run(() => who("Ilse Varga").system.ac)).toBeGreaterThan(14);
  await button(sheet, "Release Force Arms").first().click();
  for (const free of [3, 2, 1]) {
    await expect(sheet).toContainText(`${free} of 3 free`);
    await button(sheet, "Use Move Object").click();
  }
  await expect(sheet).toContainText("No Effort is left");
  await button(sheet.locator(".st-tabs"), "Play").click();
  await expect(button(sheet.locator("[data-tab=play]"), /^Torch/)).toBeVisible();
  await button(sheet, "Use Move Object").click();
  await ilse.update("Ilse Varga", { "system.characteristics.wis.score": 6, "system.characteristics.con.score": 5 });
  await ilse.dialog.getByLabel("On a 5, burn").selectOption("WIS");
  await ilse.dice(5);
  await button(ilse.dialog, "Torch for 1 Effort").click();
  await expect(ilse.cards).toHaveCount(6);
  await expect(ilse.cards.nth(4)).toContainText("WIS falls to 5, for good");
  await button(sheet, "End scene").click();
  await expect
    .poll(() =>
      ilse.run(() => (({ effortPool, scores, ac }) => [effortPool.value, scores.wis, ac])(who("Ilse Varga").system)),
    )
    .toEqual([2, 5, 14]);
});
