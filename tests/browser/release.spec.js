import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join as joinPath } from "node:path";
import { unzipSync } from "fflate";

import { startSandbox } from "../../sandbox/server/server.js";
import { fromRoot } from "../../tools/paths.js";
import { button, expect, test } from "./table.js";

const savedWorld = (format = 1) =>
  JSON.parse(readFileSync(fromRoot(`tests/fixtures/world-format-${format}.json`), "utf8"));

const formatOf = ({ Setting }) => Setting.find(({ key }) => key === "starthrow.formatVersion").value;

/** Some stored data without the keys that a later format has dropped, and with its text as Foundry saves it. */
const without = (data, dropped) =>
  JSON.parse(
    JSON.stringify(data, (key, value) => (dropped.includes(key) ? undefined : value)).replaceAll("&#39;", "'"),
  );

const token = ({ Scene }) => Scene[0].tokens.find(({ name }) => name === "Dock guard 1");

const BOOKKEEPING =
  "abilityCard undoneCards commitments passengers outgoing received counted taken receipts expired".split(" ");

test("the sandbox boots from the unzipped release @once", async ({ join }, info) => {
  const [out, systemFolder] = [info.outputPath("release"), info.outputPath("starthrow")];
  execFileSync(process.execPath, [
    "--import",
    "tsx",
    fromRoot("tools/release.ts"),
    "https://example.org/releases/",
    "--out",
    out,
  ]);
  const files = unzipSync(readFileSync(joinPath(out, "starthrow.zip")));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(joinPath(systemFolder, name)), { recursive: true });
    writeFileSync(joinPath(systemFolder, name), bytes);
  }
  const manifest = JSON.parse(readFileSync(joinPath(out, "system.json"), "utf8"));
  expect(JSON.parse(Buffer.from(files["system.json"]).toString())).toEqual(manifest);
  expect([manifest.manifest, manifest.download]).toEqual([
    "https://example.org/releases/latest/download/system.json",
    `https://example.org/releases/download/v${manifest.version}/starthrow.zip`,
  ]);
  expect(Object.keys(files).filter((name) => /^(template\.json|sandbox|src)/.test(name))).toEqual([]);

  const server = await startSandbox({ port: 0, generation: 14, systemFolder });
  const ilse = await join("player1", "", server.url);
  await button(await ilse.sheet("Ilse Varga"), /^STR/).click();
  await expect(ilse.card).toContainText("Effect");
  expect(await ilse.run(() => game.packs.contents.reduce((count, { index }) => count + index.size, 0))).toBeGreaterThan(
    300,
  );
  await server.close();
});

test("a world saved in format 1 opens whole, with its cards and macros", async ({ join, server }) => {
  let gm;
  const { Actor: actors, ChatMessage: cards } = without(savedWorld(), BOOKKEEPING);

  await test.step("everything opens as it was stored", async () => {
    server.reset(savedWorld());
    gm = await join("gm");
    await button(gm.dialog, "Turn it on").click();
    const opened = await gm.run(async () => {
      for (const actor of game.actors) await (await actor.sheet.render({ force: true })).close();
      const titles = await Promise.all(
        game.messages.map(async (card) => (await card.renderHTML()).querySelector(".st-card-title").textContent),
      );
      const systems = (documents) => documents.map((document) => document.toObject().system);
      return {
        titles,
        types: new Set(game.messages.map(({ type }) => type)).size,
        actors: systems(game.actors),
        items: game.actors.map(({ items }) => systems(items)),
      };
    });
    expect(without(opened.actors, [])).toMatchObject(actors.map(({ system }) => system));
    expect(without(opened.items, [])).toMatchObject(actors.map(({ items }) => items.map(({ system }) => system)));

    expect([opened.types, opened.titles.every(Boolean)]).toEqual([12, true]);
  });

  await test.step("an old card and old macros work", async () => {
    const wounded = await gm.hp("Patrol car");
    await button(gm.cards.filter({ hasText: "5 applied" }), "Undo").click();
    await expect.poll(() => gm.hp("Patrol car")).toBe(wounded + 5);
    await gm.select("Dock guard 1");
    for (const [index, name] of ["Revolver", "Shoot", "Squad morale", "End scene"].entries()) {
      await gm.run((wanted) => game.macros.getName(wanted).execute(), name);
      await expect(gm.cards).toHaveCount(cards.length + index + 1);
    }
  });
});

test("a world from a newer format is warned about and left alone", async ({ join, server }) => {
  server.reset({
    ...savedWorld(),
    Setting: [{ _id: "setting000000000", key: "starthrow.formatVersion", value: "99" }],
  });
  const before = JSON.stringify(server.world());
  const gm = await join("gm");
  await expect(gm.notice).toContainText("saved in format 99");
  await gm.idle();
  expect(JSON.stringify(server.world())).toBe(before);
});

test("a player waits while a world of format 2 is upgraded, and then takes from its loot", async ({ join, server }) => {
  server.reset(savedWorld(2));
  const bram = await join("player2");
  await expect(bram.notice).toContainText("as soon as a GM joins");
  await Promise.all([join("gm"), expect(bram.notice).toContainText("The upgrade is complete", { timeout: 30_000 })]);
  await button(bram.cards.filter({ hasText: "Stun Baton" }), "Take one Stun Baton").click();
  await expect.poll(() => bram.run(() => who("Bram Okoro").items.getName("Stun Baton")?.system.quantity)).toBe(1);
});

test("an upgrade reaches tokens and the world's compendiums, and survives being cut short @v13", async ({
  join,
  server,
}) => {
  const world = savedWorld();
  token(world).delta = { system: { credits: 5, received: ["move"] } };
  world["world.actors"] = [structuredClone(world.Actor[0])];
  server.reset(world);
  const format = () => formatOf(server.world());
  const player = await join("player1");

  // This adds a locked compendium, which hangs the first time that it is read.
  await player.page.addInitScript(() => {
    globalThis.packLog = [];

    const pack = {
      metadata: { packageType: "world" },
      documentName: "Item",
      locked: true,
      configure: async ({ locked }) => packLog.push(locked ? "locked" : "unlocked"),
      getDocuments: async () => (sessionStorage.failed ? [] : ((sessionStorage.failed = "yes"), new Promise(() => {}))),
    };
    Object.defineProperty(globalThis, "sandbox", {
      configurable: true,
      set(_tools) {
        Hooks.on("setup", () => game.packs.set("world.locked", pack));
      },
    });
  });
  await player.page.goto(`${server.url}?user=gm`);
  await expect.poll(() => player.run(() => packLog)).toEqual(["unlocked"]);
  expect(format()).toBe("1");
  await player.reload();
  await expect.poll(format).toBe("3");
  expect(await player.run(() => packLog)).toEqual(["unlocked", "locked"]);
  expect(token(server.world()).delta.system).toEqual({ credits: 5 });
  expect(JSON.stringify(server.world())).not.toMatch(/"(received|outgoing)"/);
  // Its script would reach the next test to use this tab.
  await player.page.close();
});
