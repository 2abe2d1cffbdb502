import { expect, test } from "./table.js";

test("the system is one script, which no click waits for @once", async ({ ilse }) => {
  await ilse.sheet("Ilse Varga");
  await ilse.say("/throw STR");
  await expect(ilse.card).toContainText("STR");
  const urls = await ilse.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(urls.flatMap((url) => /systems\/starthrow\/(.*\.js)\b/.exec(url)?.[1] ?? [])).toEqual(["starthrow.js"]);
});

test("a macro's calls keep their own targets and options @once", async ({ gm }) => {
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

  expect(await callWithoutWaiting()).toEqual(["Dock guard 1", "Dock guard 2", 6, 10]);
});

test("a sheet shows what changed while it was opening @once", async ({ gm }) => {
  const templates = "**/sheets/npc/*.hbs";
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await gm.page.route(templates, (route) => arrived.then(() => route.continue()));
  const asked = gm.page.waitForRequest(templates);
  await gm.run(() => void who("Dock guard 1").sheet.render({ force: true }));
  await asked;
  await gm.update("Dock guard 1", { "system.hp.value": 1 });
  await gm.page.waitForTimeout(100);
  arrive();
  await expect(gm.page.locator(".st-sheet").getByLabel("Hit points", { exact: true })).toHaveValue("1");
});
