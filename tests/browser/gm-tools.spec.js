import { button, expect, row, test } from "./table.js";

const GUARDS = [1, 2, 3, 4].map((number) => `Dock guard ${number}`);

test("a new world welcomes its GM and fills the hotbar, from which the GM asks the party and checks a squad", async ({
  gm,
  ilse,
  bram,
}) => {
  const hotbar = gm.page.locator("#hotbar");

  await test.step("the welcome", async () => {
    await gm.set("welcomed", false);
    await gm.reload();
    await button(gm.dialog, "Start").click();
    await expect(gm.page.locator(".journal")).toBeVisible();
    await gm.closeWindows();
  });

  await test.step("a request", async () => {
    await button(hotbar, "Request a throw").click();
    await button(gm.dialog, "Ask").click();
    await expect(ilse.card).toContainText(/Ilse Varga\s*28%/);
    await expect(ilse.card.getByRole("button", { name: /^Roll for/ })).toHaveCount(1);
    await ilse.dice(6, 5);
    await button(ilse.card, "Roll for Ilse Varga").click();
    await gm.dice(2, 3);
    await button(gm.cards.first(), "Roll for Bram Okoro").click();
    await expect(bram.cards.first()).toContainText(/Ilse Varga:\s*Effect \+2\s*10.*Bram Okoro:\s*Effect −3\s*5/s);
  });

  await test.step("a squad's morale, marked and undone", async () => {
    await gm.page.mouse.move(300, 150);
    await gm.page.mouse.down();
    await gm.page.mouse.move(850, 450);
    await gm.page.mouse.up();
    await gm.dice(1, 1);
    await button(hotbar, "Squad morale").click();
    await expect(gm.card).toContainText(/squad of 4.*Surrender.*Left out.*Ilse Varga, Bram Okoro/s);
    await button(gm.card, "Mark 4 tokens").click();
    await expect.poll(() => ilse.statuses(GUARDS[3])).toEqual(["moraleSurrender"]);
    await button(gm.card, "Undo").click();
    await expect.poll(() => ilse.statuses(GUARDS[3])).toEqual([]);
  });

  await test.step("one roll for each", async () => {
    await button(hotbar, "Squad morale").click({ modifiers: ["Shift"] });
    await gm.dialog.getByLabel("One roll for each").check();
    await gm.dialog.getByLabel("DM").fill("1");
    await gm.dice(1, 1, 3, 3, 4, 4, 6, 5);
    await button(gm.dialog, "Check morale").click();
    await expect(gm.card).toContainText(/Flee.*Stand off.*Press for.*Attack impetuously/s);
  });
});

test("a request can hide its target or its results", async ({ gm, ilse }) => {
  await gm.say("/request Notice 10+ hidden\n/request mental save blind");
  await expect(ilse.cards).toHaveCount(2);
  await ilse.dice(6, 6, 20);
  await button(ilse.cards.first(), "Roll for Ilse Varga").click();
  await button(ilse.cards.nth(1), "Roll for Ilse Varga").click();
  await expect(ilse.cards).toHaveText([/Throw Notice\s+Requested.*Success\s*11/s, /Rolled in secret/]);
  expect(
    await ilse.page.locator("#chat .st-card").filter({ hasNotText: "Mental save" }).allTextContents().then(String),
  ).not.toMatch(/10\+|Effect|%/);
  await expect(gm.cards).toHaveText([/Notice 10\+.*Effect \+1/s, /Mental save.*Success\s*21/s]);
});

