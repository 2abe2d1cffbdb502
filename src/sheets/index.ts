import { ITEM_MODELS } from "../data/models.js";
import { SYSTEM_ID } from "../foundry/system.js";
import type { Feature } from "../ui/feature.js";
import { ACTOR_SHEETS, refreshSheets } from "./actor-sheets.js";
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
  registry.registerSheet(Item, SYSTEM_ID, StarthrowItemSheet, { ...options, types: Object.keys(ITEM_MODELS) });
}

export const sheets = { init: registerSheets, watch: prepareFirstSheet, redraw: refreshSheets } satisfies Feature;
