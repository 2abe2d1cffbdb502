import { button, expect, test } from "./table.js";

async function hudOf(client, name) {
  await client.token(name).click({ button: "right" });
  return client.page.locator(".pop-up");
}

test("a player attacks and takes cover from the token @v13", async ({ gm, ilse }) => {
  await ilse.target("Dock guard 1");
  const hud = await hudOf(ilse, "Ilse Varga");
  await expect(button(hud, "Check morale")).toHaveCount(0);
  await button(hud, "Attack with Revolver").click();
  await expect(gm.card).toContainText(/Revolver.*Dock guard 1/s);
  for (const [label, statuses] of [
    [/^No cover/, ["coverTypical"]],
    [/^Typical/, ["coverPerfect"]],
    [/^Perfect/, []],
  ]) {
    await button(hud, label).click();
    await expect.poll(() => gm.statuses("Ilse Varga")).toEqual(statuses);
  }
});

test("the GM checks the morale of the selected squad from one token", async ({ gm }) => {
  await gm.select("Dock guard 1", "Dock guard 2");
  await button(await hudOf(gm, "Dock guard 2"), "Check morale").click();
  await expect(gm.card).toContainText("Dock guard 2, Dock guard 1");
});

test("keys start unbound, and then attack, apply the last card and undo it", async ({ gm }) => {
  await gm.sidebar("Settings");
  for (const [name, key] of [
    ["Attack", "a"],
    ["Apply the last card", "s"],
    ["Undo the last card", "z"],
  ]) {
    await expect(gm.page.getByLabel(name, { exact: true })).toHaveValue("");
    await gm.page.getByLabel(name, { exact: true }).press(key);
  }
  await gm.page.keyboard.press("s");
  await expect(gm.notice).toContainText("No card");

  await gm.run(() => game.starthrow.damage(who("Dock guard 2"), "1").then(() => {}));
  await gm.select("Bram Okoro");
  await gm.target("Dock guard 1");
  const [first, second] = [await gm.hp("Dock guard 1"), await gm.hp("Dock guard 2")];
  await gm.dice(20, 1);
  await gm.page.keyboard.press("a");
  await expect(gm.card).toContainText("Combat Rifle");
  await gm.page.keyboard.press("s");
  await expect.poll(() => gm.hp("Dock guard 1")).toBe(first - 3);
  await gm.page.keyboard.press("s");
  await expect(gm.notice).toContainText(/nothing/i);
  await gm.page.keyboard.press("z");
  await expect.poll(() => gm.hp("Dock guard 1")).toBe(first);
  expect(await gm.hp("Dock guard 2")).toBe(second);
});
