// A Fix throw that makes a ship's broken system work again.

import { type AnyActor, isStarship } from "../../data/lookup.js";
import { diceLanded } from "../../foundry/dice/animation.js";
import { nameOf, targetOf } from "../../foundry/map/names.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { SHIP_SYSTEMS, type ShipSystem } from "../../rules/ship-systems.js";
import { oneOf } from "../../state/guards.js";
import { choicesOf } from "../../ui/fields.js";
import { ask, pick } from "../../ui/form-dialog.js";
import { applyDamage } from "../rows/index.js";
import type { ThrowOptions, ThrowOrSaveCard } from "../throws/index.js";

/** Asks which, if more than one is among them. */
export async function pickSystem(among: readonly ShipSystem[], title: string): Promise<ShipSystem> {
  const [first, second] = among;
  if (first && !second) return first;
  const choices = choicesOf(among, (system) => t(`System.${system}`));
  const picked = await ask({
    title,
    groups: [{ fields: [pick("system", choices, first ?? "", { type: "radios" })] }],
    submit: t("Dialog.choose"),
    run: (answers) => oneOf(SHIP_SYSTEMS, answers.text("system")),
  });
  if (!picked) throw new Refusal("dismissed");
  return picked;
}

export function patchStakes(ship: AnyActor, system: ShipSystem): NonNullable<ThrowOptions["stakes"]> {
  if (!isStarship(ship) || !ship.system.broken.includes(system)) throw new Refusal("notBroken", { name: nameOf(ship) });
  return { occasion: "patch", targets: [targetOf(figureOf(ship))], payload: { cures: system } };
}

/** Anyone else's success waits on its card, for an owner of the ship. */
export async function applyPatch(card: ThrowOrSaveCard, ship: AnyActor): Promise<void> {
  if (!ship.isOwner || !card.system.success || !card.isContentVisible) return;
  await diceLanded(card);
  await applyDamage(card);
}
