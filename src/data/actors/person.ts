import { worldSkillFor } from "../../foundry/skills.js";
import type { Characteristic } from "../../rules/characteristics.js";
import type { Defence } from "../../rules/hits.js";
import { best, type Modifier, modifier, total } from "../../rules/modifiers.js";
import { armourModifiers } from "../../rules/people.js";
import { type ActivePerk, activePerks, perkModifiers, perksFor, perksOf } from "../../rules/perks.js";
import { gunSpecialities } from "../../rules/skill-names.js";
import { skillKey, type SkillLevel } from "../../rules/skills.js";
import type { AttackNumbers, Weapon } from "../../rules/weapons.js";
import type { Values } from "../fields.js";
import { itemsOf } from "../lookup.js";
import { ActorModel, type actorSchema } from "./base.js";
import type { effortSchema, HeldEffort } from "./effort.js";

/** What a throw is made with. Either part may be blank. */
export interface Aptitude {
  skill: string;
  characteristic: Characteristic | "";
}

export const wornArmour = (actor: Actor.Implementation): Item.OfType<"armor">[] =>
  itemsOf(actor, "armor").filter(({ system }) => system.readied && system.quantity > 0);

/** `commitments` is prepared: those that still hold. */
type Effort = Values<typeof effortSchema> & { commitments: HeldEffort[] };

/** What characters and NPCs share: armour, Effort, and the perks of their foci and techniques. */
export abstract class PersonModel<Schema extends ReturnType<typeof actorSchema>> extends ActorModel<Schema> {
  declare effort: Effort;
  declare perks: ActivePerk[];

  abstract skillLevel(skill: string): SkillLevel;
  abstract get maxEffort(): number;
  /** The level that perks grow with. */
  protected abstract get perkLevel(): number;

  override prepareBaseData(): void {
    this.effort.commitments = Object.entries(this.effort.committed).flatMap(([id, held]) =>
      held.until === "none" ? [] : { ...held, id },
    );
    this.preparePerks();
    super.prepareBaseData();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // An effect may have changed a level that a perk grows with.
    this.preparePerks();
  }

  private preparePerks(): void {
    const sources = [...itemsOf(this.parent, "focus"), ...itemsOf(this.parent, "technique")];
    this.perks = sources.flatMap(({ system }) => {
      const source = system.perkSource(this);
      return source ? activePerks(source, this.perkLevel, (skill) => this.skillLevel(skill)) : [];
    });
  }

  /** The key of the skill that answers to a key. */
  skillFor(key: string): string {
    return key && worldSkillFor(key);
  }

  /** A skill of ours, or a narrower one from another game that this person is better at. */
  bestOf(usual: string, specialities: readonly string[]): string {
    const level = (skill: string) => this.skillLevel(skill) ?? -1;
    return specialities
      .map((key) => this.skillFor(key))
      .reduce((best, skill) => (level(skill) > level(best) ? skill : best), usual);
  }

  /** A macro may have given the weapon a skill's name in place of its key. */
  attackSkillOf({ attackSkill = "", skill, traits }: Weapon): string {
    return this.skillFor(skillKey(attackSkill)) || this.bestOf(skill, gunSpecialities(traits));
  }

  get effortPool(): { value: number; max: number } {
    const max = this.maxEffort;
    return { max, value: Math.max(0, max + this.effort.torched - this.effort.commitments.length) };
  }

  get defence(): Defence {
    return {
      person: true,
      ac: total(this.acModifiers),
      protection: "none",
      dr: 0,
      apReduction: 0,
      shield: wornArmour(this.parent).some(({ system }) => system.isShield),
      shockImmune: perksOf(this.perks, "shockImmune").length > 0,
    };
  }

  /** The best of a base AC, natural armour and what is worn, with a shield and `more`. A fixed AC may replace it all. */
  protected acFrom(base: number, more: readonly Modifier[] = []): Modifier[] {
    const worn = wornArmour(this.parent);
    const pieces = (shield: boolean) =>
      worn
        .filter(({ system }) => system.isShield === shield)
        .map(({ name, system }) => modifier("named", system.ac, name));
    const armours = [...perkModifiers(this.perks, "baseAc"), ...pieces(false)];
    const usual = [
      ...armourModifiers(modifier("baseAc", base), armours, pieces(true)),
      ...more,
      ...perkModifiers(this.perks, "ac"),
    ];
    const fixed = perkModifiers(this.perks, "fixedAc").filter(({ value }) => value > total(usual));
    return [...(fixed.length > 0 ? [best(fixed)] : usual), ...this.bonus("ac")];
  }

  protected get initiativeBonus(): number {
    return total([...perkModifiers(this.perks, "initiative"), ...this.bonus("initiative")]);
  }

  protected get saveBonuses(): Modifier[] {
    return [...perkModifiers(this.perks, "saves"), ...this.bonus("saves")];
  }

  protected skillBonuses(skill: string): Modifier[] {
    return [...perkModifiers(this.perks, "skillBonus", skill), ...this.bonus("skills"), ...this.skillBonus(skill)];
  }

  /** The perks for a weapon's kind, and for the skill that it attacks with. */
  perksWith(weapon: Weapon): ActivePerk[] {
    return perksFor(this.perks, [weapon.skill, this.attackSkillOf(weapon)]);
  }

  protected withPerks({ attack, damage, shock }: AttackNumbers, weapon: Weapon): AttackNumbers {
    const perks = this.perksWith(weapon);
    return {
      attack: [...attack, ...perkModifiers(perks, "attack")],
      damage: [...damage, ...perkModifiers(perks, "damage")],
      shock: [...shock, ...perkModifiers(perks, "shock")],
    };
  }
}
