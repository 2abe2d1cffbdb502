// What a Foundry user expects of any sheet or window.
import { button, expect, row, test, type } from "./table.js";

const tooltip = (client) => client.page.locator("#tooltip");
const menu = (client) => client.page.locator(".pop-up");
const isPaused = (client) => client.page.locator("#paused").isVisible();

test("after a click, Space pauses the game and rolls nothing", async ({ ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga");
  await button(sheet, /^Notice/).click();
  await expect(ilse.cards).toHaveCount(1);
  await ilse.page.keyboard.press("Space");
  await ilse.idle();
  expect([await isPaused(ilse), await ilse.messageCount()]).toEqual([true, 1]);
});

test("a redraw does not scroll back to the control that has the focus", async ({ gm }) => {
  const sheet = await gm.sheet("Dock guard 1");
  await sheet.evaluate((frame) => (frame.style.height = "360px"));
  await button(sheet, /^Attack with/)
    .first()
    .focus();
  const scroller = sheet.locator(".window-content");
  const bottom = await scroller.evaluate((content) => (content.scrollTo(0, 9999), content.scrollTop));
  await gm.update("Dock guard 1", { "system.hp.value": 1 });
  await expect(sheet.getByLabel("Hit points")).toHaveValue("1");
  expect([bottom > 100, await scroller.evaluate(({ scrollTop }) => scrollTop)]).toEqual([true, bottom]);
});

test("Tab goes through the builder, and Space after a click answers nothing", async ({ gm }) => {
  await button(gm.page, "New character").click();
  const builder = gm.page.locator(".st-builder");
  const question = await builder.locator("h2.st-title").innerText();
  await builder.locator(".st-choice").first().click();
  await expect(builder.locator("h2.st-title")).not.toHaveText(question);
  await gm.page.keyboard.press("Space");
  expect(await isPaused(gm)).toBe(true);
  await builder.getByLabel("Goal").focus();
  await gm.page.keyboard.press("Tab");
  await expect(button(builder, "Back")).toBeFocused();
});

test("Escape and Cancel close only the dialog, and the delete prompt starts on Cancel", async ({ ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga", "Gear");
  for (const leave of [() => ilse.page.keyboard.press("Escape"), () => ilse.page.keyboard.press("Enter")]) {
    await button(sheet, "Delete Revolver").click();
    await expect(button(ilse.dialog, "Cancel")).toBeFocused();
    await leave();
    await expect(ilse.dialog).toBeHidden();
    await expect(row(sheet, "Revolver")).toBeVisible();
  }
});

test("a detached sheet opens its dialogs in its own window, and chat opens them in the main one @v13", async ({
  gm,
  generation,
}) => {
  test.skip(generation < 14, "Only v14 detaches windows.");
  const sheet = await gm.sheet("Ilse Varga");
  await gm.run(() =>
    who("Ilse Varga")
      .sheet.detachWindow()
      .then(() => {}),
  );
  const windows = () =>
    gm.run(() => [...foundry.applications.instances.values()].map((app) => Boolean(app.window.windowId)));
  await button(sheet, "Throw with options").click();
  await expect.poll(windows).toEqual([true, true]);
  await button(gm.dialog, "Cancel").click();
  await gm.page.getByLabel("Chat message").press("Shift");
  await gm.run(() => void game.starthrow.reaction({ dialog: true }));
  await expect.poll(windows).toEqual([true, false]);
});

test("sheets resize both ways, have a least size, and follow the font size", async ({ gm }) => {
  await button(await gm.sheet("Ilse Varga"), "Revolver").click();
  const item = gm.page.locator(".st-item");
  await expect(item).toHaveCSS("resize", "both");
  await item.evaluate(({ style }) => Object.assign(style, { width: "50px", height: "50px" }));
  expect(await item.boundingBox()).toMatchObject({ width: 448, height: 352 });
  await gm.page.getByLabel("Font size").selectOption("Large font");
  await expect(item).toHaveCSS("font-size", "17.5px");
});

test("notes show a way in, read roll data, and an open editor overwrites nobody", async ({ gm, ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga", "Notes");
  await gm.update("Ilse Varga", { "system.notes": "" });
  await expect(sheet).toContainText("Nothing is written yet");
  await button(sheet, "Edit text").click();
  await gm.update("Ilse Varga", { "system.notes": "<p>Level [[@level + 10]]</p>" });
  await type(sheet.getByLabel("Goal"), "Get paid");
  await expect.poll(() => gm.run(() => who("Ilse Varga").system.goal)).toBe("Get paid");
  await expect(await gm.sheet("Ilse Varga", "Notes")).toContainText("Level 11");

  await sheet.getByLabel("Text", { exact: true }).fill("Mine");
  await button(sheet, "Close window").click();
  await expect.poll(() => gm.run(() => who("Ilse Varga").system.notes)).toContain("Mine");
});

test("a tooltip gives a number's parts, and a name in it stays text", async ({ ilse }) => {
  await ilse.run(() =>
    who("Ilse Varga")
      .items.getName("Revolver")
      .update({ name: "<b>Iron</b>" })
      .then(() => {}),
  );
  const sheet = await ilse.sheet("Ilse Varga");
  await button(sheet, /^Attack with <b>/).hover();
  await expect(tooltip(ilse)).toHaveText(/^Attack with <b>Iron<\/b>, \+\d.*Shoot \+\d/);
  await sheet.locator(".st-stat", { hasText: "AC" }).first().hover();
  await expect(tooltip(ilse)).toContainText("DEX");
  await expect(sheet.locator("[title]")).toHaveCount(0);
});

test("a row's menu opens, posts, hands over, duplicates and deletes, as far as the user may", async ({
  gm,
  ilse,
  bram,
}) => {
  const sheet = await ilse.sheet("Ilse Varga", "Gear");
  const choose = async (name, entry) => {
    await row(sheet, name)
      .first()
      .click({ button: "right", position: { x: 4, y: 4 } });
    await button(menu(ilse), entry).click();
  };
  await choose("Revolver", "Duplicate");
  await choose("Revolver (copy)", "Post to chat");
  await expect(gm.card).toContainText("Revolver (copy)");
  await choose("Revolver (copy)", "Hand over");
  await button(ilse.dialog, "Cancel").click();
  await choose("Revolver (copy)", "Delete");
  await button(ilse.dialog, "Delete").click();
  await expect(row(sheet, "Revolver")).toHaveCount(1);
  await choose("Revolver", "Open");
  await expect(ilse.page.locator(".st-sheet")).toHaveCount(2);

  await gm.update("Ilse Varga", { "ownership.default": 2 });
  await row(await bram.sheet("Ilse Varga", "Gear"), "Revolver").click({ button: "right", position: { x: 4, y: 4 } });
  await expect(menu(bram).getByRole("button")).toHaveText(["Open", "Post to chat", "Hand over"]);
});

test("a long list can be searched, and the search outlasts a redraw", async ({ ilse }) => {
  await ilse.run(() =>
    who("Ilse Varga")
      .createEmbeddedDocuments(
        "Item",
        [..."ABCDEFGH"].map((name) => ({ name, type: "gear" })),
      )
      .then(() => {}),
  );
  const sheet = await ilse.sheet("Ilse Varga", "Gear");
  const search = sheet.getByRole("searchbox");
  await search.pressSequentially("REVO");
  await ilse.update("Ilse Varga", { "system.credits": 5 });
  await expect(sheet.getByLabel("Credits", { exact: true })).toHaveValue("5");
  await ilse.page.keyboard.type("L");
  await expect(search).toHaveValue("REVOL");
  await expect(sheet.locator(".st-row:visible .st-name")).toHaveText(["Revolver"]);
  await search.fill("harp");
  await expect(sheet.getByText("Nothing here matches.")).toBeVisible();
});

test("a timed effect is made in the dialog, and dragged to another actor and to an item @v13", async ({ gm }) => {
  const sheet = await gm.sheet("Ilse Varga", "Conditions");
  await button(sheet, "Add a condition").click();
  await gm.dialog.getByLabel("Name").fill("Focus");
  await expect(gm.dialog.getByLabel("Rounds", { exact: true })).toBeHidden();
  await gm.dialog.getByLabel("Lasts").selectOption("Some rounds");
  await gm.dialog.getByLabel("Rounds", { exact: true }).fill("2");
  await button(gm.dialog, "Add").click();
  await expect(row(sheet, "Focus")).toContainText("2 rounds left");

  const dataTransfer = await gm.page.evaluateHandle(() => new DataTransfer());
  await row(sheet, "Focus").dispatchEvent("dragstart", { dataTransfer });
  await button(sheet, "Gear").first().click();
  await button(sheet, "Revolver").click();
  await expect(gm.page.locator(".st-sheet")).toHaveCount(2);
  const [item, other] = [gm.page.locator(".st-sheet").nth(1), await gm.sheet("Bram Okoro", "Conditions")];
  for (const place of [item, other]) {
    await place.locator(".st-panel:visible").first().dispatchEvent("drop", { dataTransfer });
    await expect(row(place, "Focus")).toHaveCount(1);
  }
});

test("a click on the portrait shows it", async ({ ilse }) => {
  await button(await ilse.sheet("Ilse Varga"), "Show the picture").click();
  await expect(ilse.page.locator(".application:not(.st-sheet) img")).toHaveAttribute("src", /\.svg$/);
});

test("one failed template load leaves the log whole, and the next card tries again", async ({ gm }) => {
  await gm.say("/reaction");
  await expect(gm.cards).toHaveCount(1);
  await gm.page.route("**/templates/card.hbs", (route) => route.abort());
  await gm.reload();
  await expect(gm.page.locator("#chat")).toContainText("A secret roll");
  await gm.page.unrouteAll();
  await gm.say("/reaction");
  await expect(gm.card).toContainText("Reaction");
  gm.errors = gm.errors.filter((text) => !text.includes("ERR_FAILED"));
});
