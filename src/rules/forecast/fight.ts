/** One fight after another between the same two sides, by the functions that a card uses. */

import { moraleReaction, moraleTrigger } from "../bands.js";
import { d20Succeeds } from "../d20.js";
import type { Die } from "../dice.js";
import { attackHits, hitOdds } from "../hits.js";
import { compareInitiative } from "../people.js";
import { isNearer, type Mark, orderOf, pressedTarget } from "../volley.js";
import { isMelee } from "../weapons.js";
import type { Setup } from "./setup.js";
import { isBetter, land, type Shot } from "./shots.js";
import { type Opponent, Unit } from "./unit.js";

export const ENDINGS = ["foesDown", "foesBroke", "partyDown", "undecided"] as const;
export type Ending = (typeof ENDINGS)[number];

/** Twenty minutes. */
const MOST_ROUNDS = 200;

const isStanding = (unit: Unit): boolean => unit.isStanding;

function shuffle(values: unknown[], die: Die): void {
  for (let last = values.length - 1; last > 0; last--) {
    const other = die(last + 1) - 1;
    [values[last], values[other]] = [values[other], values[last]];
  }
}

export class Fight {
  readonly party: Unit[];
  readonly foes: Unit[];
  readonly everyone: Unit[];
  round = 0;
  #order: Unit[];
  #checked: ReturnType<typeof moraleTrigger> = null;

  constructor(
    private readonly setup: Setup,
    private readonly die: Die,
  ) {
    const { party, foes, naturals } = setup;
    this.party = party.members.map((combatant) => new Unit(combatant));
    this.foes = foes.members.map((combatant) => new Unit(combatant));
    for (const [index, unit] of this.party.entries()) unit.face(this.foes, party.footings[index] ?? [], naturals);
    for (const [index, unit] of this.foes.entries()) unit.face(this.party, foes.footings[index] ?? [], naturals);
    this.everyone = [...this.party, ...this.foes];
    this.#order = [...this.everyone];
  }

