import { button, expect, pick, row, test, type } from "./table.js";

const GUARDS = [1, 2, 3, 4].map((number) => `Dock guard ${number}`);

async function resupply(sheet) {
  for (const name of ["Gear", "Resupply", "Play"]) await button(sheet.locator(".window-content"), name).first().click();
}

test("two characters fight four guards, from initiative to the ammo check, by clicks alone", async ({
  gm,
  ilse,
  bram,
}) => {
  await test.step("initiative", async () => {
    await gm.select("Ilse Varga", "Bram Okoro", ...GUARDS);
    await gm.sidebar("Combat");
    await button(gm.page, "Add selected tokens").click();
    await gm.dice(4, 7, 5, 2, 2, 1);
    await button(gm.page, "Roll all").click();
    await expect(gm.page.locator(".tracker li").filter({ hasText: /\d$/ }).locator("b")).toHaveText([
      "8",
      "5",
      "5",
      "2",
      "2",
      "1",
    ]);
    await expect(gm.page.locator(".tracker li").nth(1)).toContainText("Ilse Varga");
    await button(gm.page, "Begin combat").click();
  });

  const [bramSheet, ilseSheet] = [await bram.sheet("Bram Okoro"), await ilse.sheet("Ilse Varga")];

  await test.step("a burst fells a guard", async () => {
    await bram.target(GUARDS[0]);
    await button(bramSheet, "Burst with Combat Rifle").click();
    await bram.dice(9, 1);
    await button(bramSheet, "Attack with Combat Rifle, +5").click();
    await button(gm.card, "Apply 5 damage").click();
    await expect(gm.card).toContainText("This side has taken its first loss");
  });

  await test.step("a shot into cover", async () => {
    await gm.token(GUARDS[1]).click({ button: "right" });
    await gm.page.getByRole("checkbox", { name: "Typical cover" }).check();
    await ilse.target(GUARDS[1]);
    await ilse.dice(13, 6);
    await button(ilseSheet, "Attack with Revolver, +1").click();
    await expect(gm.card).toContainText(/Typical cover −2.*Hit: Dock guard 2/s);
    await button(gm.card, "Apply 7 damage").click();
    await expect(gm.card).toContainText("Half of this side is down");
  });

  await test.step("a warrior cancels a hit, and the guards flee", async () => {
    await gm.target("Bram Okoro");
    await gm.dice(19, 5);
    await button(await gm.sheet(GUARDS[2]), /^Attack with Semi/).click();
    await button(bram.card, "Cancel this hit").click();
    await expect(gm.card).toContainText("Cancelled");
    await gm.dice(1, 3);
    await button(gm.cards.nth(-2), "Check morale").click();
    await button(gm.card, "Mark 2 tokens").click();
    await expect
      .poll(() => Promise.all(GUARDS.map((name) => ilse.statuses(name))))
      .toEqual([["dead"], ["coverTypical", "dead"], ["moraleFlee"], ["moraleFlee"]]);
  });

  await test.step("the ammo check, and a resupply", async () => {
    await gm.dice(3, 2, 3, 2);
    await button(gm.page, "End combat").click();
    await expect(bram.card).toContainText(/Ammo check 6\+.*Burst −1.*Combat Rifle is out/s);
    await expect(bram.cards.nth(-2)).toContainText("Revolver has enough");
    await expect(row(ilseSheet, "Revolver")).toContainText("Next ammo check 7+");
    await button(bramSheet, /^Attack with Combat Rifle/).click();
    await expect(bram.dialog).toContainText("Dock guard 1 is dead.");
    await button(bram.dialog, "No target").click();
    await expect(bram.dialog).toContainText("Combat Rifle is out of ammunition");
    await bram.dialog.getByLabel("Close window").click();
    await resupply(bramSheet);
    await expect(row(bramSheet, "Combat Rifle")).not.toContainText("Out of ammo");
    await button(bram.card.filter({ hasText: "Refilled" }), "Undo").click();
    await expect(row(bramSheet, "Combat Rifle")).toContainText(/7\+.*Out of ammo/s);
    expect(await bram.hp("Bram Okoro")).toBe(9);
  });
});

