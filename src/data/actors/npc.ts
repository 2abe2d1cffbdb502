import { withBonus } from "../../rules/formula.js";
import type { Defence } from "../../rules/hits.js";
import { modifier, type Modifier, total, unlessZero } from "../../rules/modifiers.js";
import {
  type Condition,
  conditionOf,
  FULL_SPEED,
  INITIATIVE_DIE,
  npcNumbers,
  UNARMOURED_AC,
} from "../../rules/people.js";
import { type AttackNumbers, statedNumbers } from "../../rules/weapons.js";
import { count, flag, integer, optionalInteger, text } from "../fields.js";
import { ActorModel, actorSchema } from "./base.js";
import { type Aptitude, personDefence, wornAc } from "./person.js";

const npcSchema = () => ({
  ...actorSchema(4),
  /** What it does, in a line or two. */
  tactics: text(),
  hitDice: integer(1, { min: 1, max: 100 }),
  /** Each unlinked token rolls its own hit points when it is placed. */
  rollsHp: flag(),
  baseAc: integer(UNARMOURED_AC),
  attackBonus: integer(),
  damageBonus: integer(),
  attacks: integer(1, { min: 1, max: 10 }),
  skillDm: integer(),
  /** Null stands for half the hit dice. */
  saveBonus: optionalInteger(),
  moraleDm: integer(),
  initiativeDm: integer(),
  move: count(FULL_SPEED),
});

export class NpcData extends ActorModel<ReturnType<typeof npcSchema>> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Actor"];

  static override defineSchema() {
    return npcSchema();
  }

  override prepareBaseData(): void {
    this.saveBonus ??= npcNumbers(this.hitDice).saveBonus;
    super.prepareBaseData();
  }

  get acModifiers(): Modifier[] {
    return [...wornAc(this.parent, this.baseAc), ...this.bonus("ac")];
  }

  get defence(): Defence {
    return personDefence(this.parent, this.acModifiers);
  }

  get condition(): Condition | null {
    return conditionOf({ kind: "npc", hp: this.hp.value, knockedOut: this.hp.knockedOut });
  }

  get initiativeFormula(): string {
    return withBonus(`1d${INITIATIVE_DIE}`, this.initiativeDm + total(this.bonus("initiative")));
  }

  get moraleModifiers(): Modifier[] {
    return [...unlessZero("morale", this.moraleDm), ...this.bonus("morale")];
  }

  skillLevel(): number {
    return this.skillDm;
  }

  throwModifiers({ skill }: Aptitude): Modifier[] {
    return [modifier("skillDm", this.skillDm), ...(skill ? [...this.bonus("skills"), ...this.skillBonus(skill)] : [])];
  }

  extraDice(): { count: number; label: string } {
    return { count: 0, label: "" };
  }

  saveModifiers(): Modifier[] {
    return [modifier("saveBonus", this.saveBonus ?? 0), ...this.bonus("saves")];
  }

  attackNumbers(): AttackNumbers {
    return statedNumbers(modifier("attackBonus", this.attackBonus), this.damageBonus);
  }
}
