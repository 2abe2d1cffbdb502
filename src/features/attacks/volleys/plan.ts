import { type AnyActor, isDown, type WeaponItem } from "../../../data/lookup.js";
import { areFoes, sideOf } from "../../../foundry/map/sides.js";
import { standpointOf } from "../../../foundry/map/situation.js";
import { type Figure, withActors } from "../../../foundry/map/tokens.js";
import { Sight } from "../../../foundry/map/walls.js";
import { isOutOfFight } from "../../../foundry/status-effects.js";
import { resolveDamage } from "../../../rules/damage.js";
import { greatestOf } from "../../../rules/dice.js";
import { sum, total } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { nextMark } from "../../../rules/volley.js";
import { opponentsInChase } from "../../chases/index.js";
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

/** In a chase there is no map, and they are the other side. */
function foesInSight(shooter: Figure): Figure[] {
  const opponents = opponentsInChase(shooter.actor);
  if (opponents.length > 0) return opponents;
  const eye = standpointOf(shooter);
  if (!eye?.parent || shooter.actor.statuses.has("blind")) return [];
  const sight = new Sight(eye);
  const foes = withActors(eye.parent.tokens.filter(({ hidden }) => !hidden)).filter((other) => areFoes(shooter, other));
  return foes.filter(
    ({ actor, token }) => !isDown(actor) && !actor.statuses.has("invisible") && token && sight.of(token).inSight,
  );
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
    if (isOutOfFight(shooter.actor)) return { shooter, aimed: ["broken"] };

    const foes = chosen.length > 0 ? chosen.filter(({ actor }) => actor !== shooter.actor) : foesInSight(shooter);
    if (foes.length === 0 && sideOf(shooter) === "neutral") return { shooter, aimed: ["neutral"] };
    return { shooter, aimed: openings.length > 0 ? openings.map((opening) => aim(opening, foes)) : ["noWeapon"] };
  });
  return {
    attacks: turns.flatMap(({ aimed }) => aimed.filter((one) => typeof one !== "string")),
    leftOut: turns.flatMap(({ shooter, aimed }) =>
      aimed.every((one) => typeof one === "string") ? [{ shooter, reason: aimed[0] ?? "" }] : [],
    ),
  };
}
