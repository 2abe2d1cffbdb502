import { existsSync, readFileSync } from "node:fs";
import { fromRoot } from "../../tools/paths.js";
import { button, expect, test } from "./table.js";

const CHUNKS = "**/chunks/*.js";

/** The source files of the scripts that a page has fetched. The bundler's own helpers have no map. */
async function fetchedSources(client) {
  const urls = await client.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return urls
    .flatMap((url) => /chunks\/.*\.js$/.exec(url) ?? [])
    .map((chunk) => fromRoot("dist", `${chunk}.map`))
    .filter((map) => existsSync(map))
    .flatMap((map) => JSON.parse(readFileSync(map, "utf8")).sources);
}

test("no view, dialog, window or write loads before it is needed @once", async ({ ilse }) => {
  const onDemand = /(features\/.*\/(view|dialogs|window)|state\/change)(?=\.ts)/;
  const loaded = async () => (await fetchedSources(ilse)).flatMap((path) => onDemand.exec(path)?.[0] ?? []);
  expect(await loaded()).toEqual([]);

  await ilse.say("/throw STR");
  await expect(ilse.card).toContainText("STR");
  expect((await loaded()).sort()).toEqual([
    "features/attacks/view",
    "features/damage/view",
    "features/throws/view",
    "state/change",
  ]);
});

/** Runs some steps while the client's code is slow to arrive. */
async function whileFetching(client, steps, files = CHUNKS) {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await client.page.route(files, (route) => arrived.then(() => route.continue()));
  await steps();
  arrive();
}

test("a first click or command keeps the target and roll mode that it was made with @once", async ({ ilse }) => {
  const sheet = await ilse.sheet("Ilse Varga");
  await ilse.target("Dock guard 1");
  await ilse.mode("Private GM roll");
  await whileFetching(ilse, async () => {
    await button(sheet, /^Attack with Revolver/).click();
    await ilse.say("/attack laser");
    await ilse.say("/throw STR");
    await ilse.target("Dock guard 2");
    await ilse.mode("Public roll");
  });
  await expect(ilse.cards).toHaveCount(3);
  const cards = await ilse.run(() =>
    game.messages.map(({ type, whisper, system }) => `${type} ${whisper.length > 0} ${system.rows?.[0].name ?? ""}`),
  );
  expect(cards.sort()).toEqual(["attack true Dock guard 1", "attack true Dock guard 1", "throw true "]);
});

test("a macro's calls keep their own targets and options, before and after their code arrives @once", async ({
  gm,
}) => {
  const callWithoutWaiting = () =>
    gm.run(async () => {
      const [api, ilse, options] = [game.starthrow, who("Ilse Varga"), {}];
      const attacks = ["Dock guard 1", "Dock guard 2"].map((name) => {
        canvas.scene.tokens.getName(name).object.setTarget(true, { releaseOthers: true });
        return api.attack(ilse.items.getName("Revolver"), { force: true });
      });
      const throws = [6, 10].map((target) => api.throw(ilse, "STR", Object.assign(options, { target })));
      const cards = await Promise.all([...attacks, ...throws]);
      return cards.map(({ system }) => system.test?.target ?? system.rows[0].name);
    });
  for (let time = 0; time < 2; time++)
    expect(await callWithoutWaiting()).toEqual(["Dock guard 1", "Dock guard 2", 6, 10]);
});

test("a key applies the card that was last when it was pressed @once", async ({ gm, ilse }) => {
  const hurt = (amount) => gm.run((text) => game.starthrow.damage(who("Ilse Varga"), text).then(() => {}), amount);
  await hurt("1");
  await expect(ilse.cards).toHaveCount(1);
  await ilse.sidebar("Settings");
  await ilse.page.getByLabel("Apply the last card", { exact: true }).press("s");
  await whileFetching(ilse, async () => {
    await ilse.page.keyboard.press("s");
    await hurt("4");
    await expect(ilse.cards).toHaveCount(2);
  });
  await expect.poll(() => ilse.hp("Ilse Varga")).toBe(5);
});

