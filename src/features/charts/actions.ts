import { type AnyActor, type ChartItem, idOf, type Starship } from "../../data/lookup.js";
import { chartWithId, locationAt, mustBeOnChart } from "../../foundry/charts.js";
import { mustBeInWorld } from "../../foundry/map/names.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { type Grid, SUBSECTOR } from "../../rules/charts/hexes.js";
import { newChartName } from "../../rules/charts/names.js";
import { newChart } from "../../rules/charts/new-chart.js";
import type { World } from "../../rules/charts/worlds.js";
import { dieFor } from "../../rules/dice.js";
import { limitedText } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";
import { change } from "../../state/change.js";
import { create, update } from "../../state/documents.js";
import { mustBeGm } from "../../state/guards.js";
import { moveTo } from "../craft/index.js";
import { mustChart } from "./editing.js";
import { worldWriter } from "./writing.js";

export async function storeChart(
  name: string,
  system: Partial<Grid> & { worlds: Record<string, World>; fromZero?: boolean },
): Promise<ChartItem> {
  mustBeGm();
  const [chart] = await create<ChartItem>(Item.implementation, [{ name, type: "chart", system }]);
  if (!chart) throw new Refusal("notSaved");
  return chart;
}

async function writtenWorlds(seed: string | number): Promise<Record<string, World>> {
  const write = await worldWriter(dieFor("text", seed));
  return Object.fromEntries(Object.entries(newChart(seed).worlds).map(([hex, world]) => [hex, write(world)]));
}

export async function createChart({
  seed = foundry.utils.randomID(),
  name = "",
}: { seed?: unknown; name?: string } = {}): Promise<ChartItem> {
  mustBeGm();
  if (typeof seed !== "number" && typeof seed !== "string") throw new Refusal("notAText", { option: "seed" });
  const title = limitedText(name) || newChartName(dieFor("name", seed));
  return storeChart(title, { worlds: await writtenWorlds(seed) });
}

/** For a chart that was created empty. Its id is the seed, so two clicks write the same worlds. */
export async function fillChart(chart: ChartItem): Promise<void> {
  mustChart(chart);
  const worlds = await writtenWorlds(idOf(chart));
  if (Object.keys(chart.system.worlds).length === 0) await update(chart, { system: { ...SUBSECTOR, worlds } });
}

/** Puts a ship on a chart. The players can see the chart of their own ship. */
export async function place(ship: Starship, chart: ChartItem, hex: unknown): Promise<void> {
  mustBeGm();
  mustBeInWorld(ship);
  if (chartWithId(chart.id ?? "") !== chart) throw new Refusal("importFirst", { name: chart.name });
  const location = locationAt(chart, mustBeOnChart(chart, hex));
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (isOfParty(ship) && (chart.ownership.default ?? 0) < OBSERVER)
    await update(chart, { "ownership.default": OBSERVER });
  await change<AnyActor>(ship, (draft) => moveTo(draft, location));
}

export function unplace(ship: Starship): Promise<unknown> {
  mustBeGm();
  return change<AnyActor>(ship, (draft) => moveTo(draft, null));
}
