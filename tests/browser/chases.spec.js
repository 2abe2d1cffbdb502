import { button, expect, line, row, test } from "./table.js";

const chaseOf = ({ cards }) => cards.filter({ hasText: /(Chase|Dogfight): turn/ }).first();

async function press(client, name, ...dice) {
  await client.dice(...dice);
  await button(chaseOf(client), name).click();
}

test("a car chase of five turns", async ({ gm, ilse }) => {
  await gm.run(async () => {
    await Actor.create((await entry("vehicles", "grav-car")).toObject());
  });
  await gm.update("Ilse Varga", { "system.skills.pilot.level": 1 });
  await gm.run(() => game.starthrow.seat(who("Grav Car"), who("Ilse Varga"), "pilot"));
  await button(await gm.sheet("Grav Car"), "Start a chase").click();
  await gm.dialog.getByLabel("Patrol car").selectOption("Pursuer");
  await button(gm.dialog, "Start a chase").click();
  await gm.closeWindows();

  for (const turn of [1, 2, 3, 4, 5]) {
    await expect(chaseOf(ilse)).toContainText(`turn ${turn} of 5`);
    await expect(button(chaseOf(ilse), /^Throw for/)).toHaveCount(1);
    await press(ilse, "Throw for Grav Car: Pilot", 3, 3);
    await expect(line(chaseOf(gm), "Grav Car")).toContainText("6 · Pilot +1 · Speed +2");
    await press(gm, "Act for the rest", turn % 2 ? 3 : 6, 4);
    if (turn === 5) break;
    await expect(chaseOf(ilse)).toContainText(`${turn % 2 ? "Grav Car" : "Patrol car"} has the Advantage`);
    if (turn === 2) {
      await ilse.target("Patrol car");
      const sheet = await ilse.sheet("Ilse Varga");
      await expect(sheet).toContainText("Turret, no Advantage");
      await button(sheet, /^Attack with Laser/).click();
      await expect(ilse.card).toContainText("Turret, no Advantage −4");
      await ilse.closeWindows();
    }
    await press(gm, "Next turn");
  }
  await expect(chaseOf(ilse)).toContainText("The quarry escapes");
});

test("a dogfight, with two players at their stations", async ({ gm, ilse, bram }) => {
  await gm.run(async () => {
    const raider = await Actor.create((await entry("starships", "pirate-raider")).toObject());
    await canvas.scene.createEmbeddedDocuments("Token", [{ ...sandbox.tokenDataOf(raider, canvas.scene), x: 0, y: 0 }]);
    await game.starthrow.seat(who("Kestrel"), who("Ilse Varga"), "pilot");
    await game.starthrow.seat(who("Kestrel"), who("Bram Okoro"), who("Kestrel").items.getName("Beam Laser").id);
  });
  await gm.drop("Bram Okoro", row(await gm.sheet("Kestrel"), /./).filter({ hasText: "Sensors" }));
  await gm.closeWindows();
  await gm.select("Kestrel");
  await gm.target("Pirate Raider");
  await gm.say("/chase dogfight");

  await press(bram, /Sensors, for/, 6, 5);
  await expect(chaseOf(ilse)).toContainText(/Sensors\s*Help guns.*Effect \+/s);
  await press(ilse, /Kestrel: Pilot/, 6, 6);
  await press(gm, /Pirate Raider: Pilot/, 1, 1);
  await expect(chaseOf(bram)).toContainText(/Beam Laser.*Fire/s);
  await expect(chaseOf(bram)).toContainText(/Pirate Raider's turret at Kestrel\s*−4/);

  await bram.target("Pirate Raider");
  const sheet = await bram.sheet("Bram Okoro");
  await bram.dice(19);
  await button(sheet, /^Attack with Beam Laser/).click();
  await expect(gm.card).toContainText(/Carried: Sensors \+1/);
  await button(gm.card, /^Apply/).click();
  await expect.poll(() => gm.hp("Pirate Raider")).toBeLessThan(25);

  // The log has moved on, so Ilse plays the next turn from her sheet.
  await press(gm, "Next turn");
  await button(await ilse.sheet("Ilse Varga"), "Show the chase").click();
  const window = ilse.page.locator(".st-card-window");
  await ilse.dice(6, 6, 6, 6);
  await button(window, /Kestrel: Pilot/).click();
  await press(gm, "Act for the rest", 1, 1);
  await button(window, /Break off/).click();
  await expect(chaseOf(bram)).toContainText("The quarry escapes");
});

test("a GM takes the Cepheus list, and one player carries another's throw", async ({ gm, ilse, bram }) => {
  await gm.sidebar("Settings");
  await button(gm.page, "Edit the skill list").click();
  await button(gm.page, "Use the Cepheus preset").click();
  await expect(gm.page.getByLabel("Name of Gun Combat")).toBeVisible();

  await ilse.dice(6, 6);
  await button(await ilse.sheet("Ilse Varga"), /Zero-G/).click();
  await button(bram.card, /^Carry \+1/).click();
  const sheet = await bram.sheet("Bram Okoro");
  await expect(sheet.locator(".st-pending")).toContainText("Zero-G by Ilse Varga");
  await button(sheet, /Gun Combat/)
    .first()
    .click();
  await expect(ilse.card).toContainText("Carried: Zero-G by Ilse Varga +1");
  await expect(sheet.locator(".st-pending")).toHaveCount(0);
});
