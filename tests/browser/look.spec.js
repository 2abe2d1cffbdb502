// Faces, compact cards and the builder's aids.
import { button, expect, line, openLine, test, type } from "./table.js";

const GUARDS = [1, 2, 3, 4].map((number) => `Dock guard ${number}`);

test("a player picks a face, which reaches the sheet, the token and the next card", async ({ gm, ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga");
  await sheet.locator(".st-mode").click();
  await button(sheet, "Face").click();
  const picker = ilse.page.locator(".st-face-picker");
  await button(picker, "Face 9").click();
  await button(picker, "Violet").click();
  const face = /faces\/violet\/cyborg-face\.svg$/;
  await expect(sheet.locator(".st-portrait")).toHaveAttribute("src", face);
  await expect.poll(() => gm.run(() => canvas.scene.tokens.getName("Ilse Varga").texture.src)).toMatch(face);
  await ilse.say("/throw STR");
  await expect(gm.card.locator(".st-medallion")).toHaveAttribute("src", face);

  await test.step("a picture of one's own keeps the hue", async () => {
    const own = await ilse.run(() => who("Ilse Varga").items.getName("Revolver").img);
    await type(picker.locator("file-picker input"), own);
    await expect(sheet.locator(".st-portrait")).toHaveAttribute("src", own);
    await expect(sheet.locator(".st-header")).toHaveAttribute("data-hue", "violet");
  });
});

test("a stock foe takes a hue, and its face window closes with its token", async ({ gm }) => {
  const sheet = await gm.sheet("Dock guard 1");
  await sheet.locator(".st-mode").click();
  await button(sheet, "Face").click();
  const picker = gm.page.locator(".st-face-picker");
  await button(picker, "Violet").click();
  await expect(sheet.locator(".st-header")).toHaveAttribute("data-hue", "violet");
  await gm.run(() =>
    canvas.scene.tokens
      .getName("Dock guard 1")
      .delete()
      .then(() => {}),
  );
  await expect(picker).toHaveCount(0);
});

test("a gunner's medallion opens their sheet", async ({ gm }) => {
  const guns = (await gm.sheet("Kestrel")).locator("[data-section=guns]");
  await gm.drop("Bram Okoro", guns.locator(".st-row").first());
  await button(guns, "Open Bram Okoro").click();
  await expect(gm.page.locator(".st-sheet")).toHaveCount(2);
});

test("an answer gets its own card when it is asked for, or when the request is far up the log", async ({
  gm,
  ilse,
  bram,
}) => {
  await gm.select();
  await gm.say("/request Notice 8+");
  const request = (client) => client.cards.first();
  await button(request(ilse), "Roll for Ilse Varga").click();
  await openLine(request(gm), "Ilse Varga");
  await expect(gm.cards).toHaveCount(1);
  await button(request(gm), "Show as a card of its own").click();
  await expect(gm.cards).toHaveCount(2);
  await expect(ilse.cards).toHaveCount(1);

  for (const count of [2, 3, 4]) {
    await ilse.say("/throw STR");
    await expect(bram.cards).toHaveCount(count);
  }
  await button(request(bram), "Roll for Bram Okoro").click();
  await expect(ilse.cards).toHaveCount(5);
});

test("notes hold a biography, and a part that only the GM's sheet shows", async ({ gm, ilse }) => {
  const [own, gms] = [await ilse.sheet("Ilse Varga", "Notes"), await gm.sheet("Ilse Varga", "Notes")];
  await type(own.getByLabel("Homeworld"), "Harrow");
  await expect(gms.getByLabel("Homeworld")).toHaveValue("Harrow");
  const hidden = gms.locator("[data-section=gm-notes]");
  await button(hidden, "Edit text").click();
  await type(own.getByLabel("Goal"), "Get paid");
  await expect.poll(() => gm.run(() => who("Ilse Varga").system.goal)).toBe("Get paid");
  await hidden.getByLabel("Text", { exact: true }).fill("She is a clone");
  await button(hidden, "Save text").click();
  await expect.poll(() => ilse.run(() => who("Ilse Varga").system.gmNotes)).toContain("clone");
  await expect(gms.getByLabel("Goal")).toHaveValue("Get paid");
  expect(await own.innerHTML()).not.toContain("clone");
});

test("a grenade's four targets fit in 380 px, and each line finds its token and opens", async ({ gm }) => {
  await gm.target(...GUARDS);
  await gm.dice(15, 2, 1);
  await gm.run(async () => {
    const [grenade] = await who("Bram Okoro").createEmbeddedDocuments("Item", [
      (await entry("weapons", "grenade")).toObject(),
    ]);
    await game.starthrow.attack(grenade, { situation: { distance: 15, modifier: 1 } });
  });
  await expect(gm.card.locator(".st-entry")).toHaveCount(4);
  expect((await gm.card.boundingBox()).height).toBeLessThanOrEqual(380);

  const hovered = () => gm.run(() => canvas.tokens.placeables.filter(({ hover }) => hover).map(({ name }) => name));
  await line(gm.card, GUARDS[1]).hover();
  expect(await hovered()).toEqual([GUARDS[1]]);
  await gm.page.mouse.move(0, 0);
  expect(await hovered()).toEqual([]);

  await gm.dice(20);
  await button(gm.card, `Roll for ${GUARDS[2]}`).click();
  await expect(line(gm.card, GUARDS[2])).toContainText("Saved");
  await expect(gm.page.locator("#chat .chat-message:visible")).toHaveCount(1);
  await openLine(gm.card, GUARDS[2]);
  await button(gm.card, "Apply 2 damage").click();
  await expect.poll(() => gm.hp(GUARDS[2])).toBe(2);

  await test.step("deleting the card under the pointer lets its token go", async () => {
    await line(gm.card, GUARDS[1]).hover();
    await gm.run(() =>
      game.messages.contents
        .at(-2)
        .delete()
        .then(() => {}),
    );
    await gm.page.mouse.move(0, 0);
    expect(await hovered()).toEqual([]);
  });
});

test("a line's name pans to its token, unless the player cannot see it", async ({ gm, ilse }) => {
  await gm.run((names) => game.starthrow.damage(names.map(who), "1").then(() => {}), GUARDS);
  await ilse.run(() => void Object.assign(canvas, { animatePan: async (to) => (globalThis.panned = to) }));
  await button(ilse.card, `Find ${GUARDS[0]} on the map`).click();
  expect(await ilse.run(() => globalThis.panned)).toMatchObject(
    await gm.run((name) => (({ x, y }) => ({ x: x + 25, y: y + 25 }))(canvas.scene.tokens.getName(name)), GUARDS[0]),
  );
  await gm.run(
    (name) =>
      canvas.scene.tokens
        .getName(name)
        .update({ hidden: true })
        .then(() => {}),
    GUARDS[1],
  );
  await expect(ilse.token(GUARDS[1])).toBeHidden();
  await ilse.card.locator("[data-card-action=find]").nth(1).click();
  await expect(ilse.notice).toContainText("sight");
});

test("a hit on a player's character is bad news, and one on a foe is good", async ({ gm, ilse }) => {
  for (const [shooter, target, tone] of [
    [GUARDS[0], "Ilse Varga", /st-bad/],
    ["Ilse Varga", GUARDS[0], /st-good/],
  ]) {
    await gm.select(shooter);
    await gm.target(target);
    await gm.dice(20);
    await gm.say("/attack");
    await expect(ilse.card).toContainText(`Hit: ${target}`);
    await expect(ilse.card.locator(".st-verdict")).toHaveClass(tone);
  }
});

test("the builder shows its steps, suggests, searches, and ends on the finished character @once", async ({ gm }) => {
  const builder = gm.page.locator(".st-builder");
  const [step, suggested] = [builder.locator("[aria-current=step]"), builder.locator(".st-suggested")];
  await button(gm.page, "New character").click();
  await gm.dice(3, 3, 6, 6, ...Array(8).fill(3));
  for (const name of [/^Something else/, /^Roll them/, /^Keep them/]) await button(builder, name).click();
  await expect(step).toHaveText("Background");
  await builder.getByRole("searchbox").fill("CLERG");
  await expect(builder.locator(".st-choice:visible b")).toHaveText(["Clergy"]);
  for (const name of [/^Clergy/, /^Quick skills/]) await button(builder, name).click();
  await expect(suggested).toContainText("Warrior");
  await suggested.click();
  await expect(suggested).toContainText("Gunslinger");
  await button(builder.locator(".st-steps"), "Class").click();
  await expect(step).toHaveText("Class");
  await button(builder, "Restore my later choices").click();
  await expect(suggested).toContainText("Gunslinger");
  await button(builder, "Back").click();
  await button(builder, /^Expert 1d6/).click();
  await expect(button(builder, "Restore my later choices")).toHaveCount(0);
  await button(builder, "Roll the rest").click();
  await button(builder, "Face 2").click();
  await button(builder, "Gold").click();
  await builder.getByLabel("Name").fill("Vik");
  await expect(builder.locator(".st-so-far")).toContainText(/Vik.*DEX.*Clergy.*Skills/s);
  await button(builder, "Create the character").click();
  await expect(gm.page.locator(".st-sheet .st-portrait img")).toHaveAttribute("src", /gold\/samus-helmet/);
});
