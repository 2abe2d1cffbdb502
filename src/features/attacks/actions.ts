import { type AnyActor, holderOf, idOf, type WeaponItem } from "../../data/lookup.js";
import type { RollMode } from "../../foundry/compat.js";
import { roll, type RollSpec } from "../../foundry/dice/rolling.js";
import { AttackRoll, DamageRoll, type StarthrowRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { nameOf } from "../../foundry/map/names.js";
import { inTheBlast } from "../../foundry/map/situation.js";
import { acAgainst } from "../../rules/hits.js";
import { Refusal } from "../../rules/refusal.js";
import { BURST } from "../../rules/weapons.js";
import type { CardOf } from "../../state/card.js";
import type { Draft } from "../../state/draft.js";
import { newCard } from "../../state/messages.js";
import { postWithCost } from "../../state/post.js";
import { payloadCard } from "../damage/index.js";
import { type Aiming, type AttackOptions, type AttackPlan, mayFire, planAttack, shortageOf } from "./plan.js";
import { hitPayload } from "./rolled.js";
import type { AttackValues } from "./schema.js";

/** The d20 of a card. Its total is that of the first row. */
export function attackSpec({
  modifiers,
  aim,
  rows,
  weapon,
  naturals,
}: Pick<AttackValues, "modifiers" | "aim" | "rows" | "weapon" | "naturals">): RollSpec {
  const [first] = rows;
  const against = first && { ac: acAgainst(first.defence, weapon.traits.has("blast")), forced: first.forced };
  return { dice: "1d20", modifiers: [...modifiers, ...(first ?? aim).modifiers], naturals, ...against };
}

/** Records what firing uses up. Unless it is forced, a shot is refused if that is not there. */
export function expend<Of extends AnyActor>(
  draft: Draft<Of>,
  weapon: WeaponItem,
  { aim }: AttackValues,
  force = false,
): void {
  const { burst } = aim.situation;
  const shortage = shortageOf(weapon, burst);
  if (shortage && !force) throw new Refusal(shortage, { weapon: weapon.name });
  const { tracking, ammo, quantity } = weapon.system;
  if (weapon.system.isExpendable) draft.spend(weapon, Math.min(1, quantity));
  if (tracking === "counted") {
    draft.setOn(weapon, "ammo.spent", Math.min(ammo.magazine, ammo.spent + (burst ? BURST.rounds : 1)));
    // Two shots at once must not both take the last rounds.
    if (weapon.system.rounds < 2 * (burst ? BURST.rounds : 1)) draft.exclusive(`rounds-${idOf(weapon)}`);
  }
  if (tracking !== "checked") return;
  draft.setOn(weapon, "ammo.fired", true);
  if (burst) draft.setOn(weapon, "ammo.burstFired", true);
}

export function mustWield(weapon: WeaponItem, { seat }: Pick<Aiming, "seat">): void {
  if (!mayFire(weapon, seat)) throw new Refusal("notOwner", { name: nameOf(holderOf(weapon)) });
}
/** The d20, the damage, and any damage that a focus deals on a miss. */
export async function rollAttack(
  { weapon, attacker, card, grazeDice }: AttackPlan,
  mode: RollMode,
): Promise<StarthrowRoll[]> {
  const { modifiers, damageModifiers } = card;
  announceBefore("preRoll", { type: "attack", actor: attacker.actor, item: weapon, modifiers, damageModifiers });
  return [
    await roll(AttackRoll, attackSpec(card), mode),
    await roll(DamageRoll, { dice: card.weapon.dice, modifiers: damageModifiers }, mode),
    ...(grazeDice ? [await roll(DamageRoll, { dice: grazeDice }, mode)] : []),
  ];
}

export function attack(weapon: WeaponItem, options: AttackOptions & { onceKey?: string }): Promise<CardOf<"attack">> {
  mustWield(weapon, options);
  const { mode, onceKey } = options;
  const plan = planAttack(weapon, options);
  const { attacker, card, carried, refusal } = plan;
  if (refusal && !options.force) throw refusal;
  return postWithCost(
    holderOf(weapon),
    (draft) => expend(draft, weapon, card, options.force),
    async () =>
      newCard("attack", card, {
        mode,
        speaker: attacker,
        rolls: await rollAttack(plan, mode),
        weapon,
        carried,
        onceKey,
      }),
  );
}

/** Rolls a weapon's damage with no attack roll, as for a charge placed by hand. */
export function weaponDamage(weapon: WeaponItem, options: AttackOptions): Promise<CardOf<"effect">> {
  mustWield(weapon, options);

  const { attacker, card } = planAttack(weapon, { ...options, targets: [] });

  const targets = [...inTheBlast(options.targets, card.weapon.radius).keys()];
  const cost = (draft: Draft) => {
    if (!weapon.system.isExpendable) return;
    if (weapon.system.quantity === 0) throw new Refusal("noneLeft", { weapon: weapon.name });
    draft.spend(weapon, 1);
  };
  return postWithCost(holderOf(weapon), cost, () =>
    payloadCard({
      occasion: "damage",
      name: weapon.name,
      speaker: attacker,
      targets,
      radius: card.weapon.radius,
      mode: options.mode,
      modifiers: card.damageModifiers,
      payload: hitPayload(card),
    }),
  );
}
