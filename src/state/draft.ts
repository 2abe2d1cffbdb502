import type { ItemData } from "../data/items/copy.js";
import { amountOf } from "../data/ledger/receipts.js";
import { emptyChange, type ItemChange, STATUS_PATH, TALLY_PATHS, type TallyName } from "../data/ledger/schema.js";
import { freshStock, storedStock } from "../data/ledger/stock.js";
import { type AnyActor, type AnyItem, type Character, idOf, type Stack } from "../data/lookup.js";
import type { Path, StoredData, ValueAt } from "../data/patch.js";
import { formatNumber } from "../foundry/text/i18n.js";
import { MOST_AMOUNT } from "../rules/amounts.js";
import { Refusal } from "../rules/refusal.js";
import { EFFECT_PATH, patchOf, PLACE_PATH, valueNow } from "./edits.js";

type TallyOf<Of extends AnyActor> = Of extends Character ? TallyName : "hp" | "credits" | "fuel";

/** The numbers that have receipts are changed with `add` and `overwrite`, and the ledger by nobody. */
type Reserved = (typeof TALLY_PATHS)[TallyName] | "quantity" | "ledger" | `ledger.${string}`;

export type Settable<Document extends AnyActor | AnyItem> = Exclude<Path<StoredData<Document>>, Reserved>;

const SORT_STEP = 100_000;

/** Collects what an action does to one actor. It writes nothing, and its paths and values are typed from the schema. */
export class Draft<Of extends AnyActor = AnyActor> {
  readonly change = emptyChange();

  constructor(readonly actor: Of) {}

  get isEmpty(): boolean {
    const { amounts, edits, items } = this.change;
    return amounts.length + edits.length + items.length === 0;
  }

  /** Narrows a draft by its actor. */
  isOf<Narrow extends AnyActor>(is: (actor: unknown) => actor is Narrow): this is Draft<Narrow> {
    return is(this.actor);
  }

  /** Adds a delta. Taking credits is a draw, which is refused if there are not enough. */
  add(tally: TallyOf<Of>, amount: number): void {
    this.#add(tally, amount);
  }

  /** Brings a number to a value by a delta, so that it can be undone. */
  bringTo(tally: TallyOf<Of>, value: number): void {
    this.#add(tally, value - this.actor.system.tallies.of(tally).value);
  }

  /** Sets a number outright, as typing does. Use it only in a change that sets nothing but the actor's own fields. */
  overwrite(tally: TallyOf<Of>, value: number): void {
    this.#edit("", `system.${TALLY_PATHS[tally]}`, value, true);
  }

  set<At extends Settable<Of>>(path: At, value: ValueAt<StoredData<Of>, At>): void {
    this.#edit("", `system.${path}`, value);
  }

  /** Removes an entry from a map. A token would inherit its actor's entry again, so there it gets a mark instead. */
  remove<At extends Settable<Of>>(path: At, mark: Partial<ValueAt<StoredData<Of>, At>>): void {
    const entryOn = (actor?: { _source: object } | null) =>
      foundry.utils.getProperty(actor?._source ?? {}, `system.${path}`);
    const inherited = entryOn(this.actor.token?.baseActor);
    this.#edit("", `system.${path}`, inherited && { ...Object(entryOn(this.actor)), ...mark }, true);
  }

  rename(name: string, item?: AnyItem): void {
    this.#edit(item ? idOf(item) : "", "name", name);
  }

  portray(img: string): void {
    this.#edit("", "img", img);
  }

  status(id: string, active: boolean): void {
    this.#edit("", STATUS_PATH + id, active);
  }

  switchOff({ parent, id }: ActiveEffect.Implementation): void {
    this.#edit(parent instanceof Item ? idOf(parent) : "", EFFECT_PATH + id, true);
  }

  setOn<Held extends AnyItem, At extends Settable<Held>>(
    item: Held,
    path: At,
    value: ValueAt<StoredData<Held>, At>,
  ): void {
    this.#edit(idOf(item), `system.${path}`, value);
  }

  /** What this draft has already set a field of an item to, if it has. */
  pendingOn<Held extends AnyItem>(item: Held, path: Settable<Held>): unknown {
    const edit = this.change.edits.find((one) => one.item === item.id && one.path === `system.${path}`);
    return edit && JSON.parse(edit.after);
  }

