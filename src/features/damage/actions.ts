import type { Payload } from "../../data/card-fields.js";
import type { RollMode } from "../../foundry/compat.js";
import { diceLanded } from "../../foundry/dice/animation.js";
import { resolveFormula, roll } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { targetOf } from "../../foundry/map/names.js";
import { inTheBlast } from "../../foundry/map/situation.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { damageWords } from "../../foundry/text/vocabulary.js";
import { WEAPON_CLASSES, type WeaponClass } from "../../rules/damage.js";
import type { Modifier } from "../../rules/modifiers.js";
import { parseDamage } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { mustEdit, mustOwn, oneOf, wholeNumber } from "../../state/guards.js";
import { type NewCard, newCard, updateCard } from "../../state/messages.js";
import { modeAfter, type ModeOption } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { retargeted } from "../../state/rows.js";
import { applyDamage, mustBeAbleToTake, mustReachOwners, needOf } from "../rows/index.js";

export interface PayloadPosting {
  mode: RollMode;
  occasion: string;
  name?: string;
  img?: string;
  facts?: Modifier[];
  description?: string;
  speaker?: Figure | undefined;
  targets: readonly Figure[];
  radius?: number;
  /** Its `formula`, if it has one, is rolled for the amount. */
  payload: Partial<Payload>;
  modifiers?: Modifier[];
}

/** Rolls a payload's dice, and posts nothing. */
export async function payloadCard({
  speaker,
  targets,
  payload,
  modifiers = [],
  mode,
  ...rest
}: PayloadPosting): Promise<NewCard<"effect">> {
  const needs = needOf(rest.occasion, payload);
  const strain = payload.strain ?? 0;
  for (const { actor } of targets) mustBeAbleToTake(actor, needs, strain);
  if (needs !== "anyone") mustReachOwners(targets, mode);
  const formula = payload.formula ? resolveFormula(payload.formula, speaker?.actor.getRollData()) : "";
  if (formula)
    announceBefore("preRoll", { type: payload.deals ?? "nothing", actor: speaker?.actor ?? null, modifiers });
  const rolls = formula ? [await roll(DamageRoll, { dice: formula, modifiers }, mode)] : [];
  const amount = rolls[0]?.amount ?? payload.amount;
  const system = { ...rest, modifiers, payload: { ...payload, formula, amount }, targets: targets.map(targetOf) };
  return newCard("effect", system, { mode, speaker, rolls });
}

export const postPayload = async (posting: PayloadPosting): Promise<CardOf<"effect">> =>
  post(await payloadCard(posting));

export interface DamageOptions extends ModeOption {
  /** Blank for damage that no armour stops. */
  weaponClass?: WeaponClass | "";
  ap?: number;
  internal?: boolean;
  nonLethal?: boolean;
  /** Applies the card at once. */
  apply?: boolean;
}

export async function postAndApply(posting: PayloadPosting, apply: boolean | undefined): Promise<CardOf<"effect">> {
  if (posting.targets.length === 0) throw new Refusal("selectOrTarget");
  if (apply) for (const figure of posting.targets) mustOwn(figure.actor);
  const card = await postPayload(posting);
  if (!apply || !card.isContentVisible) return card;
  await diceLanded(card);
  await applyDamage(card);
  return card;
}

/** `text` is a formula, which may go on to name a weapon class and AP. Options override it. */
export function damage(targets: readonly Figure[], text: string, options: DamageOptions): Promise<CardOf<"effect">> {
  const typed = parseDamage(text, damageWords());
  const {
    weaponClass = typed.weaponClass,
    ap = typed.ap,
    internal = typed.internal,
    nonLethal = typed.nonLethal,
  } = options;
  const kind = {
    weaponClass: oneOf([...WEAPON_CLASSES, ""], weaponClass),
    ap: wholeNumber(ap, 0),
    internal,
    nonLethal,
  };
  const payload = { deals: "damage" as const, formula: typed.formula, ...kind };
  return postAndApply({ occasion: "damage", targets, payload, mode: options.mode }, options.apply);
}

export function heal(
  targets: readonly Figure[],
  formula: string,
  options: DamageOptions,
  occasion = "healing",
): Promise<CardOf<"effect">> {
  const payload = { deals: "healing" as const, formula: resolveFormula(formula) };
  return postAndApply({ occasion, targets, payload, mode: options.mode }, options.apply);
}

/** Applies any plain roll. It goes through a card of its own, which shows the arithmetic and has the Undo. */
export function applyRoll(
  message: ChatMessage.Implementation,
  targets: readonly Figure[],
  payload: Partial<Payload>,
  click: ModeOption,
): Promise<CardOf<"effect">> {
  if (!message.isContentVisible) throw new Refusal("secretCard");
  const amount = Math.max(0, Math.floor(message.rolls.reduce((sum, { total = 0 }) => sum + total, 0)));
  const posting = {
    occasion: payload.deals ?? "damage",
    targets,
    payload: { ...payload, amount },
    mode: modeAfter(message, click),
  };
  return postAndApply(
    posting,
    targets.every(({ actor }) => actor.isOwner),
  );
}

/** Gives a card other targets. The dice stay. */
export async function retargetPayload(card: CardOf<"effect">, targets: readonly Figure[]): Promise<void> {
  mustEdit(card);
  const rows = retargeted(card, card.system.targets, [...inTheBlast(targets, card.system.radius).keys()].map(targetOf));
  if (card.system.isForOne && rows.length > 1) throw new Refusal("alreadyApplied");
  await updateCard(card, { targets: rows });
}
