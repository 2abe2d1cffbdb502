import { setting } from "../../foundry/settings.js";
import {
  capacityScore,
  characteristicDm,
  characteristicModifier,
  CHARACTERISTICS,
  SCALE_LIMITS,
  type Scores,
} from "../../rules/characteristics.js";
import { xpForLevel } from "../../rules/classes.js";
import { withBonus } from "../../rules/formula.js";
import { byKey } from "../../rules/keys.js";
import { clamp, type Modifier, sum, total, unlessZero } from "../../rules/modifiers.js";
import { type Condition, conditionOf, INITIATIVE_DIE, type Load, loadOf, UNARMOURED_AC } from "../../rules/people.js";
import { perkModifiers } from "../../rules/perks.js";
import { maxEffort } from "../../rules/psionics.js";
import { type SaveKind, saveModifiers } from "../../rules/saves.js";
import { isJackOfTrades, jackOfTradesDm } from "../../rules/skill-names.js";
import { DISCIPLINES, skillKey, type SkillLevel, skillModifier } from "../../rules/skills.js";
import type { Bounds } from "../../rules/tally.js";
import { MAX_EXTRA_DICE } from "../../rules/throws.js";
import { type AttackNumbers, characterNumbers, type Weapon } from "../../rules/weapons.js";
import { withoutRemoved } from "../fields.js";
import type { TallyName } from "../ledger/schema.js";
import { physicalItems } from "../lookup.js";
import { characterSchema, untrainedSkills } from "./character-schema.js";
import { type Aptitude, PersonModel, wornArmour } from "./person.js";

