import { setting } from "../../foundry/settings.js";
import { AMMO_KINDS, ammoTracking } from "../../rules/ammo.js";
import { fittingTotals, HULL_CLASSES, type HullClass } from "../../rules/craft.js";
import { type WeaponClass, weaponClassOf } from "../../rules/damage.js";
import { COMBAT_SKILLS } from "../../rules/skills.js";
import { TRAITS, usualBlastRadius } from "../../rules/weapons.js";
import { choice, count, decimal, flag, group, integer, keySet, optionalInteger, text } from "../fields.js";
import { isCharacter } from "../lookup.js";
import { PhysicalModel, physicalSchema } from "./base.js";

const USUAL_SHOCK_AC = 13;

const weaponSchema = () => ({
  ...physicalSchema(true),
  damage: text("1d6"),
  skill: choice(COMBAT_SKILLS, "shoot"),
  /** The key of any skill, to attack with in place of `skill`. */
  attackSkill: text(),
  ap: count(),
  hitBonus: integer(),
  /** In metres. Null stands for the usual one of a grenade or a charge. */
  blastRadius: optionalInteger({ min: 0 }),
  /** A status that a hit gives until the scene ends. */
  status: text(),
  range: group({ normal: count(), max: count() }),
  traits: keySet(TRAITS),
  shock: group({ damage: count(), ac: count() }),
  /** Part of its owner, such as claws, and so never loot. */
  natural: flag(),
  /** The burst toggle of the weapon's row. */
  bursting: flag(),
  ammo: group({
    kind: choice(AMMO_KINDS, "none"),
    magazine: integer(10, { min: 1 }),
    spent: count(),
    fired: flag(),
    burstFired: flag(),
    out: flag(),
  }),
  mount: group({
    /** Too big to carry. */
    only: flag(),
    /** Aboard a craft as cargo, and not as one of its guns. */
    stored: flag(),
    power: decimal(0, { min: 0 }),
    mass: decimal(0, { min: 0 }),
    hardpoints: count(),
    minClass: choice(HULL_CLASSES, "fighter"),
  }),
});

export class WeaponData extends PhysicalModel<ReturnType<typeof weaponSchema>> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Item"];

  static override defineSchema() {
    return weaponSchema();
  }

  /** Shock that reaches only AC 0 would reach nobody. */
  protected override async _preCreate(
    data: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data as never, options, user)) === false) return false;
    if (!foundry.utils.hasProperty(data, "system.shock.ac"))
      this.parent.updateSource({ system: { shock: { ac: USUAL_SHOCK_AC } } });
  }

  override prepareDerivedData(): void {
    this.ammo.spent = Math.min(this.ammo.spent, this.ammo.magazine);
    this.blastRadius ??= this.isExpendable ? usualBlastRadius(this) : 0;
  }

  get weaponClass(): WeaponClass {
    return weaponClassOf(this.traits, this.tl);
  }

  /** A grenade or a charge, which is used up. */
  get isExpendable(): boolean {
    return this.traits.has("blast") && this.ammo.kind === "none" && !this.mount.only && !this.traits.has("shipGun");
  }

  /** Only characters track ammunition. */
  get tracking(): ReturnType<typeof ammoTracking> {
    return isCharacter(this.parent.actor) ? ammoTracking(this.ammo.kind, setting("ammoMode")) : "free";
  }

  get rounds(): number {
    return Math.max(0, this.ammo.magazine - this.ammo.spent);
  }

  /** Nothing on a gun scales with the hull. */
  totalsOn(hullClass: HullClass): { cost: number; power: number; mass: number; hardpoints: number } {
    const { power, mass, hardpoints } = this.mount;
    const { quantity } = this;
    return {
      ...fittingTotals({ cost: this.price, power, mass, quantity }, hullClass),
      hardpoints: hardpoints * quantity,
    };
  }
}
