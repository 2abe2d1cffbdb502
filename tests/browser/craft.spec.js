import { button, expect, pick, row, test, type } from "./table.js";

const stat = (sheet, label) => sheet.locator(".st-stat:visible").filter({ hasText: label }).first();

// These hold the numbers of a hull, which a broken system would change by chance.
test.beforeEach(({ gm }) => gm.set("shipSystems", false));

const OBSERVED = { "ownership.default": 2 };

test("a frigate is built from a hull, and its totals follow its class", async ({ gm }) => {
  const parts = await gm.run(async () => {
    await Actor.create({ name: "Heron", type: "starship", system: { hullClass: "fighter" } });
    const keys = ["beam-laser", "workshop", "fuel-scoops", "cargo-space", "augmented-plating"];
    return Promise.all(keys.map(async (key) => ({ key, ...(await entry("fittings", key)).system.toObject() })));
  });
  const sheet = await gm.sheet("Heron", "Build");

  await test.step("a hull and fittings are dropped", async () => {
    await gm.drop("starships/free-merchant", sheet);
    await button(gm.dialog, "Use this hull").click();
    for (const [index, { key }] of parts.entries()) {
      await gm.drop(`fittings/${key}`, sheet);
      await expect(sheet.locator(".st-table .st-row")).toHaveCount(index + 1);
    }
    await type(sheet.getByLabel("Quantity of Cargo Space"), "3");
  });

  const sum = (figure, mark, times) =>
    parts.reduce(
      (total, part) =>
        total +
        (part.key === "cargo-space" ? 3 : 1) *
          (part.mount ? (part.mount[figure] ?? part.price) : Math.ceil(part[figure] * (part[mark] ? times : 1))),
      0,
    );

  await test.step("the totals of a frigate", async () => {
    await expect(stat(sheet, "Power")).toContainText(new RegExp(`${sum("power", "scalesPower", 2)}\\s*/ 10`));
    await expect(stat(sheet, "Mass")).toContainText(new RegExp(`${sum("mass", "scalesMass", 2)}\\s*/ 15`));
    await expect(sheet).toContainText(
      `With the hull, ${(500_000 + sum("cost", "scalesCost", 10)).toLocaleString("en")} Cr`,
    );
    await expect(stat(sheet, "Hold")).toContainText("/ 60");
    await expect(stat(sheet, /^\s*AC/)).toContainText(`${14 + parts[4].gives.ac}`);
  });

  await test.step("another class", async () => {
    await gm.update("Heron", { "system.hullClass": "cruiser", "system.mass": 4 });
    await expect(row(sheet, "Workshop")).toContainText("Mass 0.5 ×3 for a cruiser, rounded up to 2");
    await expect(stat(sheet, "Mass")).toContainText(`${sum("mass", "scalesMass", 3) - 4} over`);
    await expect(stat(sheet, "Hold")).toContainText("/ 600");
    await gm.update("Heron", { "system.hullClass": "fighter" });
    await expect(row(sheet, "Workshop")).toContainText("Needs Frigate class");
    expect(await gm.run(() => who("Heron").items.getName("Workshop").system.toObject().mass)).toBe(0.5);
  });
});

test("the hold takes fractions and vehicles, and refuses nonsense", async ({ gm }) => {
  const sheet = await gm.sheet("Kestrel", "Hold");

  await test.step("cargo and a vehicle", async () => {
    await button(sheet, "Add cargo").click();
    await gm.dialog.getByLabel("Amount").fill("-3");
    await button(gm.dialog, "Add").click();
    await expect(gm.dialog).toContainText("Amount must be at least 0");
    await gm.dialog.getByLabel("Amount").fill("0,5");
    await gm.dialog.getByLabel("Measured in").selectOption("Cubic metres");
    await button(gm.dialog, "Add").click();
    await expect(sheet.locator("[data-section=cargo]")).toContainText("81.5 t");
    await gm.drop("Gravtank", sheet);
    await expect(sheet.locator("[data-section=cargo]")).toContainText("56.5 t");
    await gm.drop("Kestrel", sheet);
    await expect(gm.notice).toContainText("cannot go into its own hold");
    await button(sheet, "Unload Water filters").click();
    await button(gm.dialog, "Delete").click();
    await expect(sheet.locator("[data-section=cargo]")).toContainText("96.5 t");
  });

  await test.step("a rifle is mounted, and a fitting adds hull", async () => {
    const guns = () => sheet.locator("[data-section=mounted] .st-row").count();
    await gm.run(() =>
      game.starthrow.transfer(who("Bram Okoro"), who("Kestrel"), 1, who("Bram Okoro").items.getName("Combat Rifle")),
    );
    await expect(row(sheet, "Combat Rifle")).toBeVisible();
    expect(await guns()).toBe(1);
    await button(sheet, "Mount Combat Rifle").click();
    await expect.poll(guns).toBe(2);
    await gm.drop("fittings/buffer-compartments", sheet);
    await button(gm.dialog, "Take free").click();
    await expect(sheet.getByLabel("Hull", { exact: true })).toHaveValue("40");
  });
});

