import type { AnyActor } from "../../data/lookup.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import { BLANK_TEST, type Test } from "../../rules/phrases.js";
import { SAVES } from "../../rules/saves.js";
import { dialogs } from "../../ui/on-demand.js";
import { clickedSkill, rollTest } from "./actions.js";

/** `key` is that of a skill, a characteristic or a save. */
export function testFor(actor: AnyActor, key: string): Test {
  if (isOneOf(SAVES, key)) return { ...BLANK_TEST, save: key };
  return { ...BLANK_TEST, ...(isOneOf(CHARACTERISTICS, key) ? { characteristic: key } : clickedSkill(actor, key)) };
}

export async function clickTest(actor: AnyActor, key: string, dialog: boolean): Promise<unknown> {
  return (dialog ? (await dialogs()).testDialog : rollTest)(figureOf(actor), testFor(actor, key));
}
