import { slotsFor } from "../../rules/people.js";
import { PERK_GROWTHS, PERK_KINDS } from "../../rules/perks.js";
import { choice, count, decimal, flag, group, html, integer, list, text } from "../fields.js";

export const describedSchema = () => ({
  description: html(),
  /** Names an entry for the builder, whatever it is renamed to. */
  slug: text(),
});

export const stackSchema = () => ({
  ...describedSchema(),
  quantity: count(1),
  /** Units that have left this stack and have not yet been seen to arrive. */
  outgoing: group({ id: text(), to: text(), amount: count() }),
});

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

export abstract class PhysicalModel<Schema extends ReturnType<typeof physicalSchema>> extends foundry.abstract
  .TypeDataModel<Schema, Item.Implementation> {
  declare encumbrance: number;
  declare quantity: number;
  declare bundled: boolean;

  get slots(): number {
    return slotsFor(this.encumbrance, this.quantity, this.bundled);
  }
}
