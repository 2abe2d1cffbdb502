import { isBroken, type MoraleReaction } from "../bands.js";
import { compileDice, type Dice, type Die } from "../dice.js";
import { isLongRange, REACH } from "../situation.js";
import { isMelee } from "../weapons.js";
import type { Arm, Combatant, Footing } from "./setup.js";
import { isBetter, type Shot, Shots } from "./shots.js";

/** Someone who has not closed with a target stays at least this far from it. */
const STAND_OFF = REACH + 1;

/** A unit's view of one enemy. */
export interface Opponent {
  unit: Unit;
  footing: Footing;
  /** For each attack of a turn. */
  shots: Shots[];
}

/** One combatant's state in the fight that is being played. There is no map: each only has how far it has advanced. */
export class Unit {
  opponents: Opponent[] = [];
  hp = 0;
  initiative = 0;
  band: MoraleReaction | null = null;
  hasAbility = false;
  /** The attacks on it in this round. */
  attacked = 0;
  shieldSpent = false;
  #advanced = 0;
  #closedWith: Unit | null = null;
  readonly #loaded = new Map<Arm, number>();
  readonly #hitPoints: Dice;
  readonly #initiative: Dice;

  constructor(readonly combatant: Combatant) {
    [this.#hitPoints, this.#initiative] = [compileDice(combatant.hp), compileDice(combatant.initiative)];
  }

  face(enemies: readonly Unit[], footings: readonly Footing[], naturals: boolean): void {
    this.opponents = enemies.flatMap((unit, index) => {
      const footing = footings[index];
      if (!footing) return [];
      const shots = this.combatant.attacks.map((arms) => new Shots(arms, footing, unit.combatant.defence, naturals));
      return { unit, footing, shots };
    });
  }

  begin(die: Die): void {
    [this.hp, this.initiative] = [this.#hitPoints(die), this.#initiative(die)];
    [this.band, this.hasAbility] = [this.combatant.band ?? null, this.combatant.warrior];
    [this.#advanced, this.#closedWith] = [0, null];
    this.#loaded.clear();
  }

  get isCharacter(): boolean {
    return this.combatant.isCharacter;
  }

  get hasFled(): boolean {
    return isBroken(this.band);
  }

  get isStanding(): boolean {
    return this.hp > 0 && !this.hasFled;
  }

  get isEngaged(): boolean {
    return (
      this.combatant.defence.person &&
      this.opponents.some((one) => one.unit.combatant.engages && one.unit.isStanding && this.isNextTo(one))
    );
  }

  isNextTo({ unit, footing }: Opponent): boolean {
    return footing.adjacent || this.#closedWith === unit || unit.#closedWith === this;
  }

  distanceTo(opponent: Opponent): number {
    const { unit, footing } = opponent;
    if (this.isNextTo(opponent)) return Math.min(footing.distance, REACH);
    return Math.max(Math.min(footing.distance, STAND_OFF), footing.distance - this.#advanced - unit.#advanced);
  }

  loadedIn(arm: Arm): number {
    return this.#loaded.get(arm) ?? arm.loaded;
  }

  load(arm: Arm, attacks: number): void {
    this.#loaded.set(arm, attacks);
  }

  #isUsable = ({ arm, situation }: Shot): boolean =>
    (arm.reloads > 0 || this.loadedIn(arm) > 0) &&
    (!arm.rash || this.band === "attack") &&
    !(this.band === "hold" && isLongRange(arm.weapon, situation));

  /** The best that one of its attacks can do from where it stands. */
  shotAt(opponent: Opponent, attack: number, engaged: boolean): Shot | undefined {
    const position = { distance: this.distanceTo(opponent), adjacent: this.isNextTo(opponent), engaged };
    return opponent.shots[attack]?.from(position).find(this.#isUsable);
  }

  /** The best that it could do by going nearer, in melee or from just out of reach. */
  shotByClosing({ unit, shots }: Opponent, attack: number): Shot | undefined {
    if (this.band === "hold") return undefined;
    const blows = shots[attack]?.from({ distance: REACH, adjacent: true, engaged: unit.combatant.engages });
    const blow = blows?.find((shot) => isMelee(shot.arm.weapon));
    const shot = shots[attack]?.from({ distance: STAND_OFF, adjacent: false, engaged: false }).find(this.#isUsable);
    return blow && !(shot && !isBetter(blow, shot)) ? blow : shot;
  }

  /** Makes one move, and returns whether that changed anything. */
  closeWith(opponent: Opponent, forMelee: boolean): boolean {
    const { speed } = this.combatant;
    const gap = this.distanceTo(opponent) - (forMelee ? REACH : STAND_OFF);
    if (speed === 0 || this.isNextTo(opponent) || (gap <= 0 && !forMelee)) return false;
    this.#advanced += Math.max(0, Math.min(speed, gap));
    this.#closedWith = forMelee && gap <= speed ? opponent.unit : null;
    return true;
  }
}
