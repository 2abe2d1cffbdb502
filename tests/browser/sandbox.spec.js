import { startSandbox } from "../../sandbox/server/server.js";
import { button, expect, test } from "./table.js";

test("Create Actor keeps the name that is typed @once", async ({ gm }) => {
  await button(gm.page, "Create Actor").click();
  await gm.page.getByLabel("Name", { exact: true }).fill("Vik Sand");
  await button(gm.page, "Create").click();
  await expect(gm.page.locator(".st-sheet .st-title")).toHaveText("Vik Sand");
});

test("a tab says so when its server has gone @once", async ({ join }) => {
  const server = await startSandbox({ port: 0, generation: 14 });
  const gm = await join("gm", "", server.url);
  // The page fetches templates while it is idle, and one that is cut off would be logged as an error.
  await gm.run(() => new Promise((resolve) => requestIdleCallback(() => requestIdleCallback(resolve))));
  await gm.page.waitForLoadState("networkidle");
  await server.close();
  await expect(gm.page.getByRole("alert")).toContainText("The connection to the sandbox is lost");
});

test("initiative follows the roll mode, and keeps a hidden token from the players @v13", async ({ gm, ilse }) => {
  await gm.run(() =>
    canvas.scene.tokens
      .getName("Dock guard 1")
      .update({ hidden: true })
      .then(() => {}),
  );
  await gm.select("Dock guard 1", "Dock guard 2", "Dock guard 3");
  for (const client of [gm, ilse]) await client.sidebar("Combat");
  await button(gm.page, "Add selected tokens").click();
  for (const [number, mode] of [
    [1, "Public roll"],
    [2, "Public roll"],
    [3, "Blind GM roll"],
  ]) {
    await gm.mode(mode);
    await button(gm.page, `Roll initiative for Dock guard ${number}`).click();
    await expect(ilse.page.locator("#chat .chat-message")).toHaveCount(number);
  }
  await expect(ilse.page.locator("#chat .chat-message")).toHaveText([/\?\?\?/, /Dock guard 2/, /\?\?\?/]);
  await expect(ilse.page.locator("#sidebar")).not.toContainText("Dock guard 1");
});