test("opposed throws: a tie, a side left to its player, and an answer to a throw in chat", async ({ gm, ilse }) => {
  await test.step("a tie", async () => {
    await gm.select("Ilse Varga");
    await gm.target(GUARDS[0]);
    await gm.dice(5, 4, 3, 4, 6, 6, 3, 3);
    await gm.say("/opposed Sneak vs Notice");
    await expect(ilse.card).toContainText(/Sneak against Notice.*Tied at 8 \(5\+4 and 3\+4\).*Ilse Varga wins\s*by 4/s);
    expect(await gm.run(() => last().system.winner === who("Ilse Varga").uuid)).toBe(true);
  });

  await test.step("a side left to its player", async () => {
    await gm.dice(6, 6);
    await gm.say("/opposed Sneak vs Notice ask");
    await ilse.dice(2, 2);
    await button(ilse.card, "Throw").click();
    await expect(gm.cards.nth(1)).toContainText(/Dock guard 1 wins\s*by 10/);
  });

  await test.step("an answer to a throw in chat", async () => {
    await ilse.dice(5, 5);
    await ilse.say("/throw Talk");
    await expect(gm.card).toContainText("Throw Talk");
    await gm.select(GUARDS[1]);
    await gm.card.click({ button: "right" });
    await button(gm.page, "Oppose this throw").click();
    await gm.dice(1, 1);
    await button(gm.dialog, "Throw").click();
    await expect(ilse.card).toContainText(/Talk against Notice.*Ilse Varga wins\s*by 7/s);
  });
});

