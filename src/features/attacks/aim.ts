import { type AnyActor, fightUnderWay } from "../../data/lookup.js";
import { targetOf } from "../../foundry/map/names.js";
import { inTheBlast, surveyFrom } from "../../foundry/map/situation.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import {
  aimModifiers,
  combineSituation,
  COVERS,
  obstacleTo,
  PLAIN_SITUATION,
  type Situation,
} from "../../rules/situation.js";
import { oneOf, wholeNumber } from "../../state/guards.js";
import { isVoid } from "../../state/rows.js";
import { shotInChase } from "../chases/index.js";
import { attackCards } from "./rolled.js";
import type { Aim, AttackRow, AttackValues } from "./schema.js";

export type SituationOverrides = Partial<Situation>;
type Armed = Pick<AttackValues, "weapon" | "steadyAim" | "round">;

/** The keys that a macro may set. Those that come from walls and chases are always worked out. */
const STATED = Object.keys(PLAIN_SITUATION).filter((key) => !["behindWall", "outOfSight", "chase"].includes(key));

/** Checks a situation that a macro has written. A key left undefined says nothing. */
export function readSituation(given: object = {}): SituationOverrides {
  const entries = Object.entries(given).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    if (value === undefined) return [];
    if (!STATED.includes(key)) throw new Refusal("notAChoice", { value: key, choices: STATED.join(", ") });
    if (key === "cover") return [[key, oneOf(COVERS, value)]];
    if (key === "modifier") return [[key, wholeNumber(value)]];
    if (key !== "distance") return [[key, value === null && key === "longRange" ? null : Boolean(value)]];
    if (value === null || (typeof value === "number" && value >= 0 && value < Infinity)) return [[key, value]];
    throw new Refusal("badDistance");
  });
  return Object.fromEntries(entries);
}

export function aimAt({ weapon, steadyAim }: Omit<Armed, "round">, situation: Required<Situation>): Aim {
  const modifiers = aimModifiers(weapon, situation, steadyAim);
  return { situation, modifiers, obstacle: obstacleTo(weapon, situation) ?? "" };
}

export function currentRound(attacker: AnyActor): string {
  const combat = fightUnderWay(attacker);
  return combat ? `${combat.id}.${combat.round}` : "";
}

const isShieldSpent = (uuid: string, round: string): boolean =>
  round !== "" &&
  attackCards().some(
    (card) =>
      card.system.rolledAttacks.some((attack) => attack.values.round === round && attack.usesShieldOf(uuid)) &&
      !isVoid(card),
  );

/** Aims at each target by the map, overridden by what `overrides` returns for it. */
export function aimFrom(
  origin: Figure | null,
  armed: Armed,
  targets: readonly Figure[],
  overrides: (uuid: string) => SituationOverrides,
): { aim: Aim; rows: AttackRow[] } {
  const chaseWith = (target: AnyActor) => (origin && shotInChase(origin.actor, armed.weapon, target)?.standing) ?? "";
  const survey = origin ? surveyFrom(origin) : () => ({});
  // A chase has no map, so a blast in one catches nobody else.
  const caught = [...inTheBlast(targets, armed.weapon.radius)].filter(
    ([figure, centre]) => figure === centre || !chaseWith(centre.actor),
  );
  const rows = caught.map(([figure, centre]) => {
    const target = targetOf(figure);
    const chase = chaseWith(centre.actor);
    const shieldSpent = target.defence.shield && isShieldSpent(target.uuid, armed.round);
    const shown = chase ? { ...survey({ ...centre, token: null }), chase, engaged: false } : survey(centre);
    const situation = combineSituation(armed.weapon, { ...shown, shieldSpent }, overrides(centre.actor.uuid));
    const defence = chase ? figure.actor.system.defenceInChase : target.defence;
    return {
      ...target,
      ...aimAt(armed, situation),
      defence,
      forced: false,
      around: figure === centre ? "" : centre.actor.uuid,
    };
  });
  return { aim: aimAt(armed, combineSituation(armed.weapon, survey(), overrides(""))), rows };
}
