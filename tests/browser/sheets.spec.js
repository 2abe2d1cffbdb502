import { button, expect, row, test, type } from "./table.js";

test("spent resources take a value or a change, and refuse anything else", async ({ ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga", "Gear");
  await type(sheet.getByLabel("Credits", { exact: true }), "-75");
  await expect(sheet.getByLabel("Credits", { exact: true })).toHaveValue("295");
  await type(sheet.getByLabel("Hit points"), "−2");
  await expect(sheet.getByLabel("Hit points")).toHaveValue("4");
  for (const [label, text, message, kept] of [
    ["Hit points", "lots", '"lots" is not a number', "4"],
    ["Credits", "-900", "has 295 credits and needs 900", "295"],
    ["Strain", "11", "over 10 Strain", "0"],
    ["Quantity of Knife", "-2", "must be at least 0", "1"],
  ]) {
    await type(sheet.getByLabel(label, { exact: true }), text);
    await expect(ilse.notice).toContainText(message);
    await expect(sheet.getByLabel(label, { exact: true })).toHaveValue(kept);
  }
  await type(sheet.getByLabel("Hit points"), "0");
  await expect.poll(() => ilse.statuses("Ilse Varga")).toEqual(["dying"]);
});

test("a redraw loses neither a click under way nor half-typed text", async ({ gm, ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga");
  await sheet.getByLabel("Hit points").fill("-1");
  await button(sheet, /^STR/).click({ delay: 300 });
  await expect(ilse.card).toContainText("Throw STR");
  await expect(sheet.getByLabel("Hit points")).toHaveValue("5");

  await sheet.locator(".st-mode").click();
  await type(sheet.getByLabel("STR", { exact: true }), "12");
  await expect(sheet.locator("[data-section=scores]")).toContainText("+2");
  await ilse.page.keyboard.type("1");
  await gm.update("Ilse Varga", { "system.hp.value": 3 });
  await expect(sheet.getByLabel("Hit points")).toHaveValue("3");
  expect(await gm.run(() => who("Ilse Varga").system.scores.dex)).toBe(9);
  await ilse.page.keyboard.type("4");
  await ilse.page.keyboard.press("Tab");
  await expect.poll(() => gm.run(() => who("Ilse Varga").system.scores)).toMatchObject({ str: 12, dex: 14 });
});

test("edit mode saves stored values, own skills and notes", async ({ gm, ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga");

  await test.step("scores and skills", async () => {
    await sheet.locator(".st-mode").click();
    await type(sheet.getByLabel("DEX"), "12");
    await expect.poll(() => gm.run(() => who("Ilse Varga").system.ac)).toBe(15);
    await type(sheet.getByLabel("DEX"), "40");
    await expect(ilse.notice).toContainText("DEX can be at most 33");
    await sheet.getByLabel("Talk").selectOption("Untrained");
    await button(sheet, "Add a skill").click();
    await ilse.dialog.getByLabel("Name").fill("Zero-G <b>");
    await button(ilse.dialog, "Add").click();
    await sheet.getByLabel("Zero-G <b>", { exact: false }).first().selectOption("2");
    await sheet.locator(".st-mode").click();
    await expect(button(sheet, "Talk −1")).toBeVisible();
    await button(sheet, "Zero-G <b> +2").click();
    await expect(gm.card).toContainText("Throw Zero-G <b> 8+");
  });

  await test.step("notes outlast a redraw", async () => {
    await button(sheet, "Notes").click();
    await button(sheet, "Edit text").click();
    await sheet.getByLabel("Text", { exact: true }).fill("Owes [[/throw STR 8+]]");
    await gm.run(() => game.starthrow.damage(who("Ilse Varga"), "2", { apply: true }).then(() => {}));
    await expect(sheet.getByLabel("Hit points")).toHaveValue("4");
    await button(sheet, "Save text").click();
    await expect(button(sheet, "Throw STR 8+")).toBeVisible();
    expect(await gm.hp("Ilse Varga")).toBe(4);
  });

  await test.step("a value outlasts a reload", async () => {
    const car = await gm.sheet("Patrol car");
    await car.locator(".st-mode").click();
    await type(car.getByLabel("DR", { exact: true }), "9");
    await gm.idle();
    await gm.reload();
    await expect(await gm.sheet("Patrol car")).toContainText("Small arms full − 9");
  });
});

test("others see what their permission allows", async ({ gm, bram }) => {
  await gm.update("Ilse Varga", {
    "ownership.default": 1,
    "system.notes": '<p>Tall</p><section class="secret">A spy</section>',
  });
  await expect.poll(() => bram.run(() => who("Ilse Varga").limited)).toBe(true);
  expect(await (await bram.sheet("Ilse Varga")).locator(".window-content").innerText()).toBe("Ilse Varga\nCharacter");
  await bram.closeWindows();
  await gm.update("Ilse Varga", { "ownership.default": 2 });
  await expect.poll(() => bram.run(() => who("Ilse Varga").limited)).toBe(false);
  const sheet = await bram.sheet("Ilse Varga", "Notes");
  await expect(sheet).toContainText("Tall");
  expect(await sheet.innerHTML()).not.toContain("A spy");
  await expect(sheet.getByLabel("Hit points")).toBeDisabled();
  await expect(button(sheet, /^STR/)).toBeDisabled();
});

test("gear is bought, taken, stowed, used and deleted, and a wrong drop says why", async ({ ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga", "Gear");

  await test.step("bought and stowed", async () => {
    const credits = sheet.getByLabel("Credits", { exact: true });
    const price = await ilse.run(async () => (await entry("weapons", "shotgun")).system.price);
    await ilse.drop("weapons/shotgun", sheet);
    await button(ilse.dialog, "Buy").click();
    await expect(credits).toHaveValue(`${370 - price}`);
    await expect(sheet).toContainText("Load slows to 7 m");
    await button(sheet, "Stow Shotgun").click();
    await expect(sheet).not.toContainText("Load slows");
  });

  let again;

  await test.step("too dear, taken free and used", async () => {
    await ilse.drop("armour/heavy-powered-armour", sheet);
    await button(ilse.dialog, "Buy").click();
    await expect(ilse.dialog).toContainText("credits and needs");
    await ilse.closeWindows();
    again = await ilse.sheet("Ilse Varga", "Gear");
    await ilse.drop("gear/healing-stim", again);
    await button(ilse.dialog, "Take free").click();
    await ilse.update("Ilse Varga", { "system.hp.value": 1 });
    await ilse.target("Dock guard 1");
    await ilse.dice(3);
    await button(again, "Use Healing Stim").click();
    await button(ilse.card, /^Apply \d healing/).click();
    await expect(again.getByLabel("Strain")).toHaveValue("1");
    await expect(again.getByLabel("Quantity of Healing Stim")).toHaveValue("0");
    expect(await ilse.hp("Ilse Varga")).toBeGreaterThanOrEqual(4);
  });

  await test.step("posted and deleted", async () => {
    await button(again, "Post Knife to chat").click();
    await expect(ilse.card).toContainText(/Knife\s*Item\s*\w+/);
    await button(again, "Delete Knife").click();
    await button(ilse.dialog, "Delete").click();
    await expect(row(again, "Knife")).toHaveCount(0);
  });

  await test.step("wrong drops", async () => {
    for (const [what, message] of [
      ["fittings/cargo-space", "is a ship's fitting"],
      ["fittings/beam-laser", "too big"],
      ["Kestrel", "has no place"],
      ["macros/rest", "has no place"],
    ]) {
      await ilse.drop(what, again);
      await expect(ilse.notice).toContainText(message);
    }
  });
});

test("a GM makes a weapon and a focus with their fields", async ({ gm }) => {
  const sheet = await gm.sheet("Bram Okoro", "Gear");
  const item = gm.page.locator(".st-one-page");

  await test.step("a weapon", async () => {
    await button(sheet, "Weapon").click();
    await type(item.getByLabel("Damage", { exact: true }), "2dd");
    await expect(gm.notice).toContainText("is not a dice formula");
    await type(item.getByLabel("Damage", { exact: true }), "2D6 + 1");
    await expect(item.getByLabel("Damage", { exact: true })).toHaveValue("2d6+1");
    await item.getByRole("checkbox", { name: /^Energy/ }).check();
    await expect(item.locator(".st-subtitle")).toContainText("Energy");
    await item.getByLabel("Close window").click();
  });

  await test.step("a focus", async () => {
    await button(sheet, "Talents").click();
    await sheet.locator(".st-mode").click();
    await button(sheet, "Focus").click();
    await button(item, "Add a perk").click();
    await type(item.getByLabel("Number"), "2");
    await gm.idle();
    await type(item.getByLabel("Name"), "Eagle Eye");
    await expect(item.locator(".window-title")).toContainText("Eagle Eye");
    await item.getByLabel("Close window").click();
    await sheet.locator(".st-mode").click();
    await button(sheet.locator(".st-tabs"), "Play").click();
    await button(sheet, "Attack with Weapon, +6").click();
    await expect(gm.card).toContainText(/Eagle Eye \+2.*Energy \+1.*Damage 2d6\+3/s);
  });
});

test("an effect's bonus is named on the card and never stored", async ({ ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga", "Conditions");
  for (const bonus of ["Attack", "Damage", "AC", "Saves", "All skills", "Initiative"]) {
    await button(sheet, "Add a condition").click();
    await ilse.dialog.getByLabel("Name").fill(`Blessed ${bonus}`);
    await ilse.dialog.getByLabel("Changes").selectOption(bonus);
    await button(ilse.dialog, "Add").click();
    await expect(row(sheet, `Blessed ${bonus}`)).toContainText(`${bonus} +1`);
  }
  await ilse.say("/attack revolver\n/save mental\n/throw Talk");
  await expect(ilse.cards).toHaveText([
    /Blessed Attack \+1.*Blessed Damage \+1/s,
    /Blessed Saves \+1/,
    /Blessed All skills \+1/,
  ]);
  await sheet.locator(".st-mode").click();
  await type(sheet.getByLabel("CHA", { exact: true }), "9");
  await button(sheet, "Blessed AC is on").click();
  await expect
    .poll(() =>
      ilse.run(() =>
        (({ system }) => [system.ac, system.initiativeFormula, system.toObject().bonuses.attack, system.scores.cha])(
          who("Ilse Varga"),
        ),
      ),
    )
    .toEqual([14, "1d8 + 2", 0, 9]);
});

test("every compendium entry opens, and every actor in one is whole @once", async ({ gm }) => {
  const faults = await gm.run(async () => {
    const found = [];
    for (const pack of game.packs.filter(({ documentName }) => documentName === "Actor" || documentName === "Item")) {
      for (const document of await pack.getDocuments()) {
        const { element } = await document.sheet.render({ force: true });
        if (/undefined|NaN|STARTHROW|\[object/.test(element.textContent) || element.querySelector(".broken"))
          found.push(document.name);
        await document.sheet.close();
        const { hp, build } = document.system;
        if (hp && hp.value !== hp.max) found.push(`${document.name} is hurt`);
        if (build && [build.power, build.mass, build.hardpoints].some(({ value, max }) => value > max))
          found.push(`${document.name} is over a limit`);
      }
    }
    return found;
  });
  expect(faults).toEqual([]);
});

test("changes that are typed one after another are never joined, whatever lands meanwhile", async ({ gm, bram }) => {
  const sheet = await bram.sheet("Bram Okoro", "Gear");
  const enter = async (...texts) => {
    for (const text of texts) await bram.page.keyboard.type(`${text}\n`);
    await bram.idle();
  };
  const stored = (path) => expect.poll(() => gm.run((at) => foundry.utils.getProperty(who("Bram Okoro"), at), path));

  await test.step("after the redraw, and after a hit", async () => {
    await sheet.getByLabel("Hit points").focus();
    await enter("-2");
    await expect(sheet.getByLabel("Hit points")).toHaveValue("7");
    await enter("-1");
    await stored("system.hp.value").toBe(6);
    await gm.run(() => game.starthrow.damage(who("Bram Okoro"), "1", { apply: true }).then(() => {}));
    await expect(sheet.getByLabel("Hit points")).toHaveValue("5");
    await enter("-1");
    await stored("system.hp.value").toBe(4);
  });

  await test.step("before the server has answered", async () => {
    await bram.run(() => sandbox.delay(1, 300));
    await sheet.getByLabel("Credits", { exact: true }).focus();
    await enter("+100", "+20", "+20");
    await stored("system.credits").toBe(190);
  });
});

test("every box of an amount reads a sign as a change", async ({ gm }) => {
  const expectChange = async (box, text, value) => {
    await type(box, text);
    await gm.idle();
    await expect(box).toHaveValue(value);
  };
  const ship = await gm.sheet("Kestrel", "Hold");
  await expectChange(ship.getByLabel("Quantity of Water filters"), "+10,5", "50.5");
  await gm.sheet("Kestrel", "Build");
  await expectChange(ship.getByLabel("Quantity of Cargo Space"), "+2", "8");
  await ship.locator(".st-mode").click();
  await expectChange(ship.getByRole("textbox", { name: "Hardpoints" }), "-1", "1");
  await gm.sheet("Kestrel", "Bridge");
  await expectChange(ship.getByLabel("Crew bonus"), "-1", "-1");
  const { cargo, hardpoints, crewBonus } = await gm.run(() => who("Kestrel").toObject().system);
  expect(cargo.filters.amount).toBe(50.5);
  expect(hardpoints).toBe(1);
  expect(crewBonus).toEqual(-1);
});
