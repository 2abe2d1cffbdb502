import { fitOut } from "./voyage.js";

/** A lane down the first column, and a hidden world beside it. */
const WORLDS = {
  "0101": { name: "Harrow", port: "A", tl: 4, traits: ["farming", "rich"], text: "Wheat." },
  "0102": { name: "Brine", port: "E", tl: 2, traits: ["harsh", "mining"], text: "Salt.", notes: "Smugglers" },
  "0103": { name: "Vigil", port: "X", gasGiant: true },
  "0104": { name: "Tallow", port: "C", tl: 4, traits: ["industrial", "crowded"] },
  "0201": { name: "Lair", port: "A", hidden: true, traits: ["highTech"], text: "Pirates." },
};

/** Puts the fitted Kestrel at Harrow. */
export async function charted(gm, hex = "0101") {
  await fitOut(gm);
  const chart = await gm.Item.create({ name: "Lane", type: "chart", system: { worlds: WORLDS } });
  await gm.api.place(gm.ship, chart, hex);
  await gm.table.idle();
  return chart;
}

/** All that a user's chart would show with a hex selected, as text. */
export async function chartText(tab, { id }, hex, search = "") {
  const { ChartState } = await tab.load("sheets/chart/state");
  const [map, { sideContext }] = [await tab.load("sheets/chart/map"), await tab.load("sheets/chart/side")];
  const state = Object.assign(new ChartState(tab.game.items.get(id)), { hex, search, isList: true });
  return JSON.stringify(
    [map.marksContext, map.worldsContext, map.listContext, sideContext].map((context) => context(state, false)),
  );
}
