import type { ChartedWorld } from "../../data/items/chart.js";
import type { ChartItem } from "../../data/lookup.js";
import { shipsOn } from "../../foundry/charts.js";
import { newWorld } from "../../rules/charts/new-chart.js";
import { MOST_WORLD_TRAITS, mustBeFewWorlds, type World } from "../../rules/charts/worlds.js";
import { dieFor } from "../../rules/dice.js";
import { Refusal } from "../../rules/refusal.js";
import { change } from "../../state/change.js";
import { update } from "../../state/documents.js";
import { mustBeGm, mustWrite } from "../../state/guards.js";
import { Queue } from "../../state/queue.js";
import { confirmDeletion } from "../../ui/form-dialog.js";
import { worldWriter } from "./writing.js";

// The GM's changes to a chart's worlds. Each writes only the fields that it changes.

export function mustChart(chart: ChartItem): void {
  mustBeGm();
  mustWrite(chart);
}

function worldToEdit(chart: ChartItem, hex: string): ChartedWorld {
  mustChart(chart);
  const world = chart.system.worlds[hex];
  if (!world) throw new Refusal("noSuchWorld", { text: chart.system.label(hex) });
  return world;
}

function mustBeEmpty({ system }: ChartItem, hex: string): void {
  const world = system.worlds[hex];
  if (world) throw new Refusal("hexTaken", { hex: system.label(hex), name: world.name });
}

/** Traits are a list, so each edit waits to read what the last one wrote. */
const edits = new Queue();

export const editWorld = (chart: ChartItem, hex: string, edit: (world: World) => Partial<World>): Promise<unknown> =>
  edits.add(() => {
    const changes = edit(worldToEdit(chart, hex));
    if (changes.name === "") throw new Refusal("needsName");
    if ((changes.traits?.length ?? 0) > MOST_WORLD_TRAITS)
      throw new Refusal("tooManyTraits", { limit: MOST_WORLD_TRAITS });
    return update(chart, { [`system.worlds.${hex}`]: changes });
  });

/** It comes written, for the GM to change. */
export const addWorld = (chart: ChartItem, hex: string, hidden: boolean): Promise<unknown> =>
  edits.add(async () => {
    mustChart(chart);
    const id = foundry.utils.randomID();
    const write = await worldWriter(dieFor(id));
    const names = Object.values(chart.system.worlds).map(({ name }) => name);
    mustBeEmpty(chart, hex);
    mustBeFewWorlds(names.length + 1);
    return update(chart, { [`system.worlds.${hex}`]: { ...write(newWorld(dieFor(id), names)), id, hidden } });
  });

/** The ships that are there go with it, unless it is hidden: that would give it away. */
export const moveWorld = (chart: ChartItem, from: string, to: string): Promise<void> =>
  edits.add(async () => {
    const world = worldToEdit(chart, from);
    if (from === to) return;
    mustBeEmpty(chart, to);
    await update(chart, {
      [`system.worlds.${to}`]: { ...world, id: chart.system.idAt(from) },
      [`system.worlds.${from}`]: undefined,
    });
    for (const ship of shipsOn(chart).filter(({ system }) => system.place.hex === from && !world.hidden))
      await change(ship, (draft) => draft.set("place.hex", to));
  });

export async function deleteWorld(chart: ChartItem, hex: string): Promise<void> {
  const id = chart.system.idAt(hex);
  if (!(await confirmDeletion(worldToEdit(chart, hex)))) return;
  const now = chart.system.hexOf(id);
  if (now) await update(chart, { [`system.worlds.${now}`]: undefined });
}
