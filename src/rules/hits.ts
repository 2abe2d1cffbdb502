import { d20Odds, d20Succeeds } from "./d20.js";
import { type DamageStep, type Protection, type Resolution, resolveDamage, type WeaponClass } from "./damage.js";
import { isShot, type Situation } from "./situation.js";
import type { Weapon } from "./weapons.js";

/** What a target had going for it when the dice were rolled. */
export interface Defence {
  person: boolean;
  /** Null when it cannot be missed. */
  ac: number | null;
  protection: Protection;
  dr: number;
  apReduction: number;
  shield: boolean;
  shockImmune: boolean;
}

const BLAST_AC = 10;

export const acAgainst = (defence: Defence, blast: boolean): number | null =>
  blast && defence.person ? BLAST_AC : defence.ac;

export const attackHits = (face: number, bonus: number, ac: number | null, naturals = false): boolean =>
  ac === null || d20Succeeds(face, bonus, ac, naturals);

export const hitOdds = (bonus: number, ac: number | null, naturals = false): number =>
  ac === null ? 1 : d20Odds(bonus, ac, naturals);

export interface Blow {
  hit: boolean;
  rolled: number;
  /** What a focus deals even on a miss. */
  graze: number;
  /** Only a melee blow has Shock. */
  shock: { amount: number; ac: number } | null;
  shieldSpent: boolean;
}

/** A blast deals nothing on a miss, and only a melee blow has Shock. */
export function blowOf(
  { weapon, shock }: { weapon: Weapon; shock: Blow["shock"] },
  situation: Situation,
  { hit, rolled, graze, shieldSpent }: Omit<Blow, "shock">,
): Blow {
  const blast = weapon.traits.has("blast");
  return {
    hit,
    rolled,
    graze: blast ? 0 : graze,
    shock: blast || isShot(weapon, situation) ? null : shock,
    shieldSpent,
  };
}

/** The damage that reaches a target's armour, and whether its shield was spent on the way. */
export function strike(blow: Blow, defence: Defence): Resolution & { shielded: boolean } {
  let left = Math.max(0, blow.hit ? blow.rolled : blow.graze);
  const steps: DamageStep[] = blow.hit || left > 0 ? [{ key: blow.hit ? "rolled" : "graze", value: left, left }] : [];
  const { shock } = blow;
  const amount = shock && !defence.shockImmune && (defence.ac ?? 0) <= shock.ac ? shock.amount : 0;
  if (amount <= (blow.hit ? left : 0)) return { dealt: left, steps, shielded: false };

  const shielded = defence.shield && !blow.shieldSpent;
  if (shielded) {
    steps.push({ key: "shield", value: 0, left });
  } else {
    left = blow.hit ? amount : left + amount;
    steps.push({ key: blow.hit ? "shockFloor" : "shock", value: amount, left });
  }
  return { dealt: left, steps, shielded };
}

export const SHARES = ["full", "half", "double", "cancelled"] as const;
export type Share = (typeof SHARES)[number];

const SHARE_FACTORS: Record<Share, number> = { full: 1, half: 0.5, double: 2, cancelled: 0 };

/** What the target's owner decides. */
export interface Choice {
  share: Share;
  internal: boolean;
}

export function takeShare({ dealt, steps }: Resolution, share: Share): Resolution {
  if (share === "full") return { dealt, steps };
  const left = Math.floor(dealt * SHARE_FACTORS[share]);
  return { dealt: left, steps: [...steps, { key: share, value: left, left }] };
}

export interface DamageKind {
  /** Null for damage that no armour stops. */
  weaponClass: WeaponClass | null;
  ap: number;
  /** What a successful save does to it, or null when none was made. */
  saved: "halves" | "negates" | null;
}

/** Takes incoming damage through a save, then armour, then the owner's choice. */
export function suffer(incoming: Resolution, kind: DamageKind, defence: Defence, choice: Choice): Resolution {
  let { dealt } = incoming;
  const steps = [...incoming.steps];
  if (kind.saved) {
    dealt = kind.saved === "halves" ? Math.floor(dealt / 2) : 0;
    steps.push({ key: kind.saved, value: dealt, left: dealt });
  }
  if (kind.weaponClass && dealt > 0) {
    const armoured = resolveDamage({
      amount: dealt,
      weaponClass: kind.weaponClass,
      protection: defence.protection,
      dr: defence.dr,
      ap: kind.ap - defence.apReduction,
      internal: choice.internal,
    });
    if (kind.ap > 0 && defence.apReduction > 0 && armoured.steps.some(({ key }) => key === "dr")) {
      steps.push({ key: "apReduced", value: Math.max(0, kind.ap - defence.apReduction), left: dealt });
    }
    dealt = armoured.dealt;
    steps.push(...armoured.steps.slice(1));
  }
  return takeShare({ dealt, steps }, choice.share);
}
