// What a redraw must not lose, and what it must not leave stale.

import { button, expect, row, test, type } from "./table.js";

test("an amount that meets its limit shows the stored number", async ({ gm }) => {
  const [box, full] = [(await gm.sheet("Ilse Varga")).locator("input[data-change=hp]"), await gm.hp("Ilse Varga")];
  for (const typed of ["+5", "99"]) {
    await type(box, typed);
    await expect(box).toHaveValue(`${full}`);
  }
});

test("a tab that was not open works again when permission returns", async ({ gm, ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga", "Gear");
  await expect(button(sheet, "Stow Revolver")).toBeEnabled();
  await ilse.sheet("Ilse Varga", "Play");
  const ownership = `ownership.${await ilse.run(() => game.user.id)}`;
  await gm.update("Ilse Varga", { [ownership]: 2 });
  await expect(sheet.locator(".st-mode")).toHaveCount(0);
  await gm.update("Ilse Varga", { [ownership]: 3 });
  await expect(sheet.locator(".st-mode")).toHaveCount(1);
  await ilse.sheet("Ilse Varga", "Gear");
  await expect(button(sheet, "Stow Revolver")).toBeEnabled();
});

test("notes catch up when an editor closes unedited", async ({ gm, ilse }) => {
  const sheet = await gm.sheet("Ilse Varga", "Notes");
  const hidden = sheet.locator("[data-section=gm-notes]");
  await button(hidden, "Edit text").click();
  await ilse.update("Ilse Varga", { "system.notes": "<p>Owes Bram a drink</p>" });
  await expect.poll(() => gm.run(() => who("Ilse Varga").system.notes)).toContain("drink");
  await button(hidden, "Save text").click();
  await expect(sheet.locator("[data-section=notes]")).toContainText("Owes Bram a drink");
});

test("a slow click straight after typing lands, on a sheet and in the builder", async ({ gm }) => {
  const sheet = await gm.sheet("Ilse Varga", "Notes");
  await sheet.getByLabel("Age", { exact: true }).fill("33");
  await button(sheet.locator("[data-section=notes]"), "Edit text").click({ delay: 150 });
  await gm.page.waitForTimeout(300);
  await expect(sheet.locator("prose-mirror.active")).toHaveCount(1);
  await gm.closeWindows();

  const builder = gm.page.locator(".st-builder");
  await button(gm.page, "New character").click();
  for (const name of [/^Something else/, /^Roll them/, "Roll the rest"]) await button(builder, name).click();
  await builder.locator("file-picker input").fill(await gm.run(() => who("Ilse Varga").items.getName("Revolver").img));
  await button(builder, "Create the character").click({ delay: 150 });
  await expect(builder).toHaveCount(0);
});

test("a menu opens in full view on the smallest sheet", async ({ gm }) => {
  const sheet = await gm.sheet("Dock guard 1");
  await sheet.evaluate(({ style }) => Object.assign(style, { width: "10px", height: "10px" }));
  await sheet.locator("summary").last().click();
  await expect(sheet.locator("[open] .st-menu-list button").first()).toBeInViewport({ ratio: 0.9 });
});

test("a sheet draws its open tab, and again only the parts whose data changed", async ({ gm }) => {
  const sheet = await gm.sheet("Ilse Varga");
  await gm.target("Dock guard 1");
  await expect(sheet).toContainText("14 m");
  await expect(sheet.locator(".st-panel")).toHaveCount(1);
  const redrawnBy = async (change) => {
    await sheet.evaluate((frame) => (globalThis.parts = [...frame.querySelectorAll("[data-application-part]")]));
    await change();
    // A token that is moved has to come to rest first.
    await gm.page.waitForTimeout(1200);
    return gm.run(() => parts.filter(({ isConnected }) => !isConnected).map(({ dataset }) => dataset.applicationPart));
  };
  expect(await redrawnBy(() => gm.move("Dock guard 4", 20, 9))).toEqual([]);
  expect(await redrawnBy(() => gm.move("Dock guard 1", 19, 4))).toEqual(["play"]);
  expect(await redrawnBy(() => gm.update("Ilse Varga", { "system.credits": 1 }))).toEqual(["header"]);

  await test.step("a tab that was behind catches up as it opens", async () => {
    await gm.sheet("Ilse Varga", "Gear");
    await gm.move("Dock guard 1", 10, 4);
    await button(sheet, "Stow Revolver").click();
    await button(sheet.locator(".st-tabs"), "Play").click();
    await expect(row(sheet, "Laser Rifle")).toBeVisible();
    await expect(row(sheet, "Revolver")).toHaveCount(0);
  });
});
