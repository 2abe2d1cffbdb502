import {
  cargoTons,
  defaultProtection,
  exact,
  FLIGHT_STATES,
  flightAc,
  HULL_CLASSES,
  type HullClass,
  LOADING_TONS,
  SLOTS_TO_A_TON,
  VEHICLE_FRAMES,
} from "../../rules/craft.js";
import { PROTECTIONS } from "../../rules/damage.js";
import type { Defence } from "../../rules/hits.js";
import { byKey } from "../../rules/keys.js";
import { type Modifier, modifier, sum, total, unlessZero } from "../../rules/modifiers.js";
import { type Condition, conditionOf } from "../../rules/people.js";
import { drWithPlatingOut, SHIP_SYSTEMS, type ShipSystem } from "../../rules/ship-systems.js";
import { COMMODITIES } from "../../rules/trade/goods.js";
import { type Supplies, VOYAGE_RATES } from "../../rules/voyage.js";
import {
  choice,
  count,
  decimal,
  flag,
  group,
  integer,
  list,
  map,
  optionalChoice,
  optionalInteger,
  removable,
  text,
  type Values,
  withoutRemoved,
} from "../fields.js";
import type { FittingData } from "../items/fitting.js";
import { actorAt, itemsOf, mountedGuns, physicalItems, shipCarrying } from "../lookup.js";
import type { Patch } from "../patch.js";
import { craftDefence, CraftModel, craftSchema } from "./craft.js";

export const CARGO_UNITS = ["tons", "cubicMetres"] as const;

/** A lot is goods by weight or volume, a vehicle, which has a frame and a uuid, or a ship in a bay, which has only a uuid. */
const lotSchema = () => ({
  name: text(),
  amount: decimal(0, { min: 0 }),
  unit: choice(CARGO_UNITS, "tons"),
  frame: optionalChoice(VEHICLE_FRAMES),
  uuid: text(),
  destination: text(),
  /** The world of a chart that it is bound for, as `worldKey` gives it. */
  world: text(),
  /** Blank for cargo that ports have no price for. */
  goods: optionalChoice(COMMODITIES),
  /** What the whole lot cost. */
  paid: count(),
  /** What its delivery pays. */
  freight: count(),
  ...removable(),
});
export type Lot = Values<typeof lotSchema>;

export const BLANK_LOT: Readonly<Lot> = {
  name: "",
  amount: 0,
  unit: "tons",
  frame: "",
  uuid: "",
  destination: "",
  world: "",
  goods: "",
  paid: 0,
  freight: 0,
  removed: false,
};

/** A paying passenger, who is no actor. */
const fareSchema = () => ({
  /** Their place in the Passengers table. */
  who: count(),
  destination: text(),
  world: text(),
  credits: count(),
  ...removable(),
});

export type Fare = Values<typeof fareSchema>;

/** One deal with a port, which counts against its limits. Each has an entry of its own, so that any can be undone. */
const dealingSchema = () => ({
  world: text(),
  week: integer(),
  /** Tons, by goods. */
  bought: map(count()),
  sold: map(count()),
  /** The keys of the offers of freight and passengers. */
  taken: list(text()),
  /** The Effect of a haggle. Its entry's id is that of its card. */
  haggle: optionalInteger(),
  ...removable(),
});

export type Dealing = Values<typeof dealingSchema>;

const RATE_KEYS = Object.keys(VOYAGE_RATES) as (keyof typeof VOYAGE_RATES)[];

