import { slotsFor } from "../../rules/people.js";
import { PERK_GROWTHS, PERK_KINDS } from "../../rules/perks.js";
import type { Tally } from "../../rules/tally.js";
import { choice, count, decimal, flag, group, html, integer, list, text } from "../fields.js";
import type { Receipts } from "../ledger/receipts.js";
import { isInDoubt, settleStock, stockSchema, type StoredStock, storedStock } from "../ledger/stock.js";
import { Tallies } from "../ledger/tallies.js";
import { dropBookkeeping, type Patch } from "../patch.js";

export const describedSchema = () => ({
  description: html(),
  /** Names an entry for the builder, whatever it is renamed to. */
  slug: text(),
});

export const stackSchema = () => ({ ...describedSchema(), ...stockSchema() });

export const physicalSchema = (readied: boolean) => ({
  ...stackSchema(),
  price: decimal(0, { min: 0 }),
  encumbrance: count(1),
  bundled: flag(),
  tl: count(3),
  readied: flag(readied),
});

export const perksField = () =>
  list(
    group({
      level: integer(1, { min: 0, max: 4 }),
      kind: choice(PERK_KINDS, "attack"),
      value: integer(),
      plus: choice(PERK_GROWTHS, "none"),
      skill: text("all"),
      dice: text(),
    }),
  );

/** An item that has a quantity. */
export abstract class StackModel<Schema extends ReturnType<typeof stackSchema>> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  declare quantity: number;

  /** Null outside an actor, and while the actor is still being built. */
  private get holderReceipts(): Receipts | null {
    const tallies = foundry.utils.getProperty(this.parent, "actor.system.tallies");
    return tallies instanceof Tallies ? tallies.receipts : null;
  }

  /** The quantity with every receipt counted. */
  get stock(): Tally {
    const stored = this._source as StoredStock;
    const receipts = this.holderReceipts;
    return receipts ? settleStock(this.parent.id ?? "", stored, receipts) : { value: stored.quantity, counted: [] };
  }

  /** Stores the quantity, if it has fallen behind the receipts and no verdict can change it. */
  get staleStock(): Patch {
    const receipts = this.holderReceipts;
    if (!receipts || isInDoubt(this.parent.id ?? "", receipts)) return {};
    const stored = this._source as StoredStock;
    const { stock } = this;
    const { value, counted } = stock;
    const known = new Set(stored.counted.map(({ key }) => key));
    const behind = value !== stored.quantity || counted.some(({ key }) => !known.has(key));
    return behind ? { system: storedStock(stock) } : {};
  }

  override prepareBaseData(): void {
    this.quantity = Math.max(0, this.stock.value);
  }

  /** A plain write to the quantity is an overwrite. */
  protected override async _preUpdate(
    changes: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    const { getProperty, hasProperty, mergeObject, randomID } = foundry.utils;
    dropBookkeeping(changes, options, ["counted", "typed"]);
    const after = Math.max(0, Math.round(Number(getProperty(changes, "system.quantity"))));
    const receipts = this.holderReceipts;
    if (!receipts || Number.isNaN(after) || hasProperty(changes, "system.counted")) return;
    const before = this.stock.value;
    const { counted } = storedStock(this.stock);
    const typed = { key: randomID(), amount: after - before, order: receipts.nextOrder };
    const line = { key: typed.key, amount: typed.amount };
    mergeObject(changes, { system: after === before ? { counted } : { typed, counted: [...counted, line] } });
  }
}

export abstract class PhysicalModel<Schema extends ReturnType<typeof physicalSchema>> extends StackModel<Schema> {
  declare encumbrance: number;
  declare bundled: boolean;

  get slots(): number {
    return slotsFor(this.encumbrance, this.quantity, this.bundled);
  }
}
