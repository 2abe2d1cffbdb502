import { faceOf, HUES, readFace } from "../../foundry/faces.js";
import { worldSkills } from "../../foundry/skills.js";
import { uuidKey } from "../../rules/hash.js";
import type { Defence } from "../../rules/hits.js";
import type { Modifier } from "../../rules/modifiers.js";
import type { Condition } from "../../rules/people.js";
import { type Bounds, UNBOUNDED } from "../../rules/tally.js";
import {
  appliedChanges,
  bonusesField,
  type BonusKey,
  bonusPath,
  namedBonuses,
  type NamedChange,
  repairEffects,
  skillBonusPath,
} from "../effects.js";
import {
  count,
  decimal,
  flag,
  group,
  html,
  integer,
  map,
  optionalChoice,
  optionalInteger,
  removable,
  text,
  type Values,
} from "../fields.js";
import type { Receipts } from "../ledger/receipts.js";
import { ledgerSchema, TALLY_PATHS, type TallyName } from "../ledger/schema.js";
import { Tallies } from "../ledger/tallies.js";
import { isOurActor } from "../lookup.js";
import { dropBookkeeping, isSame, type Patch } from "../patch.js";
import { following, FORMER_LOOK, type Look, tokenDefaults } from "./token-defaults.js";

const billSchema = () => ({
  name: text(),
  amount: count(),
  income: flag(),
  days: integer(30, { min: 1 }),
  /** When the first unpaid payment falls due, by the world's clock. */
  due: decimal(),
  /** The payments that are left. Null never ends. */
  left: optionalInteger({ min: 0 }),
  /** A debt or a job's pay. `due` is then its deadline, and nothing pays it unasked. */
  once: flag(),
  /** Whom it is owed to, or by. */
  person: text(),
  /** The world where it is settled, as `worldKey` gives it. */
  world: text(),
  ...removable(),
});
export type Bill = Values<typeof billSchema>;

export const actorSchema = (hp: number) => ({
  hp: group({
    value: count(hp),
    max: count(hp),
    knockedOut: flag(),
    /** The maximum, without effects, at which the value was stored. A level or an item that moves it moves the value. */
    basis: optionalInteger(),
  }),
  credits: integer(),
  bills: map(group(billSchema())),
  notes: html(),
  /** Only the GM's sheet shows these. They are hidden and not secret, because an actor's data reaches every client. */
  gmNotes: html(),
  /** For a picture that is not a character's medallion. Blank follows the picture or the type. */
  hue: optionalChoice(HUES),
  bonuses: bonusesField(),
  /** The throws that go into the next roll, by the ids of their cards. */
  carrying: map(group(removable())),
  ledger: group(ledgerSchema()),
});

type ActorSchema = ReturnType<typeof actorSchema>;
export type ActorValues = Values<() => ActorSchema>;

const { getProperty, hasProperty, setProperty } = foundry.utils;