  /** Ties, in the turn order and between targets, fall by chance. */
  begin(): void {
    [this.round, this.#checked] = [0, null];
    for (const unit of this.everyone) {
      unit.begin(this.die);
      shuffle(unit.opponents, this.die);
    }
    shuffle(this.#order, this.die);
    this.#order.sort(compareInitiative);
  }

  /** Plays one round, and returns how the fight has ended, if it has. */
  playRound(): Ending | null {
    this.round++;
    for (const unit of this.everyone) [unit.attacked, unit.shieldSpent] = [0, false];
    let goesOn = false;
    for (const unit of this.#order) {
      if (!unit.isStanding) continue;
      if ((this.round === 1 && unit.combatant.surprised) || this.#takeTurn(unit)) goesOn = true;
      if (!this.party.some(isStanding)) return "partyDown";
      if (!this.foes.some(isStanding)) return this.foes.some(({ hasFled }) => hasFled) ? "foesBroke" : "foesDown";
    }
    return goesOn && this.round < MOST_ROUNDS ? null : "undecided";
  }

  /** Returns whether the unit did anything. */
  #takeTurn(unit: Unit): boolean {
    let moved = false;
    let attacked = false;
    for (let attack = 0; attack < unit.combatant.attacks.length; attack++) {
      const target = this.#targetFor(unit, attack);
      if (!target) continue;
      let shot = unit.shotAt(target, attack, unit.isEngaged);
      const nearer = moved ? undefined : unit.shotByClosing(target, attack);
      const forMelee = nearer !== undefined && isMelee(nearer.arm.weapon);
      const mustClose =
        nearer && (!shot || unit.band === "attack" || ((forMelee || shot.arm.lastResort) && isBetter(nearer, shot)));
      if (mustClose && unit.closeWith(target, forMelee))
        [moved, shot] = [true, unit.shotAt(target, attack, unit.isEngaged)];
      if (!shot) continue;
      const loaded = unit.loadedIn(shot.arm);
      unit.load(shot.arm, loaded > 0 ? loaded - 1 : shot.arm.reloads);
      if (loaded > 0) this.#attack(unit, target.unit, shot);
      attacked = true;
    }
    return moved || attacked;
  }

  /** As a volley picks, among those that it can attack from here. Failing that, the nearest that it could hurt. */
  #targetFor(unit: Unit, attack: number): Opponent | undefined {
    const engaged = unit.isEngaged;
    const standing = unit.opponents.filter((one) => one.unit.isStanding);
    const first = (suits: (opponent: Opponent) => unknown, precedes: (a: Mark, b: Mark) => boolean) => {
      let best: (Mark & { opponent: Opponent }) | undefined;
      for (const opponent of standing) {
        const mark = { opponent, attacked: opponent.unit.attacked, distance: unit.distanceTo(opponent) };
        if ((!best || precedes(mark, best)) && suits(opponent)) best = mark;
      }
      return best?.opponent;
    };
    const canAttack = (opponent: Opponent) => unit.shotAt(opponent, attack, engaged);
    const pressed = unit.band === "press" && this.#pressedBy(unit);
    return (
      standing.find((opponent) => opponent.unit === pressed && canAttack(opponent)) ??
      first(canAttack, orderOf(unit.band)) ??
      first((opponent) => unit.shotByClosing(opponent, attack), isNearer)
    );
  }

  #pressedBy(unit: Unit): Unit | undefined {
    const side = this.foes.includes(unit) ? this.foes : this.party;
    const chances = side
      .filter((one) => one.isStanding && one.band === "press")
      .flatMap((one) =>
        one.opponents.flatMap((opponent) => {
          const shot = opponent.unit.isStanding && one.shotAt(opponent, 0, one.isEngaged);
          return shot
            ? {
                target: opponent.unit,
                odds: hitOdds(shot.bonus, shot.ac, this.setup.naturals),
                distance: one.distanceTo(opponent),
              }
            : [];
        }),
      );
    return pressedTarget(chances);
  }

  /** A warrior cancels a hit that would fell them, or turns a miss into a hit to finish the last enemy. */
  #attack(attacker: Unit, target: Unit, shot: Shot): void {
    const { die, setup } = this;
    const { defence, evasion } = target.combatant;
    const deal = (hit: boolean) => {
      const maySave = hit && defence.person && shot.arm.weapon.traits.has("blast");
      const saved = maySave && d20Succeeds(die(20), evasion, setup.saveTarget, setup.naturals);
      return land(shot, defence, { hit, shieldSpent: target.shieldSpent, saved }, die);
    };
    const hit = attackHits(die(20), shot.bonus, shot.ac, setup.naturals);
    let result = deal(hit);
    if (
      !hit &&
      attacker.hasAbility &&
      result.dealt < target.hp &&
      attacker.opponents.every(({ unit }) => unit === target || !unit.isStanding)
    ) {
      const forced = deal(true);
      if (forced.dealt >= target.hp) [result, attacker.hasAbility] = [forced, false];
    }
    target.attacked++;
    target.shieldSpent ||= result.shielded;
    if (result.dealt >= target.hp && target.hasAbility) target.hasAbility = false;
    else target.hp -= result.dealt;
    if (target.hp <= 0 && setup.morale && this.foes.includes(target)) this.#checkMorale();
  }

  /** The squad shares its dice, and each adds its own DM. Each then acts by its band. */
  #checkMorale(): void {
    const squad = this.foes.filter(({ combatant }) => combatant.morale !== null);
    const trigger = moraleTrigger(squad.filter(({ hp }) => hp <= 0).length, squad.length);
    if (!trigger || trigger === this.#checked) return;
    this.#checked = trigger;
    const dice = this.die(6) + this.die(6);
    for (const unit of squad.filter(isStanding)) unit.band = moraleReaction(dice + (unit.combatant.morale ?? 0));
  }
}
