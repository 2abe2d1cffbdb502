import { chromium } from "@playwright/test";
import { startSandbox } from "../sandbox/server/server.js";
import { Client, openTab } from "../tests/browser/client.js";
import { launchOptions } from "./chromium.js";

/**
 * Runs a script against a fresh sandbox. Each `join` starts from the demo or from `world`, unless it is `beside` the last.
 * `through` turns the sandbox's address into the one that the browser uses.
 */
export async function onStage(script, { systemFolder, world } = {}) {
  const [server, browser] = await Promise.all([
    startSandbox({ port: 0, generation: 14, systemFolder, world: structuredClone(world) }),
    chromium.launch(launchOptions()),
  ]);
  try {
    await script(async (user, query, { beside = false, through = (url) => url } = {}) => {
      if (!beside) {
        await Promise.all(browser.contexts().map((context) => context.close()));
        server.reset(structuredClone(world));
      }
      return Client.join(
        await openTab(await browser.newContext({ viewport: { width: 1500, height: 860 } })),
        await through(server.url),
        user,
        query,
      );
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
