import { integer } from "../fields.js";
import { describedSchema } from "./base.js";
import { poolOf, powerSchema } from "./powers.js";

const abilitySchema = () => ({ ...describedSchema(), ...powerSchema(), saveDm: integer() });

/** Anything else that a creature or a craft can do. */
export class AbilityData extends foundry.abstract.TypeDataModel<ReturnType<typeof abilitySchema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Item", "STARTHROW.Power"];

  static override defineSchema() {
    return abilitySchema();
  }

  get usesLeft(): ReturnType<typeof poolOf> {
    return poolOf(this.uses);
  }
}
