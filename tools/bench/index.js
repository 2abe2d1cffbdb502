// Measures the built system in the sandbox, beside release 0.2.0. An argument picks the rows whose names contain it.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";

import { fromRoot } from "../paths.js";
import { onStage } from "../stage.js";
import { setTable, timeAction } from "./actions.js";
import { buildBaseline } from "./baseline.js";
import { playEvenings } from "./campaign.js";
import { leaks, timeInFrames } from "./devtools.js";
import { withLatency } from "./latency.js";
import * as page from "./measures.js";

const RUNS = Number(process.env.RUNS ?? 5);
const ROUND_TRIP = 100;

async function prepared(join) {
  const gm = await join("gm");
  // An old world is upgraded first, and its GM is asked about the new rules.
  await gm.page.waitForTimeout(500);
  await gm.closeWindows();
  await gm.idle();
  await gm.reload();
  await gm.run(page.prepare);
  return gm;
}

const measure = async (join, script, size) => (await prepared(join)).run(script, size);

/** The GM sets the table and leaves, and then someone joins from far away. */
async function fromAfar(join, user, action) {
  const gm = await prepared(join);
  await gm.run(setTable);
  await gm.page.close();
  const client = await join(user, "", { beside: true, through: (url) => withLatency(url, ROUND_TRIP) });
  await client.run(page.prepare);
  return client.run(timeAction, action);
}

async function startTime(join) {
  const gm = await prepared(join);
  await gm.page.addInitScript(() => {
    const look = setInterval(() => {
      if (!globalThis.game?.ready) return;
      globalThis.readyAt = performance.now();
      clearInterval(look);
    });
  });
  await gm.reload();
  return (await gm.page.waitForFunction(() => globalThis.readyAt)).jsonValue();
}

function figureText(values) {
  const sorted = values
    .toSorted((a, b) => a - b)
    .map((value) => Number(value.toPrecision(value < 10 ? 2 : value < 100 ? 3 : 4)));
  return `${sorted[Math.floor(sorted.length / 2)]} (${sorted[0]} to ${sorted.at(-1)})`;
}

/** `joinOld` and `joinNew` start from the old release's demo world, and `join` from this one's. */
function rowsFor({ join, joinOld, joinNew }) {
  const against = async (figures) => {
    const [now, before] = [[await figures(joinNew)].flat(), [await figures(joinOld)].flat()];
    return now.flatMap((figure, index) => [figure, before[index], figure / before[index]]);
  };
  const growth = async (script, size) => {
    const [small, large] = [await measure(join, script, size), await measure(join, script, size * 10)];
    return [small, large, large / small];
  };
  const distant = [
    ["player2", "throw", "macro"],
    ["player2", "throw", "sheet"],
    ["player2", "attack", "macro"],
    ["player2", "attack", "sheet"],
    ["player2", "purchase", "sheet"],
    ["gm", "jump", "macro"],
    ["gm", "jump", "sheet"],
    ["gm", "loot", "macro"],
    ["player2", "throw", "macro", true],
    ["player2", "attack", "macro", true],
  ].map(([user, name, by, again]) => [
    `With latency, ${again ? "a later" : "the first"} ${name} by ${by}: ms to the card, 0.2.0, ratio; likewise to the last write`,
    () => against((side) => fromAfar(side, user, { name, by, again })),
  ]);
  return {
    ...Object.fromEntries(distant),
    "Open a character with 50 items: ms, 0.2.0, ratio": () => against((side) => measure(side, page.openSheet, 50)),
    "The first sheet: ms, 0.2.0, ratio": () => against((side) => measure(side, page.openFirstSheet)),
    "Start: ms, 0.2.0, ratio": () => against(startTime),
    "Gzipped: kB of script, of CSS": () =>
      ["js", "css"].map((ending) => gzipSync(readFileSync(fromRoot(`dist/starthrow.${ending}`))).length / 1000),
    async "A token slides among 2,000 walls: ms a frame, ms in the busiest frame"() {
      const gm = await prepared(join);
      await gm.run(page.aimAmongWalls, 2000);
      const frames = await timeInFrames(gm, page.slide);
      return [frames.reduce((total, used) => total + used) / frames.length, Math.max(...frames)];
    },
    async "Forty evenings: kB of the character, of the ship, ms an action on the first, on the last, ratio"() {
      const figures = await playEvenings(await join("gm"), 40);
      return [...figures, figures[3] / figures[2]];
    },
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
}

async function report(rows) {
  console.log(`${cpus().length} × ${cpus()[0].model}. The median and range of ${RUNS} runs.`);
  for (const [name, figures] of Object.entries(rows).filter(([key]) => key.includes(process.argv[2] ?? ""))) {
    const runs = [];
    while (runs.length < RUNS) runs.push([await figures()].flat());
    console.log(`${name}\n  ${runs[0].map((_, index) => figureText(runs.map((run) => run[index]))).join(", ")}`);
  }
}

const baseline = await buildBaseline();
await onStage((join) =>
  onStage(
    (joinOld) => onStage((joinNew) => report(rowsFor({ join, joinOld, joinNew })), { world: baseline.world }),
    baseline,
  ),
);
