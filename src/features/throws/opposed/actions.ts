import { actorAt, type AnyActor, idOf } from "../../../data/lookup.js";
import type { RollMode } from "../../../foundry/compat.js";
import { roll, throwDice } from "../../../foundry/dice/rolling.js";
import { type RolledDice, ThrowRoll } from "../../../foundry/dice/rolls.js";
import { announceBefore } from "../../../foundry/hooks.js";
import { subjectOf } from "../../../foundry/map/names.js";
import { type Figure, figureOf } from "../../../foundry/map/tokens.js";
import { Refusal } from "../../../rules/refusal.js";
import type { ThrowSpec } from "../../../rules/throw-spec.js";
import { answerOnce } from "../../../state/answers.js";
import type { CardOf } from "../../../state/card.js";
import { mustOwn, ownedActorAt } from "../../../state/guards.js";
import { newCard, type Posting } from "../../../state/messages.js";
import { answerAfter, type ModeOption } from "../../../state/modes.js";
import { post } from "../../../state/post.js";
import { planThrow } from "../plan.js";
import { SECOND_SIDE, type Side } from "./card.js";

export interface Contestant {
  figure: Figure;
  test: ThrowSpec;
}

export interface OpposedOptions extends ModeOption {
  /** Leaves the side that a player owns for that player to roll. */
  leave?: boolean;
}

/** Adds whatever the side carries to `carried`. A side that waits is only named, and is planned again when it rolls. */
function planSide({ figure, test }: Contestant, other: AnyActor | null, carried: string[], waits = false): Side {
  if (test.save) throw new Refusal("opposedSave");
  const plan = planThrow(figure, test, {
    mayUse: (id) => !waits && !carried.includes(id),
    toward: other ? figureOf(other) : undefined,
  });
  const { modifiers } = plan;
  carried.push(...(plan.carried ?? []));
  if (!waits) announceBefore("preRoll", { type: "opposed", actor: plan.figure.actor, modifiers });
  return { ...subjectOf(plan.figure), test: plan.test, modifiers, extraDice: plan.extraDice.count };
}

const rollSide = ({ modifiers, extraDice }: Side, mode: RollMode) =>
  roll(ThrowRoll, { dice: throwDice(extraDice), modifiers }, mode);

/** Dice that are loaded to one face would tie for ever. */
const MAX_ROUNDS = 100;

/** Throws the second side against the first side's opening roll, and both again for as long as they tie. */
async function contest([first, second]: readonly Side[], opening: RolledDice, mode: RollMode): Promise<RolledDice[]> {
  if (!first || !second) throw new Refusal("noSuchRow");
  const rolls = [opening, await rollSide(second, mode)];
  while (rolls.at(-1)?.total === rolls.at(-2)?.total) {
    if (rolls.length >= MAX_ROUNDS * 2) throw new Refusal("endlessTie");
    rolls.push(await rollSide(first, mode), await rollSide(second, mode));
  }
  return rolls;
}

export async function opposed(
  first: Contestant,
  second: Contestant,
  options: OpposedOptions,
): Promise<CardOf<"opposed">> {
  const a = first.figure.actor;
  const b = second.figure.actor;
  if (a === b) throw new Refusal("sameActor");
  // The side that waits always comes second.
  if (options.leave && a.hasPlayerOwner && !b.hasPlayerOwner && b.isOwner) return opposed(second, first, options);
  mustOwn(a);
  const waits = options.leave === true || !b.isOwner;
  const mode = options.mode;
  const unanswerable = b.hasPlayerOwner ? mode !== "public" : mode === "self" && !game.user.isGM;
  if (waits && unanswerable) throw new Refusal("secretContest");
  const carried: string[] = [];
  const sides = [planSide(first, b, carried), planSide(second, a, carried, waits)] as const;
  const opening = await rollSide(sides[0], mode);
  const rolls = waits ? [opening] : await contest(sides, opening, mode);
  return post(newCard("opposed", { sides }, { mode, speaker: first.figure, rolls, carried }));
}

async function postAnswer(
  card: CardOf<"opposed"> | CardOf<"throw">,
  sides: readonly Side[],
  posting: Pick<Posting, "speaker" | "onceKey" | "carried" | "mode">,
): Promise<CardOf<"opposed">> {
  const [opening] = card.rolls;
  if (!opening || !card.isContentVisible) throw new Refusal("secretCard");
  const mode = answerAfter(card, posting);
  const answers = { card: idOf(card), row: SECOND_SIDE };
  return post(newCard("opposed", { sides, answers }, { ...posting, mode, rolls: await contest(sides, opening, mode) }));
}

/** Rolls the side that was left to its player. */
export function answerOpposed(card: CardOf<"opposed">, _key: string, { mode }: ModeOption): Promise<CardOf<"opposed">> {
  const { subject, sides, question } = card.system;
  const [first, second] = sides;
  if (!question || !first || !second) throw new Refusal("alreadyAnswered", { name: subject.name });
  return answerOnce(card, { ...subject, id: SECOND_SIDE }, (onceKey) => {
    const speaker = figureOf(ownedActorAt(subject));
    const carried: string[] = [];
    return postAnswer(card, [first, planSide({ figure: speaker, test: second.test }, actorAt(first.uuid), carried)], {
      speaker,
      onceKey,
      carried,
      mode,
    });
  });
}

/** Opposes a throw that is already in chat. Its dice stand as the first side's. */
export function opposeThrow(
  card: CardOf<"throw">,
  opponent: Contestant,
  { mode }: ModeOption,
): Promise<CardOf<"opposed">> {
  const { subject, test, modifiers } = card.system;
  mustOwn(opponent.figure.actor);
  if (subject.uuid === opponent.figure.actor.uuid) throw new Refusal("sameActor");
  const extraDice = (card.rolls[0]?.dice[0]?.results.length ?? 2) - 2;
  const carried: string[] = [];
  return postAnswer(
    card,
    [{ ...subject, test, modifiers, extraDice }, planSide(opponent, actorAt(subject.uuid), carried)],
    {
      speaker: opponent.figure,
      carried,
      mode,
    },
  );
}
