import { actorAt } from "../data/lookup.js";
import { type CardOf, isCardOf } from "./card.js";

export type Answer = CardOf<"throw"> | CardOf<"save"> | CardOf<"opposed">;

/** Cards by the id of the card that they answer or replace, oldest first. It is built when first needed. */
let index: Map<string, Answer[]> | undefined;

const isAnswer = (message: unknown): message is Answer =>
  isCardOf(message, "throw") || isCardOf(message, "save") || isCardOf(message, "opposed");

/** The ids of the cards that a message refers to. */
export function referencesOf(message: unknown): string[] {
  if (!isAnswer(message)) return [];
  return [message.system.answers.card, message.type === "throw" ? message.system.replaces : ""].filter(Boolean);
}

export function indexAnswer(message: unknown): void {
  if (!index || !isAnswer(message)) return;
  for (const id of referencesOf(message)) {
    if (!index.get(id)?.includes(message)) index.set(id, [...(index.get(id) ?? []), message]);
  }
}

/** A card that refers to another counts only if it still exists and its author owns the actor that it speaks for. */
function referrers(card: ChatMessage.Implementation, uuid: string): Answer[] {
  if (!index) {
    index = new Map();
    const byTime = game.messages.contents.sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0));
    for (const message of byTime) indexAnswer(message);
  }
  return (index.get(card.id ?? "") ?? []).filter(({ id, author, system }) => {
    if (!author || !game.messages.has(id ?? "") || system.subject.uuid !== uuid) return false;
    return actorAt(uuid)?.testUserPermission(author, "OWNER") ?? true;
  });
}

/** The reroll that names a throw as replaced. */
export function replacementOf(card: CardOf<"throw">): Answer | null {
  return (
    referrers(card, card.system.subject.uuid).find(
      (other) => other.type === "throw" && other.system.replaces === card.id,
    ) ?? null
  );
}

/** The answer to one row of a card. The first one stands, unless a reroll has replaced it. */
export function answerTo(card: ChatMessage.Implementation, row: string, uuid: string): Answer | null {
  const first = referrers(card, uuid).find(
    ({ system: { answers } }) => answers.card === card.id && answers.row === row,
  );
  return (first?.type === "throw" && replacementOf(first)) || (first ?? null);
}
