import { byKey } from "../../rules/keys.js";
import { group, text } from "../fields.js";
import { describedSchema } from "./base.js";

/** One of `SKILL_OFFERS`, or the key of any skill. */
const offer = () => text("any");

const backgroundSchema = () => ({
  ...describedSchema(),
  freeSkill: offer(),
  quickSkills: group({ first: offer(), second: offer() }),
  /** By the face of a d8. */
  learning: group(byKey(["d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8"], offer)),
});

export class BackgroundData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof backgroundSchema>,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Item"];

  static override defineSchema() {
    return backgroundSchema();
  }
}