test("a seated gunner fires with their own numbers, as a player who only observes the craft", async ({
  gm,
  bram,
  server,
}) => {
  await gm.update("Kestrel", OBSERVED);
  const deck = await gm.sheet("Kestrel");

  await test.step("from the ship's sheet and from their own", async () => {
    const ship = await bram.sheet("Kestrel");
    await expect(button(ship, /^Attack with Beam/)).toBeDisabled();
    await gm.drop("Bram Okoro", row(deck, "Beam Laser"));
    await expect(row(ship, "Beam Laser")).toContainText("Bram Okoro");
    const stored = () => JSON.stringify(server.world().Actor.find(({ name }) => name === "Kestrel"));
    const before = stored();
    await bram.target("Gravtank");
    await bram.dice(18, 3, 18, 3);
    await button(ship, "Attack with Beam Laser, +3").click();
    await expect(gm.card).toContainText(/On Kestrel.*Shoot \+1.*Class \+1.*DEX \+1.*Hit: Gravtank/s);
    await button(ship, "Hold").click();
    await button(await bram.sheet("Bram Okoro"), "Attack with Beam Laser, +3").click();
    await expect(gm.cards).toHaveCount(2);
    expect(await gm.card.innerText()).toBe(await gm.cards.first().innerText());
    expect(stored()).toBe(before);
    await gm.update("Bram Okoro", { "system.skills.shoot.level": 3 });
    await expect(button(deck, "Attack with Beam Laser, +5")).toBeVisible();
  });

  await test.step("with no token, and after the gunner is deleted", async () => {
    await gm.run(async () => {
      await canvas.scene.tokens.getName("Bram Okoro").delete();
      await game.starthrow.attack(who("Bram Okoro").items.getName("Combat Rifle"), { targets: [who("Gravtank")] });
    });
    expect(await gm.run(() => last().system.rows[0].situation.distance)).toBe(20);
    await gm.run(() =>
      who("Bram Okoro")
        .delete()
        .then(() => {}),
    );
    await expect(row(deck, "Beam Laser")).toContainText("Nobody, crew +1");
  });
});

test("a vehicle's AC follows its driver, and its wreck lists who was aboard", async ({ gm }) => {
  await gm.select("Dock guard 2", "Dock guard 3");
  const sheet = await gm.sheet("Patrol car");
  await expect(stat(sheet, /^\s*AC/)).toContainText("7");
  await button(sheet, "Seat selected").click();
  await sheet.getByLabel("Moving").check();
  await expect(stat(sheet, /^\s*AC/)).toContainText("12");
  await button(sheet, "Pilot +1").click();
  await expect(gm.page.locator(".chat-message").last()).toContainText(/Dock guard 2.*Throw Pilot/s);
  await type(sheet.getByLabel("Hull"), "0");
  await expect(gm.card).toContainText(/Wrecked.*Aboard: Dock guard 2.*Aboard: Dock guard 3/s);
  await button(sheet, "Repair").click();
  await gm.dialog.getByLabel("Dice").fill("5");
  await button(gm.dialog, "Roll").click();
  await expect.poll(async () => [await gm.hp("Patrol car"), await gm.statuses("Patrol car")]).toEqual([5, []]);
});

test("a ship on the ground is shot with each class of weapon", async ({ gm }) => {
  const sheet = await gm.sheet("Kestrel");
  const shoot = (system, face = 1) =>
    gm.run(
      async ([numbers, d20]) => {
        sandbox.dice(d20);
        await game.starthrow.attack(await arm(who("Dock guard 1"), { damage: "12", ...numbers }), {
          targets: [who("Kestrel")],
        });
      },
      [system, face],
    );

  await test.step("each class of weapon, and sustained fire", async () => {
    await expect(sheet).toContainText(/Small arms no\s*TL3 heavy no\s*TL4 heavy half − 2\s*Ship gun full − 2/);
    for (const [system, text] of [
      [{ traits: ["heavy"], tl: 3 }, "Impervious"],
      [{ traits: ["heavy"], tl: 4 }, "Apply 4 damage"],
      [{ traits: ["shipGun"] }, "Apply 10 damage"],
      [{ tl: 4 }, "1d6 for each ten minutes"],
    ]) {
      await shoot(system);
      await expect(gm.card).toContainText(new RegExp(`Hit: Kestrel\\s*cannot be missed.*${text}`, "s"));
    }
    await button(gm.card, "Roll sustained fire").click();
    await gm.dialog.getByLabel("Minutes of fire").fill("25");
    await gm.dice(1, 2);
    await button(gm.dialog, "Roll damage").click();
    await button(gm.card, "Apply 3 damage").click();
  });

  await test.step("hazards, a hit from inside, and flight", async () => {
    for (const [control, dice, dealt] of [
      ["Hazard of space", [3, 3], 4],
      ["Hit from inside", [2, 4, 4], 5],
    ]) {
      await pick(sheet, "Under fire", control);
      await gm.dice(...dice);
      await button(gm.dialog, "Roll damage").click();
      await button(gm.card, `Apply ${dealt} damage`).click();
    }
    await expect.poll(() => gm.hp("Kestrel")).toBe(8);
    await sheet.getByLabel("Flight state").selectOption("Flying low");
    await expect(stat(sheet, "AC from the ground")).toContainText("15");
    await shoot({}, 13);
    await expect(gm.card).toContainText(/Miss: Kestrel\s*vs AC 15/);
  });
});

