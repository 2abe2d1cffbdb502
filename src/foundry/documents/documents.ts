import { ActorModel } from "../../data/actors/base.js";
import { safeKey } from "../../data/effects.js";
import { withGainedFields } from "../../data/items/format-1.js";
import { isCharacter, isOurActor, isPerson, isPhysical } from "../../data/lookup.js";
import { compareInitiative } from "../../rules/people.js";
import { redirectChanges } from "../compat.js";
import { migrateSource } from "../migrations.js";
import { iconPath, ICONS } from "../system.js";
import { withShortNames } from "./roll-data.js";

export class StarthrowActor extends Actor {
  override getRollData(): Record<string, unknown> {
    return withShortNames({ ...super.getRollData() }, this);
  }

  static override migrateData(source: Parameters<typeof Actor.migrateData>[0]) {
    return super.migrateData(migrateSource("Actor", source));
  }
}

export class StarthrowItem extends Item {
  static override migrateData(source: Parameters<typeof Item.migrateData>[0]) {
    return super.migrateData(withGainedFields(migrateSource("Item", source)));
  }

  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    const icon = Object.entries(ICONS).find(([type]) => type === data?.type)?.[1];
    return icon ? { img: iconPath(icon) } : { img: Item.DEFAULT_ICON };
  }
}

export class StarthrowEffect extends ActiveEffect {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const actor: unknown = this.target;
    // While an actor is being built, its effects can be prepared before it has a model.
    if (isOurActor(actor) && actor.system instanceof ActorModel)
      redirectChanges(this, (change) => safeKey(actor, change));
  }

  /** A person's gear has no effect while it is stowed. */
  override get isSuppressed(): boolean {
    const item: unknown = this.parent;
    return (isPhysical(item) && isPerson(item.actor) && !item.system.readied) || super.isSuppressed;
  }
}

export class StarthrowCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    const actor: unknown = this.actor;
    return isPerson(actor) ? actor.system.initiativeFormula : super._getInitiativeFormula();
  }
}

const contender = ({ initiative, actor }: Combatant.Implementation) => ({
  initiative,
  isCharacter: isCharacter(actor),
});

export class StarthrowCombat extends Combat {
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareInitiative(contender(a), contender(b)) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  }
}
