import { type AnyActor, isDown, type WeaponItem } from "../../../data/lookup.js";
import { areFoes, standpointOf } from "../../../foundry/map/situation.js";
import { type Figure, withActors } from "../../../foundry/map/tokens.js";
import { Sight } from "../../../foundry/map/walls.js";
import { MORALE_STATUSES } from "../../../foundry/status-effects.js";
import { resolveDamage } from "../../../rules/damage.js";
import { greatestOf } from "../../../rules/dice.js";
import { sum, total } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { nextMark } from "../../../rules/volley.js";
import { attacksOf, isRollable, type Opening, usualWeapons } from "../arms.js";
import { type AttackOptions, type AttackPlan, planAttack } from "../plan.js";

export interface VolleyOptions extends Pick<AttackOptions, "targets" | "situation" | "mode"> {
  /** What each shooter may attack with. The first that can make the attack does. */
  weaponsOf?(actor: AnyActor): WeaponItem[];
}

export interface VolleyPlan {
  attacks: AttackPlan[];
  /** `reason` is a key under `Obstacle`. */
  leftOut: { shooter: Figure; reason: string }[];
}

/** An actor keeps the receipts of this many hits. */
const MOST_ATTACKS = 50;

function foesInSight(shooter: Figure): Figure[] {
  const eye = standpointOf(shooter);
  if (!eye?.parent || shooter.actor.statuses.has("blind")) return [];
  const sight = new Sight(eye);
  const foes = eye.parent.tokens.filter((token) => areFoes(eye, token) && !token.hidden && sight.of(token).inSight);
  return withActors(foes).filter(({ actor }) => !isDown(actor) && !actor.statuses.has("invisible"));
}

function cannotHurt({ card: { weapon, damageModifiers, rows } }: AttackPlan): boolean {
  const { defence } = rows[0] ?? {};
  const amount = greatestOf(weapon.dice) + total(damageModifiers);
  return (
    defence?.person === false &&
    resolveDamage({ ...weapon, ...defence, amount, ap: weapon.ap - defence.apReduction }).dealt === 0
  );
}

/** Decides who attacks whom with what, and rolls nothing. */
export function planVolley(
  shooters: readonly Figure[],
  { targets: chosen, situation = {}, weaponsOf = usualWeapons }: VolleyOptions,
): VolleyPlan {
  const squad = shooters.map((shooter) => ({
    shooter,
    openings: attacksOf(shooter.actor, weaponsOf(shooter.actor).filter(isRollable)),
  }));
  if (sum(squad.map(({ openings }) => openings.length)) > MOST_ATTACKS)
    throw new Refusal("tooManyAttacks", { limit: MOST_ATTACKS });
  const attacked = new Map<AnyActor, number>();
  const carried: string[] = [];
  const mayUse = (id: string) => !carried.includes(id);

  /** Nobody shoots at what they cannot hurt, unless they are told to. */
  const objectionTo = (plan: AttackPlan): string =>
    plan.refusal?.reason ?? (chosen.length === 0 && cannotHurt(plan) ? "cannotHurt" : "");

  /** The attack, or else the reason that there is none. */
  function aim({ weapons, seat }: Opening, foes: readonly Figure[]): AttackPlan | string {
    const tried = foes.map((foe) => ({
      foe,
      plans: weapons.map((weapon) => planAttack(weapon, { targets: [foe], situation, seat, area: true, mayUse })),
    }));
    const marks = tried.flatMap(({ foe: { actor }, plans }) => {
      const allowed = plans.filter((one) => !objectionTo(one));
      // Nobody throws a spear away while they have a bow.
      const plan = allowed.find(({ card }) => !card.rows[0]?.situation.thrown) ?? allowed[0];
      const distance = plan?.card.rows[0]?.situation.distance ?? Infinity;
      return plan ? [{ plan, actor, distance, attacked: attacked.get(actor) ?? 0 }] : [];
    });
    const mark = nextMark(marks);
    if (!mark)
      return tried.flatMap(({ plans }) => plans.map(objectionTo))[0] ?? (foes.length > 0 ? "noWeapon" : "noFoeInSight");
    attacked.set(mark.actor, mark.attacked + 1);
    carried.push(...mark.plan.carried);
    return mark.plan;
  }

  const turns = squad.map(({ shooter, openings }) => {
    if (isDown(shooter.actor)) return { shooter, aimed: ["attackerDown"] };
    if ([MORALE_STATUSES.flee, MORALE_STATUSES.surrender].some((status) => shooter.actor.statuses.has(status)))
      return { shooter, aimed: ["broken"] };
    if (chosen.length === 0 && standpointOf(shooter)?.disposition === 0) return { shooter, aimed: ["neutral"] };
    const foes = chosen.length > 0 ? chosen.filter(({ actor }) => actor !== shooter.actor) : foesInSight(shooter);
    return { shooter, aimed: openings.length > 0 ? openings.map((opening) => aim(opening, foes)) : ["noWeapon"] };
  });
  return {
    attacks: turns.flatMap(({ aimed }) => aimed.filter((one) => typeof one !== "string")),
    leftOut: turns.flatMap(({ shooter, aimed }) =>
      aimed.every((one) => typeof one === "string") ? [{ shooter, reason: aimed[0] ?? "" }] : [],
    ),
  };
}