const starshipSchema = () => ({
  ...craftSchema(),
  /** Blank follows the hull's class. */
  protection: optionalChoice(PROTECTIONS),
  hullClass: choice(HULL_CLASSES, "frigate"),
  hullName: text(),
  flight: choice(FLIGHT_STATES, "space"),
  power: decimal(10, { min: 0 }),
  mass: decimal(15, { min: 0 }),
  hardpoints: count(2),
  cargo: map(group(lotSchema())),
  fares: map(group(fareSchema())),
  dealings: map(group(dealingSchema())),
  /** The hull's own, which a drive may raise unless it is 0. Null is the usual one. */
  jumpRating: optionalInteger({ min: 0 }),
  /** In loads. Null is a tank that has never been drawn on. */
  fuel: group({ value: optionalInteger({ min: 0 }) }),
  /** `secret` is the id of the card of a secret jump. Only those who can read that card know where it has led. */
  place: group({ chart: text(), hex: text(), secret: text() }),
  /** The id of its latest voyage's card. Only that voyage can be undone. */
  lastVoyage: text(),
  /** A system is working on a patch while it has both. They are apart, so that the Undo of its hit ends the patch too. */
  struck: group(byKey(SHIP_SYSTEMS, () => flag())),
  patches: group(byKey(SHIP_SYSTEMS, () => flag())),
  /** Names the last day on which a patch was tried. */
  patchTried: text(),
  rates: group(byKey(RATE_KEYS, (key) => count(VOYAGE_RATES[key]))),
});

const MOST_BAYS = 1000;

export interface Budget {
  value: number;
  max: number;
}

