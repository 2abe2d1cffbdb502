import { test as base, expect } from "@playwright/test";
import { startSandbox } from "../../sandbox/server/server.js";
import { Client } from "./client.js";

export { button, line, openLine, pick, row, type } from "./client.js";
export { expect };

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

  join: async ({ server, browser }, use) => {
    server.reset();
    const clients = [];
    await use(async (user, query, url = server.url) => {
      // A context each, because a tab in the background is throttled.
      clients.push(await Client.join(await browser.newContext(), url, user, query));
      return clients.at(-1);
    });
    const errors = clients.flatMap((client) => client.errors);
    await Promise.all(clients.map(({ page }) => page.context().close()));
    expect(errors).toEqual([]);
  },

  gm: async ({ join }, use) => use(await join("gm")),
  /** Plays Ilse Varga. */
  ilse: async ({ join }, use) => use(await join("player1")),
  /** Plays Bram Okoro. */
  bram: async ({ join }, use) => use(await join("player2")),
});
