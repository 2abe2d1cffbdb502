import { button, expect, line, openLine, row, test, type } from "./table.js";

test("a player throws and shoots, and the GM applies, undoes and checks morale @v13", async ({ gm, ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga");

  await test.step("a throw", async () => {
    await gm.update("Patrol car", { "system.hp": { value: 20, max: 20 } });
    await ilse.dice(6, 4);
    await button(sheet, "Shoot +1").click();
    await expect(ilse.card).toContainText(/Throw Shoot 8\+.*6\s*4.*Shoot \+1.*11.*Success.*Effect \+3/s);
  });

  await test.step("a shot, as the player sees it", async () => {
    await ilse.target("Patrol car");
    await ilse.dice(15, 10);
    await button(sheet, /^Attack with Laser Rifle/).click();
    await expect(ilse.card).toContainText(/Hit: Patrol car.*Damage 1d10\+1.*11.*Vehicle DR 6\s*−6.*5 damage/s);
    await expect(ilse.card).not.toContainText("vs AC");
    await expect(button(ilse.card, /^Apply/)).toHaveCount(0);
  });

  await test.step("the GM applies once, reloads and undoes", async () => {
    await button(gm.card, "Apply 5 damage").dblclick();
    await expect(gm.card).toContainText("5 applied · 20 → 15 HP");
    await expect(ilse.card).toContainText("5 applied");
    await expect(ilse.card).not.toContainText("HP");
    await gm.reload();
    expect(
      await gm.run(() =>
        game.messages.contents.flatMap(({ rolls }) => rolls.map((roll) => [roll.constructor.name, roll.total])),
      ),
    ).toEqual([
      ["ThrowRoll", 11],
      ["AttackRoll", 19],
      ["DamageRoll", 11],
    ]);
    await button(gm.card, "Undo").click();
    await expect.poll(() => ilse.hp("Patrol car")).toBe(20);
  });

  await test.step("a morale check stays secret", async () => {
    await gm.dice(2, 2);
    await button(await gm.sheet("Dock guard 1"), "Morale +0").click();
    await expect(gm.card.locator("[aria-current=true]")).toHaveText("3–5");
    await expect(gm.card).toContainText("Flee");
    await expect(ilse.card).toHaveText("A secret roll");
  });
});

test("the throws of the rules, from the sheet and its dialog", async ({ gm, ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga");

  await test.step("plain clicks", async () => {
    await ilse.update("Ilse Varga", { "system.characteristics.str.score": 9 });
    await ilse.dice(6, 4, 1, 1, 13);
    await button(sheet, /^STR/).click();
    await expect(ilse.card).toContainText(/Throw STR 8\+.*Difficult.*11.*Success.*Effect \+3/s);
    await button(sheet, "Notice −1").click();
    await expect(ilse.card).toContainText(/Notice untrained −1.*Disaster.*Effect −7/s);
    await button(sheet, /^Evasion/).click();
    await expect(ilse.card).toContainText(/Evasion save 15\+.*Level \+1.*DEX \+1.*15.*Success/s);
  });

  const dm = ilse.dialog.getByRole("textbox", { name: "DM" });

  await test.step("the dialog shows the odds as they change", async () => {
    await button(sheet, "Shoot +1").click({ modifiers: ["Shift"] });
    await expect(ilse.dialog).toContainText("58% to succeed");
    await ilse.dialog.getByLabel("Characteristic").selectOption("WIS");
    await ilse.dialog.getByLabel("Difficulty").selectOption("Formidable 12+");
    await expect(ilse.dialog).toContainText("8% to succeed");
    await ilse.dialog.getByLabel("Needs").fill("");
    await expect(ilse.dialog).toContainText("Type a number for “Needs”.");
    await ilse.dialog.getByLabel("Needs").fill("7");
    await dm.fill("−2");
    await ilse.dice(4, 4);
    await dm.press("Enter");
    await expect(ilse.card).toContainText(/Throw Shoot\+WIS 7\+.*DM −2.*Narrow success.*Effect \+0/s);
  });

  await test.step("a correction keeps the dice", async () => {
    await button(ilse.card, "Correct this card").click();
    await ilse.dialog.getByLabel("Difficulty").selectOption("Very Difficult 10+");
    await dm.fill("0");
    await button(ilse.dialog, "Save changes").click();
    await expect(gm.card).toContainText(/10\+.*Changed after the roll.*4\s*4.*Failure.*Effect −1/s);
    expect(await gm.run(() => [last().rolls[0].total, last().rolls[0].success, last().rolls[0].effect])).toEqual([
      9,
      false,
      -1,
    ]);
  });

  await test.step("the world's settings", async () => {
    for (const [key, value] of Object.entries({
      untrainedDm: -3,
      addCharacteristic: true,
      cepheusNames: true,
      saveTarget: 16,
    }))
      await gm.set(key, value);
    await button(sheet, "Notice −3").click();
    await expect(ilse.card).toContainText("Throw Notice+EDU 8+");
    await ilse.set("dialogFirst", true);
    await button(sheet, /^Mental/).click();
    await expect(ilse.dialog.getByLabel("Needs")).toHaveValue("16");
  });
});

test("the armour examples of the rules: what is shown is what is applied @once", async ({ gm }) => {
  // A hit that broke the plating would change the next example.
  await gm.set("shipSystems", false);
  const heavy = (tl) => ({ traits: ["heavy"], tl });
  const examples = [
    [heavy(4), 23, "Kestrel", { dr: 2 }, false, /half\s*11.*Capital DR 2\s*−2/s, 9],
    [heavy(4), 23, "Kestrel", { dr: 2 }, true, /From inside: no DR/, 11],
    [heavy(4), 14, "Kestrel", { dr: 2 }, true, /half\s*7/, 7],
    [{ traits: ["shipGun"], ap: 5 }, 12, "Kestrel", { dr: 10 }, false, /−10.*AP 5 lowers DR\s*\+5/s, 7],
    [{}, 6, "Patrol car", { dr: 8 }, false, /Vehicle DR 8.*0 damage/s, 0],
    [heavy(3), 18, "Gravtank", {}, false, /Impervious: TL3 heavy cannot hurt Gravtank/, 0],
  ];
  const sheet = await gm.sheet("Dock guard 1");
  for (const [index, [weapon, rolled, target, numbers, inside, text, dealt]] of examples.entries()) {
    await gm.update(target, { system: { ...numbers, hp: { value: 20, max: 20 } } });
    await gm.run(
      ([system, name]) => arm(who("Dock guard 1"), system, name).then(() => {}),
      [{ ...weapon, damage: "1d100" }, `Gun ${index}`],
    );
    await gm.target(target);
    await gm.dice(20, rolled);
    await button(sheet, new RegExp(`^Attack with Gun ${index}`)).click();
    await expect(gm.card).toContainText(`Gun ${index}`);
    if (inside) await button(gm.card, "From inside").click();
    await expect(gm.card).toContainText(text);
    if (dealt > 0) await button(gm.card, `Apply ${dealt} damage`).click();
    await expect(button(gm.card, /^Apply/)).toHaveCount(0);
    expect(await gm.hp(target)).toBe(20 - dealt);
  }
});

test("each target has its own row, modifiers, token and receipt", async ({ gm }) => {
  const guards = ["Dock guard 1", "Dock guard 2", "Dock guard 3"];
  const all = () => Promise.all([...guards, "Dock guard"].map((name) => gm.hp(name)));

  await test.step("one attack on three guards", async () => {
    await gm.update("Dock guard", { "system.hp": { value: 10, max: 10 } });
    await gm.run(() =>
      who("Dock guard 2")
        .toggleStatusEffect("coverTypical")
        .then(() => {}),
    );
    await gm.target(...guards);
    await gm.dice(12, 3);
    await button(await gm.sheet("Ilse Varga"), /^Attack with Revolver/).click();
    await expect(gm.card).toContainText(
      /Hit: 2 of 3.*Dock guard 1:\s*Hit\s*4.*Dock guard 2:\s*total 13\s*Miss.*Total 13 · vs AC 14\s*Typical cover −2.*Dock guard 3:\s*Hit/s,
    );
  });

  await test.step("a correction, and applying one or all", async () => {
    await button(gm.card, "Correct this card").click();
    await gm.dialog.getByLabel("No cover").nth(1).check();
    await button(gm.dialog, "Save changes").click();
    await openLine(gm.card, "Dock guard 2");
    await button(gm.card, "Apply 4 damage").click();
    await expect.poll(all).toEqual([10, 6, 10, 10]);
    await button(gm.card, "Apply to 2 targets").click();
    await expect.poll(all).toEqual([6, 6, 6, 10]);
    await button(gm.card, "Undo all").click();
    await expect.poll(all).toEqual([10, 10, 10, 10]);
  });

  await test.step("half and double", async () => {
    await gm.update("Dock guard 1", { "system.hp.value": 3 });
    for (const [name, share] of [
      [guards[0], "Double"],
      [guards[2], "Half"],
    ]) {
      await openLine(gm.card, name);
      await button(line(gm.card, name), share).click();
    }
    await button(gm.card, "Apply to 3 targets").click();
    await expect.poll(all).toEqual([0, 6, 8, 10]);
    await expect
      .poll(() => Promise.all(["Dock guard 1", "Dock guard 3", "Dock guard"].map((name) => gm.statuses(name))))
      .toEqual([["dead"], [], []]);
  });

  await test.step("a target is deleted, and one is renamed", async () => {
    await gm.run(async () => {
      await canvas.scene.tokens.getName("Dock guard 2").delete();
      await canvas.scene.tokens.getName("Dock guard 3").update({ name: "Renamed", x: 1400 });
    });
    await expect(gm.card).toContainText(/Dock guard 2 no longer exists.*Dock guard 3.*2 applied/s);
  });
});

test("an attack with no target gets one afterwards, and a plain roll is applied from its menu @v13", async ({ gm }) => {
  await test.step("targets are added", async () => {
    await gm.dice(18, 2);
    await button(await gm.sheet("Ilse Varga"), /^Attack with Revolver/).click();
    await button(gm.card, "Add targets").click();
    await gm.dialog.getByLabel("Dock guard 4").check();
    await button(gm.dialog, "Choose").click();
    await button(gm.card, "Apply 3 damage").click();
    await expect.poll(() => gm.hp("Dock guard 4")).toBe(1);
  });

  await test.step("the menu of a plain roll", async () => {
    await gm.update("Patrol car", { system: { dr: 8, hp: { value: 3, max: 10 } } });
    await gm.select("Patrol car");
    for (const [entry, hp] of [
      ["Apply as healing", 8],
      ["Apply as damage", 8],
      ["Apply as damage, ignoring armour", 3],
    ]) {
      await gm.dice(5);
      await gm.say("/r 1d6");
      await gm.page.locator(".chat-message:last-child .dice-roll").click({ button: "right" });
      await button(gm.page, entry).click();
      await expect(gm.page.locator(".chat-message:last-child")).toContainText("Patrol car");
      await expect.poll(() => gm.hp("Patrol car")).toBe(hp);
    }
  });
});

test("a weapon, a skill and a save on the hotbar make the sheet's cards", async ({ ilse }) => {
  await ilse.run(() =>
    who("Ilse Varga")
      .items.getName("Revolver")
      .update({ name: '"); throw 1; //' })
      .then(() => {}),
  );
  const sheet = await ilse.sheet("Ilse Varga");
  await ilse.target("Dock guard 1");
  const rollers = [
    [row(sheet, "throw 1"), /^Attack with "/],
    [sheet.locator("[data-drag-test=shoot]"), "Shoot +1"],
    [sheet.locator("[data-drag-test=evasion]"), /^Evasion/],
  ];
  for (const [index, [handle, name]] of rollers.entries()) {
    const slot = ilse.page.locator("#hotbar button").nth(index);
    await handle.dragTo(slot, { sourcePosition: { x: 4, y: 4 } });
    await expect(slot).not.toHaveAttribute("aria-label", /Empty/);
    for (const [turn, roller] of [slot, button(sheet, name)].entries()) {
      await ilse.dice(5, 5);
      await roller.click();
      await expect(ilse.cards).toHaveCount(index * 2 + turn + 1);
    }
    expect(await ilse.card.innerText()).toBe(await ilse.cards.nth(-2).innerText());
  }
  await ilse.page
    .locator("#hotbar button")
    .nth(1)
    .click({ modifiers: ["Shift"] });
  await expect(ilse.dialog).toContainText("to succeed");
});

test("a token's name stays text on a card and in a refusal", async ({ gm, ilse }) => {
  await gm.run(() =>
    canvas.scene.tokens
      .getName("Dock guard 1")
      .update({ name: "<img src=x onerror=alert(1)>[[/r 1d6]]" })
      .then(() => {}),
  );
  await expect(ilse.token("<img src=x onerror=alert(1)>[[/r 1d6]]")).toBeVisible();
  const denied = await ilse.run(async () =>
    refusal(game.starthrow.applyDamage(await game.starthrow.damage(canvas.scene.tokens.contents[2], "1000d6"))),
  );
  expect(denied).toContain("You do not own <img");
  await expect(gm.card).toContainText("<img src=x onerror=alert(1)>[[/r 1d6]]");
  await gm.run(() => canvas.scene.tokens.contents[2].delete().then(() => {}));
  expect(await gm.run(() => refusal(game.starthrow.applyDamage(last())))).toContain("no longer exists");
});

test("typing an NPC's hit dice fills in its numbers", async ({ gm }) => {
  await gm.run(() => Actor.create({ name: "Foe", type: "npc" }).then(() => {}));
  await type((await gm.sheet("Foe")).getByLabel("Hit dice"), "6");
  await expect
    .poll(() => gm.run(() => who("Foe").system.toObject()))
    .toMatchObject({ hp: { value: 27, max: 27 }, attackBonus: 6, skillDm: 3 });
  expect(await gm.run(() => who("Foe").system.saveBonus)).toBe(3);
});

test("two clients apply at once: different cards both count, and one card counts once", async ({ gm, ilse }) => {
  await gm.run(async () => {
    for (const amount of ["1", "2", "3"]) await game.starthrow.damage(who("Ilse Varga"), amount);
  });
  await gm.cards.first().click({ button: "right" });
  await button(gm.page, "Pop out message").click();
  for (const [client, amounts] of [
    [gm, [1, 3]],
    [ilse, [2, 3]],
  ]) {
    await client.run(() => sandbox.hold());
    for (const amount of amounts) await button(client.page.locator("#chat"), `Apply ${amount} damage`).click();
  }
  for (const client of [gm, ilse]) await client.run(() => sandbox.release());
  for (const client of [gm, ilse])
    await expect
      .poll(async () => [await client.hp("Ilse Varga"), await client.statuses("Ilse Varga")])
      .toEqual([0, ["dying"]]);
  await expect(gm.page.locator(".application .st-card")).toContainText("1 applied");
  await button(ilse.card, "Undo").click();
  await expect.poll(async () => [await gm.hp("Ilse Varga"), await gm.statuses("Ilse Varga")]).toEqual([3, []]);
});

test("an award that lost its writer is finished from its card", async ({ gm, ilse }) => {
  await ilse.run(() => {
    Hooks.once("createChatMessage", () => sandbox.hold());
    void game.starthrow.awardXp(who("Ilse Varga"), 2);
  });
  await expect(gm.card).toContainText("Not finished");
  await button(gm.card, "Finish").click();
  await expect(button(gm.card, "Undo")).toBeVisible();
  await ilse.reload();
  await expect((await ilse.sheet("Ilse Varga")).getByLabel("XP")).toHaveValue("2");
});
