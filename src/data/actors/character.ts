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
import type { Defence } from "../../rules/hits.js";
import { byKey } from "../../rules/keys.js";
import { best, clamp, type Modifier, sum, total } from "../../rules/modifiers.js";
import { type Condition, conditionOf, INITIATIVE_DIE, type Load, loadOf, UNARMOURED_AC } from "../../rules/people.js";
import { type ActivePerk, activePerks, perkModifiers, perksOf } from "../../rules/perks.js";
import { maxEffort } from "../../rules/psionics.js";
import { type SaveKind, saveModifiers } from "../../rules/saves.js";
import { DISCIPLINES, type SkillLevel, skillModifier } from "../../rules/skills.js";
import type { Bounds } from "../../rules/tally.js";
import { MAX_EXTRA_DICE } from "../../rules/throws.js";
import { type AttackNumbers, characterNumbers, type Weapon } from "../../rules/weapons.js";
import { withoutRemoved } from "../fields.js";
import type { TallyName } from "../ledger/schema.js";
import { itemsOf, physicalItems } from "../lookup.js";
import type { Patch } from "../patch.js";
import { ActorModel } from "./base.js";
import { characterSchema, untrainedSkills } from "./character-schema.js";
import { commitmentsAsMap, commitmentsOf, staleCommitments } from "./effort.js";
import { type Aptitude, personDefence, wornAc, wornArmour } from "./person.js";

export class CharacterData extends ActorModel<ReturnType<typeof characterSchema>> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Actor"];

  static override defineSchema() {
    return characterSchema();
  }

  /** What this character's foci and techniques give. */
  declare perks: ActivePerk[];

  override prepareBaseData(): void {
    this.skills = { ...untrainedSkills(), ...withoutRemoved(this.skills) };
    this.effort.commitments = commitmentsOf(this._source.effort);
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
      return source ? activePerks(source, this.level, (skill) => this.skillLevel(skill)) : [];
    });
  }

  protected override get skillKeys(): readonly string[] {
    return Object.keys(this.skills);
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

  override get staleLists(): Patch {
    return staleCommitments(this._source.effort);
  }

  protected override listsAsMaps(changes: object): Patch {
    return commitmentsAsMap(this._source.effort, changes);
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

  get effortPool(): { value: number; max: number } {
    const max = this.maxEffortWith(this.dms);
    return { max, value: Math.max(0, max + this.effort.torched - this.effort.commitments.length) };
  }

  get load(): Load {
    const items = physicalItems(this.parent);
    const slots = (readied: boolean) => sum(items.map(({ system }) => (system.readied === readied ? system.slots : 0)));
    const assisted = Math.max(0, ...wornArmour(this.parent).map(({ system }) => system.loadBonus));
    return loadOf(capacityScore(this.characteristics.str.score, this.scale) + assisted, slots(true), slots(false));
  }

  get acModifiers(): Modifier[] {
    const usual = [
      ...wornAc(this.parent, UNARMOURED_AC, perkModifiers(this.perks, "baseAc")),
      characteristicModifier("dex", this.dms),
      ...perkModifiers(this.perks, "ac"),
    ];
    const fixed = perkModifiers(this.perks, "fixedAc").filter(({ value }) => value > total(usual));
    return [...(fixed.length > 0 ? [best(fixed)] : usual), ...this.bonus("ac")];
  }

  get defence(): Defence {
    return personDefence(this.parent, this.acModifiers, perksOf(this.perks, "shockImmune").length > 0);
  }

  get condition(): Condition | null {
    const { value, knockedOut } = this.hp;
    const frail = this.parent.statuses.has("frail");
    return conditionOf({ kind: "character", hp: value, knockedOut, frail, roundsDown: this.dying.rounds });
  }

  get initiativeFormula(): string {
    const extra = total(perkModifiers(this.perks, "initiativeDice"));
    const bonus = total([...perkModifiers(this.perks, "initiative"), ...this.bonus("initiative")]);
    return withBonus(extra > 0 ? `${1 + extra}d${INITIATIVE_DIE}kh1` : `1d${INITIATIVE_DIE}`, this.dms.dex + bonus);
  }

  skillLevel(skill: string): SkillLevel {
    return this.skills[skill]?.level ?? null;
  }

  throwModifiers({ skill, characteristic }: Aptitude): Modifier[] {
    const fromCharacteristic = characteristic ? [characteristicModifier(characteristic, this.dms)] : [];
    if (!skill) return fromCharacteristic;
    const fromSkill = skillModifier(skill, this.skillLevel(skill), setting("untrainedDm"));
    return [
      { ...fromSkill, label: this.skills[skill]?.label ?? "" },
      ...fromCharacteristic,
      ...perkModifiers(this.perks, "skillBonus", skill),
      ...this.bonus("skills"),
      ...this.skillBonus(skill),
    ];
  }

  /** Dice thrown beyond the usual two, of which the best two count, and the foci that give them. */
  extraDice(skill: string): { count: number; label: string } {
    const sources = skill ? perkModifiers(this.perks, "skillDice", skill) : [];
    const label = [...new Set(sources.map((source) => source.label))].join(", ");
    return { count: clamp(total(sources), 0, MAX_EXTRA_DICE), label };
  }

  saveModifiers(kind: SaveKind): Modifier[] {
    return [
      ...saveModifiers(kind, this.level, this.dms),
      ...perkModifiers(this.perks, "saves"),
      ...this.bonus("saves"),
    ];
  }

  attackNumbers(weapon: Weapon, onFighterHull = false): AttackNumbers {
    const skillLevel = (skill: string) => this.skillLevel(skill);
    const fighter = { characterClass: this.class, level: this.level, dms: this.dms, skillLevel };
    const { attack, damage, shock } = characterNumbers(weapon, fighter, onFighterHull);
    return {
      attack: [...attack, ...perkModifiers(this.perks, "attack", weapon.skill)],
      damage: [...damage, ...perkModifiers(this.perks, "damage", weapon.skill)],
      shock: [...shock, ...perkModifiers(this.perks, "shock", weapon.skill)],
    };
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
