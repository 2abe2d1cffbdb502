import { ActorModel } from "../../data/actors/base.js";
import { hasExpired } from "../../data/durations.js";
import { safeKey } from "../../data/effects.js";
import { isSuperseded } from "../../data/given-effects.js";
import { actorAffectedBy, isCharacter, isPerson, isPhysical } from "../../data/lookup.js";
import { isBroken } from "../../rules/bands.js";
import { compareInitiative } from "../../rules/people.js";
import { redirectChanges } from "../compat.js";
import { migrateSource } from "../migrations/index.js";
import { markOf } from "../status-effects.js";
import { defaultIcon } from "../system.js";

export class StarthrowItem extends Item {
  static override migrateData(source: Parameters<typeof Item.migrateData>[0]) {
    return super.migrateData(migrateSource("Item", source));
  }

  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: defaultIcon(data?.type) ?? Item.DEFAULT_ICON };
  }

  /** Its holder's roll data, with its own under `@item`. */
  override getRollData(): Record<string, unknown> {
    const own = super.getRollData();
    return Object.assign(this.actor?.getRollData() ?? { ...own }, { item: own });
  }
}

export class StarthrowEffect extends ActiveEffect {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const actor = actorAffectedBy(this);
    // While an actor is being built, its effects can be prepared before it has a model.
    if (actor && actor.system instanceof ActorModel) redirectChanges(this, (change) => safeKey(actor, change));
  }

  /** A person's gear has no effect while it is stowed. */
  override get isSuppressed(): boolean {
    const item: unknown = this.parent;
    const isStowed = isPhysical(item) && isPerson(item.actor) && !item.system.readied;
    return isStowed || hasExpired(this) || isSuperseded(this) || super.isSuppressed;
  }
}

export class StarthrowCombatant extends Combatant {
  /** The dying keep their turn, so that the table remembers them. */
  override get isDefeated(): boolean {
    const { actor } = this;
    const isOut =
      actor && (isBroken(markOf(actor)) || ["unconscious", "wrecked", "crippled"].some((id) => actor.statuses.has(id)));
    return super.isDefeated || Boolean(isOut);
  }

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
