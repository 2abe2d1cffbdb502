import { isGiven } from "../data/given-effects.js";
import { idOf, isOurActor } from "../data/lookup.js";
import { withShortNames } from "../foundry/documents/roll-data.js";
import { defaultFace } from "../foundry/faces.js";
import { changeHitPoints } from "./hit-points.js";
import { migrateSource } from "../foundry/migrations/index.js";
import { warn } from "../foundry/notify.js";
import { remove, unlessBeaten } from "./documents.js";

/** Foundry's own ways to change an actor, sent down the write path. */
export class StarthrowActor extends Actor {
  static override migrateData(source: Parameters<typeof Actor.migrateData>[0]) {
    return super.migrateData(migrateSource("Actor", source));
  }

  static override getDefaultArtwork(data?: Actor.CreateData): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = defaultFace(data?.type, data?.name);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  override getRollData(): Record<string, unknown> {
    return withShortNames({ ...super.getRollData() }, this);
  }

  /** A bar's "-3" gets a receipt like any hit. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "hp" || !isOurActor(this)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await changeHitPoints(this, Math.round(value), isDelta).catch(warn);
    return this;
  }

  /**
   * Foundry takes a status that is disabled or has expired for one that is on, and so would not set it again. Nor would
   * it switch off a status that a card has given for a time.
   */
  override async toggleStatusEffect(
    ...[id, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const wasOn = this.statuses.has(id);
    const active = options?.active ?? !wasOn;
    const own = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    const inTheWay = active ? own.filter((effect) => !wasOn && !effect.active) : own.filter(isGiven);
    for (const effect of inTheWay) await unlessBeaten(remove(effect), () => !this.effects.has(idOf(effect)));
    return super.toggleStatusEffect(id, { ...options, active });
  }
}
