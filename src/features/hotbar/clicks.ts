/** What a click on a sheet does. A hotbar macro comes here too, and so makes the same card. */
import type { AnyActor, AnyItem, WeaponItem } from "../../data/lookup.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import { BLANK_TEST, type Test } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { SAVES } from "../../rules/saves.js";
import { dialogs } from "../../ui/on-demand.js";
import { attack } from "../attacks/actions.js";
import { mayFire, planAttack } from "../attacks/plan.js";
import { consume, postItem } from "../inventory/actions.js";
import { useTechnique } from "../psionics/actions.js";
import { clickedSkill, rollTest } from "../throws/actions.js";

/** Shift opens the dialog, unless the user has asked for it the other way round. */
export const wantsDialog = (event?: { shiftKey?: boolean }): boolean =>
  Boolean(event?.shiftKey) !== setting("dialogFirst");

/** `key` is that of a skill, a characteristic or a save. */
export function testFor(actor: AnyActor, key: string): Test {
  if (isOneOf(SAVES, key)) return { ...BLANK_TEST, save: key };
  return { ...BLANK_TEST, ...(isOneOf(CHARACTERISTICS, key) ? { characteristic: key } : clickedSkill(actor, key)) };
}

export async function clickTest(actor: AnyActor, key: string, dialog: boolean): Promise<unknown> {
  return (dialog ? (await dialogs()).testDialog : rollTest)(figureOf(actor), testFor(actor, key));
}

/** A shot that the rules refuse opens the dialog, which says why and offers to roll anyway. */
export async function clickWeapon(weapon: WeaponItem, dialog: boolean): Promise<unknown> {
  const asks = mayFire(weapon) && (dialog || planAttack(weapon).refusal);
  return (asks ? (await dialogs()).attackDialog : attack)(weapon);
}

async function clickTechnique(technique: Item.OfType<"technique">): Promise<unknown> {
  try {
    return await useTechnique(technique);
  } catch (error) {
    const psychic: AnyActor | null = technique.actor as AnyActor | null;
    const drained = error instanceof Refusal && error.reason === "noEffort";
    if (!drained || psychic?.type !== "character" || !psychic.system.isPsychic) throw error;
    return (await (await dialogs()).torchDialog(psychic)) && useTechnique(technique);
  }
}

export function clickItem(item: AnyItem, dialog: boolean): Promise<unknown> {
  if (item.type === "weapon") return clickWeapon(item, dialog);
  if (item.type === "technique") return clickTechnique(item);
  return item.type === "gear" && item.system.role === "consumable" ? consume(item) : postItem(item);
}
