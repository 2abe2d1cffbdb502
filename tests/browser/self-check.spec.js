import { button, expect, test } from "./table.js";

async function runSelfCheck(gm) {
  await gm.sidebar("Settings");
  await button(gm.page, "Test the system").click();
  await button(gm.page, "Run the self-check").click();
  return gm.page.getByLabel("Report to copy").inputValue({ timeout: 60_000 });
}

const contents = (server) =>
  JSON.stringify(["Actor", "Item", "Scene", "ChatMessage"].map((name) => server.world()[name] ?? []));

test("what a self-check leaves when its page is closed is gone after a reload @once", async ({ gm, server }) => {
  const before = contents(server);
  await gm.run(() => {
    Hooks.once("createChatMessage", () => sandbox.hold());
  });
  runSelfCheck(gm).catch(() => {});
  await expect.poll(() => server.world().ChatMessage?.length).toBe(1);
  await gm.reload();
  await expect.poll(() => contents(server)).toBe(before);
});

test("the self-check passes, shows players nothing, and leaves the world as it was @v13", async ({
  gm,
  ilse,
  server,
}) => {
  await ilse.run(() => void Hooks.on("renderChatMessageHTML", ({ id }) => (globalThis.shown ??= new Set()).add(id)));
  await gm.run(() => game.starthrow.throw(who("Ilse Varga"), "STR").then(() => {}));
  const before = contents(server);
  const report = await runSelfCheck(gm);
  expect(report.match(/^(ok|FAIL|DEPRECATED)/gm)).toEqual(Array(19).fill("ok"));
  expect([contents(server), await ilse.run(() => globalThis.shown.size)]).toEqual([before, 1]);
});

test("on a broken sandbox it names each fault, still clears up, and tells nothing of the world @once", async ({
  gm,
  server,
}) => {
  await gm.run(() => game.starthrow.throw(who("Ilse Varga"), "STR").then(() => {}));
  const before = contents(server);
  await gm.run(() => {
    Object.getPrototypeOf(CONFIG.Actor.documentClass).prototype.toggleStatusEffect = async () =>
      console.warn("Error: toggleStatusEffect is deprecated\n at http://secret.example/x.js");
    game.packs.get("starthrow.weapons").getDocuments = () =>
      Promise.reject(new Error("Player 1 may not read Ilse Varga at http://secret.example/packs"));
    TokenDocument.prototype.getCenterPoint = () => ({ x: 0, y: 0 });
  });
  const report = await runSelfCheck(gm);
  expect(report.match(/^(FAIL|DEPRECATED).*/gm)).toEqual([
    "FAIL hitPoints: wrecked: false ≠ true",
    "FAIL tokens: distance: 0 ≠ 10",
    "FAIL walls: hidden by a wall: true ≠ false",
    "FAIL compendiums: … may not read … at …",
    "DEPRECATED Error: toggleStatusEffect is deprecated",
  ]);
  expect(contents(server)).toBe(before);
});
