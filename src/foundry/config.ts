import { SYSTEM_ID } from "./system.js";

/** The lists that a module may extend, as `CONFIG.STARTHROW`. Each is read when it is needed, so any hook will do. */
export const CONFIGURATION = {
  /** The compendiums that the builder offers backgrounds, foci, techniques and kits from. */
  builderPacks: ["backgrounds", "foci", "techniques", "kits"].map((name) => `${SYSTEM_ID}.${name}`),
  /** Metres in a scene's unit, by its name. The usual units are known in many languages. */
  distanceUnits: { "": 1, mts: 1, kms: 1000, yds: 0.9144, "'": 0.3048 } as Record<string, number>,
  /** The ids of the statuses that a sheet has a switch for. */
  sheetStatuses: ["prone", "surprised", "coverTypical", "coverPerfect", "particulates", "blind", "invisible", "frail"],
};
