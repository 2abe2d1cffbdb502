import { asData } from "../../common/objects.js";
import type { DocumentName } from "../../common/protocol.js";
import type { Collection } from "../collection.js";
import { Roll } from "../dice.js";
import { MODE_SETTING, settings, TRACKER_SETTING } from "../settings.js";
import { welcome } from "../socket.js";
import { time, timeConfig } from "../time.js";
import type { Actor } from "./actor.js";
import { Document, flag, number, reference } from "./document.js";
import { applyMode, MODES } from "./message.js";
import { configOf, worldOf } from "./registry.js";
import type { Scene, TokenDocument } from "./scene.js";

const [PUBLIC, GM_ONLY = ""] = MODES;

export class Combatant extends Document {
  static override documentName: DocumentName = "Combatant";
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare actorId: string | null;
  declare initiative: number | null;
  declare defeated: boolean;
  declare hidden: boolean;

  static override fields() {
    const references = { tokenId: reference(), sceneId: reference(), actorId: reference() };
    return { ...super.fields(), ...references, initiative: number(null), defeated: flag(), hidden: flag() };
  }

  override prepareDerivedData(): void {
    this.name = this.token?.name ?? this.actor?.name ?? "";
  }

  get token(): TokenDocument | null {
    return (
      worldOf<Scene>("Scene")
        .get(this.sceneId ?? "")
        ?.tokens.get(this.tokenId ?? "") ?? null
    );
  }

  get actor(): Actor | null {
    return this.token?.actor ?? worldOf<Actor>("Actor").get(this.actorId ?? "") ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has("dead") ?? false);
  }

  override levelOf(user: Document): number {
    return this.actor?.levelOf(user) ?? super.levelOf(user);
  }

  _getInitiativeFormula(): string {
    return String(Reflect.get(welcome.manifest, "initiative"));
  }
}

export class Combat extends Document {
  static override documentName: DocumentName = "Combat";
  static override embedded: DocumentName[] = ["Combatant"];
  declare combatants: Collection<Combatant>;
  declare round: number;
  declare turn: number | null;

  static override fields() {
    return { ...super.fields(), scene: reference(), active: flag(true), round: number(), turn: number(null) };
  }

  get started(): boolean {
    return this.round > 0;
  }

  /** The comparison is called unbound. */
  get turns(): Combatant[] {
    return this.combatants.contents.sort(this._sortCombatants);
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }

  async rollInitiative(ids: string[]): Promise<void> {
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && ids.includes(id ?? ""))) {
      const roll = await new Roll(combatant._getInitiativeFormula(), { ...combatant.actor?.getRollData() }).evaluate();
      await combatant.update({ initiative: roll.total });
      const chosen = String(settings.get("core", MODE_SETTING));
      const hidden = combatant.hidden || combatant.token?.hidden;
      const data = { rolls: [roll], speaker: { alias: `${combatant.name}: initiative` } };
      await configOf("ChatMessage").documentClass.create(
        applyMode(data, hidden && chosen === PUBLIC ? GM_ONLY : chosen),
      );
    }
  }

  rollAll(): Promise<void> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id ?? ""),
    );
  }

  startCombat(): Promise<unknown> {
    return this.update({ round: 1, turn: 0 });
  }

  /** The first turn from one on that is not skipped, or -1. */
  #turnFrom(first: number): number {
    const skips = asData(settings.get("core", TRACKER_SETTING)).skipDefeated;
    return this.turns.findIndex(({ isDefeated }, turn) => turn >= first && !(skips && isDefeated));
  }

  async nextRound(): Promise<void> {
    await this.update({ round: this.round + 1, turn: Math.max(0, this.#turnFrom(0)) });
    if (timeConfig.roundTime > 0) await time.advance(timeConfig.roundTime);
  }

  nextTurn(): Promise<unknown> {
    const turn = this.#turnFrom((this.turn ?? -1) + 1);
    return turn >= 0 ? this.update({ turn }) : this.nextRound();
  }
}
