import type { Protection } from "../../rules/damage.js";
import { uuidKey } from "../../rules/hash.js";
import type { Defence } from "../../rules/hits.js";
import { type Modifier, modifier, total, unlessZero } from "../../rules/modifiers.js";
import { SHIP_SYSTEMS, type ShipSystem, SYSTEM_PENALTY } from "../../rules/ship-systems.js";
import { count, group, integer, type Values } from "../fields.js";
import { isCraft, listedActors } from "../lookup.js";
import type { Patch } from "../patch.js";
import { ActorModel, actorSchema } from "./base.js";
import { type Crew, crewSchema, seatedUuids, seatsOf } from "./crew.js";

export const craftSchema = () => ({
  ...actorSchema(20),
  baseAc: integer(10),
  dr: count(),
  speed: integer(),
  tl: count(4),
  cost: count(),
  crewBonus: integer(),
  moraleDm: integer(),
  crew: group(crewSchema()),
});

type CraftValues = Values<typeof craftSchema>;

export abstract class CraftModel<Schema extends ReturnType<typeof craftSchema>> extends ActorModel<Schema> {
  declare crew: Crew;
  declare speed: number;
  declare moraleDm: number;

  get moraleModifiers(): Modifier[] {
    return [...unlessZero("morale", this.moraleDm), ...this.bonus("morale")];
  }

  get speedModifiers(): Modifier[] {
    return [modifier("speed", this.speed), ...this.penalty("driveOut")];
  }

  /** The systems that do not work. */
  get broken(): ShipSystem[] {
    return SHIP_SYSTEMS.filter((system) => this.parent.statuses.has(system));
  }

  penalty(system: ShipSystem): Modifier[] {
    return this.broken.includes(system) ? [modifier(`status.${system}`, SYSTEM_PENALTY)] : [];
  }

  /** In a chase, a vehicle counts as moving, and a ship has its hull's AC. */
  get acModifiersInChase(): Modifier[] {
    return this.acModifiers;
  }

  override get defenceInChase(): Defence {
    return { ...this.defence, ac: total(this.acModifiersInChase) };
  }

  /** A copy of a craft does not share its original's crew. */
  protected override creationChanges(): Patch {
    const { duplicateSource, createdTime } = this.parent._source._stats;
    const isTaken = (uuid: string) =>
      listedActors().some((craft) => isCraft(craft) && seatedUuids(craft, craft.system.crew).includes(uuid));
    const taken = duplicateSource || createdTime ? seatedUuids(this.parent, this.crew).filter(isTaken) : [];
    return Object.fromEntries(taken.map((uuid) => [`system.crew.aboard.${uuidKey(uuid)}`, ""]));
  }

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
