import { type AnyActor, holderOf, type WeaponItem } from "../../data/lookup.js";
import { actorsOf, type Figure, figureOf } from "../../foundry/map/tokens.js";
import type { Click } from "../../ui/click.js";
import type { Intent } from "../../ui/doubts.js";
import { victims } from "../../ui/whom.js";
import { opponentsInChase } from "../chases/index.js";
import { mustWield } from "./actions.js";
import type { Aiming, AttackOptions } from "./plan.js";

/** Whom the user's attack is meant for. */

export const intentOf = (attacker: AnyActor): Intent => ({
  by: figureOf(attacker),
  chased: opponentsInChase(attacker),
});

export const targetsFor = (attacker: AnyActor, { targeted }: Click): Promise<Figure[]> =>
  victims(targeted, intentOf(attacker));

/** A shooter is often still targeted from the players' turn. With no target, each picks its own. */
export async function targetsBeside(shooters: readonly Figure[], { targeted }: Click): Promise<Figure[]> {
  const [first] = shooters;
  const others = targeted.filter(({ actor }) => !actorsOf(shooters).includes(actor));
  return first && others.length > 0 ? victims(others, intentOf(first.actor)) : [];
}

/** A user who may not fire the weapon is told so before being asked anything. */
export async function aimedWith(
  weapon: WeaponItem,
  click: Click,
  { seat }: Pick<Aiming, "seat"> = {},
): Promise<AttackOptions> {
  mustWield(weapon, { seat });
  return { seat, targets: await targetsFor(holderOf(weapon), click), area: true, mode: click.mode };
}
