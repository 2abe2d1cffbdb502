import { chromium } from "@playwright/test";
import { startSandbox } from "../sandbox/server/server.js";
import { Client, openTab } from "../tests/browser/client.js";
import { launchOptions } from "./chromium.js";

/** Runs a script against a fresh sandbox. Each `join` starts from the demo world, unless it is `beside` the last. */
export async function onStage(script, systemFolder) {
  const [server, browser] = await Promise.all([
    startSandbox({ port: 0, generation: 14, systemFolder }),
    chromium.launch(launchOptions()),
  ]);
  try {
    await script(async (user, query, { beside = false } = {}) => {
      if (!beside) {
        await Promise.all(browser.contexts().map((context) => context.close()));
        server.reset();
      }
      return Client.join(
        await openTab(await browser.newContext({ viewport: { width: 1500, height: 860 } })),
        server.url,
        user,
        query,
      );
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
