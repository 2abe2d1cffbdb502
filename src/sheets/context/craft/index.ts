import type { Craft, Starship } from "../../../data/lookup.js";
import { accountContext } from "../account.js";
import { effectsContext } from "../effects.js";
import { notesContext } from "../notes.js";
import type { Parts } from "../types.js";
import { bridgeContext } from "./bridge.js";
import { buildContext } from "./build.js";
import { craftHeader } from "./header.js";
import { holdContext, storesContext } from "./hold.js";

const SHARED = {
  header: craftHeader,
  bridge: bridgeContext,
  effects: effectsContext,
  notes: notesContext,
} satisfies Parts<Craft>;

export const VEHICLE_PARTS = { ...SHARED, gear: storesContext } satisfies Parts<Craft>;

export const STARSHIP_PARTS = {
  ...SHARED,
  hold: holdContext,
  build: buildContext,
  account: accountContext,
} satisfies Parts<Starship>;
