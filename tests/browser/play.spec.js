// What a table meets around the arithmetic: targets that are left over, slips of the mouse, and long names.
import { button, expect, row, test, type } from "./table.js";

test("a player is asked about a friend who is still targeted, and takes back the shot", async ({ gm, ilse }) => {
  await ilse.target("Bram Okoro");
  const sheet = await ilse.sheet("Ilse Varga");
  const rounds = () => gm.run(() => who("Ilse Varga").items.getName("Laser Rifle").system.rounds);
  const before = await rounds();
  await button(sheet, /^Attack with Laser Rifle/).click();
  await expect(ilse.dialog).toContainText("Bram Okoro is on the same side.");
  await expect(ilse.dialog.locator(".st-tick").first()).toHaveText("Bram Okoro");
  await ilse.dialog.getByLabel("Dock guard 1").check();
  await button(ilse.dialog, "Choose").click();
  await expect(gm.card).toContainText("Dock guard 1");
  expect([await rounds(), await ilse.run(() => game.user.targets.size)]).toEqual([before - 1, 0]);
  await button(ilse.card, "Undo: give back what this spent").click();
  await expect.poll(rounds).toBe(before);
});

test("a player types a sum into her credits", async ({ ilse }) => {
  const credits = (await ilse.sheet("Ilse Varga")).getByLabel("Credits", { exact: true }).first();
  await type(credits, "60*240");
  await expect(credits).toHaveValue("14,400");
});

test("the HUD opens on a token that has no actor @v13", async ({ gm }) => {
  await gm.run(() =>
    canvas.scene
      .createEmbeddedDocuments("Token", [{ name: "Crate", x: 0, y: 0, texture: { src: who("Kestrel").img } }])
      .then(() => {}),
  );
  await gm.token("Crate").click({ button: "right" });
  await expect(gm.page.locator(".pop-up")).toBeVisible();
});

test("a long name, a full basket and five kinds of foe all fit @once", async ({ gm }) => {
  const ship = await gm.sheet("Kestrel", "Hold");
  await gm.update("Kestrel", { name: "The Most Serene and Entirely Legitimate Merchant Vessel ".repeat(3) });
  await expect(ship).toContainText("Serene");
  expect((await ship.locator(".st-band").boundingBox()).height).toBeLessThan(190);

  await button(ship, "Shop").first().click();
  const shop = gm.page.locator(".st-shop");
  for (let index = 0; index < 8; index++)
    await shop.locator("[data-section=wares] .st-controls button").nth(index).click();
  const boxes = shop.locator(".st-basket .st-row input");
  await expect(boxes).toHaveCount(8);
  const [first, second] = await Promise.all([0, 1].map((index) => boxes.nth(index).boundingBox()));
  expect(second.y).toBeGreaterThanOrEqual(first.y + first.height);

  await gm.closeWindows();
  await gm.select("Dock guard 1");
  await gm.say("/forecast");
  const forecast = gm.page.locator(".st-forecast");
  for (const foe of ["Sergeant Pruitt", "Patrol car", "Armoured car", "Gravtank"]) await gm.drop(foe, forecast);
  await expect(forecast.locator(".st-squad")).toHaveCount(5);
  await expect(forecast.locator(".st-squad").last()).toBeInViewport({ ratio: 0.99 });
});

test("the GM changes what a pasted block is read as", async ({ gm }) => {
  await button(gm.page, "Import").click();
  const importer = gm.page.locator(".st-importer");
  await importer
    .getByLabel("Or paste")
    .fill(
      "Lise Okafor\nFemale, age 34\nUPP: 958A76\n\nSkiff\nHP: 15, AC: 11, Speed: 3\nCrew: 1/20, Hull Class: Fighter",
    );
  await button(importer, "Preview").click();
  await expect(row(importer, "Skiff")).toContainText("Starship");
  await row(importer, "Skiff").getByLabel("Read as").selectOption("Vehicle");
  await button(importer, "Import 2 actors").click();
  await expect
    .poll(() => gm.run(() => ["Lise Okafor", "Skiff"].map((name) => who(name)?.type)))
    .toEqual(["character", "vehicle"]);
});