test("a battery run ends clear, or crippled", async ({ gm, ilse }) => {
  const sheet = await gm.sheet("Kestrel");
  const fly = async (run, round, ...dice) => {
    await ilse.dice(...dice);
    await button(run, `Roll for Round ${round}`).click();
  };
  const begin = async (index) => {
    await pick(sheet, "Under fire", "Battery run");
    await gm.dialog.getByLabel("9+").check();
    await button(gm.dialog, "Ask").click();
    return ilse.cards.filter({ hasText: "Battery run: Kestrel" }).nth(index);
  };

  await test.step("clear", async () => {
    await gm.drop("Ilse Varga", sheet.locator("[data-seat=pilot]"));
    await expect(row(sheet, "Pilot")).toContainText("Ilse Varga");
    const first = await begin(0);
    await fly(first, 1, 6, 6);
    await fly(first, 2, 1, 1, 5, 6);
    await button(gm.card, "Apply 11 damage").click();
    await fly(first, 3, 5, 5);
    await expect(first).toContainText(/Effect \+2.*Effect −8.*Effect \+0.*Clear/s);
  });

  await test.step("crippled", async () => {
    const second = await begin(1);
    await fly(second, 1, 1, 1, 5, 4);
    await button(gm.card, "Apply 9 damage").click();
    await expect(second).toContainText("Crippled");
    await expect(button(second, /^Roll for/)).toHaveCount(0);
    await expect(gm.card).toContainText("Aboard: Ilse Varga");
  });
});

test("part of a stack is handed over through the GM, who can undo it", async ({ gm, ilse }) => {
  await gm.update("Kestrel", OBSERVED);
  const cells = () =>
    gm.run(() =>
      ["Ilse Varga", "Kestrel"].map((name) =>
        who(name)
          .items.filter((item) => item.name === "Power Cell")
          .reduce((sum, { system }) => sum + system.quantity, 0),
      ),
    );
  const [, aboard] = await cells();

  await test.step("the move", async () => {
    const sheet = await ilse.sheet("Ilse Varga", "Gear");
    await button(sheet, "Hand over Power Cell").click();
    await ilse.dialog.getByRole("combobox").selectOption("Kestrel");
    await ilse.dialog.getByLabel("Amount").fill("4");
    await button(ilse.dialog, "Move").click();
    await expect(ilse.dialog).toContainText("Ilse Varga has only 3 of that");
    await ilse.dialog.getByLabel("Amount").fill("2");
    await button(ilse.dialog, "Move").click();
    expect(await cells()).toEqual([3, aboard]);
    await button(gm.card, "Complete the move").click();
    await expect(ilse.card).toContainText("Moved");
    expect(await cells()).toEqual([1, aboard + 2]);
  });

  await test.step("the undo", async () => {
    await button(gm.card, "Undo").click();
    await expect(ilse.card).toContainText("Undone");
    await expect.poll(cells).toEqual([3, aboard]);
  });
});

test("a player who only observes the ship takes a seat through the GM", async ({ gm, ilse }) => {
  await gm.update("Kestrel", OBSERVED);
  const sheet = await ilse.sheet("Kestrel");
  await ilse.drop("Ilse Varga", row(sheet, "Beam Laser"));
  await expect(gm.card).toContainText(/Ilse Varga.*Kestrel.*Beam Laser/s);
  await button(gm.card, "Allow it").click();
  await expect(row(sheet, "Beam Laser")).toContainText("Ilse Varga");
  await button(sheet, "Unseat Ilse Varga").click();
  await button(gm.card, "Decline").click();
  await expect(ilse.card).toContainText("Not allowed");
});
