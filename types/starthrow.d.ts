/**
 * The types of `game.starthrow`, its hooks and `CONFIG.STARTHROW`. They need no other package.
 * To get your own types for Foundry's documents, pass them in: `StarthrowApi<{ actor: Actor; ... }>`.
 */

export interface Documents {
  actor: object;
  token: object;
  item: object;
  message: object;
}

type Who<D extends Documents> = D["actor"] | D["token"];
type Many<D extends Documents> = Who<D> | Iterable<Who<D>>;
type Posted<D extends Documents> = Promise<D["message"]>;
/** Null if a dialog was asked for, and closed. */
type Asked<D extends Documents> = Promise<D["message"] | null>;
type Class = abstract new (...args: never[]) => object;

export type RollMode = "public" | "gm" | "blind" | "self";
export type WeaponClass = "smallArms" | "heavyTl3" | "heavyTl4" | "shipGun";
export type FlightState = "grounded" | "hovering" | "low" | "inRange" | "space";

export interface CardOptions {
  mode?: RollMode;
}

export interface DialogOptions extends CardOptions {
  dialog?: boolean;
}

export interface ThrowOptions extends DialogOptions {
  purpose?: string;
  target?: number;
  dm?: number;
}

/** Each key overrides what the map shows. */
export interface Situation {
  /** In metres. */
  distance?: number;
  adjacent?: boolean;
  longRange?: boolean;
  thrown?: boolean;
  targetProne?: boolean;
  attackerProne?: boolean;
  cover?: "none" | "typical" | "perfect";
  unseen?: boolean;
  engaged?: boolean;
  particulates?: boolean;
  burst?: boolean;
  shieldSpent?: boolean;
  internal?: boolean;
  modifier?: number;
}

export interface AttackOptions<D extends Documents> extends DialogOptions {
  targets?: Many<D>;
  situation?: Situation;
  nonLethal?: boolean;
  force?: boolean;
  /** A blast reaches everyone in its radius. */
  area?: boolean;
  /** Earlier throws, whose Effect goes into the roll. */
  carry?: D["message"][];
}

export interface ApplyingOptions extends DialogOptions {
  apply?: boolean;
}

export interface DamageOptions extends ApplyingOptions {
  /** Blank ignores armour. */
  weaponClass?: WeaponClass | "";
  ap?: number;
  internal?: boolean;
  nonLethal?: boolean;
}

export interface AidOptions extends CardOptions {
  aid?: "traumaPatch" | "medkit" | "none";
}

export interface ForecastOptions {
  runs?: number;
  seed?: number;
  morale?: boolean;
  /** In metres. By default the map decides. */
  distance?: number;
}

/** Shares of all the fights, from 0 to 1. */
export interface Forecast {
  foesDown: number;
  foesBroke: number;
  partyDown: number;
  undecided: number;
  /** By the uuid of the actor. */
  falls: Record<string, number>;
  /** By how many rounds it lasted, from 1 to 8 or more. */
  rounds: number[];
}

export interface JumpOptions extends DialogOptions {
  to?: string;
  hexes?: number;
  target?: number;
  dm?: number;
  destination?: string;
  charted?: boolean;
  people?: number;
  passTime?: boolean;
}

export interface StarthrowApi<D extends Documents = Documents> {
  throw(actor: Who<D>, text: string, options?: ThrowOptions & { carry?: D["message"][]; toward?: Who<D> }): Asked<D>;
  save(actor: Who<D>, text: string, options?: ThrowOptions): Asked<D>;
  attack(weapon: D["item"], options?: AttackOptions<D>): Asked<D>;
  volley(shooters: Many<D>, options?: DialogOptions & { targets?: Many<D>; situation?: Situation }): Asked<D>;
  execute(weapon: D["item"], options?: CardOptions & { target?: Who<D>; situation?: Situation }): Posted<D>;
  forecast(party: Many<D>, foes: Many<D>, options?: ForecastOptions): Promise<Forecast>;
  morale(actors: Many<D>, options?: DialogOptions & { dm?: number; each?: boolean }): Asked<D>;
  reaction(options?: DialogOptions & { dm?: number; actor?: Who<D> }): Asked<D>;
  patch(ship: Who<D>, status: string, options?: CardOptions): Posted<D>;
  demand(actor: Who<D>, targets: Many<D>, options?: CardOptions & { purpose?: string }): Posted<D>;
  task(
    actors: Many<D>,
    name: string,
    options?: DialogOptions & { target?: number; length?: number; skills?: string | string[] },
  ): Asked<D>;
  taskThrow(message: D["message"], actor: Who<D>, text: string): Posted<D>;
  opposed(
    first: Who<D>,
    firstText: string,
    second: Who<D>,
    secondText: string,
    options?: DialogOptions & { leave?: boolean },
  ): Asked<D>;
  request(
    actors: Many<D>,
    text: string,
    options?: DialogOptions & { hideTarget?: boolean; hideResults?: boolean; purpose?: string },
  ): Asked<D>;

  applyDamage(
    message: D["message"],
    options?: { rows?: string[]; share?: "full" | "half" | "double"; internal?: boolean },
  ): Promise<void>;
  undoDamage(message: D["message"], options?: { rows?: string[] }): Promise<void>;
  undo(message: D["message"]): Promise<void>;
  damage(targets: Many<D>, formula: string, options?: DamageOptions): Asked<D>;
  heal(targets: Many<D>, formula: string, options?: ApplyingOptions): Asked<D>;
  firstAid(healer: Who<D>, patient: Who<D>, options?: CardOptions): Asked<D>;
  stabilise(healer: Who<D>, patient: Who<D>, options?: AidOptions): Asked<D>;

