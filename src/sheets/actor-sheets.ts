import { StarthrowActorSheet } from "./actor-sheet.js";
import { sheetParts, sheetTabs } from "./frame.js";
import { PersonSheet } from "./person-sheet.js";

class CharacterSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = { classes: ["st-character"], position: { width: 780, height: 680 } };
  static override PARTS = {
    ...sheetParts("character", ["header", "play", "gear", "talents"], ["account", "effects"]),
    ...sheetParts("character", ["notes"]),
  };
  static override TABS = sheetTabs(CharacterSheet.PARTS);
}

/** It has no tabs: its parts follow each other down one page. */
class NpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = { classes: ["st-npc", "st-one-page"], position: { width: 520, height: 660 } };
  static override PARTS = sheetParts("npc", ["header", "page", "notes"]);
}

class VehicleSheet extends StarthrowActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["st-vehicle"], position: { width: 660, height: 500 } };
  static override PARTS = sheetParts("vehicle", ["header", "bridge", "gear"], ["effects", "notes"]);
  static override TABS = sheetTabs(VehicleSheet.PARTS, { bridge: "crew" });
}

class StarshipSheet extends StarthrowActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["st-starship"], position: { width: 780, height: 680 } };
  static override PARTS = sheetParts(
    "starship",
    ["header", "bridge", "hold", "build"],
    ["account", "effects", "notes"],
  );
  static override TABS = sheetTabs(StarshipSheet.PARTS);
}

export const ACTOR_SHEETS = {
  character: CharacterSheet,
  npc: NpcSheet,
  vehicle: VehicleSheet,
  starship: StarshipSheet,
};