export class StarshipData extends CraftModel<ReturnType<typeof starshipSchema>> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Actor"];

  static override defineSchema() {
    return starshipSchema();
  }

  override prepareBaseData(): void {
    this.cargo = withoutRemoved(this.cargo);
    this.fares = withoutRemoved(this.fares);
    this.dealings = withoutRemoved(this.dealings);
    this.protection ||= defaultProtection(this.hullClass);
    super.prepareBaseData();
  }

  /** Nor does it share what its original carries. */
  protected override creationChanges(): Patch {
    const shared = Object.entries(this.cargo).filter(([, { uuid }]) => actorAt(uuid) && shipCarrying(uuid));
    return {
      ...super.creationChanges(),
      ...Object.fromEntries(shared.map(([id]) => [`system.cargo.${id}.removed`, true])),
    };
  }

  /** The fittings are not prepared yet, so their quantities come from the receipts. */
  protected override get hpFromItems(): number {
    return sum(itemsOf(this.parent, "fitting").map(({ system }) => system.gives.hp * Math.max(0, system.stock.value)));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();

    const own = this.jumpRating ?? 1;
    this.jumpRating = own && Math.max(own, ...this.fittings.map(({ system }) => system.voyage.jumpRating));
    this.speed += this.fitted(({ gives }) => gives.speed);
    this.crew.max += Math.floor((this.crew.max * this.fitted(({ gives }) => gives.crewPercent)) / 100);
  }

  private get fittings(): Item.OfType<"fitting">[] {
    return itemsOf(this.parent, "fitting").filter(({ system }) => system.quantity > 0);
  }

  override get tallyBounds() {
    const bunkers = itemsOf(this.parent, "fitting").map(
      ({ system }) => system.voyage.fuel * Math.max(0, system.stock.value),
    );
    return { ...super.tallyBounds, fuel: { min: 0, max: 1 + sum(bunkers) } };
  }

  get tank(): Budget {
    return { value: this.tallies.of("fuel").value, max: this.tallyBounds.fuel.max };
  }

  /** What its fittings do for a voyage. Only the best navigator counts. */
  get outfit(): Supplies & { scoops: boolean; navigation: Modifier[] } {
    const has = (key: "stores" | "food" | "scoops") => this.fittings.some(({ system }) => system.voyage[key]);
    const [best] = this.fittings.sort((a, b) => b.system.voyage.jumpDm - a.system.voyage.jumpDm);
    const navigation = best ? unlessZero("named", best.system.voyage.jumpDm, best.name) : [];
    return { stores: has("stores"), food: has("food"), scoops: has("scoops"), navigation };
  }

  /** Adds up one number over every unit of every fitting. */
  private fitted(read: (fitting: FittingData) => number): number {
    return sum(itemsOf(this.parent, "fitting").map(({ system }) => read(system) * system.quantity));
  }

  get build(): { power: Budget; mass: Budget; hardpoints: Budget; cost: number } {
    const parts = [...mountedGuns(this.parent), ...itemsOf(this.parent, "fitting")];
    const totals = parts.map(({ system }) => system.totalsOn(this.hullClass));
    const used = (key: "cost" | "power" | "mass" | "hardpoints") => exact(sum(totals.map((part) => part[key])));
    return {
      power: { value: used("power"), max: this.power },
      mass: { value: used("mass"), max: this.mass },
      hardpoints: { value: used("hardpoints"), max: this.hardpoints },
      cost: this.cost + used("cost"),
    };
  }

  /** The lots by id, with each vehicle as it is now. One that has left the world stays as it was loaded. */
  get lots(): [id: string, lot: Lot][] {
    return Object.entries(this.cargo).map(([id, lot]) => {
      const vehicle = actorAt(lot.uuid);
      return [id, vehicle?.type === "vehicle" ? { ...lot, frame: vehicle.system.frame } : lot];
    });
  }

  /** The largest class of ship that each bay houses. */
  get bays(): HullClass[] {
    return itemsOf(this.parent, "fitting").flatMap(({ system: { bay, quantity } }) =>
      bay ? Array<HullClass>(Math.min(quantity, MOST_BAYS)).fill(bay) : [],
    );
  }

  get gearTons(): number {
    const stored = physicalItems(this.parent).filter((item) => item.type !== "weapon" || item.system.mount.stored);
    return sum(stored.map(({ system }) => system.slots)) / SLOTS_TO_A_TON;
  }

  /** A cubic metre takes a ton, so only vehicles need converting. */
  tonsOf(lot: Lot): number {
    if (!lot.frame) return lot.amount;
    const racked = this.fittings.some(({ system }) => system.gives.racks);
    return LOADING_TONS[lot.frame] / (racked ? 2 : 1);
  }

  get hold(): Budget {
    const spaces = itemsOf(this.parent, "fitting").map(
      ({ system }) =>
        (cargoTons(system.totalsOn(this.hullClass).mass, this.hullClass) * system.gives.holdPercent) / 100,
    );
    return { value: exact(sum(this.lots.map(([, lot]) => this.tonsOf(lot))) + this.gearTons), max: exact(sum(spaces)) };
  }

  /** The hull's own AC, as it is in space. */
  get acModifiers(): Modifier[] {
    const fittings = itemsOf(this.parent, "fitting").flatMap(({ name, system }) =>
      unlessZero("named", system.gives.ac * system.quantity, name),
    );
    return [modifier("baseAc", this.baseAc), ...fittings, ...this.bonus("ac")];
  }

  get defence(): Defence {
    const effects = this.bonuses.ac;
    const ac = flightAc(this.flight, total(this.acModifiers) - effects);
    const apReduction = this.fitted(({ gives }) => gives.apReduction);
    const protection = this.protection || defaultProtection(this.hullClass);
    const dr = this.dr + this.bonuses.dr;
    return craftDefence(
      ac === null ? null : ac + effects,
      protection,
      this.broken.includes("platingOut") ? drWithPlatingOut(dr) : dr,
      apReduction,
    );
  }

  /** The systems that work only until the scene ends. */
  get patched(): ShipSystem[] {
    return SHIP_SYSTEMS.filter(
      (system) => this.struck[system] && this.patches[system] && !this.broken.includes(system),
    );
  }

  /** The systems that it has, and that are not out already. */
  get breakable(): ShipSystem[] {
    return SHIP_SYSTEMS.filter(
      (system) => !this.broken.includes(system) && (system !== "jumpDriveOut" || this.jumpRating !== 0),
    );
  }

  get condition(): Condition | null {
    return conditionOf({ kind: "starship", hp: this.hp.value });
  }
}
