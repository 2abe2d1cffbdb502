// Tasks, demands and attitudes, as three players and a GM click them.
import { button, expect, test, type } from "./table.js";

const GUARDS = [1, 2, 3].map((number) => `Dock guard ${number}`);

async function threePlayers({ gm, ilse, bram, join }) {
  const tam = await join("player3");
  await gm.run(async () => {
    const user = game.users.getName("Player 3");
    const actor = await Actor.create({
      ...(await entry("characters", "expert")).toObject(),
      ownership: { [user.id]: 3 },
    });
    await user.update({ character: actor.id });
  });
  return [ilse, bram, tam];
}

const taskOn = ({ cards }, name) => cards.filter({ hasText: name }).filter({ hasText: "Trouble" });

async function act(player, task, words, skill, ...dice) {
  const card = taskOn(player, task);
  await card.getByPlaceholder(/^What does/).fill(words);
  const list = card.getByLabel("Skill");
  await list.selectOption(await list.locator("option", { hasText: skill }).first().getAttribute("value"));
  await player.dice(...dice);
  await card.getByPlaceholder(/^What does/).press("Enter");
  await expect(card).toContainText(words);
}

test("three players finish one task and fail another @v13", async ({ gm, ilse, bram, join }) => {
  const [, , tam] = await threePlayers({ gm, ilse, bram, join });
  await gm.say("/task Rob the customs shed");
  const box = taskOn(bram, "Rob").getByPlaceholder("What does Bram Okoro do?");
  await box.pressSequentially("Force the");
  await act(ilse, "Rob", "Past the night clerk", "Sneak", 5, 5);
  await expect(taskOn(bram, "Rob")).toContainText("Past the night clerk");
  await bram.page.keyboard.type(" side door");
  await expect(box).toHaveValue("Force the side door");
  await expect(taskOn(ilse, "Rob")).toContainText("Waiting for Bram Okoro, Tam Reyes");
  await act(bram, "Rob", "Force the side door", "Exert", 2, 3);
  await act(tam, "Rob", "Loop the cameras", "Fix", 6, 6);
  await expect(taskOn(gm, "Rob")).toContainText(/Progress\s*7 \/ 7\s*Trouble\s*2 \/ 7\s*Done/);
  await expect(gm.cards).toHaveCount(1);

  await button(gm.page.locator("#sidebar"), "Party").click();
  await button(gm.page.locator("#starthrow-party"), "Task").click();
  await gm.dialog.getByLabel("What is the task?").fill("Land in the storm");
  await gm.dialog.getByLabel("Length").fill("6");
  await gm.dialog.getByLabel("Skills that fit").fill("pilot, fix");
  await button(gm.dialog, "Start the task").click();
  await act(ilse, "Land", "Ride the wind", "Pilot", 2, 2);
  await button(taskOn(gm, "Land"), "Draw a complication").click();
  await button(taskOn(gm, "Land"), "Pass for Bram Okoro").click();
  await button(taskOn(tam, "Land"), "Open in a window").click();
  const window = tam.page.locator(".st-card-window");
  await tam.dice(1, 1);
  await button(window, "Roll for Tam Reyes").click();
  await expect(window).toContainText("Failed");
  await button(taskOn(gm, "Land"), "Take back the last step").click();
  await tam.dice(1, 2);
  await button(window, "Roll for Tam Reyes").click();
  await expect(taskOn(bram, "Land")).toContainText("Failed");
});

test("the players talk a bloodied squad into surrender", async ({ gm, ilse, bram }) => {
  await bram.target("Dock guard 4");
  await bram.dice(19, 12);
  await button(await bram.sheet("Bram Okoro"), /^Attack with Combat Rifle/).click();
  await button(gm.card, /^Apply/).click();
  await expect.poll(() => ilse.statuses("Dock guard 4")).toEqual(["dead"]);

  await ilse.target(...GUARDS, "Dock guard 4");
  await ilse.dice(6, 6);
  await ilse.token("Ilse Varga").click({ button: "right" });
  await button(ilse.page.locator(".pop-up"), "Demand that they give up").click();
  await expect(gm.card).toContainText(/They falter.*Chance that they break\s*72%/s);
  await gm.dice(2, 3);
  await button(gm.card, "Check morale").click();
  await expect(bram.cards.filter({ hasText: "They falter" })).toContainText("They lay down their weapons.");
  for (const guard of GUARDS) await expect.poll(() => bram.statuses(guard)).toEqual(["moraleSurrender"]);
});

test("a player wins over an NPC whose reaction was cold", async ({ gm, ilse }) => {
  const npc = await gm.sheet("Dock guard 1");
  await type(npc.getByLabel("What they want"), "A quiet shift");
  await gm.dice(2, 2);
  await button(npc, "Reaction").click();
  await expect(button(npc, "Cold")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => gm.run(() => who("Dock guard 1").system.wants)).toBe("A quiet shift");

  await ilse.target("Dock guard 1");
  await button(await ilse.sheet("Ilse Varga"), /^Talk/).click({ modifiers: ["Shift"] });
  await ilse.dialog.getByLabel("What it is for").fill("Ask about the cake");
  await ilse.dialog.getByLabel("Needs", { exact: true }).fill("6");
  await ilse.dice(6, 6);
  await button(ilse.dialog, "Throw").click();
  await expect(gm.card).toContainText(/Ask about the cake.*Dock guard 1 is cold −1/s);
  await button(gm.card, "Make Dock guard 1 neutral").click();
  await expect(button(npc, "Neutral")).toHaveAttribute("aria-pressed", "true");
});
