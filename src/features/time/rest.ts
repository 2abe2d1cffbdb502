import { type AnyActor, type Character, everyActor, isCharacter } from "../../data/lookup.js";
import { subjectOf } from "../../foundry/map/names.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { isOneOf } from "../../rules/keys.js";
import { type Modifier, modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { DAY_SECONDS, type Duration, ENDED_BY } from "../../rules/time.js";
import type { CardOf } from "../../state/card.js";
import { Draft } from "../../state/draft.js";
import { mustBeGm, mustOwn, wholeNumber } from "../../state/guards.js";
import { tidyUp } from "../../state/lock.js";
import { newCard } from "../../state/messages.js";
import { gmMode, type ModeOption } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { endEffects, refresh, restFor } from "./recovery.js";

const MAX_NIGHTS = 3650;

/** Time that passes for the whole world, and not only for some characters. */
interface Passing {
  seconds: number;
  ends: Duration[];
}

export interface PassingOptions extends ModeOption {
  /** Everyone else's effects end too, NPCs and craft regain their uses and Effort, and a rest moves the clock. */
  passTime?: boolean | undefined;
}

/** Works out what happens to each actor, lists it all on one card, and then carries it out. */
async function report<Of extends AnyActor>(
  occasion: string,
  count: number,
  actors: readonly Of[],
  options: ModeOption & { reason?: string },
  describe: (draft: Draft<Of>) => Modifier[],
  passing?: Passing,
): Promise<CardOf<"report">> {
  const [first, second] = actors;
  if (!first) throw new Refusal("noCharacters");
  for (const actor of actors) mustOwn(actor);
  if (passing) mustBeGm();
  // What someone else's NPC regains would tell the players what it can do.
  const mode = actors.some((actor) => !(actor.type === "npc" ? actor.hasPlayerOwner : isOfParty(actor)))
    ? gmMode(options)
    : options.mode;
  // Whatever this client is still writing to them comes first.
  await Promise.all(actors.map(tidyUp));
  const drafts = actors.map((actor) => new Draft(actor));
  const sections = drafts.map((draft) => ({
    ...subjectOf(figureOf(draft.actor)),
    lines: describe(draft),
  }));
  // The card has no line for anyone else, who may be unknown to the players.
  const others = passing
    ? everyActor()
        .filter((actor) => !isOneOf<AnyActor>(actors, actor))
        .map((actor) => new Draft(actor))
    : [];
  // A character who is left out has not rested.
  for (const draft of others) (isCharacter(draft.actor) ? endEffects : refresh)(draft, passing?.ends ?? []);
  const seconds = passing?.seconds ?? 0;
  const everyone = [...drafts, ...others];
  const system = {
    occasion,
    count,
    reason: options.reason,
    sections,
    seconds,
    undoable: seconds > 0 || everyone.some(({ isEmpty }) => !isEmpty),
  };
  const posting = { mode, speaker: second ? undefined : figureOf(first) };
  return post(newCard("report", system, posting), everyone);
}

export const endScene = (actors: readonly AnyActor[], options: PassingOptions): Promise<CardOf<"report">> =>
  report(
    "endScene",
    0,
    actors,
    options,
    (draft) => refresh(draft, ENDED_BY.scene),
    options.passTime ? { seconds: 0, ends: ENDED_BY.scene } : undefined,
  );

export type RestOptions = PassingOptions & { nights?: number };

export function rest(actors: readonly AnyActor[], { nights = 1, ...options }: RestOptions): Promise<CardOf<"report">> {
  wholeNumber(nights, 1, MAX_NIGHTS);
  const passing = options.passTime ? { seconds: nights * DAY_SECONDS, ends: ENDED_BY.rest } : undefined;
  return report("rest", nights, actors, options, (draft) => restFor(draft, nights), passing);
}

export function awardXp(
  characters: readonly Character[],
  amount: number,
  options: ModeOption & { reason?: string },
): Promise<CardOf<"report">> {
  wholeNumber(amount, 1);
  return report("xp", amount, characters, options, (draft) => {
    const { xp, nextLevelXp, level } = draft.actor.system;
    draft.add("xp", amount);
    const due = xp + amount >= nextLevelXp ? [modifier("levelDue", level + 1)] : [];
    return [modifier("xp", xp + amount), ...due];
  });
}