test("the party window rests and rewards everyone on one card", async ({ gm }) => {
  await gm.update("Bram Okoro", { "system.hp.value": 2, "system.strain.value": 2 });
  await button(gm.page, "Party").click();
  const party = gm.page.locator("#starthrow-party");
  await expect(row(party, "Bram Okoro")).toContainText(/2 \/ 9.*16.*2 \/ 10.*50.*0 \/ 3/s);
  await button(party, "Rest").click();
  await gm.dialog.getByLabel("Nights").fill("3");
  await button(gm.dialog, "Rest").click();
  await expect(gm.card).toContainText(/3 nights' rest.*Bram Okoro.*3 HP regained.*2 Strain removed/s);
  await button(party, "Award XP").click();
  await button(gm.dialog, "Award XP").click();
  await expect(row(party, "Bram Okoro")).toContainText(/Level due.*5 \/ 9.*3 \/ 3/s);
  await button(gm.card.filter({ hasText: "XP awarded" }), "Undo").click();
  await expect(row(party, "Ilse Varga")).toContainText("XP 0 / 3");
});

test("commands leave other text alone, and say what they need @v13", async ({ gm, ilse }) => {
  await ilse.say("I will /throw it");
  await expect(ilse.page.locator(".chat-message").last()).toContainText("I will /throw it");
  await ilse.say("/throwaway");
  await expect(ilse.notice).toContainText("not a valid chat message command");
  await ilse.run(async () =>
    (await Macro.create({ name: "M", type: "chat", command: "/r 1d6\n/THROW  str 8+.\n/save evasion" })).execute(),
  );
  await expect(ilse.cards).toHaveText([/Throw STR 8\+/, /Evasion save/]);
  const before = await ilse.messageCount();
  const needs = [
    [gm, "/throw STR", "Select a token first"],
    [gm, "/morale", "Select a token first"],

    [ilse, "/request Notice", "Only a GM"],
    [ilse, "/attack revolvr", "Did you mean Revolver?"],
    [ilse, "/ammo", "has fired no bullet gun"],
    [ilse, `/throw ${"a".repeat(501)}`, "500 characters"],
    [ilse, "/heal <b>x</b>", '"<b>x</b>" is not a dice formula'],
  ];
  for (const [client, text, message] of needs) {
    await client.say(text);
    await expect(client.notice).toContainText(message);
  }
  expect(await gm.messageCount()).toBe(before);
});

test("every macro in the compendium runs, and says what it needs with nothing selected", async ({ gm }) => {
  // What to select, the dialog's button if it has one, and what the last card or notice then says.
  const MACROS = {
    "request-throw": [[], "Ask", "Throw Notice 8+"],
    "request-save": [[], "Ask", "Evasion save 15+"],
    "opposed-throw": [["Ilse Varga", GUARDS[0]], "Throw", "Sneak against Notice"],
    "squad-morale": [GUARDS, "", "squad of 4"],
    volley: [GUARDS, "", "Volley of 4"],
    chase: [[], "", "Dogfight"],
    loot: [[GUARDS[3]], "", "Take all"],
    shop: [[], "", "Post a shop"],
    jump: [["Kestrel"], "Jump", "Fuel"],
    forecast: [[], "", "There are no foes"],
    reaction: [[], "", "Reaction"],
    task: [[], "", "What is the task?"],
    "damage-or-heal": [["Bram Okoro"], "Roll damage", "applied"],
    "ammo-check": [[], "", "Ammo check 6+"],
    resupply: [[], "", "Refilled"],
    "end-scene": [[], "", "End scene"],
    rest: [[], "Rest", "A night's rest"],
    "award-xp": [[], "Award XP", "3 XP awarded"],
    "sustained-fire": [["Kestrel"], "Roll damage", "10 minutes at TL4"],
    "battery-run": [["Kestrel"], "Ask", "Battery run: Kestrel"],
    "toggle-particulates": [[], "", "particulates now fill"],
    party: [[], "", "Award XP"],
    "first-scenario": [[], "", "to the world"],
  };
  expect(
    await gm.run(async () =>
      (await game.packs.get("starthrow.macros").getDocuments()).map(({ flags }) => flags.starthrow.key).sort(),
    ),
  ).toEqual(Object.keys(MACROS).sort());
  await gm.run(() => game.starthrow.attack(who("Ilse Varga").items.getName("Revolver")).then(() => {}));
  const execute = (key) => gm.run(async (wanted) => void (await entry("macros", wanted)).execute(), key);
  for (const [key, [selection, submit, text]] of Object.entries(MACROS)) {
    await gm.select();
    if (selection.length > 0) {
      await gm.run(() => document.querySelector("#notifications").replaceChildren());
      await execute(key);
      await expect(gm.page.locator(".notification, .st-dialog")).toContainText(/Select|Who is it for|On whom/);
      await gm.closeWindows();
    }
    await gm.select(...selection);
    await execute(key);
    if (submit) await button(gm.dialog, submit).click();
    await expect(
      gm.card
        .or(gm.notice)
        .or(gm.page.locator("#starthrow-party, #starthrow-forecast, .st-shop, .st-dialog"))
        .filter({ hasText: text })
        .first(),
    ).toBeVisible();
    await gm.closeWindows();
  }
});

test("a journal link rolls for a player, and the GM posts it as a request", async ({ gm, ilse }) => {
  await gm.run(() =>
    JournalEntry.create({
      name: "Vault",
      ownership: { default: 2 },
      pages: [{ name: "Door", text: { content: "<p>[[/throw STR 8+]]{Heave} [[/damage 2d6 heavyTl4]]</p>" } }],
    }).then(() => {}),
  );
  for (const client of [gm, ilse]) {
    await client.sidebar("Journal");
    await button(client.page, "Vault").click();
  }
  await expect(button(ilse.page, "Post as a request")).toHaveCount(0);
  await button(ilse.page, "Heave").click();
  await button(ilse.page, "Damage 2d6 heavyTl4").press("Enter");
  await expect(gm.cards).toHaveText([/Throw STR 8\+/, /TL4 heavy.*Ilse Varga/s]);
  await button(gm.page, "Post as a request").click();
  await expect(button(ilse.card, "Roll for Ilse Varga")).toBeVisible();
  await button(ilse.card, "Read the rule").click();
  await expect(ilse.page.locator(".journal-page-content h2").last()).toBeAttached();
  await expect(ilse.page.locator(".journal [aria-current=true]").last()).toHaveText(/Throws/);
});

test("a placed NPC rolls its own hit points", async ({ gm }) => {
  await gm.dice(7, 2);
  for (const size of [11, 12]) {
    await gm.drop("npcs/guard", gm.page.locator("#grid"));
    await expect.poll(() => gm.run(() => canvas.scene.tokens.size)).toBe(size);
  }
  await expect
    .poll(() => gm.run(() => canvas.scene.tokens.contents.slice(-2).map(({ actor }) => actor.system.hp.max)))
    .toEqual([7, 2]);
});
