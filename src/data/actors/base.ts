import type { Defence } from "../../rules/hits.js";
import { type Ledger, settle } from "../../rules/ledger.js";
import type { Modifier } from "../../rules/modifiers.js";
import type { Condition } from "../../rules/people.js";
import { bonusesField, type BonusKey, namedBonuses } from "../bonuses.js";
import { count, group, html, list, text, type Values } from "../fields.js";
import { hitPointsField, inOrder, ownerHash, readKey, type Receipt } from "../receipts.js";

export const actorSchema = (hp: number) => ({
  hp: hitPointsField(hp),
  credits: count(),
  notes: html(),
  bonuses: bonusesField(),
  /** Credits that have left this actor and have not yet been seen to arrive. */
  outgoing: group({ id: text(), to: text(), amount: count() }),
  /** The latest moves of credits that did arrive, so that none arrives twice. */
  received: list(text()),
});

type ActorSchema = ReturnType<typeof actorSchema>;
type ActorValues = Values<() => ActorSchema>;

const { getProperty, hasProperty, mergeObject } = foundry.utils;

export abstract class ActorModel<Schema extends ActorSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  declare hp: ActorValues["hp"];
  declare bonuses: ActorValues["bonuses"];

  /** This actor's own receipts, oldest first. */
  declare receipts: Receipt[];
  /** Hit points with every receipt counted, whoever wrote it. */
  declare ledger: Ledger;

  abstract get defence(): Defence;
  abstract get acModifiers(): Modifier[];
  abstract get condition(): Condition | null;

  /** What a new token of this type starts as. */
  protected abstract get tokenDefaults(): { actorLink: boolean; disposition: number; icon: string };

  get ac(): number | null {
    return this.defence.ac;
  }

  bonus(key: BonusKey): Modifier[] {
    return namedBonuses(this.parent, key, this.bonuses[key]);
  }

  /** The newest receipt for a card's row. */
  receiptFor(row: string): Receipt | undefined {
    return this.receipts.findLast(({ key }) => readKey(key).row === row);
  }

  /** The stored form of a ledger. Its parts are only ever written together. */
  ledgerData({ value, knockedOut, counted, taken }: Ledger): object {
    return { hp: { value, knockedOut, counted, taken } };
  }

  /** Subclasses call this once the maximum is final. */
  protected settleHitPoints(strain = 0): void {
    // An actor that is about to be created has no uuid yet.
    const owner = `${this.parent.id ? ownerHash(this.parent.uuid) : ""}_`;
    const own = Object.entries(this.hp.receipts).filter(([key]) => key.startsWith(owner));
    this.receipts = inOrder(own.map(([key, receipt]) => ({ ...receipt, key })));
    this.ledger = settle({ ...this.hp, strain }, this.receipts, this.hp.max);
    this.hp.value = this.ledger.value;
  }

  protected override async _preCreate(
    data: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data as never, options, user)) === false) return false;
    const { icon, ...token } = this.tokenDefaults;
    const { value, max } = this.hp;
    const defaults = {
      img: icon,
      "prototypeToken.texture.src": getProperty(data, "img") ?? icon,
      "prototypeToken.actorLink": token.actorLink,
      "prototypeToken.disposition": token.disposition,
      "prototypeToken.sight.enabled": token.actorLink,
      "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
      "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.OWNER,
      "system.hp.value": max,
      "system.hp.max": hasProperty(data, "system.hp.value") && value > 0 ? value : max,
      ...this.creationDefaults(data),
    };
    const unsaid = Object.entries(defaults).filter(([path]) => !hasProperty(data, path));
    this.parent.updateSource(Object.fromEntries(unsaid));
  }

  /** Values by path, for whatever the creation data leaves out. */
  protected creationDefaults(_data: object): Record<string, unknown> {
    return {};
  }

  /** The token's name follows the actor's. A typed value stands: it is stored as including every receipt. */
  protected override async _preUpdate(
    changes: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    const name = getProperty(changes, "name");
    if (name && this.parent.prototypeToken.name === this.parent.name && !this.parent.isToken) {
      mergeObject(changes, { prototypeToken: { name } }, { overwrite: false });
    }
    const typed = hasProperty(changes, "system.hp.value") || hasProperty(changes, "system.strain.value");
    if (!typed || hasProperty(changes, "system.hp.counted")) return;
    const value = Number(getProperty(changes, "system.hp.value") ?? this.ledger.value);
    const standing = this.ledgerData({ ...this.ledger, value, knockedOut: this.ledger.knockedOut && value <= 0 });
    const system = { ...standing, ...(value <= 0 && this.fallData()) };
    mergeObject(changes, { system }, { overwrite: false });
  }

  /** What else to store when a write takes this actor to 0 HP. */
  fallData(): object {
    return {};
  }
}
