import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join as joinPath } from "node:path";
import { unzipSync } from "fflate";
import { build } from "vite";
import { startSandbox } from "../../sandbox/server/server.js";
import { fromRoot } from "../../tools/paths.js";
import { button, expect, test } from "./table.js";

const savedWorld = () => JSON.parse(readFileSync(fromRoot("tests/fixtures/world-format-1.json"), "utf8"));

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
  const { Actor: actors, ChatMessage: cards } = savedWorld();

  await test.step("everything opens as it was stored", async () => {
    server.reset(savedWorld());
    gm = await join("gm");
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
        cards: systems(game.messages),
      };
    });
    expect(opened.actors).toMatchObject(actors.map(({ system }) => system));
    expect(opened.items).toMatchObject(actors.map(({ items }) => items.map(({ system }) => system)));
    expect(opened.cards).toMatchObject(cards.map(({ system }) => system));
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

/** A made-up format 3, in which `cash` has become `credits` and `worth` has become `price`. */
const RENAMES = `const rename = (from, to) => ({ system }) => { if (system && from in system) { system[to] = system[from]; delete system[from]; } };
export const MIGRATIONS = [{ to: 2 }, { to: 3, Actor: rename("cash", "credits"), Item: rename("worth", "price") }];`;

test("a migration reaches actors, items, tokens and the world's compendiums, and survives being cut short", async ({
  join,
  generation,
}, info) => {
  const systemFolder = info.outputPath("starthrow");
  cpSync(fromRoot("dist"), systemFolder, { recursive: true });
  const transform = (code, id) =>
    id.endsWith("foundry/migrations.ts")
      ? { code: code.replace(/export const MIGRATIONS.*/, RENAMES), map: null }
      : null;
  await build({
    root: fromRoot(),
    plugins: [{ name: "format-3", enforce: "pre", transform }],
    build: { outDir: systemFolder, emptyOutDir: false },
  });

  const world = savedWorld();
  const [ilse] = world.Actor;
  const token = world.Scene[0].tokens.find(({ name }) => name === "Dock guard 1");
  Object.assign(ilse.system, { cash: 77 });
  Object.assign(ilse.items.find(({ name }) => name === "Knife").system, { worth: 9 });
  token.delta = { system: { cash: 5 } };
  const server = await startSandbox({ port: 0, generation, systemFolder, world });
  const format = () => world.Setting.find(({ key }) => key === "starthrow.formatVersion").value;

  const player = await join("player1", "", server.url);
  expect([await player.run(() => who("Ilse Varga").system.credits), format(), ilse.system.cash]).toEqual([77, "1", 77]);

  // The sandbox has no world compendiums, so this adds a locked one that fails the first time that it is read.
  await player.page.addInitScript(() => {
    globalThis.packLog = [];
    const item = {
      toObject: () => ({ type: "gear", system: { price: 1 } }),
      update: async () => packLog.push("saved"),
    };
    const pack = {
      metadata: { packageType: "world" },
      documentName: "Item",
      locked: true,
      configure: async ({ locked }) => packLog.push(locked ? "locked" : "unlocked"),
      getDocuments: async () =>
        sessionStorage.failed ? [item] : ((sessionStorage.failed = "yes"), new Promise(() => {})),
    };
    Object.defineProperty(globalThis, "sandbox", {
      configurable: true,
      set(_tools) {
        Hooks.on("setup", () => game.packs.set("world.loot", pack));
      },
    });
  });
  await player.page.goto(`${server.url}?user=gm`);
  await expect.poll(() => player.run(() => packLog)).toEqual(["unlocked"]);
  expect(format()).toBe("1");
  await player.reload();
  await expect.poll(format).toBe("3");
  expect(await player.run(() => packLog)).toEqual(["unlocked", "saved", "locked"]);
  expect([
    ilse.system.credits,
    ilse.items.find(({ name }) => name === "Knife").system.price,
    token.delta.system,
  ]).toEqual([77, 9, { credits: 5 }]);
  expect(JSON.stringify(world)).not.toMatch(/"(cash|worth)"/);
  await server.close();
});
