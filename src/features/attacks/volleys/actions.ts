import { holderOf } from "../../../data/lookup.js";
import { withSameDice } from "../../../foundry/dice/rolling.js";
import { AttackRoll, type StarthrowRoll } from "../../../foundry/dice/rolls.js";
import { nameOf, publicFace, subjectOf } from "../../../foundry/map/names.js";
import type { Figure } from "../../../foundry/map/tokens.js";
import { reasonsText } from "../../../foundry/text/labels.js";
import { Refusal } from "../../../rules/refusal.js";
import type { CardOf } from "../../../state/card.js";
import { Draft } from "../../../state/draft.js";
import { mustEdit, mustOwn } from "../../../state/guards.js";
import { newCard, updateCard } from "../../../state/messages.js";
import { post } from "../../../state/post.js";
import { attackSpec, expend, rollAttack } from "../actions.js";
import type { SituationOverrides } from "../aim.js";
import { reaimed } from "../corrections.js";
import type { AttackPlan } from "../plan.js";
import { RolledAttack } from "../rolled.js";
import type { AttackValues } from "../schema.js";
import { planVolley, type VolleyOptions, type VolleyPlan } from "./plan.js";

/** Why nobody can attack, or null if someone can. */
export function refusalOf({ attacks, leftOut }: VolleyPlan): Refusal | null {
  if (attacks.length > 0) return null;
  const reasons = reasonsText(leftOut.map(({ shooter, reason }) => ({ name: nameOf(shooter), reason })));
  return new Refusal(leftOut.length > 0 ? "noVolley" : "selectShooters", { reasons });
}

/** A target may have several rows, so each is named after its attack too. An earlier blow may have used a shield. */
function following(earlier: readonly RolledAttack[], card: AttackValues): AttackValues {
  const rows = card.rows.map((row) => {
    const shieldSpent = row.situation.shieldSpent || earlier.some((attack) => attack.usesShieldOf(row.uuid));
    return { ...row, id: `${row.id}a${earlier.length}`, situation: { ...row.situation, shieldSpent } };
  });
  return { ...card, rows };
}

/** What the attacks use up, for each holder. Only a character tracks that, and a character has one attack. */
const costsOf = (attacks: readonly AttackPlan[]): Draft[] =>
  attacks.map(({ weapon, card }) => {
    const draft = new Draft(holderOf(weapon));
    expend(draft, weapon, card);
    return draft;
  });

export async function volley(shooters: readonly Figure[], options: VolleyOptions): Promise<CardOf<"volley">> {
  for (const { actor } of shooters) mustOwn(actor);
  const { mode } = options;
  const plan = planVolley(shooters, options);
  const refusal = refusalOf(plan);
  if (refusal) throw refusal;

  const rolls: StarthrowRoll[] = [];
  const rolled: RolledAttack[] = [];
  const attacks = [];
  for (const attack of plan.attacks) {
    const card = following(rolled, attack.card);
    const own = await rollAttack({ ...attack, card }, mode);
    attacks.push({ ...card, firstRoll: rolls.length });
    rolled.push(new RolledAttack(card, own));
    rolls.push(...own);
  }
  // Someone hidden who did nothing is not mentioned at all.
  const leftOut = plan.leftOut
    .map(({ shooter, reason }) => ({ ...subjectOf(shooter), reason }))
    .filter(({ hidden }) => !hidden);
  const face = plan.attacks.map(({ attacker }) => publicFace(attacker)).find(({ img }) => img);
  return post(
    newCard(
      "volley",
      { attacks, leftOut, ...(face && { face }) },
      { mode, rolls, carried: plan.attacks.flatMap(({ carried }) => carried) },
    ),
    costsOf(plan.attacks),
  );
}

/** Changes the situation of one attack. Its dice stay. */
export async function correctVolley(
  card: CardOf<"volley">,
  index: number,
  overrides: Record<string, SituationOverrides>,
): Promise<void> {
  mustEdit(card);
  const old = card.system.attacks[index];
  const d20 = old && card.rolls[old.firstRoll];
  if (!old || !d20) throw new Refusal("noSuchRow");
  const correction = reaimed(card, old, overrides);
  const rolls = card.rolls.map((roll) => JSON.stringify(roll));
  rolls[old.firstRoll] = await withSameDice(AttackRoll, d20, attackSpec({ ...old, ...correction }));
  await updateCard(card, { corrections: { [index]: correction } }, rolls);
}
