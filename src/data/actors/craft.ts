import type { Protection } from "../../rules/damage.js";
import type { Defence } from "../../rules/hits.js";
import { count, group, integer, type Values } from "../fields.js";
import { ActorModel, actorSchema } from "./base.js";
import { type Crew, crewSchema, seatsOf } from "./crew.js";

export const craftSchema = () => ({
  ...actorSchema(20),
  baseAc: integer(10),
  dr: count(),
  speed: integer(),
  tl: count(4),
  cost: count(),
  crewBonus: integer(),
  crew: group(crewSchema()),
});

type CraftValues = Values<typeof craftSchema>;

export abstract class CraftModel<Schema extends ReturnType<typeof craftSchema>> extends ActorModel<Schema> {
  declare crew: Crew;

  override prepareBaseData(): void {
    Object.assign(this.crew, seatsOf(this.parent, (this._source as CraftValues).crew));
    super.prepareBaseData();
  }
}

export const craftDefence = (ac: number | null, protection: Protection, dr: number, apReduction = 0): Defence => ({
  person: false,
  ac,
  protection,
  dr: Math.max(0, dr),
  apReduction,
  shield: false,
  shockImmune: false,
});