  ammoCheck(actors: Many<D>, options?: CardOptions): Promise<D["message"] | undefined>;
  resupply(actors: Many<D>, options?: CardOptions): Promise<D["message"] | undefined>;
  reload(weapon: D["item"], options?: CardOptions): Promise<unknown>;
  useTechnique(technique: D["item"], options?: CardOptions): Asked<D>;
  useAbility(ability: D["item"], options?: CardOptions & { targets?: Many<D> }): Posted<D>;
  endScene(actors: Many<D>, options?: CardOptions & { passTime?: boolean }): Posted<D>;
  rest(actors: Many<D>, options?: DialogOptions & { nights?: number; passTime?: boolean }): Asked<D>;
  awardXp(actors: Many<D>, amount: number, options?: DialogOptions): Asked<D>;
  pay(actor: Who<D>, amount: number, options?: { note?: string }): Promise<void>;
  createCharacter(options?: {
    random?: boolean;
    dialog?: boolean;
    name?: string;
    scale?: "2d6" | "3d6";
    actor?: Who<D>;
  }): Promise<D["actor"] | null>;
  importActors(
    text: string,
    options?: { dialog?: boolean },
  ): Promise<{ actors: D["actor"][]; warnings: string[]; skipped: string[] } | null>;

  seat(craft: Who<D>, actor: Who<D>, seat?: string): Promise<D["message"] | null | undefined>;
  setFlight(ship: Who<D>, state: FlightState): Promise<unknown>;
  sustainedFire(ship: Who<D>, options?: ApplyingOptions & { minutes?: number; tl?: number }): Asked<D>;
  batteryRun(ship: Who<D>, options?: DialogOptions & { target?: number }): Asked<D>;
  chase(quarry: Many<D>, pursuers: Many<D>, options?: DialogOptions & { dogfight?: boolean }): Asked<D>;
  chaseTurn(message: D["message"]): Posted<D>;
  jump(ship: Who<D>, options?: JumpOptions): Asked<D>;
  createChart(options?: { seed?: string | number; name?: string }): Promise<D["item"]>;
  importChart(text: string, options?: { dialog?: boolean }): Promise<{ chart: D["item"]; warnings: string[] } | null>;
  place(ship: Who<D>, chart?: D["item"], hex?: string): Promise<D["actor"]>;
  market(ship: Who<D>): Promise<Record<string, { buy: number | null; sell: number; onSale: number; takes: number }>>;
  trade(ship: Who<D>, tons: { buy?: Record<string, number>; sell?: Record<string, number> }): Posted<D>;
  haggle(ship: Who<D>, actor: Who<D>, options?: CardOptions): Posted<D>;
  endSession(options?: DialogOptions): Promise<unknown>;
  improvise(kind: "npc" | "job"): Posted<D>;
  route(ship: Who<D>, hex: string): Promise<{ hexes: string[]; days: number } | null>;
  loot(from: Many<D>, to?: Many<D>, options?: CardOptions): Posted<D>;
  openShop(buyer?: Who<D>): Promise<void>;
  hazard(targets: Many<D>, formula: string, options?: ApplyingOptions): Asked<D>;
  repair(craft: Many<D>, formula: string, options?: ApplyingOptions): Asked<D>;
  transfer(from: Who<D>, to: Who<D>, amount: number, item?: D["item"] | null): Asked<D>;

  selected(): Who<D>[];
  selectedOrParty(): Who<D>[];
  targets(): Who<D>[];
  party(): D["actor"][];
  unarmed(actor: Who<D>): D["item"];
  click(what: { uuid: string; key?: string }, event?: { shiftKey?: boolean }): Promise<unknown>;
  toggleParticulates(): Promise<unknown>;
  openParty(): Promise<unknown>;
  openForecast(): Promise<unknown>;
  fillHotbar(): Promise<unknown>;
  importScenario(): Promise<unknown>;
  warn(error: unknown): null;

  rolls: Record<"ThrowRoll" | "SaveRoll" | "AttackRoll" | "DamageRoll" | "MoraleRoll", Class>;
  /** By the name of the class. */
  sheets: Record<string, Class>;
  /** By document, and then by type. */
  models: Record<"Actor" | "Item" | "ChatMessage", Record<string, Class>>;
}

export interface Modifier {
  key: string;
  label: string;
  value: number;
}

export interface PendingRoll<D extends Documents = Documents> {
  type: string;
  actor: D["actor"] | null;
  item?: D["item"];
  modifiers: Modifier[];
  damageModifiers?: Modifier[];
}

export interface Hit {
  /** Negative for healing. */
  amount: number;
  strain: number;
  nonLethal: boolean;
  statusAdded: string;
  statusRemoved: string;
}

export interface HitReceipt extends Hit {
  key: string;
  /** Hit points before and after. */
  before: number;
  after: number;
}

/** Returning false from a `pre` hook stops the action. */
export interface StarthrowHooks<D extends Documents = Documents> {
  "starthrow.preRoll"(roll: PendingRoll<D>): boolean | void;
  "starthrow.roll"(message: D["message"]): void;
  "starthrow.preApplyDamage"(actor: D["actor"], hit: Hit): boolean | void;
  "starthrow.applyDamage"(actor: D["actor"], receipt: HitReceipt): void;
  "starthrow.undoDamage"(actor: D["actor"], receipt: HitReceipt): void;
}

export interface Command {
  /** For the help. A command with none is not listed. */
  examples: string[];
  /** A text or a language key, for the start of a link and for the help. */
  label?: string;
  hint?: string;
  run(text: string, source: "typed" | "link"): unknown;
}

/** `CONFIG.STARTHROW`. */
export interface StarthrowConfig extends Pick<StarthrowApi, "sheets" | "models"> {
  commands: Record<string, Command>;
  builderPacks: string[];
  distanceUnits: Record<string, number>;
  sheetStatuses: string[];
}