test("rounds that pass and tokens that are placed during a fetch are all dealt with @once", async ({ gm }) => {
  await gm.run(async () => {
    const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
    const tokens = ["Ilse Varga", "Bram Okoro"].map((name) => canvas.scene.tokens.getName(name));
    await combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId })),
    );
    await combat.startCombat();
    await who("Bram Okoro").toggleStatusEffect("surprised", { active: true });
    await game.starthrow.damage(who("Ilse Varga"), "30", { apply: true });
  });
  await gm.reload();
  await whileFetching(gm, () =>
    gm.run(async () => {
      for (let round = 2; round <= 3; round++) await game.combats.contents[0].nextRound();
      const mook = await Actor.create({ name: "Mook", type: "npc", system: { hitDice: 5, rollsHp: true } });
      const [typed, deleted] = await canvas.scene.createEmbeddedDocuments(
        "Token",
        ["Typed", "Deleted"].map((name) => ({ ...sandbox.tokenDataOf(mook, canvas.scene), name })),
      );
      await typed.actor.update({ "system.hp.max": 99 });
      await deleted.delete();
    }),
  );
  const state = () =>
    gm.run(() => ({
      roundsDown: who("Ilse Varga").system.dying.rounds,
      surprised: who("Bram Okoro").statuses.has("surprised"),
      typed: [who("Typed").system.rollsHp, who("Typed").system.hp.max],
    }));
  await expect.poll(state).toEqual({ roundsDown: 2, surprised: false, typed: [false, 99] });
  await expect(gm.notice).toHaveCount(0);
});

test("two traits that are ticked before the first is saved both stay @once", async ({ ilse }) => {
  await ilse.run(() =>
    who("Ilse Varga")
      .items.getName("Revolver")
      .sheet.render({ force: true })
      .then(() => {}),
  );
  await ilse.page.locator(".st-mode").click();
  const trait = (name) => ilse.page.getByRole("checkbox", { name });
  await trait(/^Energy/).waitFor();
  await whileFetching(ilse, async () => {
    await trait(/^Energy/).click();
    await trait(/^Burst/).click();
  });
  await expect
    .poll(() => ilse.run(() => [...who("Ilse Varga").items.getName("Revolver").system.traits]))
    .toEqual(["energy", "burst"]);
});

test("a sheet shows what changed while it was opening @once", async ({ gm }) => {
  const templates = "**/sheets/npc/*.hbs";
  const openAndHurt = async () => {
    const asked = gm.page.waitForRequest(templates);
    await gm.run(() => void who("Dock guard 1").sheet.render({ force: true }));
    await asked;
    await gm.update("Dock guard 1", { "system.hp.value": 1 });
    await gm.page.waitForTimeout(100);
  };
  await whileFetching(gm, openAndHurt, templates);
  await expect(gm.page.locator(".st-sheet").getByLabel("Hit points", { exact: true })).toHaveValue("1");
});

test("code that cannot be fetched says so, and neither chat nor a fall needs any @once", async ({ gm }) => {
  const hurt = (amount) =>
    gm.run((text) => refusal(game.starthrow.damage(who("Dock guard 1"), text, { apply: true })), amount);
  const sheet = await gm.sheet("Ilse Varga");
  await hurt("1");
  await expect(gm.cards).toHaveCount(1);
  await gm.page.route(CHUNKS, (route) => route.abort());

  await gm.say("Hello");
  await expect(gm.page.locator("#chat")).toContainText("Hello");
  await expect(gm.notice).toHaveCount(0);
  expect(await hurt("30")).toBe("not refused");

  await button(sheet.locator(".st-tabs"), "Gear").click();
  await expect(gm.notice).toContainText("could not be fetched");
  expect(await gm.run(() => refusal(game.starthrow.openParty()))).toContain("reload the page");
  gm.errors = gm.errors.filter((text) => !text.includes("net::ERR_FAILED"));
});
