import type { AnyActor } from "../../data/lookup.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import { BLANK_THROW, type ThrowSpec } from "../../rules/phrases.js";
import { SAVES } from "../../rules/saves.js";
import { clickedSkill, rollThrow } from "./actions.js";

/** `key` is that of a skill, a characteristic or a save. */
export function throwFor(actor: AnyActor, key: string): ThrowSpec {
  if (isOneOf(SAVES, key)) return { ...BLANK_THROW, save: key };
  return { ...BLANK_THROW, ...(isOneOf(CHARACTERISTICS, key) ? { characteristic: key } : clickedSkill(actor, key)) };
}

export async function clickThrow(actor: AnyActor, key: string, dialog: boolean): Promise<unknown> {
  return (dialog ? (await import("./dialogs.js")).throwDialog : rollThrow)(figureOf(actor), throwFor(actor, key));
}
