import { holderOf, isPerson, type WeaponItem } from "../../data/lookup.js";
import { roll, type RollSpec } from "../../foundry/dice/rolling.js";
import { AttackRoll, DamageRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { targetedFigures } from "../../foundry/map/tokens.js";
import { acAgainst } from "../../rules/hits.js";
import { Refusal } from "../../rules/refusal.js";
import { BURST } from "../../rules/weapons.js";
import type { CardOf } from "../../state/card.js";
import { inTurn, write } from "../../state/documents.js";
import { modeFrom, postCard } from "../../state/post.js";
import { postPayload } from "../damage/actions.js";
import type { AttackValues } from "./card.js";
import { type AttackOptions, mayFire, planAttack } from "./plan.js";

/** The d20 of a card. Its total is that of the first row. */
export function attackSpec({
  modifiers,
  aim,
  rows,
  weapon,
  naturals,
}: Pick<AttackValues, "modifiers" | "aim" | "rows" | "weapon" | "naturals">): RollSpec {
  const [first] = rows;
  const against = first && { ac: acAgainst(first.defence, weapon.traits.has("blast")) };
  return { dice: "1d20", modifiers: [...modifiers, ...(first ?? aim).modifiers], naturals, ...against };
}

/** What firing uses up, as changes to the weapon. */
function expenditure({ system, actor }: WeaponItem, burst: boolean): object | null {
  const { tracking, ammo, traits, quantity } = system;
  if (traits.has("blast") && ammo.kind === "none")
    return isPerson(actor) ? { quantity: Math.max(0, quantity - 1) } : null;
  if (tracking === "counted")
    return { ammo: { spent: Math.min(ammo.magazine, ammo.spent + (burst ? BURST.rounds : 1)) } };
  return tracking === "checked" ? { ammo: { fired: true, burstFired: ammo.burstFired || burst } } : null;
}

function mustWield(weapon: WeaponItem): void {
  if (!mayFire(weapon)) throw new Refusal("notOwner", { name: weapon.name });
}

export function attack(weapon: WeaponItem, options: AttackOptions = {}): Promise<CardOf<"attack">> {
  mustWield(weapon);
  const mode = modeFrom(options);
  const targets = options.targets ?? targetedFigures();
  return inTurn(`items ${holderOf(weapon).uuid}`, async () => {
    const { attacker, card, grazeDice, refusal } = planAttack(weapon, { ...options, targets });
    if (refusal && !options.force) throw refusal;
    const { modifiers, damageModifiers } = card;
    announceBefore("preRoll", { type: "attack", actor: attacker.actor, item: weapon, modifiers, damageModifiers });
    const rolls = [
      await roll(AttackRoll, attackSpec(card), mode),
      await roll(DamageRoll, { dice: card.weapon.dice, modifiers: damageModifiers }, mode),
      ...(grazeDice ? [await roll(DamageRoll, { dice: grazeDice }, mode)] : []),
    ];
    const stored = { ...card, weapon: { ...card.weapon, traits: [...card.weapon.traits] } };
    const spent = expenditure(weapon, card.aim.situation.burst);
    const message = await postCard("attack", stored, { mode, speaker: attacker, rolls, weapon });
    if (spent) await write(weapon, { system: spent });
    return message;
  });
}

/** Rolls a weapon's damage with no attack roll, as for a charge placed by hand. */
export async function weaponDamage(weapon: WeaponItem, options: AttackOptions = {}): Promise<CardOf<"effect">> {
  mustWield(weapon);
  const targets = options.targets ?? targetedFigures();
  const { attacker, card } = planAttack(weapon, { ...options, targets: [] });
  const { dice, weaponClass, ap, traits } = card.weapon;
  const save = traits.has("blast") ? "evasion" : "";
  const spent = weapon.system.ammo.kind === "none" && expenditure(weapon, false);
  if (spent && weapon.system.quantity === 0) throw new Refusal("noneLeft", { weapon: weapon.name });
  const posted = await postPayload({
    occasion: "damage",
    name: weapon.name,
    speaker: attacker,
    targets,
    mode: options.mode,
    modifiers: card.damageModifiers,
    payload: { deals: "damage", formula: dice, weaponClass, ap, nonLethal: card.nonLethal, save, saveEffect: "halves" },
  });
  if (spent) await write(weapon, { system: spent });
  return posted;
}
