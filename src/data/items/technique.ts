import type { PerkSource } from "../../rules/perks.js";
import { COMMITMENTS } from "../../rules/psionics.js";
import { DISCIPLINES, MAX_SKILL_LEVEL, type SkillLevel } from "../../rules/skills.js";
import { choice, flag, integer, optionalChoice } from "../fields.js";
import { describedSchema, perksField } from "./base.js";
import { poolOf, powerSchema } from "./powers.js";

const techniqueSchema = () => ({
  ...describedSchema(),
  ...powerSchema(),
  discipline: choice(DISCIPLINES, "telepathy"),
  /** Level 0 is the discipline's core technique. */
  level: integer(1, { min: 0, max: MAX_SKILL_LEVEL }),
  commit: choice(COMMITMENTS, "scene"),
  /** What the discipline's core technique commits once this one is known. */
  coreCommit: optionalChoice(COMMITMENTS),
  /** One commitment pays for every use until the scene ends. */
  paysForScene: flag(),
  /** It only adds to the core technique, and is no use without it. */
  needsCore: flag(),
  /** The lowest level of the discipline at which it calls for the save. */
  saveFrom: integer(0, { min: 0, max: MAX_SKILL_LEVEL }),
  /** The target saves at minus the discipline's level. */
  hardSave: flag(),
  perks: perksField(),
});

interface Psychic {
  effort: { commitments: { item: string }[] };
  skillLevel(skill: string): SkillLevel;
}

export class TechniqueData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof techniqueSchema>,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Item", "STARTHROW.Power", "STARTHROW.Technique"];

  static override defineSchema() {
    return techniqueSchema();
  }

  get usesLeft(): ReturnType<typeof poolOf> {
    return poolOf(this.uses);
  }

  /** Its perks hold for as long as its Effort is committed, or always if it takes none. */
  perkSource(psychic: Psychic): PerkSource | null {
    const committed = psychic.effort.commitments.some(({ item }) => item === this.parent.id);
    if (this.commit !== "none" && !committed) return null;
    const level = psychic.skillLevel(this.discipline) ?? this.level;
    return { name: this.parent.name, level, ownSkill: this.discipline, perks: this.perks };
  }
}
