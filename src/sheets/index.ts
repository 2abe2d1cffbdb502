import { ITEM_MODELS } from "../data/models.js";
import { SYSTEM_ID } from "../foundry/system.js";
import type { Feature } from "../ui/feature.js";
import { StarthrowActorSheet } from "./actor-sheet.js";
import { ACTOR_SHEETS } from "./actor-sheets.js";
import { ChartSheet } from "./chart/sheet.js";
import { StarthrowItemSheet } from "./item-sheet.js";
import { prepareFirstSheet } from "./rehearsal.js";

interface SheetRegistry {
  registerSheet(documentClass: unknown, scope: string, sheet: unknown, options: object): void;
}

function registerSheets(): void {
  const registry: SheetRegistry = foundry.applications.apps.DocumentSheetConfig;
  const options = { makeDefault: true, label: "STARTHROW.Sheet.label" };
  for (const [type, sheet] of Object.entries(ACTOR_SHEETS))
    registry.registerSheet(Actor, SYSTEM_ID, sheet, { ...options, types: [type] });
  const types = Object.keys(ITEM_MODELS).filter((type) => type !== "chart");
  registry.registerSheet(Item, SYSTEM_ID, StarthrowItemSheet, { ...options, types });
  registry.registerSheet(Item, SYSTEM_ID, ChartSheet, { ...options, types: ["chart"] });
}

/** Sheets show odds against the user's target, a craft its crew, a gunner their gun, and a chart its ships. */
function refreshSheets(): void {
  for (const app of foundry.applications.instances.values())
    if ((app instanceof StarthrowActorSheet || app instanceof ChartSheet) && app.rendered) void app.refresh();
}

export const sheets = { init: registerSheets, watch: prepareFirstSheet, redraw: refreshSheets } satisfies Feature;
