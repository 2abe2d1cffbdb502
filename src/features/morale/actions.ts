import { actorAt, type AnyActor, type Npc } from "../../data/lookup.js";
import type { RollMode } from "../../foundry/compat.js";
import { roll, throwDice } from "../../foundry/dice/rolling.js";
import { MoraleRoll, ThrowRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { type Figure, subjectOf } from "../../foundry/map/tokens.js";
import { MORALE_STATUSES } from "../../foundry/status-effects.js";
import { unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { inTurn, write } from "../../state/documents.js";
import { mustBeGm, mustEdit, mustOwn, wholeNumber } from "../../state/guards.js";
import { modeFrom, type ModeOption, postCard } from "../../state/post.js";
import { setStatus } from "../../state/statuses.js";
import type { MoraleCheck } from "./card.js";

export interface MoraleOptions extends ModeOption {
  dm?: number;
  /** One roll for each NPC, instead of one for the squad. */
  each?: boolean;
}

/** These cards go to the GM alone, unless the caller names a mode. */
export function gmMode(options: ModeOption): RollMode {
  const mode = modeFrom(options);
  return options.mode === undefined && mode === "public" ? "gm" : mode;
}

const checksMorale = (actor: AnyActor): actor is Npc => actor.type === "npc" && !actor.system.condition;

/** A squad shares its dice, but each member adds its own morale DM. */
export function planMorale(figures: readonly Figure[], { dm = 0, each = false }: MoraleOptions): MoraleCheck[] {
  const checks = new Map<string, MoraleCheck>();
  for (const figure of figures) {
    if (!checksMorale(figure.actor)) continue;
    const member = subjectOf(figure);
    mustOwn(figure.actor, member.name);
    const modifiers = [...figure.actor.system.moraleModifiers, ...unlessZero("dm", wholeNumber(dm))];
    const key = each ? member.uuid : JSON.stringify(modifiers);
    const check = checks.get(key) ?? { roll: each ? checks.size : 0, modifiers, members: [] };
    check.members.push(member);
    checks.set(key, check);
  }
  if (checks.size === 0) throw new Refusal(figures.length === 0 ? "selectNpcs" : "onlyNpcsCheck");
  return [...checks.values()];
}

export async function morale(figures: readonly Figure[], options: MoraleOptions = {}): Promise<CardOf<"morale">> {
  const checks = planMorale(figures, options);
  const mode = gmMode(options);
  for (const { members, modifiers } of checks) {
    announceBefore("preRoll", { type: "morale", actor: actorAt(members[0]?.uuid ?? ""), modifiers });
  }
  const rolls: MoraleRoll[] = [];
  for (const { roll: index, modifiers } of checks)
    rolls[index] ??= await roll(MoraleRoll, { dice: throwDice(), modifiers }, mode);
  const leftOut = figures.filter(({ actor }) => !checksMorale(actor)).map((figure) => subjectOf(figure).name);
  return postCard("morale", { checks, leftOut }, { mode, rolls });
}

const MARKS = Object.values(MORALE_STATUSES);

async function mark(actor: AnyActor | null, status: string): Promise<void> {
  if (!actor?.isOwner) return;
  for (const other of MARKS) await setStatus(actor, other, other === status);
}

/** Marks each member's token with the outcome, or puts back what it had before. */
export function markMorale(card: CardOf<"morale">, marked: boolean): Promise<void> {
  mustEdit(card);
  return inTurn(`mark ${card.id}`, async () => {
    const { system } = card;
    if (system.marked === marked) return;
    const outcomes = system.checks.flatMap((check) =>
      check.members.map(({ uuid }) => ({ uuid, status: MORALE_STATUSES[system.reactionOf(check)] })),
    );
    const before = outcomes.map(({ uuid }) => ({
      uuid,
      status: MARKS.find((one) => actorAt(uuid)?.statuses.has(one)) ?? "",
    }));
    await Promise.all((marked ? outcomes : system.before).map(({ uuid, status }) => mark(actorAt(uuid), status)));
    await write(card, { system: { marked, before: marked ? before : [] } });
  });
}

export async function reaction({ dm = 0, ...options }: MoraleOptions = {}): Promise<CardOf<"reaction">> {
  mustBeGm();
  const modifiers = unlessZero("dm", wholeNumber(dm));
  const mode = gmMode(options);
  announceBefore("preRoll", { type: "reaction", actor: null, modifiers });
  return postCard(
    "reaction",
    { modifiers },
    { mode, rolls: [await roll(ThrowRoll, { dice: throwDice(), modifiers }, mode)] },
  );
}
