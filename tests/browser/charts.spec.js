import { button, expect, row, test } from "./table.js";

const SUBSECTOR = `# Name: The Lane
Hex\tName\tUWP\tRemarks\tZone\tPBG
0302\tHarrow\tB564733-9\tAg Ri\t\t502
0303\tPennyweight\tX000200-8\tAs\t\t100
0304\tBrine\tD210444-7\t\tA\t300
0305\tTallow\tA877956-C\tHi In\t\t701
0808\t<b>Far</b>\t???????-?\t\t\t000
not a world`;

const chartOf = (client) => client.page.locator(".st-chart");
const sideOf = (client) => chartOf(client).locator("[data-section=world]");
const world = (client, name) => chartOf(client).locator(".st-world b", { hasText: name });
const hexOf = (client) => client.run(() => who("Kestrel").system.place.hex);

async function placeOnNew(gm) {
  await gm.run(async (text) => {
    const { chart } = await game.starthrow.importChart(text);
    await game.starthrow.place(who("Kestrel"), chart, "0302");
  }, SUBSECTOR);
}

test("the GM imports a subsector, and a player flies three jumps with a fuel stop and undoes the last @v13 @firefox", async ({
  gm,
  ilse,
}) => {
  await gm.sidebar("Items");
  await button(gm.page, "Import a chart").click();
  const importer = gm.page.locator(".st-importer");
  await importer.getByLabel("Or paste").fill(SUBSECTOR);
  await button(importer, "Preview").click();
  await expect(importer.getByRole("alert")).toContainText("Line 8 is not a world");
  await row(importer, "<b>Far</b>").getByLabel("Port").selectOption("E");
  await button(importer, "Import the chart").click();
  await expect(chartOf(gm).locator(".st-world").last()).toHaveText("E<b>Far</b>");
  await world(gm, "Harrow").click();
  await button(sideOf(gm), "Put a ship here").click();
  await gm.dialog.getByLabel("Kestrel").check();
  await button(gm.dialog, "Choose").click();
  await gm.update("Kestrel", { "system.credits": 2000 });

  await button(await ilse.sheet("Kestrel"), "Harrow").click();
  await world(ilse, "Tallow").click();
  await expect(sideOf(ilse)).toContainText(
    /From Harrow\s*3 jumps\s*Days\s*18, or more.*Refuel at\s*Brine\s*Fuel and life support\s*500 Cr/s,
  );
  for (const leg of ["Jump to Pennyweight", "Jump to Brine", "Refuel first, for 500 Cr", "Jump to Tallow"]) {
    await ilse.dice(6, 6);
    await button(sideOf(ilse), leg).click();
  }
  await expect(gm.card).toContainText("Arrived: Tallow");
  await button(ilse.card, "Undo").click();
  await expect(sideOf(ilse)).toContainText("From Brine");
  expect(await gm.run(() => ({ ...who("Kestrel").system.tank, credits: who("Kestrel").system.credits }))).toEqual({
    value: 1,
    max: 2,
    credits: 1500,
  });
});

test("a player finds a world by keyboard, search and list, and pans and zooms @once @firefox", async ({ gm, ilse }) => {
  await placeOnNew(gm);
  await ilse.say("/chart");
  const [map, title] = [chartOf(ilse).getByRole("application"), sideOf(ilse).getByRole("heading").first()];
  await map.press("ArrowDown");
  await expect(title).toHaveText("Pennyweight");
  await map.press("ArrowRight");
  await expect(title).toHaveText("Empty space");
  await map.press("Home");
  await expect(title).toHaveText("Harrow");
  await chartOf(ilse).getByLabel("Search").pressSequentially("tall");
  await expect(chartOf(ilse).locator("[data-section=list] .st-row")).toHaveCount(1);
  await ilse.page.keyboard.press("Enter");
  await expect(title).toHaveText("Tallow");
  await button(chartOf(ilse), "List").click();
  await button(chartOf(ilse), "Brine").click();
  await expect(sideOf(ilse)).toContainText("Amber zone");
  await button(chartOf(ilse), "List").click();

  const before = await world(ilse, "Harrow").boundingBox();
  await ilse.page.mouse.move(before.x + 150, before.y);
  await ilse.page.mouse.down();
  await ilse.page.mouse.move(before.x + 200, before.y + 30, { steps: 3 });
  await ilse.page.mouse.up();
  expect(Math.round((await world(ilse, "Harrow").boundingBox()).x - before.x)).toBe(50);
  await button(chartOf(ilse), "Zoom in").click();
  expect((await world(ilse, "Harrow").boundingBox()).width).toBeGreaterThan(before.width * 1.3);
  await expect(title).toHaveText("Brine");
});

test("the GM adds, changes, moves, hides and deletes worlds, and a player's chart follows @firefox", async ({
  gm,
  ilse,
}) => {
  await placeOnNew(gm);
  for (const client of [gm, ilse]) await client.say("/chart");
  // Firefox tells of a change only in the window that has the focus.
  await gm.page.bringToFront();
  const map = chartOf(gm).getByRole("application");
  await chartOf(gm).locator(".st-mode").click();
  await map.press("ArrowRight");
  await button(sideOf(gm), "Add a hidden world").click();
  await sideOf(gm).getByRole("textbox", { name: "Name" }).selectText();
  await gm.page.keyboard.type("Lair");
  await gm.page.keyboard.press("Tab");
  await sideOf(gm).getByLabel("GM's notes").fill("Pira");
  await gm.run(() => game.items.contents[0].update({ "system.worlds.0402.tl": 9 }).then(() => {}));
  await expect(sideOf(gm)).toContainText("TL9");

  await gm.page.keyboard.type("tes");
  await gm.page.keyboard.press("Tab");
  await expect.poll(() => gm.run(() => game.items.contents[0].system.worlds["0402"].notes)).toBe("Pirates");
  await expect(world(gm, "Lair")).toBeVisible();
  await expect(chartOf(ilse)).not.toContainText("Lair");
  await button(sideOf(gm), "Reveal").click();
  await world(ilse, "Lair").click();
  await expect(sideOf(ilse)).toContainText("Lair");
  await expect(chartOf(ilse)).not.toContainText("Pirates");

  await world(gm, "Harrow").click();
  await button(sideOf(gm), "Move").click();
  await expect(map).toBeFocused();
  await map.press("ArrowLeft");
  await map.press("Enter");
  await expect.poll(() => hexOf(ilse)).toBe("0202");
  await button(sideOf(gm), "Delete").click();
  await button(gm.dialog, "Delete").click();
  await expect(world(ilse, "Harrow")).toHaveCount(0);
  await gm.drop("Kestrel", world(gm, "Tallow"));
  await expect.poll(() => hexOf(ilse)).toBe("0305");

  await ilse.closeWindows();
  await ilse.say("/jump brine");
  await button(ilse.dialog, "Jump").click();
  await expect(gm.card).toContainText("Arrived: Brine");
});

test("one click makes a chart @once", async ({ gm }) => {
  await gm.sidebar("Items");
  await button(gm.page, "New chart").click();
  await chartOf(gm).locator(".st-world b").nth(19).click();
  await expect(sideOf(gm).locator(".st-text").first()).toContainText(/\w+\. \w+/);
});
