import { type ChartItem, isItem } from "../../data/lookup.js";
import { isShipShown, knownLocation, locate, shipsOn, worldCharts } from "../../foundry/charts.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { readHex } from "../../rules/charts/hexes.js";
import { searchable } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";
import { actorOf } from "../../state/arguments.js";
import { asStarship, isGm } from "../../state/guards.js";
import { once } from "../../state/queue.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { openSheet } from "../../ui/open.js";
import { createChart, place, unplace } from "./actions.js";
import { routeFor } from "./routes.js";

export { fillChart, place, storeChart, unplace } from "./actions.js";
export { addWorld, deleteWorld, editWorld, moveWorld } from "./editing.js";
export { firstLeg, followRoute, noRouteText, routeFor } from "./routes.js";
export { waitingAt } from "./waiting.js";

function chartOf(given: unknown): ChartItem {
  if (!isItem(given, "chart")) throw new Refusal("notAChartItem");
  return given;
}

const showNewChart = async (): Promise<void> => openSheet(await once("new chart", createChart));

/** Opens the chart of that name, or else the party's. A GM who has none gets a new one. */
async function chartTyped(text: string): Promise<void> {
  const charts = worldCharts().filter(({ visible }) => visible);
  const chart = text
    ? charts.find(({ name }) => searchable(name) === searchable(text))
    : (charts.find((one) => shipsOn(one).some((ship) => isOfParty(ship))) ?? charts[0]);
  if (chart) return openSheet(chart);
  if (text) throw new Refusal("noSuchChart", { text });
  if (!game.user.isGM) throw new Refusal("noChart");
  return showNewChart();
}

export const chartsFeature = {
  commands: { chart: { examples: ["/chart"], run: chartTyped } },
  sheetActions: { showChart: (ship) => openSheet(locate(asStarship(ship))?.chart ?? null, { ship: ship.uuid }) },
  itemDirectory: [{ label: "Chart.new", icon: "map", shown: isGm, run: () => showNewChart() }],
  api: {
    createChart: (click, options: Options<{ seed?: unknown; name?: string }> = {}) =>
      createChart(withClick(click, options)),
    async place(_click, given: unknown, chart: unknown, hex: unknown) {
      const ship = asStarship(actorOf(given));
      await (chart === undefined && hex === undefined ? unplace(ship) : place(ship, chartOf(chart), hex));
      return ship;
    },
    async route(_click, given: unknown, hex: unknown) {
      const ship = asStarship(actorOf(given));
      const to = readHex(hex);
      const route = knownLocation(ship) && isShipShown(ship) ? routeFor(ship, to) : null;
      return route && { hexes: route.hexes, days: route.days };
    },
  },
} satisfies Feature;