test("the sheet shows odds where they may be known, and a forbidden shot can be rolled anyway", async ({
  gm,
  ilse,
}) => {
  const sheet = await ilse.sheet("Ilse Varga");

  await test.step("the odds on the sheet", async () => {
    await ilse.target("Dock guard 1");
    await expect(sheet).toContainText("Target: Dock guard 1 · 14 m");
    await expect(sheet).not.toContainText("% to hit");
    await gm.set("reveal", "all");
    await expect(row(sheet, "Revolver")).toContainText("50% to hit");
    await gm.move("Dock guard 1", 19, 4);
    await expect(row(sheet, "Revolver")).toContainText("40% to hit");
  });

  await test.step("the dialog overrides the map", async () => {
    await button(sheet, "Options for Revolver").click();
    await ilse.dialog.getByLabel("Distance").fill("101");
    await expect(ilse.dialog).toContainText("beyond the maximum range");
    await ilse.dialog.getByLabel("Distance").fill("34");
    await ilse.dialog.getByLabel("Beyond normal range (from map)").uncheck();
    await ilse.dialog.getByLabel("Perfect −4").check();
    await expect(ilse.dialog).toContainText(/d20 - 1\s*30% to hit/);
    await button(ilse.dialog, "Roll attack").click();
    await expect(ilse.card).toContainText("Perfect cover −4");
  });

  await test.step("a shot out of range", async () => {
    await button(sheet, /^Attack with Knife/).click();
    await expect(ilse.dialog).toContainText("beyond the maximum range of Knife");
    await button(ilse.dialog, "Roll anyway").click();
    await expect(gm.card).toContainText("Rolled anyway: Out of range");
  });

  await test.step("armour is hidden", async () => {
    await gm.set("reveal", "nothing");
    await ilse.target("Patrol car");
    await ilse.dice(19, 8);
    await button(sheet, /^Attack with Revolver/).click();
    await expect(gm.card).toContainText("Vehicle DR 6");
    await expect(ilse.card).toContainText("Hit: Patrol car");
    await expect(ilse.card).not.toContainText(/DR|3 damage/);
  });
});

test("Shock and a shield, a knockout, a grenade and several attacks @once", async ({ gm, bram }) => {
  let sheet;

  await test.step("Shock, a shield and a forced hit", async () => {
    await gm.run(async () => {
      await who("Dock guard").update({ system: { attacks: 2, hp: { value: 10, max: 10 } } });
      await who("Dock guard 1").createEmbeddedDocuments("Item", [(await entry("armour", "shield")).toObject()]);
      await who("Dock guard 1").createEmbeddedDocuments("Item", [(await entry("weapons", "grenade")).toObject()]);
      const { id: tokenId, actorId, parent } = canvas.scene.tokens.getName("Bram Okoro");
      const combat = await Combat.create({});
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]);
      await combat.startCombat();
    });
    await gm.move("Dock guard 1", 3, 6);
    sheet = await bram.sheet("Bram Okoro");
    await bram.target("Dock guard 1");
    for (const text of ["The shield stops the Shock", /Shock\s*2.*2 damage/s]) {
      await bram.dice(1, 1);
      await button(sheet, /^Attack with Knife/).click();
      await expect(bram.card).toContainText(text);
    }
    await button(bram.card, "Turn it into a hit").click();
    await expect(gm.card).toContainText(/Hit: Dock guard 1.*A warrior turned/s);
    await expect(button(bram.cards.first(), "Turn it into a hit")).toHaveCount(0);
  });

  await test.step("a knockout", async () => {
    await gm.update("Dock guard 1", { "system.hp.value": 2 });
    await button(sheet, "Options for Unarmed").click();
    await bram.dialog.getByLabel("Non-lethal").check();
    await bram.dice(20, 2);
    await button(bram.dialog, "Roll attack").click();
    await button(gm.card, "Apply 3 damage").click();
    await expect.poll(() => gm.statuses("Dock guard 1")).toEqual(["unconscious"]);
  });

  await test.step("a grenade and a save", async () => {
    await gm.target("Bram Okoro", "Patrol car");
    await gm.dice(10, 4, 4);
    await gm.run(() =>
      game.starthrow
        .attack(who("Dock guard 1").items.getName("Grenade"), { situation: { distance: 5, engaged: false } })
        .then(() => {}),
    );
    await expect(bram.card).toContainText(/Bram Okoro:\s*Hit\s*8/);
    await expect(button(gm.card, /^Roll for/)).toHaveCount(1);
    await bram.dice(20);
    await button(bram.card, "Roll for Bram Okoro").click();
    await button(bram.card, "Apply 4 damage").click();
    await expect.poll(() => gm.hp("Bram Okoro")).toBe(5);
    expect(await gm.run(() => who("Dock guard 1").items.getName("Grenade").system.quantity)).toBe(0);
  });

  await test.step("several attacks", async () => {
    const before = await gm.messageCount();
    await button(await gm.sheet("Dock guard 2"), /^Make all attacks with Semi/).click();
    await expect.poll(() => gm.messageCount()).toBe(before + 2);
  });
});

