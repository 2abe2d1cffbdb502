import { holderOf, type WeaponItem } from "../../data/lookup.js";
import { attackDialog } from "./dialogs.js";
import { targetedFigures } from "../../foundry/map/tokens.js";
import { whom } from "../../ui/whom.js";
import { opponentsInChase } from "../chases/places.js";
import { attack } from "./actions.js";
import { type AttackOptions, mayFire, planAttack } from "./plan.js";

/** A shot that the rules refuse opens the dialog, which says why and offers to roll anyway. */
export async function clickWeapon(weapon: WeaponItem, dialog: boolean, given: AttackOptions = {}): Promise<unknown> {
  const opponents = given.targets || targetedFigures().length > 0 ? [] : opponentsInChase(holderOf(weapon));
  const chased = opponents.length > 0 && { targets: await whom({ role: "targets", one: true }, opponents) };
  const options = { ...given, ...chased, area: true };
  const asks = mayFire(weapon, options.seat) && (dialog || planAttack(weapon, options).refusal);
  return (asks ? attackDialog : attack)(weapon, options);
}
