import type { Character } from "../../../data/lookup.js";
import { accountContext } from "../account.js";
import { effectsContext } from "../effects.js";
import type { Parts } from "../types.js";
import { biographyContext, editContext } from "./editing.js";
import { gearContext } from "./gear.js";
import { characterHeader } from "./header.js";
import { playContext, smallContext } from "./play.js";
import { talentsContext } from "./talents.js";

export const CHARACTER_PARTS = {
  header: characterHeader,
  play: (actor, editing) => (editing ? editContext(actor) : playContext(actor)),
  small: smallContext,
  gear: gearContext,
  talents: talentsContext,
  account: accountContext,
  effects: effectsContext,
  notes: biographyContext,
} satisfies Parts<Character>;
