import type { Character } from "../../../data/lookup.js";
import { fetched } from "../../../foundry/lazy.js";
import type { Parts } from "../types.js";
import { characterHeader } from "./header.js";
import { playContext } from "./play.js";
import { talentsContext } from "./talents.js";

/** A tab that is not open at first fetches its own code. */
export const CHARACTER_PARTS = {
  header: characterHeader,
  play: async (actor, editing) =>
    editing ? (await fetched(import("./editing.js"))).editContext(actor) : playContext(actor),
  gear: async (actor) => (await fetched(import("./gear.js"))).gearContext(actor),
  talents: talentsContext,
  account: async (actor, editing) => (await fetched(import("../account.js"))).accountContext(actor, editing),
  effects: async (actor) => (await fetched(import("../effects.js"))).effectsContext(actor),
  notes: async (actor) => (await fetched(import("./editing.js"))).biographyContext(actor),
} satisfies Parts<Character>;
