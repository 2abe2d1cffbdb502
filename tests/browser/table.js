import { test as base, expect } from "@playwright/test";
import { startSandbox } from "../../sandbox/server/server.js";
import { SEED, seeded } from "../actions/harness/random.js";
import { Client, openTab } from "./client.js";

export { button, line, openLine, pick, row, type } from "./client.js";
export { expect };

const VIEWPORT = { width: 1600, height: 900 };

/** Leaves the table, and forgets all that a test did to its tab. */
async function emptied(page, url) {
  await page.removeAllListeners("console", { behavior: "ignoreErrors" });
  await page.removeAllListeners("pageerror", { behavior: "ignoreErrors" });
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.setViewportSize(VIEWPORT);
  await page.goto(`${url}systems/starthrow/system.json`);
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  return page;
}

/** Each test starts from the demo world, and fails on any error in any of its clients. */
export const test = base.extend({
  generation: [14, { option: true, scope: "worker" }],

  server: [
    async ({ generation }, use) => {
      const server = await startSandbox({ port: 0, generation });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  /** Tabs that earlier tests have finished with. Loading the sandbox into one takes a third less than into a new tab. */
  spareTabs: [({ browser: _closesThem }, use) => use([]), { scope: "worker" }],

  join: async ({ server, browser, spareTabs }, use, info) => {
    server.reset();
    const clients = [];
    await use(async (user, query, url = server.url) => {
      // A context each, because a tab in the background is throttled.
      const page = spareTabs.pop() ?? (await openTab(await browser.newContext()));
      clients.push(await Client.join(page, url, user, query));
      // The dice and the tables give the same on every machine. Set SEED to search further.
      await page.evaluate(`void (CONFIG.Dice.randomUniform = (${String(seeded)})(${SEED + clients.length}))`);
      return clients.at(-1);
    });
    const errors = clients.flatMap((client) => client.errors);
    for (const { page } of clients)
      if (page.isClosed() || info.status !== "passed") await page.context().close();
      else spareTabs.push(await emptied(page, server.url));
    expect(errors).toEqual([]);
  },

  gm: async ({ join }, use) => use(await join("gm")),
  /** Plays Ilse Varga. */
  ilse: async ({ join }, use) => use(await join("player1")),
  /** Plays Bram Okoro. */
  bram: async ({ join }, use) => use(await join("player2")),
});
