import { type AnyActor, isDown, type WeaponItem } from "../../../data/lookup.js";
import { areFoes, sideOf } from "../../../foundry/map/sides.js";
import { standpointOf } from "../../../foundry/map/situation.js";
import { type Figure, withActors } from "../../../foundry/map/tokens.js";
import { Sight } from "../../../foundry/map/walls.js";
import { isOutOfFight, markOf } from "../../../foundry/status-effects.js";
import { isBroken, type MoraleReaction } from "../../../rules/bands.js";
import { resolveDamage } from "../../../rules/damage.js";
import { greatestOf } from "../../../rules/dice.js";
import { sum, total } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { isLongRange } from "../../../rules/situation.js";
import { nextMark, orderOf, pressedTarget } from "../../../rules/volley.js";
import { opponentsInChase } from "../../chases/index.js";
import { attacksOf, isRollable, type Opening, usualWeapons } from "../arms.js";
import { type AttackOptions, type AttackPlan, oddsOf, planAttack, shortageOf } from "../plan.js";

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
    ({ actor, token }) => !isOutOfFight(actor) && !actor.statuses.has("invisible") && token && sight.of(token).inSight,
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

  const foesOf = (shooter: Figure) =>
    chosen.length > 0
      ? chosen.filter(({ actor }) => actor !== shooter.actor && !isBroken(markOf(actor)))
      : foesInSight(shooter);

  /** Nobody shoots at what they cannot hurt, unless they are told to. */
  function objectionTo(plan: AttackPlan, band: MoraleReaction | null): string {
    const { weapon, rows } = plan.card;
    if (plan.refusal) return plan.refusal.reason;
    if (band === "hold" && rows.some((row) => isLongRange(weapon, row.situation))) return "holding";
    return chosen.length === 0 && cannotHurt(plan) ? "cannotHurt" : "";
  }

  /** The attack that could be made on each foe, and the objections to the others. */
  function survey({ weapons, seat }: Opening, foes: readonly Figure[], band: MoraleReaction | null) {
    const situationFor = (weapon: WeaponItem) =>
      band === "attack" && !shortageOf(weapon, true) ? { burst: true, ...situation } : situation;
    const tried = foes.map((foe) => ({
      target: foe.actor,
      plans: weapons.map((weapon) =>
        planAttack(weapon, { targets: [foe], situation: situationFor(weapon), seat, area: true, mayUse }),
      ),
    }));
    const marks = tried.flatMap(({ target, plans }) => {
      const allowed = plans.filter((one) => !objectionTo(one, band));
      // Nobody throws a spear away while they have a bow.
      const plan = allowed.find(({ card }) => !card.rows[0]?.situation.thrown) ?? allowed[0];
      const distance = plan?.card.rows[0]?.situation.distance ?? Infinity;
      return plan ? [{ plan, target, distance, odds: oddsOf(plan), attacked: attacked.get(target) ?? 0 }] : [];
    });
    return { marks, objections: tried.flatMap(({ plans }) => plans.map((plan) => objectionTo(plan, band))) };
  }

  const pressed = pressedTarget(
    squad.flatMap(({ shooter, openings: [opening] }) =>
      opening && !isDown(shooter.actor) && markOf(shooter.actor) === "press"
        ? survey(opening, foesOf(shooter), "press").marks
        : [],
    ),
  );

  /** The attack, or else the reason that there is none. */
  function aim(opening: Opening, foes: readonly Figure[], band: MoraleReaction | null): AttackPlan | string {
    const { marks, objections } = survey(opening, foes, band);
    const mark = marks.find(({ target }) => band === "press" && target === pressed) ?? nextMark(marks, orderOf(band));
    if (!mark) return objections[0] ?? (foes.length > 0 ? "noWeapon" : "noFoeInSight");
    attacked.set(mark.target, mark.attacked + 1);
    carried.push(...mark.plan.carried);
    return mark.plan;
  }

  const turns = squad.map(({ shooter, openings }) => {
    if (isDown(shooter.actor)) return { shooter, aimed: ["attackerDown"] };
    if (isOutOfFight(shooter.actor)) return { shooter, aimed: ["broken"] };
    const foes = foesOf(shooter);
    if (foes.length === 0 && sideOf(shooter) === "neutral") return { shooter, aimed: ["neutral"] };
    return {
      shooter,
      aimed: openings.length > 0 ? openings.map((opening) => aim(opening, foes, markOf(shooter.actor))) : ["noWeapon"],
    };
  });
  return {
    attacks: turns.flatMap(({ aimed }) => aimed.filter((one) => typeof one !== "string")),
    leftOut: turns.flatMap(({ shooter, aimed }) =>
      aimed.every((one) => typeof one === "string") ? [{ shooter, reason: aimed[0] ?? "" }] : [],
    ),
  };
}
