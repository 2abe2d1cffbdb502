import { actorAt, type AnyActor, fightsOf, idOf, isCraft, isDown, isNpc, isPerson } from "../../../data/lookup.js";
import { nameOf, targetOf } from "../../../foundry/map/names.js";
import { actorsOf, type Figure, figureOf, figuresOf } from "../../../foundry/map/tokens.js";
import { DEMAND_SKILLS, DEMAND_TARGET, demandModifiers } from "../../../rules/demands.js";
import { limitedText } from "../../../rules/formula.js";
import { sum } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { LONGEST_SCENE } from "../../../rules/time.js";
import { answersTo } from "../../../state/answers.js";
import type { CardOf } from "../../../state/card.js";
import { asPerson, mustBeGm } from "../../../state/guards.js";
import { modeAfter, type ModeOption, seenByGm } from "../../../state/modes.js";
import { post } from "../../../state/post.js";
import { type Click, type Options, withClick } from "../../../ui/click.js";
import { acting, whom } from "../../../ui/whom.js";
import { isStillFighting, morale, squadOf } from "../../morale/index.js";
import { throwCard, type ThrowOptions } from "../actions.js";
import { type PlanOptions, planThrow, throwFor, type ThrowPlan } from "../plan.js";

// A demand is a throw that NPCs answer with a morale check.

/** With the better of Lead and Talk. */
export function planDemand(figure: Figure, purpose = "", options: PlanOptions = {}): ThrowPlan {
  const actor = asPerson(figure.actor);
  return DEMAND_SKILLS.map((skill) =>
    planThrow(figure, { ...throwFor(actor, skill), target: DEMAND_TARGET, purpose }, options),
  ).reduce((best, plan) => (plan.odds > best.odds ? plan : best));
}

/** How many are down on their side of the combat, or with no combat, among themselves. A craft counts a hurt hull and each broken system. */
export function lossesOf(addressed: readonly AnyActor[]): number {
  const side = new Set([...addressed, ...addressed.flatMap((actor) => actorsOf(squadOf(actor)))]);
  const damage = addressed
    .filter(isCraft)
    .map(({ system: { hp, broken } }) => Number(hp.value < hp.max) + broken.length);
  return [...side].filter(isDown).length + sum(damage);
}

/** With no turn tracker, an hour of the world's clock stands for one fight. */
const fightOf = (actor: AnyActor): string =>
  fightsOf(actor)[0]?.id ?? `${Math.floor(game.time.worldTime / LONGEST_SCENE)}`;

export interface DemandOptions extends ModeOption {
  purpose?: string;
}

export function demandStakes(given: readonly Figure[]): NonNullable<ThrowOptions["stakes"]> {
  const addressed = given.filter(({ actor }) => isNpc(actor) || isStillFighting(actor));
  const listener = addressed.find(({ actor }) => isStillFighting(actor));
  if (!listener) throw new Refusal("nobodyToAddress");
  return { occasion: "demand", targets: addressed.map(targetOf), payload: {}, period: fightOf(listener.actor) };
}

export async function demand(
  figure: Figure,
  given: readonly Figure[],
  { purpose = "", mode }: DemandOptions,
): Promise<CardOf<"throw">> {
  const stakes = demandStakes(given.filter(({ actor }) => actor !== figure.actor));
  if (isDown(figure.actor)) throw new Refusal("cannotAct", { name: nameOf(figure) });
  // The GM has to see it to answer it.
  const card = await post(await throwCard(planDemand(figure, limitedText(purpose)), { mode: seenByGm(mode), stakes }));
  if (card.type !== "throw") throw new Refusal("notSaved");
  return card;
}

export const addressedBy = ({ system }: CardOf<"throw">): AnyActor[] =>
  system.targets.flatMap(({ uuid }) => actorAt(uuid) ?? []);

export const checkAnswering = (card: CardOf<"throw">): CardOf<"morale"> | undefined =>
  answersTo(idOf(card)).find(
    (answer): answer is CardOf<"morale"> => answer.type === "morale" && answer.author?.isGM === true,
  );

/** Rolls the morale check that a successful demand calls for, and marks those who heed it. */
export function checkDemand(card: CardOf<"throw">, click: ModeOption): Promise<CardOf<"morale">> {
  mustBeGm();
  const addressed = addressedBy(card);
  const listeners = addressed.filter(isStillFighting);
  if (!card.system.success || listeners.length === 0) throw new Refusal("nobodyToAddress");
  const modifiers = demandModifiers(card.system.effect, lossesOf(addressed) === 0);
  return morale(figuresOf(listeners), { mode: modeAfter(card, click) }, { card: idOf(card), modifiers });
}

/** Those who lie among the user's targets are addressed too, as a loss that the others can see. */
export async function clickDemand(figure: Figure, click: Click, purpose = ""): Promise<unknown> {
  const listeners = await whom({ role: "targets", suits: isStillFighting, by: figure }, click.targeted);
  return demand(figure, [...listeners, ...click.targeted.filter(({ actor }) => isDown(actor))], {
    mode: click.mode,
    purpose,
  });
}

export async function demandTyped(text: string, click: Click): Promise<unknown> {
  const [figure] = await acting(click, { suits: isPerson, one: true });
  return figure && clickDemand(figure, click, text.replace(/^# ?/, "") || click.label);
}

/** A GM's call goes on to the morale check. */
export async function demandCalled(click: Click, actor: unknown, targets: unknown, given: Options<DemandOptions> = {}) {
  const options = withClick(click, given);
  const card = await demand(figureOf(actor), figuresOf(targets ?? []), options);
  if (game.user.isGM && card.system.success) await checkDemand(card, options);
  return card;
}
