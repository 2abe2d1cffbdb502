import { actorAt } from "../../data/lookup.js";
import { roll, throwDice } from "../../foundry/dice/rolling.js";
import { MoraleRoll, ThrowRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { nameOf, subjectOf } from "../../foundry/map/names.js";
import { type Figure, figuresOf } from "../../foundry/map/tokens.js";
import { unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { redoPlan } from "../../state/engine.js";
import { mustBeGm, mustEdit, mustOwn, wholeNumber } from "../../state/guards.js";
import { newCard, updateCard } from "../../state/messages.js";
import { gmMode, type ModeOption } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { progressOf } from "../../state/progress.js";
import { checksMorale, type MoraleCheck } from "./card.js";

export interface MoraleOptions extends ModeOption {
  dm?: number;
  /** One roll for each NPC, instead of one for the squad. */
  each?: boolean;
}

/** A squad shares its dice, but each member adds its own morale DM. */
export function planMorale(figures: readonly Figure[], { dm = 0, each = false }: MoraleOptions): MoraleCheck[] {
  const checks = new Map<string, MoraleCheck>();
  for (const figure of figures) {
    if (!checksMorale(figure.actor)) continue;
    const member = subjectOf(figure);
    mustOwn(figure.actor);
    const modifiers = [...figure.actor.system.moraleModifiers, ...unlessZero("dm", wholeNumber(dm))];
    const key = each ? member.uuid : JSON.stringify(modifiers);
    const check = checks.get(key) ?? { roll: each ? checks.size : 0, modifiers, members: [] };
    check.members.push(member);
    checks.set(key, check);
  }
  if (checks.size === 0) throw new Refusal(figures.length === 0 ? "selectNpcs" : "onlyNpcsCheck");
  return [...checks.values()];
}

export async function morale(figures: readonly Figure[], options: MoraleOptions): Promise<CardOf<"morale">> {
  const checks = planMorale(figures, options);
  const mode = gmMode(options);
  for (const { members, modifiers } of checks) {
    announceBefore("preRoll", { type: "morale", actor: actorAt(members[0]?.uuid ?? ""), modifiers });
  }
  const rolls: MoraleRoll[] = [];
  for (const { roll: index, modifiers } of checks)
    rolls[index] ??= await roll(MoraleRoll, { dice: throwDice(), modifiers }, mode);
  const leftOut = figures
    .filter(({ actor }) => !checksMorale(actor))
    .map((figure) => (mode === "public" ? subjectOf(figure).name : nameOf(figure)));
  return post(newCard("morale", { checks, leftOut }, { mode, rolls }));
}

/** Rolls the check that a card suggests, for those of its members who are still standing. */
export function checkPrompted({ system }: CardOf<"morale">, _key: string, click: ModeOption): Promise<unknown> {
  const standing = system.standing.flatMap(({ uuid }) => actorAt(uuid) ?? []);
  if (standing.length === 0) throw new Refusal("noneStanding");
  return morale(figuresOf(standing), click);
}

/** Marks each member's token with the outcome. */
export async function markMorale(card: CardOf<"morale">): Promise<void> {
  mustEdit(card);
  if (isMarked(card)) return;
  await updateCard(card, { startedAt: Date.now(), ending: "" });
  await redoPlan(card.system.plan);
}

export const isMarked = (card: CardOf<"morale">): boolean => ["done", "expired"].includes(progressOf(card));

export async function reaction({ dm = 0, ...options }: MoraleOptions): Promise<CardOf<"reaction">> {
  mustBeGm();
  const modifiers = unlessZero("dm", wholeNumber(dm));
  const mode = gmMode(options);
  announceBefore("preRoll", { type: "reaction", actor: null, modifiers });
  return post(
    newCard(
      "reaction",
      { modifiers },
      { mode, rolls: [await roll(ThrowRoll, { dice: throwDice(), modifiers }, mode)] },
    ),
  );
}
