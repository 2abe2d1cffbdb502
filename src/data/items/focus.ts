import type { PerkSource } from "../../rules/perks.js";
import { choice, flag, group, integer, text } from "../fields.js";
import { describedSchema, perksField } from "./base.js";
import { poolOf, usesField } from "./powers.js";

/** `automated` says in words what the perks do. `judged` is the part that the table decides. */
const tier = () => group({ automated: text(), judged: text() });

const focusSchema = () => ({
  ...describedSchema(),
  level: integer(1, { min: 1, max: 2 }),
  combat: flag(),
  openTo: choice(["anyone", "psychics", "others"], "anyone"),
  /** One of `SKILL_OFFERS`, or the key of any skill. */
  bonusSkill: text(),
  /** The skill taken, where `bonusSkill` offers a choice. */
  skill: text(),
  /** It can be taken again for another skill. */
  repeatable: flag(),
  first: tier(),
  second: tier(),
  perks: perksField(),
  uses: usesField(),
  /** The level that gives the uses. */
  usesFrom: integer(1, { min: 1, max: 2 }),
});

export class FocusData extends foundry.abstract.TypeDataModel<ReturnType<typeof focusSchema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Item", "STARTHROW.Focus"];

  static override defineSchema() {
    return focusSchema();
  }

  get usesLeft(): ReturnType<typeof poolOf> {
    return this.level >= this.usesFrom ? poolOf(this.uses) : null;
  }

  perkSource(): PerkSource {
    return { name: this.parent.name, level: this.level, ownSkill: this.skill || this.bonusSkill, perks: this.perks };
  }
}
