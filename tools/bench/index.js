// Measures the built system in the sandbox, beside the first release. An argument picks the rows whose names contain it.
import { cpus } from "node:os";

import { onStage } from "../stage.js";
import { buildBaseline } from "./baseline.js";
import * as page from "./measures.js";

const RUNS = Number(process.env.RUNS ?? 5);

async function leaks(gm) {
  const session = await gm.page.context().newCDPSession(gm.page);
  const counts = async (cycles) => {
    const hooks = await gm.run(async (times) => {
      for (let cycle = 0; cycle < times; cycle++) await (await who("Ilse Varga").sheet.render({ force: true })).close();
      await new Promise((resolve) => setTimeout(resolve, 500));
      return sandbox.hookCount();
    }, cycles);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return [nodes, jsEventListeners, hooks];
  };
  const [before, after] = [await counts(5), await counts(200)];
  return after.map((count, index) => count - before[index]);
}

/** What a player has fetched with her sheet open and cards on screen. */
async function playerFetches(join) {
  const gm = await join("gm");
  await gm.run(async () => {
    await game.starthrow.throw(who("Bram Okoro"), "STR");
    await game.starthrow.attack(who("Bram Okoro").items.getName("Combat Rifle"), { targets: [who("Ilse Varga")] });
  });
  const ilse = await join("player1", "", { beside: true });
  await ilse.sheet("Ilse Varga");
  await ilse.cards.nth(1).waitFor();
  await ilse.page.waitForTimeout(2000);
  return ilse.run(page.fetched);
}

async function measure(join, script, size) {
  const gm = await join("gm");
  await gm.run(page.prepare);
  return gm.run(script, size);
}

function figureText(values) {
  const sorted = values
    .toSorted((a, b) => a - b)
    .map((value) => Number(value.toPrecision(value < 10 ? 2 : value < 100 ? 3 : 4)));
  return `${sorted[Math.floor(sorted.length / 2)]} (${sorted[0]} to ${sorted.at(-1)})`;
}

await onStage((join) =>
  onStage(async (joinBaseline) => {
    const against = async (script, size) => {
      const [now, before] = [await measure(join, script, size), await measure(joinBaseline, script, size)];
      return [now, before, now / before];
    };
    const growth = async (script, size) => {
      const [small, large] = [await measure(join, script, size), await measure(join, script, size * 10)];
      return [small, large, large / small];
    };
    const rows = {
      "Open a character with 50 items: ms, first release, ratio": () => against(page.openSheet, 50),
      "The first sheet, a second after loading: ms, first release, ratio": () => against(page.openFirstSheet, 1000),
      "The first sheet, at once: ms, first release, ratio": () => against(page.openFirstSheet, 0),
      "A player has fetched: kB of script, of CSS": () => playerFetches(join),
      "Parts rebuilt when a token moves": () => measure(join, page.partsRebuilt),
      "Party redraws when 30 NPCs are hit": () => measure(join, page.partyRedraws),
      "Forecast: ms, longest pause": () => measure(join, page.forecast),
      "Click to card, a throw: ms": () => measure(join, page.clickToCard, "roll"),
      "Click to card, an attack: ms": () => measure(join, page.clickToCard, "attack"),
      "Cover among 200 and 2,000 walls: ms, ms, ratio": () => growth(page.cover, 200),
      "A sheet of 50 and 500 items: ms, ms, ratio": () => growth(page.openSheet, 50),
      "An attack on 10 and 100 targets: ms, ms, ratio": () => growth(page.attackTargets, 10),
      "An import of 50 and 500 actors: ms, ms, ratio": () => growth(page.importActors, 50),
      "A shop with 200 and 2,000 more items: ms, ms, ratio": () => growth(page.openShop, 200),
      "Apply among 500 and 5,000 messages: ms, ms, ratio": () => growth(page.applyInLog, 500),
      async "A chart of 1,100 worlds: ms to open, longest frame, route, and ratios to 110 worlds"() {
        const [small, large] = [await measure(join, page.chart, 110), await measure(join, page.chart, 1100)];
        return [...large, ...large.map((time, index) => time / small[index])];
      },
      "Left after 200 sheets: nodes, listeners, hooks": async () => leaks(await join("gm")),
    };
    console.log(`${cpus().length} × ${cpus()[0].model}. The median and range of ${RUNS} runs.`);
    for (const [name, figures] of Object.entries(rows).filter(([key]) => key.includes(process.argv[2] ?? ""))) {
      const runs = [];
      while (runs.length < RUNS) runs.push([await figures()].flat());
      console.log(`${name}\n  ${runs[0].map((_, index) => figureText(runs.map((run) => run[index]))).join(", ")}`);
    }
  }, buildBaseline()),
);
