/** What one combatant's weapons can do to one target. It is worked out once, and holds for every fight. */

import { compileDice, type Dice, type Die, seededDie } from "../dice.js";
import { acAgainst, blowOf, type Defence, hitOdds, strike, suffer } from "../hits.js";
import { sum, total } from "../modifiers.js";
import { aimModifiers, combineSituation, obstacleTo, type Situation } from "../situation.js";
import type { Arm, Footing } from "./setup.js";

/** A weapon in one situation. */
export interface Shot {
  arm: Arm;
  situation: Situation;
  bonus: number;
  ac: number | null;
  damage: Dice;
  graze: Dice;
  /** The damage that it deals on average in the open. Cover is left out, or taking it could provoke a better attack. */
  worth: number;
}

interface Landing {
  hit: boolean;
  shieldSpent: boolean;
  saved: boolean;
}

/** Rolls a shot's damage, and takes it through Shock, a save and armour, as a card does. */
export function land(
  shot: Omit<Shot, "worth">,
  defence: Defence,
  { hit, shieldSpent, saved }: Landing,
  die: Die,
): { dealt: number; shielded: boolean } {
  const { arm, situation } = shot;
  const dice = { hit, rolled: hit ? Math.floor(shot.damage(die)) : 0, graze: hit ? 0 : shot.graze(die), shieldSpent };
  const struck = strike(blowOf(arm, situation, dice), defence);
  if (struck.dealt === 0) return struck;
  const kind = { weaponClass: arm.weapon.weaponClass, ap: arm.weapon.ap, saved: saved ? ("halves" as const) : null };
  return { dealt: suffer(struck, kind, defence, { share: "full", internal: false }).dealt, shielded: struck.shielded };
}

const SAMPLES = 12;

/** The highest faces are among the samples, so that a weapon that can hurt at all is never worth nothing. */
function worthOf(shot: Omit<Shot, "worth">, defence: Defence, naturals: boolean): number {
  const dice: Die[] = [(faces) => faces, () => 1, ...Array<Die>(SAMPLES).fill(seededDie(1))];
  const mean = (hit: boolean) =>
    sum(dice.map((die) => land(shot, defence, { hit, shieldSpent: true, saved: false }, die).dealt)) / dice.length;
  const odds = hitOdds(shot.bonus, shot.ac, naturals);
  return odds * mean(true) + (1 - odds) * mean(false);
}

export const isBetter = (a: Shot, b: Shot): boolean =>
  a.arm.lastResort === b.arm.lastResort ? a.worth > b.worth : b.arm.lastResort;

/** Where an attacker stands to its target now. */
interface Position {
  distance: number;
  adjacent: boolean;
  engaged: boolean;
}

export class Shots {
  readonly #known = new Map<number, Shot[]>();

  constructor(
    private readonly arms: readonly Arm[],
    private readonly footing: Footing,
    private readonly defence: Defence,
    private readonly naturals: boolean,
  ) {}

  /** Those that the rules allow and that can hurt, best first. */
  from(position: Position): Shot[] {
    const key = Math.round(position.distance * 10) * 4 + Number(position.adjacent) * 2 + Number(position.engaged);
    let shots = this.#known.get(key);
    if (!shots) this.#known.set(key, (shots = this.#workOut(position)));
    return shots;
  }

  #workOut(position: Position): Shot[] {
    const { footing, defence, naturals } = this;
    // Whoever closes with a target goes round its cover.
    const cover = position.adjacent && !footing.adjacent ? "none" : footing.cover;
    const shots = this.arms.flatMap((arm) => {
      const { weapon, burst } = arm;
      const situation = combineSituation(weapon, { ...footing, ...position, cover }, { burst, thrown: false });
      if (obstacleTo(weapon, situation)) return [];
      const bonusIn = (one: Situation) => arm.bonus + total(aimModifiers(weapon, one, arm.steadyAim));
      const bonus = bonusIn(situation);
      const ac = acAgainst(defence, weapon.traits.has("blast"));
      const shot = { arm, situation, bonus, ac, damage: compileDice(arm.damage), graze: compileDice(arm.graze) };
      return {
        ...shot,
        worth: worthOf({ ...shot, bonus: bonusIn({ ...situation, cover: "none" }) }, defence, naturals),
      };
    });
    return shots.filter(({ worth }) => worth > 0).sort((a, b) => Number(isBetter(b, a)) - Number(isBetter(a, b)));
  }
}
