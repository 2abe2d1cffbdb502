import { button, expect, test } from "./table.js";
import { Client, openTab } from "./client.js";

const LAPTOP = { width: 1366, height: 768 };

/** The share of the map that no window covers. */
const mapInView = (client) =>
  client.run(() => {
    const { left, top, width, height } = document.querySelector("#grid").parentElement.getBoundingClientRect();
    const points = Array.from({ length: 400 }, (_, index) => [
      left + (((index % 20) + 0.5) * width) / 20,
      top + ((Math.floor(index / 20) + 0.5) * height) / 20,
    ]);
    return (
      points.filter((point) => !document.elementFromPoint(...point)?.closest(".application")).length / points.length
    );
  });

test("a new player on a laptop lands a first hit in ten clicks with the map in view, and the next evening opens on its page @v13", async ({
  gm,
  browser,
  server,
}) => {
  await gm.run(async () => {
    const user = game.users.getName("Player 3");
    const actor = await Actor.create({ name: "Mara", type: "character", ownership: { [user.id]: 3 } });
    await canvas.scene.createEmbeddedDocuments("Token", [
      { ...sandbox.tokenDataOf(actor, canvas.scene), x: 300, y: 150 },
    ]);
  });
  const context = await browser.newContext({ viewport: LAPTOP });
  const mara = await Client.join(await openTab(context), server.url, "player3");
  let clicks = 0;
  const click = (target, options) => (clicks++, target.click(options));

  await click(button(mara.page, "Try a throw"));
  await expect(gm.card).toContainText("Notice");
  await click(button(mara.page, "Build a character"));
  await click(button(mara.page, /^Medic/));
  await mara.page.getByLabel("Goal").fill("Open a clinic");
  clicks++;
  await click(button(mara.page, "Finish as suggested"));
  await expect(gm.card).toContainText("Good at Heal");
  await expect(gm.card).toContainText("Open a clinic");
  const sheet = mara.page.locator(".st-small");
  await expect(mara.page.locator(".st-window")).toHaveCount(1);
  expect((await sheet.boundingBox()).width).toBe(300);
  expect(await mapInView(mara)).toBeGreaterThan(0.75);
  await click(mara.token("Dock guard 1"));
  await mara.dice(19, 6);
  await click(button(sheet, /^Attack with Semi-Auto/));
  await expect(mara.card.locator(".st-verdict")).toContainText("Hit");
  expect(clicks).toBeLessThanOrEqual(10);

  await button(gm.card, /^Apply/).click();
  await button(gm.page, "Party").click();
  await button(gm.page, "End session").click();
  await gm.dialog.getByLabel("What for").fill("A first night");
  await button(gm.dialog, "Draft the page").click();
  await button(gm.page, "Share it").click();
  await expect(gm.notice).toContainText("Session 1");
  await mara.reload();
  await expect(mara.page.locator(".journal")).toContainText(/3 XP each: A first night.*Fell: Dock guard 1/s);
  await mara.closeWindows();
  await expect(await mara.sheet("Mara")).toHaveClass(/st-small/);
  expect(mara.errors).toEqual([]);
  await context.close();
});

test("one click shrinks a sheet and another restores it, for that user alone", async ({ gm, ilse }) => {
  const guard = await gm.sheet("Dock guard 1");
  await button(guard, "Small sheet").click();
  await button(guard, /^Evasion/).click();
  await expect(gm.card).toContainText("Evasion save");
  await expect(await gm.sheet("Dock guard 2")).toHaveClass(/st-small/);
  await gm.closeWindows();

  const sheet = await ilse.sheet("Ilse Varga", "Gear");
  await button(sheet, "Small sheet").click();
  await sheet.locator("summary", { hasText: "Other skills" }).click();
  await button(sheet, /^Fix/).click();
  await expect(gm.card).toContainText("Fix untrained");
  await expect(await gm.sheet("Ilse Varga")).not.toHaveClass(/st-small/);
  await button(sheet, "Full sheet").click();
  await expect(sheet.getByRole("heading", { name: "Stowed" })).toBeVisible();
  expect((await sheet.boundingBox()).width).toBe(780);
});

test("shrinking a sheet keeps the notes being written, and a small sheet offers the level that is due @once", async ({
  ilse,
}) => {
  const sheet = await ilse.sheet("Ilse Varga", "Notes");
  await button(sheet.locator("[data-section=notes]"), "Edit text").click();
  await sheet.locator("prose-mirror.active [contenteditable=true]").fill("Owes Pruitt a drink");
  await button(sheet, "Small sheet").click();
  await expect.poll(() => ilse.run(() => who("Ilse Varga").system.notes)).toContain("Owes Pruitt a drink");
  await ilse.update("Ilse Varga", { "system.xp": 3 });
  await expect(button(sheet, "Gain level 2")).toBeVisible();
});

test("a term explains itself on hover and on focus, and leads to its rule @once", async ({ ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga");
  const tooltip = ilse.page.getByRole("tooltip");
  await button(sheet, /^Evasion/).hover();
  await expect(tooltip).toContainText("dive clear");
  await sheet.getByRole("link", { name: "Strain" }).focus();
  await ilse.page.keyboard.press("Shift+Tab");
  await expect(tooltip).toContainText("Armour Class is");
  await button(sheet, /^Shoot/).click();
  await ilse.card.getByRole("link", { name: /^Effect/ }).click();
  await expect(ilse.page.locator(".journal h2").first()).toHaveText(/Throws/);
});
