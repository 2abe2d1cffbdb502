export const WEAPON_CLASSES = ["smallArms", "heavyTl3", "heavyTl4", "shipGun"] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

export const PROTECTIONS = ["none", "vehicle", "military", "tank", "gravtank", "capital"] as const;
export type Protection = (typeof PROTECTIONS)[number];

export type ArmourRule = "full" | "lessDr" | "half" | "halfLessDr" | "nothing";
type ArmourRules = Record<Protection | "inside", ArmourRule>;

// prettier-ignore
const ARMOUR_TABLE: Record<WeaponClass, ArmourRules> = {
  smallArms: { none: "full", vehicle: "lessDr", military: "lessDr", tank: "nothing", gravtank: "nothing", capital: "nothing",    inside: "nothing" },
  heavyTl3:  { none: "full", vehicle: "full",   military: "lessDr", tank: "full",    gravtank: "nothing", capital: "nothing",    inside: "nothing" },
  heavyTl4:  { none: "full", vehicle: "full",   military: "full",   tank: "full",    gravtank: "full",    capital: "halfLessDr", inside: "half"    },
  shipGun:   { none: "full", vehicle: "full",   military: "full",   tank: "full",    gravtank: "full",    capital: "lessDr",     inside: "full"    },
};

export const armourRule = (weaponClass: WeaponClass, protection: Protection, internal = false): ArmourRule =>
  ARMOUR_TABLE[weaponClass][internal && protection === "capital" ? "inside" : protection];

export function weaponClassOf(traits: ReadonlySet<string>, tl: number): WeaponClass {
  if (traits.has("shipGun")) return "shipGun";
  if (traits.has("demolition")) return "heavyTl4";
  if (traits.has("heavy")) return tl >= 4 ? "heavyTl4" : "heavyTl3";
  return "smallArms";
}

/** One line of the arithmetic: what happened, the number to show for it, and the damage left after it. */
export interface DamageStep {
  key: string;
  value: number;
  left: number;
}

export interface Damage {
  amount: number;
  weaponClass: WeaponClass;
  protection: Protection;
  dr: number;
  ap?: number;
  internal?: boolean;
}

export interface Resolution {
  dealt: number;
  steps: DamageStep[];
}

/** Takes rolled damage through a target's protection: halve first, round down, then subtract what AP leaves of DR. */
export function resolveDamage({ amount, weaponClass, protection, dr, ap = 0, internal = false }: Damage): Resolution {
  const rule = armourRule(weaponClass, protection, internal);
  let left = Math.max(0, Math.floor(amount));
  const steps: DamageStep[] = [{ key: "rolled", value: left, left }];
  if (rule === "nothing") return { dealt: 0, steps: [...steps, { key: "impervious", value: 0, left: 0 }] };

  if (rule === "half" || rule === "halfLessDr") {
    left = Math.floor(left / 2);
    steps.push({ key: "hull", value: left, left });
  }
  if (rule === "lessDr" || rule === "halfLessDr") {
    const armour = Math.max(0, dr);
    const pierced = Math.min(Math.max(0, ap), armour);
    steps.push({ key: "dr", value: 0 - armour, left: Math.max(0, left - armour) });
    left = Math.max(0, left - armour + pierced);
    if (pierced > 0) steps.push({ key: "ap", value: pierced, left });
  } else if (protection !== "none") {
    steps.push({ key: internal && protection === "capital" ? "inside" : "noDr", value: left, left });
  }
  return { dealt: left, steps };
}
