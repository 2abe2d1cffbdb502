import { button, expect, pick, row, test } from "./table.js";

const GUARDS = [1, 2, 3].map((number) => `Dock guard ${number}`);

test("a crew loots, sells, buys cargo, takes a mortgage, jumps until it falls due, sells, and undoes a jump", async ({
  gm,
  ilse,
}) => {
  await gm.run(async (guards) => {
    await who("Kestrel").update({ "ownership.default": 3, "system.credits": 9000 });
    await game.starthrow.seat(who("Kestrel"), who("Ilse Varga"), "pilot");
    await game.starthrow.pay(who(guards[0]), 100);
    await game.starthrow.damage(guards.map(who), "30", { apply: true });
  }, GUARDS);
  const expectBooks = (...books) =>
    expect
      .poll(() =>
        gm.run(() => [
          who("Ilse Varga").system.credits,
          who("Kestrel").system.credits,
          who("Kestrel").system.fuel.value,
          game.time.worldTime / 86_400,
        ]),
      )
      .toEqual(books);

  await gm.select(...GUARDS, "Dock guard 4");
  await button(gm.page, "Loot").click();
  await expect(ilse.card).toContainText("3 × Semi-Auto Pistol");
  await button(ilse.card, "Take one Semi-Auto Pistol").click();
  await expect(ilse.card).toContainText("2 × Semi-Auto Pistol");
  await button(gm.card, "Split evenly").click();
  await button(ilse.card, "The rest to the ship").click();
  await expect(ilse.card).toContainText("Kestrel: 2 × Semi-Auto Pistol");
  await expectBooks(420, 9000, 2, 0);

  const ship = await ilse.sheet("Kestrel", "Hold");
  await button(ship, "Shop").click();
  const shop = ilse.page.locator(".st-shop");
  await button(shop, "Price").click();
  await button(shop, "Price").click();
  await expect(shop.locator(".st-row").first()).not.toContainText("Bullets");
  await shop.getByLabel("Kind").selectOption("Fittings");
  await expect(shop.locator(".st-sorters button")).toHaveText(["Name", "Price"]);
  await button(shop, "Sell").click();
  await shop.getByLabel("Search").fill("pistol");
  await expect(shop.locator("[data-section=wares] .st-row:visible")).toHaveCount(1);
  for (const quantity of ["1", "2"]) {
    await button(shop, "Sell Semi-Auto Pistol").click();
    await expect(shop.getByLabel("Quantity of Semi-Auto Pistol")).toHaveValue(quantity);
  }
  await button(shop, "Sell for 75 Cr").click();
  await expect(gm.card).toContainText("Sold: 2 × Semi-Auto Pistol");
  await button(shop, "Close window").click();
  await expectBooks(420, 9075, 2, 0);

  await button(ship, "Add cargo").click();
  for (const [label, text] of Object.entries({
    Name: "Seed grain",
    Amount: "20",
    Destination: "Harrow",
    "Price paid": "4,000",
  }))
    await ilse.dialog.getByLabel(label, { exact: true }).fill(text);
  await button(ilse.dialog, "Add").click();
  await expectBooks(420, 5075, 2, 0);

  await ilse.sheet("Kestrel", "Account");
  await button(ship, "Mortgage").click();
  await ilse.dialog.getByLabel("Amount").fill("3000");
  await button(ilse.dialog, "Add").click();
  await expect(row(ship, "Mortgage")).toContainText("Every 30 days · Next: Day 31");

  // Off course twice and then on course: 12, 12 and 6 days.
  await ilse.sheet("Kestrel", "Bridge");
  async function jump(dice, says) {
    await button(ship, "Jump").click();
    await expect(ilse.dialog).toContainText(says);
    await ilse.dice(...dice);
    await button(ilse.dialog, "Jump").click();
    await button(gm.card, "Carry out what waits").click();
  }
  await jump([3, 3], "2 → 1");
  await expectBooks(420, 4835, 1, 12);
  await jump([3, 3], "1 → 0");
  await expectBooks(420, 4595, 0, 24);
  await button(ship, "Jump").click();
  await expect(ilse.notice).toContainText("Kestrel has no fuel");
  await pick(ship, "Port", "Refuel");
  await expectBooks(420, 3595, 2, 24);
  await jump([6, 6], /Mortgage\s*−3,000 Cr/);
  await expectBooks(420, 475, 1, 30);

  await ilse.sheet("Kestrel", "Hold");
  await button(ship, "Sell Seed grain").click();
  await ilse.dialog.getByLabel("Price for all of that").fill("6500");
  await button(ilse.dialog, "Sell").click();
  await expect(ilse.card).toContainText(/Profit\s*\+2,500 Cr/);
  await expectBooks(420, 6975, 1, 30);
  // Two dealings of one ship at once are exclusive, so the sale has to be over.
  await expect(button(gm.card, "Undo")).toBeVisible();

  await button(gm.cards.filter({ hasText: "On course" }), "Undo").click();
  await expectBooks(420, 10_095, 2, 24);
  await ilse.sheet("Kestrel", "Account");
  await expect(row(ship, /Jump:.*Mortgage/)).toContainText(/Player 1.*Undone.*Day 25.*−3,120 Cr/s);
});

test("a GM stocks and posts a shop, and a player buys its last shotgun", async ({ gm, ilse }) => {
  await gm.say("/shop");
  await button(gm.page, "Buy Shotgun").click();
  await button(gm.page, "Post a shop").click();
  await gm.dialog.getByLabel("Name").fill("Marsh <b>Arms</b>");
  await gm.dialog.getByLabel("Sells at").fill("150");
  await button(gm.dialog, "Post a shop").click();
  await button(ilse.card, "Go in").click();
  const shop = ilse.page.locator(".st-shop");
  await expect(shop.locator(".st-row")).toHaveCount(1);
  await button(shop, "Buy Shotgun").click();
  await button(shop, "Pay 75 Cr").click();
  await expect(ilse.cards.first()).toContainText(/Marsh <b>Arms<\/b>.*Sold out.*Ilse Varga: Shotgun/s);
  await expect(ilse.card).toContainText(/Shotgun\s*−75 Cr/);
  await expect(shop.locator(".st-row")).toHaveCount(0);
  await expect.poll(() => ilse.run(() => who("Ilse Varga").system.credits)).toBe(295);

  await button(ilse.card, "Undo").click();
  await expect(shop.locator(".st-row")).toHaveCount(1);
  await expect.poll(() => ilse.run(() => who("Ilse Varga").system.credits)).toBe(370);
});
