import { VEHICLE_FRAMES, vehicleAcModifiers } from "../../rules/craft.js";
import { PROTECTIONS } from "../../rules/damage.js";
import type { Defence } from "../../rules/hits.js";
import { type Modifier, modifier, total } from "../../rules/modifiers.js";
import { type Condition, conditionOf } from "../../rules/people.js";
import { choice, count, flag } from "../fields.js";
import { isCraft } from "../lookup.js";
import { craftDefence, CraftModel, craftSchema } from "./craft.js";
import { pilotOf } from "./crew.js";

const vehicleSchema = () => ({
  ...craftSchema(),
  protection: choice(PROTECTIONS, "vehicle"),
  frame: choice(VEHICLE_FRAMES, "ground"),
  moving: flag(true),
  mounts: count(),
});

export class VehicleData extends CraftModel<ReturnType<typeof vehicleSchema>> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Actor"];

  static override defineSchema() {
    return vehicleSchema();
  }

  get acModifiers(): Modifier[] {
    return this.acWhile(this.moving);
  }

  /** Read when asked for, because the driver may be prepared after the vehicle. */
  private acWhile(moving: boolean): Modifier[] {
    const craft: unknown = this.parent;
    const pilot = (isCraft(craft) ? pilotOf(craft) : null)?.system.skillLevel("pilot") ?? 0;
    return [
      modifier("baseAc", this.baseAc),
      ...vehicleAcModifiers(moving && this.hp.value > 0, pilot),
      ...this.bonus("ac"),
    ];
  }

  get defence(): Defence {
    return craftDefence(total(this.acModifiers), this.protection, this.dr + this.bonuses.dr);
  }

  override get acModifiersInChase(): Modifier[] {
    return this.acWhile(true);
  }

  get condition(): Condition | null {
    return conditionOf({ kind: "vehicle", hp: this.hp.value });
  }
}
