import { gunSeats, personIn } from "../../data/actors/crew.js";
import {
  type AnyActor,
  holderOf,
  isCraft,
  isDown,
  isItem,
  isPerson,
  type Person,
  type WeaponItem,
} from "../../data/lookup.js";
import { resolveFormula } from "../../foundry/dice/rolling.js";
import { subjectOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { iconPath, ICONS } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { acAgainst, hitOdds } from "../../rules/hits.js";
import { modifier, total } from "../../rules/modifiers.js";
import { type ActivePerk, atLevel, perksOf } from "../../rules/perks.js";
import { type Reason, Refusal } from "../../rules/refusal.js";
import { AIMED_PENALTY, type ShipSystem } from "../../rules/ship-systems.js";
import {
  type AttackNumbers,
  BURST,
  isHarmless,
  isMelee,
  statedNumbers,
  UNARMED_DAMAGE,
  weaponModifiers,
} from "../../rules/weapons.js";
import type { ModeOption } from "../../state/modes.js";
import { shotInChase } from "../chases/index.js";
import { carriedInto, type CarryOptions } from "../throws/index.js";
import { aimFrom, currentRound, type SituationOverrides } from "./aim.js";
import type { AttackValues } from "./schema.js";

/** Everything that decides an attack's numbers. */
export interface Aiming extends CarryOptions {
  targets: readonly Figure[];
  situation?: SituationOverrides;
  /** Overrides for single targets, by the uuid of the actor. */
  situations?: Record<string, SituationOverrides>;
  nonLethal?: boolean | undefined;
  /** For a mounted gun, the seat that fires it. */
  seat?: string | undefined;
  /** The system of a ship that a hit is to break. */
  aimedAt?: ShipSystem | undefined;
  /** Rolls a shot that the rules refuse. */
  force?: boolean;
  /** A blast reaches everyone in its radius. */
  area?: boolean | undefined;
}

export type AttackOptions = Aiming & ModeOption;

export interface AttackPlan {
  weapon: WeaponItem;
  /** Whose numbers count: the holder, or the gunner of a mounted gun. */
  attacker: Figure;
  card: AttackValues;
  grazeDice: string;
  /** The ids of the earlier throws that it uses up. */
  carried: string[];
  /** Why the rules refuse the attack, if they do. */
  refusal: Refusal | null;
}

/** Higher than any AC, for Shock that ignores it. */
const ANY_AC = 999;

/** A person's bare hands, as a weapon that is never stored. */
export function bareHands(actor: Person): WeaponItem {
  const punch = actor.type === "character" ? (actor.system.skillLevel("punch") ?? 0) : 0;
  const [trained] = perksOf(actor.system.perks, "unarmedDice");
  const [shock] = punch > 0 ? perksOf(actor.system.perks, "unarmedShock") : [];
  const system = {
    skill: "punch" as const,
    damage: atLevel(trained?.dice ?? "", punch) || UNARMED_DAMAGE,
    shock: { damage: shock ? punch : 0, ac: shock?.value ?? 0 },
    tl: 0,
  };
  const hands: unknown = new Item.implementation(
    { name: t("Sheet.unarmed"), type: "weapon", img: iconPath(ICONS.unarmed), system },
    { parent: actor },
  );
  if (!isItem(hands, "weapon")) throw new Refusal("notAWeapon");
  return hands;
}

/** Of several gunners at one stack of guns, the user's own fires, unless a seat is named. */
function attackerOf(weapon: WeaponItem, seat = ""): AnyActor {
  const holder = holderOf(weapon);
  const seats = seat ? [seat] : gunSeats(weapon);
  const gunners = isCraft(holder) ? seats.flatMap((one) => personIn(holder, one) ?? []) : [];
  return gunners.find(({ isOwner }) => isOwner) ?? gunners[0] ?? holder;
}

/** A gunner's owner can fire a mounted gun without owning the craft, because firing writes nothing to it. */
export const mayFire = (weapon: WeaponItem, seat?: string): boolean =>
  holderOf(weapon).isOwner || attackerOf(weapon, seat).isOwner;

/** An execution is one careful blow or shot, by hand. */
export const mayExecuteWith = ({ actor, system }: WeaponItem): boolean =>
  isPerson(actor) && !system.traits.has("blast") && !isHarmless(system.damage);

function numbersFor(weapon: WeaponItem, attacker: AnyActor, holder: AnyActor): AttackNumbers {
  const onFighterHull = holder.type === "starship" && holder.system.hullClass === "fighter";
  const { attack, damage, shock } = isCraft(attacker)
    ? statedNumbers(modifier("crewBonus", attacker.system.crewBonus))
    : attacker.system.attackNumbers(weapon.system, onFighterHull);
  const effects = (key: "attack" | "damage") =>
    [...new Set([attacker, holder])].flatMap(({ system }) => system.bonus(key));
  return {
    attack: [
      ...attack,
      ...weaponModifiers(weapon.system),
      ...(isCraft(holder) ? holder.system.penalty("gunsOut") : []),
      ...effects("attack"),
    ],
    damage: [...damage, ...effects("damage")],
    shock,
  };
}

/** Why the weapon itself cannot be used now, or blank. */
export function shortageOf({ system }: WeaponItem, burst: boolean): Reason | "" {
  if (system.quantity === 0) return "noneLeft";
  if (burst && !system.traits.has("burst")) return "noBurst";
  if (system.tracking === "checked" && system.ammo.out) return "outOfAmmo";
  if (system.tracking !== "counted" || system.rounds >= (burst ? BURST.rounds : 1)) return "";
  return system.rounds === 0 ? "emptyMagazine" : "shortOfBurst";
}

/** Everything about an attack except its dice. The sheet's odds, the dialog and the card all come from this. */
export function planAttack(weapon: WeaponItem, options: Aiming): AttackPlan {
  const { system, name } = weapon;
  const { skill, traits, range, weaponClass, tl, ap, status } = system;
  const radius = options.area && traits.has("blast") ? (system.blastRadius ?? 0) : 0;
  const harms = !isHarmless(system.damage);
  const holder = holderOf(weapon);
  const actor = attackerOf(weapon, options.seat);
  const origin = figureOf(holder);
  const attacker = figureOf(actor);
  const numbers = numbersFor(weapon, actor, holder);
  const perks = (kind: ActivePerk["kind"]) => perksOf(isPerson(actor) ? actor.system.perksWith(system) : [], kind);
  const resolve = (formula: string) => resolveFormula(formula, formula.includes("@") ? actor.getRollData() : {});
  const [graze] = harms ? perks("missDamage") : [];
  const burst = options.situation?.burst ?? (system.bursting && traits.has("burst"));
  const hasShock = isMelee(system) && system.shock.damage > 0;

  const armed = {
    weapon: {
      name,
      img: weapon.img ?? "",
      skill,
      traits,
      range,
      weaponClass,
      tl,
      ap,
      dice: resolve(system.damage),
      radius,
      status,
    },
    steadyAim: perks("steadyAim").length > 0,
    round: currentRound(actor),
  };
  // The map is read from the craft, which is never blind.
  const gunner = actor.statuses.has("blind") && { unseen: true };
  const overrides = (uuid: string) => ({ ...gunner, ...options.situation, ...options.situations?.[uuid], burst });
  const { targets } = options;
  const { aim, rows } = aimFrom(origin, armed, targets, overrides);
  const inChase = targets.flatMap((target) => shotInChase(holder, system, target.actor) ?? []);
  const stations = inChase.flatMap(({ help }) => help);
  const { aimedAt } = options;
  const fired = inChase[0]?.fired ?? [];
  const seats = isCraft(holder) ? gunSeats(weapon).filter((one) => (personIn(holder, one) ?? holder) === actor) : [];
  const seat = options.seat ?? seats.find((one) => !fired.includes(one)) ?? seats[0] ?? "";
  const { modifiers: help, carried } = carriedInto([actor, holder], {
    ...options,
    carry: [...(options.carry ?? []), ...stations],
  });
  const down = isDown(actor) && !isCraft(actor) ? "attackerDown" : isDown(holder) ? "craftDown" : "";
  const overruled = shortageOf(weapon, burst) || down || (seat && fired.includes(seat) ? "hasFired" : "");
  const obstacle = (rows.length > 0 ? rows : [{ ...aim, name }]).find((row) => row.obstacle !== "");
  // Whether someone on foot can still act is the table's to judge, so their card only says that they were down.
  const reason = (overruled === "attackerDown" && isPerson(holder) ? "" : overruled) || obstacle?.obstacle;
  const card = {
    ...armed,
    subject: subjectOf(attacker),
    mount: holder === actor ? "" : subjectOf(origin).name,
    origin: holder.uuid,
    seat,
    chaseTurn: inChase[0]?.turn ?? "",
    aimedAt: aimedAt ?? ("" as const),
    modifiers: [...numbers.attack, ...(aimedAt ? [modifier(`aimed.${aimedAt}`, AIMED_PENALTY)] : []), ...help],
    damageModifiers: [...numbers.damage, ...(burst ? [modifier("burst", BURST.damage)] : [])].filter(
      ({ value }) => harms && value !== 0,
    ),
    shock: {
      amount: hasShock ? Math.max(0, system.shock.damage + total(numbers.shock)) : 0,
      ac: perks("shockAnyAc").length > 0 ? ANY_AC : system.shock.ac,
    },
    grazeFrom: graze?.label ?? "",
    nonLethal: options.nonLethal ?? traits.has("nonLethal"),
    naturals: setting("naturals"),
    aim,
    rows,
    overruled,
    corrected: false,
  };
  const refusal = reason ? new Refusal(reason, { weapon: name, target: obstacle?.name ?? "" }) : null;
  return { weapon, attacker, card, carried, grazeDice: graze?.dice ? resolve(graze.dice) : "", refusal };
}

/** The chance to hit the first target. */
export function oddsOf({
  card: {
    rows: [row],
    modifiers,
    weapon,
    naturals,
  },
}: AttackPlan): number {
  if (!row) return 0;
  return hitOdds(total([...modifiers, ...row.modifiers]), acAgainst(row.defence, weapon.traits.has("blast")), naturals);
}
