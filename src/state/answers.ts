/** A row of one card is answered by another card, which names it. Players never write the card that asks. */

import type { Reply } from "../data/card-fields.js";
import { idOf } from "../data/lookup.js";
import { isSame } from "../data/patch.js";
import { Refusal } from "../rules/refusal.js";
import { authorOwns, byArrival, type Card, cardWithId, isCard, postedAt, type Question } from "./card.js";
import { unlessBeaten, update } from "./documents.js";
import { progressOf } from "./progress.js";
import { once } from "./queue.js";

/** The ids of the cards that answer, replace or carry a card, by its id. It is built when first needed. */
let index: Map<string, Set<string>> | undefined;

/** The ids of the cards that a message refers to. */
export function referencesOf(message: unknown): string[] {
  if (!isCard(message)) return [];
  const { answering, carried } = message.system;
  return [answering?.card ?? "", answering?.replaces ?? "", ...carried].filter(Boolean);
}

export function indexAnswer(message: unknown): void {
  if (!index || !isCard(message)) return;
  for (const id of referencesOf(message)) index.set(id, (index.get(id) ?? new Set()).add(idOf(message)));
}

/** In the order that they arrived. */
function cardsNaming(id: string): Card[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) indexAnswer(message);
  }
  return byArrival([...(index.get(id) ?? [])].flatMap((other) => cardWithId(other) ?? []));
}

export const answersTo = (id: string): Card[] => cardsNaming(id).filter(({ system }) => system.answering?.card === id);

/** A carried throw is used by the first roll that names it. */
export const carrierOf = (id: string): Card | undefined =>
  cardsNaming(id).find((card) => card.system.carried.includes(id) && !["failed", "undone"].includes(progressOf(card)));

/** Oldest first. A card counts only if its author owns the actor that it speaks for. */
function referrers(id: string, uuids: readonly string[]): Card[] {
  return cardsNaming(id)
    .filter((card) => uuids.some((uuid) => card.system.answering?.uuid === uuid && authorOwns(card, uuid)))
    .sort((a, b) => postedAt(a) - postedAt(b) || (idOf(a) < idOf(b) ? -1 : 1));
}

/** The reroll that names a card as replaced. It counts once it has been paid for. */
export const replacementOf = (id: string, ...uuids: string[]): Card | null =>
  referrers(id, uuids).find(
    (card) => card.system.answering?.replaces === id && !["doing", "failed"].includes(progressOf(card)),
  ) ?? null;

/** What a row has been told. The first answer stands, unless a reroll replaces it, and the asking card's target judges it. */
export function replyTo(asked: ChatMessage.Implementation, row: string): Reply | null {
  if (!isCard(asked) || !asked.id) return null;
  const kept = asked.author?.isGM ? asked.system.replies[row] : undefined;
  const isAnswered = kept !== undefined || answersTo(asked.id).some(({ system }) => system.answering?.row === row);
  const question = isAnswered && asked.system.question;
  const uuids = question ? question.answerers(row) : [];
  if (!question || uuids.length === 0) return null;
  const answers = referrers(idOf(asked), uuids).filter(
    ({ type, system }) =>
      type === question.type &&
      system.answering?.card === asked.id &&
      system.answering.row === row &&
      !system.answering.replaces &&
      system.replyAgainst(null),
  );
  const first = kept?.card ?? answers[0]?.id;
  const answer = first && (replacementOf(first, ...uuids) ?? answers.find(({ id }) => id === first));
  const reply =
    answer &&
    answer.system.replyAgainst(
      answer.author?.isGM ? null : (kept?.against ?? question.targetOf?.(row) ?? question.target),
    );
  if (!answer || !reply) return kept ?? null;
  const author = answer.blind ? [] : [answer.author?.id ?? ""];
  return {
    purpose: "",
    testName: "",
    ...reply,
    time: kept?.time ?? postedAt(answers[0] ?? answer),
    card: idOf(answer),
    readers: answer.whisper.length > 0 ? [...answer.whisper.map(String), ...author] : [],
  };
}

/** For a question whose rows are each answered by their own actor. */
export const ownActors =
  (rows: readonly { id: string; uuid: string }[]): Question["answerers"] =>
  (row) =>
    rows.flatMap(({ id, uuid }) => (id === row ? uuid : []));

export const mayRead = ({ readers }: Reply): boolean => readers.length === 0 || readers.includes(game.user.id);

/** Copies an answer onto the GM's card that asked for it. `against` replaces the number that it has to reach. */
export async function keepReply(message: unknown, against?: number): Promise<void> {
  const answering = isCard(message) && message.system.answering;
  const asked = answering && cardWithId(answering.card);
  if (!answering || !asked || !asked.author?.isGM) return;
  const reply = replyTo(asked, answering.row);
  if (!reply) return;
  const copy = { ...reply, against: against ?? reply.against };
  const kept = asked.system.replies[answering.row];
  const same = kept && Object.entries(copy).every(([key, value]) => isSame(Reflect.get(kept, key), value));
  if (!same)
    await unlessBeaten(update(asked, { [`system.replies.${answering.row}`]: copy }), () => !cardWithId(idOf(asked)));
}

/** Posts the one answer that a row gets. Two people who answer at once use the same key, so one is refused. */
export function answerOnce<Answer>(
  asked: Card,
  row: { id: string; name: string },
  postAs: (onceKey: string) => Promise<Answer>,
): Promise<Answer> {
  const onceKey = `answer ${asked.id} ${row.id}`;
  return once(onceKey, async () => {
    if (replyTo(asked, row.id)) throw new Refusal("alreadyAnswered", { name: row.name });
    return postAs(onceKey);
  });
}

/** For what only the GM's client posts, which two of the GM's tabs may both try. */
export function ignoreRepeat(error: unknown): null {
  if (error instanceof Refusal && error.reason === "alreadyPosted") return null;
  throw error;
}

/** Whether a message is the standing answer to a GM's card, and has not been copied onto that card. */
export function isUnkeptAnswer(message: unknown): boolean {
  const answering = isCard(message) && message.system.answering;
  const asked = answering && cardWithId(answering.card);
  if (!answering || !asked || !asked.author?.isGM) return false;
  return replyTo(asked, answering.row)?.card === message.id && asked.system.replies[answering.row]?.card !== message.id;
}