  /** Sets a path that a form names, which the compiler cannot check. */
  setFromForm(item: AnyItem | null, path: string, value: unknown): void {
    this.#edit(item ? idOf(item) : "", `system.${path}`, value, true);
  }

  /** Uses some of a stack up. An empty stack stays on the sheet. */
  spend(stack: Stack, amount: number): void {
    this.#add(idOf(stack), -amount);
  }

  /** Adds to a stack, or takes from it. An empty stack goes. */
  addTo(stack: Stack, amount: number): void {
    const id = idOf(stack);
    this.#add(id, amount);
    this.#embed(id, "stocked", stack.toObject());
  }

  /** Gives the actor a new item, last in order, and returns its id. */
  addItem(given: ItemData, id = foundry.utils.randomID()): string {
    const last = Math.max(0, ...this.actor.items.map(({ sort }) => sort));
    const data = { ...given, sort: last + SORT_STEP * (this.change.items.length + 1) };
    const { quantity } = data.system ?? {};
    const stocked = quantity !== undefined && quantity > 0;
    if (stocked) this.#add(id, quantity);
    const empty = stocked ? { ...data, system: { ...data.system, ...freshStock(0) } } : data;
    this.#embed(id, stocked ? "stocked" : "added", empty);
    return id;
  }

  /** Keeps a copy of a stack that has been deleted, as empty. */
  noteDeleted(stack: Stack): void {
    const data = stack.toObject();
    const system = { ...data.system, ...storedStock(stack.system.stock), quantity: 0 };
    this.#embed(idOf(stack), "stocked", { ...data, system });
  }

  /** Records that the change relies on an item, so that buying the item can no longer be undone. */
  use(item: AnyItem): void {
    this.change.uses.push(idOf(item));
  }

  /** Records that the change relies on where the ship is, so that its jump can no longer be undone. */
  usePlace(): void {
    this.change.uses.push(PLACE_PATH);
  }

  removeItem(id: string): void {
    if (this.actor.items.has(id)) this.#embed(id, "removed");
  }

  addEffect(id: string, data: object): void {
    this.#embed(id, "added", data, true);
  }

  /** An undo does not bring it back. */
  removeEffect(id: string): void {
    this.#embed(id, "removed", undefined, true);
  }

  /** If another client makes a change of the same topic at the same time, only the first to land is granted. */
  exclusive(topic: string): void {
    this.change.exclusive = this.actor.system.receipts.nextExclusive(topic);
  }

  #embed(id: string, presence: ItemChange["presence"], data?: object, isEffect = false): void {
    this.change.items.push({ id, presence, isEffect, data: JSON.stringify(data) ?? "" });
  }

  #add(tally: string, amount: number): void {
    if (!(Math.abs(amount) <= MOST_AMOUNT)) throw new Refusal("amountTooLarge", { text: formatNumber(amount) });
    if (amount !== 0) this.change.amounts.push({ tally, amount });
  }

  #edit(item: string, path: string, value: unknown, always = false): void {
    const edit = { item, path, before: valueNow(this.actor, { item, path }), after: JSON.stringify(value) ?? "" };
    this.change.edits = this.change.edits.filter((other) => other.item !== item || other.path !== path);
    if (always || edit.before !== edit.after) this.change.edits.push(edit);
  }
}

/** A copy of an actor, which is never stored, with the fields and the items of a draft. */
export function foreseen<Of extends AnyActor>({ actor, change }: Draft<Of>): Of {
  const data = actor.toObject();
  const entries = change.items.filter(({ isEffect }) => !isEffect);
  const isRemoved = (id: unknown) => entries.some((entry) => entry.id === id && entry.presence === "removed");
  const added = entries
    .filter(({ id }) => !actor.items.has(id))
    .map(({ id, data: copy }) => ({ ...JSON.parse(copy), _id: id }));
  data.items = [...data.items.filter(({ _id }) => !isRemoved(_id)), ...added];
  for (const item of data.items) {
    const gained = amountOf(change, item._id ?? "");
    if (gained !== 0)
      foundry.utils.setProperty(
        item,
        "system.quantity",
        Math.max(0, Number(foundry.utils.getProperty(item, "system.quantity")) + gained),
      );
  }
  for (const edit of change.edits) {
    const holder = edit.item ? data.items.find(({ _id }) => _id === edit.item) : data;
    if (holder) foundry.utils.setProperty(holder, edit.path, patchOf([edit])[edit.path]);
  }
  return new Actor.implementation(data) as Of;
}