test("counted rounds are spent and reloaded, and 'off' tracks nothing @once", async ({ gm, ilse }) => {
  await gm.set("ammoMode", "count");
  const sheet = await ilse.sheet("Ilse Varga");
  for (const left of [5, 4]) {
    await button(sheet, /^Attack with Revolver/).click();
    await expect(row(sheet, "Revolver")).toContainText(`${left}/6 rounds`);
  }
  await button(sheet, "Burst with Laser Rifle").click();
  await button(sheet, "Attack with Laser Rifle, +6").click();
  await expect(row(sheet, "Laser Rifle")).toContainText("17/20 rounds");
  await button(sheet, "Reload Revolver").click();
  await button(sheet, "Reload Laser Rifle").click();
  await expect
    .poll(() =>
      ilse.run(() =>
        ["Bullets", "Power Cell"]
          .map((name) => who("Ilse Varga").items.getName(name).system)
          .map(({ quantity, used }) => [quantity, used]),
      ),
    )
    .toEqual([
      [1, 2],
      [2, 0],
    ]);
  await button(sheet, /^Attack with Revolver/).click();
  await resupply(sheet);
  await expect(row(sheet, "Revolver")).toContainText("6/6 rounds");
  await button(sheet, /^Attack with Revolver/).click();
  await expect(row(sheet, "Revolver")).toContainText("5/6 rounds");
  await button(ilse.cards.filter({ hasText: "Refilled" }), "Undo").click();
  await expect(row(sheet, "Revolver")).toContainText("4/6 rounds");
  await gm.set("ammoMode", "off");
  await expect(row(sheet, "Laser Rifle")).not.toContainText("rounds");
  expect(await ilse.run(() => refusal(game.starthrow.ammoCheck(who("Ilse Varga"))))).toContain(
    "does not use ammo checks",
  );
});

test("a dying character is counted down, stabilised, patched up and nursed @once", async ({ gm, ilse, bram }) => {
  let patient;

  await test.step("she falls, and a round passes", async () => {
    await gm.select("Ilse Varga");
    await gm.sidebar("Combat");
    await button(gm.page, "Add selected tokens").click();
    await button(gm.page, "Begin combat").click();
    await gm.token("Ilse Varga").click({ button: "right" });
    await gm.page.getByLabel("Surprised").check();
    await type(gm.page.getByLabel("Token bar"), "-9");
    patient = await ilse.sheet("Ilse Varga");
    await expect(patient).toContainText("Rounds left: 6");
    await button(gm.page, "Next round").click();
    await expect(patient).toContainText("Rounds left: 5");
  });

  await test.step("stabilised and given first aid", async () => {
    const healer = await bram.sheet("Bram Okoro");
    await bram.target("Ilse Varga");
    const stim = await bram.run(async () => {
      const [item] = await who("Bram Okoro").createEmbeddedDocuments("Item", [
        (await entry("gear", "healing-stim")).toObject(),
      ]);
      return refusal(game.starthrow.click(item));
    });
    expect(stim).toContain("must be stabilised first");
    await bram.dice(4, 3);
    await pick(healer, "Medicine", "Stabilise");
    await expect(bram.card).toContainText(/Throw Heal\+DEX 7\+.*[Ss]uccess/s);
    await expect(button(bram.card, "Apply")).toHaveCount(0);
    await button(ilse.card, "Apply").click();
    await expect.poll(async () => [await gm.hp("Ilse Varga"), await gm.statuses("Ilse Varga")]).toEqual([1, ["frail"]]);
    await bram.dice(3);
    await pick(healer, "Medicine", "First aid");
    await button(ilse.card, "Apply 2 healing").click();
    await expect(patient.getByLabel("Strain")).toHaveValue("1");
  });

  await test.step("a week of care, and a fall while Frail", async () => {
    await ilse.run(() => game.starthrow.rest(who("Ilse Varga"), { nights: 6 }).then(() => {}));
    await expect(ilse.card).toContainText("Nights of care to go: 1");
    await ilse.run(() => game.starthrow.rest(who("Ilse Varga"), { nights: 2 }).then(() => {}));
    expect([await ilse.hp("Ilse Varga"), await ilse.statuses("Ilse Varga")]).toEqual([4, []]);
    await button(ilse.card.filter({ hasText: "No longer Frail" }), "Undo").click();
    await expect(patient).toContainText("Frail");
    await type(patient.getByLabel("Hit points"), "-5");
    await expect.poll(() => gm.statuses("Ilse Varga")).toEqual(["frail", "dead"]);
  });
});

test("with no GM and no canvas, a player still rolls and applies", async ({ join }) => {
  const ilse = await join("player1", "canvas=off");
  await button(await ilse.sheet("Ilse Varga"), /^Attack with Revolver/).click();
  await expect(ilse.card).toContainText("Add targets");
  await ilse.say("/damage 9");
  await button(ilse.card, "Apply 9 damage").click();
  await expect.poll(() => ilse.statuses("Ilse Varga")).toEqual(["dying"]);
  await button(ilse.card, "Undo").click();
  await expect.poll(async () => [await ilse.hp("Ilse Varga"), await ilse.statuses("Ilse Varga")]).toEqual([6, []]);
});
