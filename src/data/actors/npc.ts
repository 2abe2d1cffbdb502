import { ATTITUDES } from "../../rules/bands.js";
import { withBonus } from "../../rules/formula.js";
import { type Modifier, modifier, unlessZero } from "../../rules/modifiers.js";
import {
  type Condition,
  conditionOf,
  FULL_SPEED,
  INITIATIVE_DIE,
  npcNumbers,
  UNARMOURED_AC,
} from "../../rules/people.js";
import { ANY_SKILL, isDiscipline, MAX_SKILL_LEVEL } from "../../rules/skills.js";
import { type AttackNumbers, statedNumbers, type Weapon } from "../../rules/weapons.js";
import { count, flag, group, integer, list, optionalChoice, optionalInteger, text } from "../fields.js";
import { itemsOf } from "../lookup.js";
import { actorSchema } from "./base.js";
import { effortSchema } from "./effort.js";
import { type Aptitude, PersonModel } from "./person.js";

const npcSchema = () => ({
  ...actorSchema(4),
  /** What it does, in a line or two. */
  tactics: text(),
  wants: text(),
  /** Blank until a reaction is rolled for it. */
  attitude: optionalChoice(ATTITUDES),
  hitDice: integer(1, { min: 1, max: 100 }),
  /** Each unlinked token rolls its own hit points when it is placed. */
  rollsHp: flag(),
  baseAc: integer(UNARMOURED_AC),
  attackBonus: integer(),
  damageBonus: integer(),
  attacks: integer(1, { min: 1, max: 10 }),
  skillDm: integer(),
  /** The keys of the skills that its skill DM counts for. With none, it counts for every throw. */
  goodAt: list(text()),
  /** Null stands for half the hit dice. */
  saveBonus: optionalInteger(),
  moraleDm: integer(),
  initiativeDm: integer(),
  move: count(FULL_SPEED),
  /** The level of all its disciplines. Null stands for that of its highest technique. */
  psychicLevel: optionalInteger({ min: 0, max: MAX_SKILL_LEVEL }),
  /** Null stands for 1 more than that level. */
  statedEffort: optionalInteger({ min: 0, max: 20 }),
  effort: group(effortSchema()),
});

export class NpcData extends PersonModel<ReturnType<typeof npcSchema>> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Actor"];

  static override defineSchema() {
    return npcSchema();
  }

  override prepareBaseData(): void {
    this.saveBonus ??= npcNumbers(this.hitDice).saveBonus;
    const levels = itemsOf(this.parent, "technique").map(({ system }) => system.level);
    if (levels.length > 0) this.psychicLevel ??= Math.max(...levels);
    super.prepareBaseData();
  }

  protected get perkLevel(): number {
    return this.hitDice;
  }

  get maxEffort(): number {
    return this.statedEffort ?? (this.psychicLevel === null ? 0 : 1 + this.psychicLevel);
  }

  get acModifiers(): Modifier[] {
    return this.acFrom(this.baseAc);
  }

  get condition(): Condition | null {
    return conditionOf({ kind: "npc", hp: this.hp.value, knockedOut: this.hp.knockedOut });
  }

  get initiativeModifier(): number {
    return this.initiativeDm + this.initiativeBonus;
  }

  get initiativeFormula(): string {
    return withBonus(`1d${INITIATIVE_DIE}`, this.initiativeModifier);
  }

  get moraleModifiers(): Modifier[] {
    return [...unlessZero("morale", this.moraleDm), ...this.bonus("morale")];
  }

  skillLevel(skill: string = ANY_SKILL): number {
    if (isDiscipline(skill) && this.psychicLevel !== null) return this.psychicLevel;
    return this.goodAt.length === 0 || this.goodAt.includes(skill) ? this.skillDm : 0;
  }

  throwModifiers({ skill }: Aptitude): Modifier[] {
    return [modifier("skillDm", this.skillLevel(skill)), ...(skill ? this.skillBonuses(skill) : [])];
  }

  extraDice(): { count: number; label: string } {
    return { count: 0, label: "" };
  }

  saveModifiers(): Modifier[] {
    return [modifier("saveBonus", this.saveBonus ?? 0), ...this.saveBonuses];
  }

  attackNumbers(weapon: Weapon): AttackNumbers {
    return this.withPerks(statedNumbers(modifier("attackBonus", this.attackBonus), this.damageBonus), weapon);
  }
}
