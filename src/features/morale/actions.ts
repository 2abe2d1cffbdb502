import { actorAt, everyActor, exists, fightsOf, isNpc } from "../../data/lookup.js";
import { roll, throwDice } from "../../foundry/dice/rolling.js";
import { MoraleRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { nameOf, subjectOf } from "../../foundry/map/names.js";
import { type Figure, figuresOf } from "../../foundry/map/tokens.js";
import { markOf } from "../../foundry/status-effects.js";
import { type Modifier, unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { change } from "../../state/change.js";
import { redoPlan } from "../../state/engine.js";
import { mustEdit, mustOwn, wholeNumber } from "../../state/guards.js";
import { newCard, updateCard } from "../../state/messages.js";
import { gmMode, type ModeOption } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { progressOf } from "../../state/progress.js";
import { checksMorale, markWith, type MoraleCheck } from "./card.js";

export interface MoraleOptions extends ModeOption {
  dm?: number;
  /** One roll for each NPC, instead of one for the squad. */
  each?: boolean;
}

/** A squad shares its dice, but each member adds its own morale DM. */
export function planMorale(
  figures: readonly Figure[],
  { dm = 0, each = false }: MoraleOptions,
  more: readonly Modifier[] = [],
): MoraleCheck[] {
  const checks = new Map<string, MoraleCheck>();
  for (const figure of figures) {
    if (!checksMorale(figure.actor)) continue;
    const member = subjectOf(figure);
    mustOwn(figure.actor);
    const modifiers = [...figure.actor.system.moraleModifiers, ...more, ...unlessZero("dm", wholeNumber(dm))];
    const cornered = figure.actor.statuses.has("driveOut");
    const key = each ? member.uuid : JSON.stringify([modifiers, cornered]);
    const check = checks.get(key) ?? { roll: each ? checks.size : 0, modifiers, members: [], cornered };
    check.members.push(member);
    checks.set(key, check);
  }
  if (checks.size === 0) throw new Refusal(figures.length === 0 ? "selectNpcs" : "onlyNpcsCheck");
  return [...checks.values()];
}

/** The throw that a check answers, and what it adds. */
interface Demand {
  card: string;
  modifiers: Modifier[];
}

export async function morale(
  figures: readonly Figure[],
  options: MoraleOptions,
  demand?: Demand,
): Promise<CardOf<"morale">> {
  const checks = planMorale(figures, options, demand?.modifiers);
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
  // A mark lasts only until the next check.
  const marksAtOnce = demand || figures.some(({ actor }) => checksMorale(actor) && markOf(actor));
  const system = { checks, leftOut, demand: demand?.card ?? "", startedAt: marksAtOnce ? Date.now() : 0 };
  return post(newCard("morale", system, { mode, rolls, onceKey: demand && `demand ${demand.card}` }));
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

/** Once a combat has ended. Someone who fled may have been taken off the tracker before that. */
export async function clearMarks(): Promise<void> {
  for (const npc of everyActor().filter(isNpc))
    if (markOf(npc) && fightsOf(npc).length === 0 && exists(npc)) await change(npc, (draft) => markWith(draft, null));
}
