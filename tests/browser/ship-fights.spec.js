import { button, expect, test } from "./table.js";

const chaseOf = ({ cards }) => cards.filter({ hasText: /Dogfight: turn/ }).first();

async function press(client, name, ...dice) {
  await client.dice(...dice);
  await button(chaseOf(client), name).click();
}

test("three players break a raider's drive, hail it into surrender, board it and take cover @v13", async ({
  gm,
  ilse,
  bram,
  join,
}) => {
  const tam = await join("player3");
  await gm.run(async () => {
    const [api, ship, user] = [game.starthrow, who("Kestrel"), game.users.getName("Player 3")];
    const pilot = await Actor.create({
      ...(await entry("characters", "expert")).toObject(),
      ownership: { [user.id]: 3 },
    });
    await api.seat(ship, pilot, "pilot");
    await api.seat(ship, who("Ilse Varga"), "captain");
    await api.seat(ship, who("Bram Okoro"), ship.items.getName("Beam Laser").id);
    await api.chase(ship, await Actor.create((await entry("starships", "pirate-raider")).toObject()), {
      dogfight: true,
    });
  });

  await press(tam, "Throw for Kestrel: Pilot", 6, 6);
  await expect(button(chaseOf(gm), "Throw for Kestrel: Pilot")).toHaveCount(0);
  await press(gm, "Act for the rest", 1, 1, 1);
  await expect(bram.card).toContainText("Coilgun Turret");
  await press(bram, /^Aim Beam Laser/, 20, 3);
  await bram.dialog.getByLabel("Drive", { exact: true }).check();
  await button(bram.dialog, "Choose").click();
  await expect(gm.card).toContainText(/Aimed at Drive.*Hit: Pirate Raider/s);
  await button(gm.card, /^Apply/).click();
  const window = ilse.page.locator(".st-card-window");
  await expect(window).toContainText("Drive out");
  await ilse.dice(6, 6);
  await button(window, /to hail/).click();
  await gm.dice(3, 4);
  await button(gm.page.locator(".st-card-window"), "Check morale").click();
  await expect(window).toContainText("Surrender: Pirate Raider");

  await button(gm.page.locator(".st-card-window"), "Board Pirate Raider").click();
  await expect(bram.token("Bram Okoro")).toBeVisible();
  await expect(window).toHaveCount(0);
  await expect(gm.token("Pirate Raider crew 1")).toBeVisible();
  await expect(bram.token("Pirate Raider crew 1")).toHaveCount(0);
  await bram.closeWindows();
  await button(bram.page.locator("#grid"), "Door").nth(7).dispatchEvent("click");
  await bram.move("Bram Okoro", 8, 6);
  await gm.closeWindows();
  await gm.target("Bram Okoro");
  await gm.select("Pirate Raider crew 1");
  await gm.say("/attack");
  await expect(bram.card).toContainText(/(Typical|Perfect) cover −\d/);
});
