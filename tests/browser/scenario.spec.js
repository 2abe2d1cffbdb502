// A new GM and two players play the first scenario, doing what its pages say and nothing else. No target is ever cleared.
import { MapReader, Reader } from "./scenario-reader.js";
import { button, expect, pick, row, test, type } from "./table.js";

const [BRAM, TAM, GUARD, SERGEANT, CAR, BARGE] = [
  "Bram Okoro",
  "Tam Reyes",
  "Dock guard",
  "Sergeant Pruitt",
  "Armoured car",
  "State barge",
];

const close = (sheet) => button(sheet, "Close window").dispatchEvent("click");

for (const [where, Kind] of [
  ["with no map", Reader],
  ["on a map", MapReader],
])
  test(`the first scenario, as its pages tell a new GM to play it ${where} @long`, async ({ join, server }) => {
    test.slow();
    server.reset({ User: server.world().User, Setting: server.world().Setting });
    const [gm, tam, bram] = [await join("gm"), await join("player1"), await join("player2")];
    const reader = new Kind(gm);

    await test.step("Start here", async () => {
      await gm.say("/scenario");
      await expect(reader.journal).toBeVisible();
      for (const [name, player] of [
        [TAM, "Player 1"],
        [BRAM, "Player 2"],
      ]) {
        await button(gm.page.locator("#sidebar"), name).click({ button: "right" });
        await button(gm.page, `Give to ${player}`).click();
      }
      await reader.place({
        [BRAM]: [2, 3],
        [TAM]: [2, 5],
        [GUARD]: [9, 3],
        [SERGEANT]: [9, 5],
        [CAR]: [11, 7],
        Kestrel: [13, 1],
      });
    });

    await test.step("1. The tide gate", async () => {
      await reader.turnTo("1. The tide gate");
      await reader.follow("Throw Fix 8+", [1, 1], { by: TAM });
      await tam.dice(5, 6);
      await button(tam.card, "Reroll").click();
      await expect(gm.card).toContainText(/Success.*An expert's reroll/s);
      await reader.follow("Keep your eyes open");

      for (const [player, name] of [
        [tam, TAM],
        [bram, BRAM],
      ])
        await button(player.page, `Roll for ${name}`).click();
      await expect(gm.cards.filter({ hasText: "Requested" }).getByText("Effect")).toHaveCount(2);
    });

    await test.step("2. The customs yard, and the shed's gear", async () => {
      await reader.turnTo("2. The customs yard");
      await reader.follow("Opposed: Sneak vs Notice", [6, 6, 1, 1], { by: TAM, at: GUARD });
      await expect(gm.card).toContainText("Tam Reyes wins");
      const care = ["trauma patch", "healing stim"];
      const taken = {
        [TAM]: care,
        [BRAM]: [...Array(3).fill("demolition charges"), "rocket launcher", "missiles", "missiles", ...care],
      };
      for (const [name, gear] of Object.entries(taken)) {
        const sheet = await gm.sheet(name, "Gear");
        for (const item of gear) {
          await reader.drag(item, sheet);
          await button(gm.dialog, "Take free").click();
          await expect(gm.dialog).toHaveCount(0);
        }
        if (name === BRAM) await expect(sheet.getByLabel("Quantity of Demolition Charge")).toHaveValue("3");
        await close(sheet);
      }
    });

    await test.step("3. Pad Nine", async () => {
      await reader.turnTo("3. Pad Nine");
      await reader.beginCombat(BRAM, TAM, GUARD, SERGEANT);
      const guard = await gm.sheet(GUARD);
      await pick(guard, "Statuses", "Typical cover");
      await expect(guard.locator(".st-band")).toContainText("Typical cover");
      await close(guard);
      const sheet = await bram.sheet(BRAM, "Play");
      await bram.dice(18, 9);
      await reader.attack(bram, GUARD, () => button(sheet, /^Attack with Combat Rifle/).click());
      await expect(gm.card).toContainText(/Combat Rifle.*Typical cover −2.*Hit: Dock guard/s);
      await button(gm.card, /^Apply/).click();
      await expect.poll(() => gm.statuses(GUARD)).toContain("dead");
      await reader.attack(gm, BRAM, () => reader.follow("Attack", [19, 3], { by: SERGEANT }));
      await button(bram.card, /^Apply/).click();
      await expect(gm.card).toContainText("applied");
    });

    await test.step("4. Not paid enough", async () => {
      await reader.turnTo("4. Not paid enough");
      await reader.follow("Demand", [6, 6], { by: TAM, at: SERGEANT });
      await gm.dice(1, 1);
      await button(gm.card, "Check morale").click();
      await expect(gm.card).toContainText("Surrender");
      const sheet = await bram.sheet(BRAM);
      await bram.dice(8);
      await button(sheet, "Use Healing Stim").click();
      await button(bram.card, /^Apply/).click();
      await expect(sheet.getByLabel("Hit points")).toHaveValue("9");
      await expect(sheet.getByLabel("Strain")).toHaveValue("1");
    });

    await test.step("5. The parade", async () => {
      await reader.turnTo("5. The parade");
      await reader.attack(gm, CAR, () => reader.follow("Attack", [20, 12], { by: BRAM }));
      await expect(gm.card).toContainText(/Combat Rifle.*Hit: Armoured car.*0 damage/s);
      const sheet = await bram.sheet(BRAM, "Play");
      await bram.dice(17, 2, 2, 2);
      await reader.attack(bram, CAR, () => button(sheet, /^Attack with Rocket Launcher/).click());
      await expect(gm.card).toContainText(/Rocket Launcher.*Hit: Armoured car/s);
      await button(gm.card, /^Apply/).click();
      await button(sheet, "Reload Rocket Launcher").click();
      await expect(row(sheet, "Rocket Launcher")).toContainText("1/1 rounds");
      await reader.follow("Throw Sneak 6+", [5, 5], { by: BRAM });
      await reader.follow("Damage 3d10 heavyTl4", [9, 9, 9], { at: CAR });
      await button(gm.card, "Apply 27 damage").click();
      await expect.poll(() => gm.statuses(CAR)).toEqual(["wrecked"]);
      await bram.sheet(BRAM, "Gear");
      await type(sheet.getByLabel("Quantity of Demolition Charge"), "-1");
      await expect
        .poll(() => gm.run((name) => who(name).items.getName("Demolition Charge").system.quantity, BRAM))
        .toBe(2);
    });

    await test.step("6. Counting what is left", async () => {
      await reader.turnTo("6. Counting what is left");
      await reader.checkAmmo([1, 1], [BRAM, TAM]);
      await expect(gm.cards.filter({ hasText: /Ammo check 6\+.*Combat Rifle is out/s })).toHaveCount(1);
      await reader.follow("Free the Kestrel");
      await bram.dice(1, 1);
      await button(bram.page, `Roll for ${BRAM}`).click();
      await expect(gm.card).toContainText(/Free the Kestrel.*Failed/s);
      await reader.follow("Ammo resupply", [], { by: [BRAM, TAM] });
      await expect(gm.cards.filter({ hasText: "Refilled: Combat Rifle" })).toHaveCount(1);
    });

    await test.step("7. The birthday salute", async () => {
      await reader.turnTo("Start here");
      const ship = await reader.open("Kestrel");
      await type(ship.getByLabel("Hull", { exact: true }), "-2");
      await reader.drag(TAM, row(ship, "Pilot"));
      await ship.getByLabel("Flight").selectOption("Within weapon range");
      await expect(row(ship, "Pilot")).toContainText(TAM);
      await close(ship);
      await reader.turnTo("7. The birthday salute");
      await reader.follow("9+", [], { by: "Kestrel" });
      await tam.dice(1, 1, 1, 4, 4);
      await button(tam.page, "Roll for Round 1").click();
      await button(gm.card, /^Apply/).click();
      await expect.poll(() => gm.hp("Kestrel")).toBeLessThan(18);
      await reader.follow("Heal 2d6", [6, 6], { at: "Kestrel" });
      await button(gm.card, "Apply 12 healing").click();
      for (const round of [2, 3]) {
        await tam.dice(6, 6, 6);
        await button(tam.page, `Roll for Round ${round}`).click();
      }
      await expect(gm.cards.filter({ hasText: "Battery run: Kestrel" })).toContainText("Clear");
    });

    await test.step("8. The state barge", async () => {
      const ship = await gm.sheet("Kestrel");
      await gm.drop(BRAM, row(ship, "Beam Laser"));
      await expect(row(ship, "Beam Laser")).toContainText(BRAM);
      await close(ship);
      await reader.turnTo("8. The state barge");
      await reader.follow("Chase");
      await gm.dialog.getByLabel("Kestrel").selectOption("Quarry");
      await gm.dialog.getByLabel(BARGE).selectOption("Pursuer");
      await button(gm.dialog, "Start a chase").click();

      const chaseOf = ({ cards }) => cards.filter({ hasText: /Chase: turn/ }).first();
      const fly = async () => {
        await tam.dice(6, 6);
        await button(chaseOf(tam), "Throw for Kestrel: Pilot").click();
        await expect(button(chaseOf(gm), /^Throw for Kestrel/)).toHaveCount(0);
        await gm.dice(1, 1);
        await button(chaseOf(gm), "Act for the rest").click();
      };
      await fly();
      await expect(chaseOf(bram)).toContainText("Kestrel has the Advantage");
      await bram.dice(19, 2, 2, 2);
      await button(chaseOf(bram), /^Fire Beam Laser/).click();

      await expect(gm.card).toContainText(new RegExp(`Beam Laser.*Hit: ${BARGE}`, "s"));
      await button(gm.card, /^Apply/).click();
      await expect.poll(() => gm.hp(BARGE)).toBeLessThan(15);
      await button(chaseOf(gm), "Next turn").click();
      await fly();
      await expect(chaseOf(bram)).toContainText("The quarry escapes");
    });

    await test.step("The morning after", async () => {
      await reader.turnTo("The morning after");
      await button(gm.page.locator("#sidebar"), "Party").click();
      for (const action of ["Award XP", "Rest"]) {
        await button(gm.page.locator("#starthrow-party"), action).click();
        await button(gm.dialog, action).click();
        await expect(gm.dialog).toHaveCount(0);
      }
      await expect(button(await bram.sheet(BRAM), "Gain level 2")).toBeVisible();
      await expect(gm.card).toContainText("1 Strain removed");
      await reader.follow("Reaction +1", [5, 5]);
      await expect(gm.card).toContainText("Warm");
    });
  });

test("every command that the scenario links to runs @once", async ({ gm }) => {
  const CAST = { morale: "Dock guard 1", battery: "Kestrel" };
  const commands = await gm.run(() => [
    ...new Set(
      JSON.stringify(game.journal.contents[0].toObject()).match(/(?<=\[\[)\/(?!scenario|forecast|demand)[^\]]+/g),
    ),
  ]);
  expect(commands.length).toBeGreaterThan(20);
  await gm.target("Dock guard 2");
  for (const command of commands) {
    const before = await gm.messageCount();
    await gm.select(CAST[/\w+/.exec(command)] ?? "Bram Okoro");
    await gm.say(command);
    await expect.poll(() => gm.messageCount(), command).toBe(before + 1);
  }
});