export abstract class ActorModel<Schema extends ActorSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  declare hp: ActorValues["hp"];
  declare bonuses: ActorValues["bonuses"];

  declare tallies: Tallies;
  /** A sheet asks for dozens of bonuses, so the effects are read once. */
  declare private applied: NamedChange[] | undefined;

  abstract get defence(): Defence;
  abstract get acModifiers(): Modifier[];
  abstract get condition(): Condition | null;

  get defenceInChase(): Defence {
    return this.defence;
  }

  get ac(): number | null {
    return this.defence.ac;
  }

  get receipts(): Receipts {
    return this.tallies.receipts;
  }

  /** The numbers of this type that have receipts. */
  get tallyBounds(): Partial<Record<TallyName, Bounds>> {
    return { hp: { min: 0, max: this.hp.max }, credits: UNBOUNDED };
  }

  /** What items add to maximum hit points, or null for a type whose items never do. */
  protected get hpFromItems(): number | null {
    return null;
  }

  private get changes(): NamedChange[] {
    return (this.applied ??= appliedChanges(this.parent));
  }

  bonus(key: BonusKey): Modifier[] {
    return namedBonuses(this.changes, bonusPath(key), this.bonuses[key]);
  }

  skillBonus(skill: string): Modifier[] {
    return namedBonuses(this.changes, skillBonusPath(skill), this.bonuses.skill[skill] ?? 0);
  }

  /** The skills that an effect may aim at. */
  protected get skillKeys(): readonly string[] {
    return worldSkills();
  }

  /** The tallies that start again from 0 when hit points change by this much. */
  resetBy(_hpChange: number): TallyName[] {
    return [];
  }

  /** Subclasses call this last. It runs before effects, so that an effect on the maximum has the last word. */
  override prepareBaseData(): void {
    const { parent } = this;
    // An actor that is about to be created has no uuid yet.
    this.tallies = new Tallies(parent.id ? uuidKey(parent.uuid) : "", this._source as ActorValues, this);
    for (const skill of this.skillKeys) this.bonuses.skill[skill] ??= 0;
    const { hpFromItems } = this;
    if (hpFromItems !== null) this.hp.max = this.tallies.basis = Math.max(0, this.hp.max + hpFromItems);
  }

  override prepareDerivedData(): void {
    const actor: unknown = this.parent;
    this.applied = undefined;
    if (isOurActor(actor)) repairEffects(actor);
    const { tallies } = this;
    for (const name of tallies.names) {
      const path = TALLY_PATHS[name];
      // An effect can lend credits or XP. What is spent in play has only one value.
      const lent =
        name === "credits" || name === "xp" ? Number(getProperty(this, path)) - tallies.storedValue(name) : 0;
      setProperty(this, path, tallies.of(name).value + lent);
    }
    this.hp.knockedOut = tallies.knockedOut();
  }

  protected override async _preCreate(
    data: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data as never, options, user)) === false) return false;
    const { value, max } = (this._source as ActorValues).hp;
    const token = Object.entries(tokenDefaults(this.parent.type, this.parent.img ?? ""));
    const defaults = {
      ...Object.fromEntries(token.map(([path, setting]) => [`prototypeToken.${path}`, setting])),
      "system.hp.value": this.hp.max,
      "system.hp.max": hasProperty(data, "system.hp.value") && value > 0 ? value : max,
      ...this.creationDefaults(data),
    };
    const unsaid = Object.entries(defaults).filter(([path]) => !hasProperty(data, path));
    this.parent.updateSource({ ...Object.fromEntries(unsaid), ...this.creationChanges() });
  }

  /** Values by path, which replace those of the creation data. */
  protected creationChanges(): Patch {
    return {};
  }

  /** Values by path, for whatever the creation data leaves out. */
  protected creationDefaults(_data: object): Record<string, unknown> {
    return {};
  }

  /** A new name or picture reaches the token, and leaves the hue as it was. */
  private followLook(changes: Partial<Look>, options: object): void {
    const { name, img, prototypeToken, isToken } = this.parent;
    const was = { name, img };
    const now = { name: changes.name ?? name, img: changes.img ?? img };
    if (isSame(was, now)) return;
    Reflect.set(options, FORMER_LOOK, was);
    const actor: unknown = this.parent;
    if (isOurActor(actor) && !readFace(now.img) && !hasProperty(changes, "system.hue"))
      setProperty(changes, "system.hue", faceOf(actor).hue);
    const patch = isToken ? {} : following(prototypeToken, was, now);
    for (const [path, value] of Object.entries(patch))
      if (!hasProperty(changes, `prototypeToken.${path}`)) setProperty(changes, `prototypeToken.${path}`, value);
  }

  /** A plain write to a number that has receipts gets a receipt of its own. */
  protected override async _preUpdate(
    changes: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    this.followLook(changes, options);
    dropBookkeeping(changes, options, ["ledger", "hp.basis"]);
    const patch = hasProperty(changes, "system.ledger") ? {} : this.tallies.overwritesIn(changes);
    for (const [path, value] of Object.entries(patch)) setProperty(changes, path, value);
  }
}
