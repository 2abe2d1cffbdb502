import { setUpAmbush } from "./showcase.js";
import { button, expect, line, openLine, row, test, type } from "./table.js";

const HEROES = ["Ilse Varga", "Bram Okoro", "Tam Reyes"];

test("eight pirates behind a wall take their round against three characters in four clicks", async ({ gm, ilse }) => {
  await gm.run(setUpAmbush, 8);
  await gm.run(async () => {
    canvas.tokens.releaseAll();
    const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({
      tokenId: id,
      actorId,
      sceneId: canvas.scene.id,
    }));
    await (await Combat.create({})).createEmbeddedDocuments("Combatant", combatants);
  });
  await gm.sidebar("Combat");
  const before = await Promise.all(HEROES.map((name) => gm.hp(name)));

  // One drag, and three clicks.
  const { x, y } = await gm.page.locator("#grid").boundingBox();
  await gm.page.mouse.move(x + 470, y + 20);
  await gm.page.mouse.down();
  await gm.page.mouse.move(x + 580, y + 470);
  await gm.page.mouse.up();
  await gm.dice(5, 19, 1, 1, 19, 1, 2, 19, 2, 2, ...Array(15).fill(1));
  await button(gm.page, "Squad initiative").click();
  await expect(gm.page.locator(".tracker b")).toHaveCount(8);
  await button(gm.page, "Volley").click();
  await expect(gm.card.locator(".st-d20")).toHaveCount(8);
  await button(gm.card, "Apply all").click();

  await expect(button(gm.card, /^Undo for/)).toHaveCount(3);
  expect(new Set(await gm.page.locator(".tracker b").allTextContents()).size).toBe(1);
  const dealt = await gm.run(
    (names) =>
      names.map((name) => last().system.rolledAttacks.find(({ values }) => values.rows[0].name === name).damage),
    HEROES,
  );
  await expect
    .poll(() => Promise.all(HEROES.map((name) => gm.hp(name))))
    .toEqual(before.map((hp, index) => hp - dealt[index]));

  // A player takes back her own, sees no AC but her own, and finds the pirates in cover.
  await expect(button(ilse.card, /^Undo for/)).toHaveCount(1);
  await button(ilse.card, "Undo for Ilse Varga").click();
  await expect.poll(() => ilse.hp("Ilse Varga")).toBe(before[0]);
  await expect(line(ilse.card, "Ilse Varga")).toContainText("AC 14");
  await expect(line(ilse.card, "Bram Okoro")).not.toContainText("AC");
  await ilse.target(await ilse.run(() => canvas.scene.tokens.find(({ x, y }) => x === 500 && y === 200).name));
  const sheet = await ilse.sheet("Ilse Varga");
  await expect(sheet).toContainText("Typical cover from walls");
  await button(sheet, /^Attack with Laser/).click();
  await expect(ilse.card).toContainText("Typical cover from walls");

  // The shed's door hides a token only while it is shut.
  await gm.move("Bram Okoro", 7, 9);
  await gm.move("Tam Reyes", 7, 12);
  await gm.run(() =>
    canvas.scene.tokens
      .getName("Tam Reyes")
      .update({ disposition: -1 })
      .then(() => {}),
  );
  await gm.target("Tam Reyes");
  const bram = await gm.sheet("Bram Okoro");
  await expect(bram).toContainText("No line of sight");
  await button(gm.page, "Door").dispatchEvent("click");
  await expect(bram).not.toContainText("No line of sight");
});

test("a player's grenade and execution, and a villain's ability", async ({ gm, bram }) => {
  await bram.run(async () => {
    await who("Bram Okoro").createEmbeddedDocuments("Item", [(await entry("weapons", "grenade")).toObject()]);
  });
  await bram.target("Dock guard 1");
  const sheet = await bram.sheet("Bram Okoro");
  await bram.dice(15, 2, 2);
  await button(sheet, /^Attack with Grenade/).click();
  await expect(bram.card).toContainText("5 m blast");
  await expect(button(bram.card, /saves$/)).toHaveCount(0);
  await gm.dice(20, 1);
  await button(gm.card, "Roll 2 saves").click();
  await expect(line(bram.card, "Dock guard 1")).toContainText("Saved");
  await openLine(gm.card, "Dock guard 2");
  await expect(line(gm.card, "Dock guard 2")).toContainText("Apply 6 damage");

  await button(sheet, "Options for Combat Rifle").click();
  await bram.dice(6, 6);
  await button(bram.dialog, "Execute").click();
  await expect(bram.card).toContainText("Drops to 0 HP");
  await button(gm.card, "Apply").click();
  await expect.poll(() => gm.statuses("Dock guard 1")).toEqual(["dead"]);

  const guard = await gm.sheet("Dock guard 2");
  await guard.locator("[data-action=switchMode]").click();
  await button(guard, "Ability").click();
  const form = gm.page.locator(".st-item");
  await form.getByLabel("Uses").selectOption("scene");
  await form.getByLabel("Status").selectOption("blind");
  await form.getByLabel("Lasts").selectOption("scene");
  await gm.idle();
  await gm.run(() =>
    who("Dock guard 2")
      .items.getName("Ability")
      .sheet.close()
      .then(() => {}),
  );
  await guard.locator("[data-action=switchMode]").click();
  await gm.target("Bram Okoro");
  await button(guard, "Use Ability").click();
  await expect(row(guard, "Ability")).toContainText("0 of 1 this scene");
  await button(bram.card, "Apply").click();
  await expect(sheet).toContainText("Blind");
  await button(guard, "End scene").click();
  await expect(row(guard, "Ability")).toContainText("1 of 1 this scene");
});

test("the forecast follows its controls and the table, and writes nothing @once", async ({ gm, ilse }) => {
  await expect(button(ilse.page, "Forecast")).toHaveCount(0);
  await button(gm.page, "Forecast").click();
  const window = gm.page.locator(".st-forecast");
  const head = window.getByRole("status");
  await expect(head).toContainText("There are no foes");
  await gm.drop("npcs/pirate", window);
  await expect(head).toContainText("A party of 2 against 1 foe, at 10 m");
  for (let more = 0; more < 7; more++) await button(window, "One more: Pirate").click();
  await expect(head).toContainText(/Deadly\s*A party of 2 against 8 foes/);
  await expect(window.locator("[data-section=variations]")).toContainText("One fewer: Pirate");
  await type(window.getByLabel("Distance"), "35");
  await expect(head).toContainText("at 35 m");
  await gm.select("Dock guard 1", "Dock guard 2", "Ilse Varga");
  await button(window, "Use the selection").click();
  await expect(head).toContainText("A party of 1 against 2 foes");
  expect(await gm.messageCount()).toBe(0);
  await gm.run(() =>
    canvas.scene.tokens
      .getName("Dock guard 1")
      .delete()
      .then(() => {}),
  );
  await expect(head).toContainText("against 1 foe");
  await gm.update("Ilse Varga", { "system.hp.value": 0 });
  await expect(head).toContainText("Everyone in the party is down");
});