export class CharacterData extends PersonModel<ReturnType<typeof characterSchema>> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Actor"];

  static override defineSchema() {
    return characterSchema();
  }

  override prepareBaseData(): void {
    this.skills = { ...untrainedSkills(), ...withoutRemoved(this.skills) };
    super.prepareBaseData();
  }

  protected get perkLevel(): number {
    return this.level;
  }

  protected override get skillKeys(): readonly string[] {
    return [...super.skillKeys, ...Object.keys(this.skills)];
  }

  protected override get hpFromItems(): number {
    return total(perkModifiers(this.perks, "hpPerLevel")) * this.level;
  }

  override get tallyBounds(): Partial<Record<TallyName, Bounds>> {
    const counts = byKey(["xp", "careNights", "roundsDown", "torched", "fights"], () => ({ min: 0, max: Infinity }));
    return { ...super.tallyBounds, ...counts, strain: { min: 0, max: this.maxStrain } };
  }

  /** Any wound resets the rounds, because two that land at once can fell someone whom neither would. */
  override resetBy(hpChange: number): TallyName[] {
    if (this.hp.value === 0 || hpChange >= 0) return [];
    return this.hp.value + hpChange > 0 ? ["roundsDown"] : ["roundsDown", "careNights"];
  }

  get scores(): Scores {
    return byKey(CHARACTERISTICS, (key) => this.characteristics[key].score);
  }

  get dms(): Scores {
    return byKey(CHARACTERISTICS, (key) => characteristicDm(this.characteristics[key].score, this.scale));
  }

  get maxStrain(): number {
    return capacityScore(this.characteristics.con.score, this.scale);
  }

  get isLevelDue(): boolean {
    return this.xp >= this.nextLevelXp;
  }

  get nextLevelXp(): number {
    return xpForLevel(this.level + 1);
  }

  get isPsychic(): boolean {
    return DISCIPLINES.some((discipline) => this.skillLevel(discipline) !== null);
  }

  /** Maximum Effort, with these DMs. */
  maxEffortWith(dms: Scores): number {
    const highest = Math.max(...DISCIPLINES.map((discipline) => this.skillLevel(discipline) ?? 0));
    return this.isPsychic
      ? maxEffort(highest, dms) + total(perkModifiers(this.perks, "effort"))
      : total(perkModifiers(this.perks, "wildTalent"));
  }

  get maxEffort(): number {
    return this.maxEffortWith(this.dms);
  }

  get load(): Load {
    const items = physicalItems(this.parent);
    const slots = (readied: boolean) => sum(items.map(({ system }) => (system.readied === readied ? system.slots : 0)));
    const assisted = Math.max(0, ...wornArmour(this.parent).map(({ system }) => system.loadBonus));
    return loadOf(capacityScore(this.characteristics.str.score, this.scale) + assisted, slots(true), slots(false));
  }

  get acModifiers(): Modifier[] {
    return this.acFrom(UNARMOURED_AC, [characteristicModifier("dex", this.dms)]);
  }

  get condition(): Condition | null {
    const { value, knockedOut } = this.hp;
    const frail = this.parent.statuses.has("frail");
    return conditionOf({ kind: "character", hp: value, knockedOut, frail, roundsDown: this.dying.rounds });
  }

  get initiativeFormula(): string {
    const extra = total(perkModifiers(this.perks, "initiativeDice"));

    return withBonus(
      extra > 0 ? `${1 + extra}d${INITIATIVE_DIE}kh1` : `1d${INITIATIVE_DIE}`,
      this.dms.dex + this.initiativeBonus,
    );
  }

  skillLevel(skill: string): SkillLevel {
    return this.skills[skill]?.level ?? null;
  }

  /** The character's own skill of that name comes first. */
  override skillFor(key: string): string {
    const named = Object.entries(this.skills).find(([, { label }]) => label !== "" && skillKey(label) === key);
    return named?.[0] ?? (Object.hasOwn(this.skills, key) ? key : super.skillFor(key));
  }

  /** A skill's modifier, under the character's own name for it. */
  private named(modifier: Modifier): Modifier {
    return { ...modifier, label: this.skills[modifier.key.split(".")[1] ?? ""]?.label ?? modifier.label };
  }

  private jackOfTrades(untrained: number): Modifier[] {
    const key = Object.keys(this.skills).find((one) => isJackOfTrades(one) && this.skillLevel(one)) ?? "";
    return unlessZero(`skill.${key}`, jackOfTradesDm(untrained, this.skillLevel(key) ?? 0));
  }

  throwModifiers({ skill, characteristic }: Aptitude): Modifier[] {
    const fromCharacteristic = characteristic ? [characteristicModifier(characteristic, this.dms)] : [];
    if (!skill) return fromCharacteristic;
    const level = this.skillLevel(skill);
    const untrained = setting("untrainedDm");
    const fromSkill = [skillModifier(skill, level, untrained), ...(level === null ? this.jackOfTrades(untrained) : [])];
    return [...fromSkill.map((one) => this.named(one)), ...fromCharacteristic, ...this.skillBonuses(skill)];
  }

  /** Dice thrown beyond the usual two, of which the best two count, and the foci that give them. */
  extraDice(skill: string): { count: number; label: string } {
    const sources = skill ? perkModifiers(this.perks, "skillDice", skill) : [];
    const label = [...new Set(sources.map((source) => source.label))].join(", ");
    return { count: clamp(total(sources), 0, MAX_EXTRA_DICE), label };
  }

  saveModifiers(kind: SaveKind): Modifier[] {
    return [...saveModifiers(kind, this.level, this.dms), ...this.saveBonuses];
  }

  attackNumbers(weapon: Weapon, onFighterHull = false): AttackNumbers {
    const skillLevel = (skill: string) => this.skillLevel(skill);
    const fighter = { characterClass: this.class, level: this.level, dms: this.dms, skillLevel };
    const { skill, traits, range } = weapon;
    const numbers = characterNumbers(
      { skill, traits, range, attackSkill: this.attackSkillOf(weapon) },
      fighter,
      onFighterHull,
    );
    return this.withPerks({ ...numbers, attack: numbers.attack.map((one) => this.named(one)) }, weapon);
  }

  protected override creationDefaults(data: object): Record<string, unknown> {
    const scale = foundry.utils.hasProperty(data, "system.scale") ? this.scale : setting("scale");
    const average = Math.floor(SCALE_LIMITS[scale].dice * 3.5);
    return {
      "system.scale": scale,
      ...Object.fromEntries(CHARACTERISTICS.map((key) => [`system.characteristics.${key}.score`, average])),
      ...Object.fromEntries(Object.entries(untrainedSkills()).map(([key, skill]) => [`system.skills.${key}`, skill])),
    };
  }
}
