/** An answer that the asking card shows needs no place of its own in the log. */

import { idOf } from "../../data/lookup.js";
import { referencesOf, replacementOf, replyTo } from "../../state/answers.js";
import { type Card, cardWithId, postedAt } from "../../state/card.js";

/** With this many other messages after it, the asking card has probably scrolled out of sight. */
const OUT_OF_SIGHT = 3;

/** The answers that this viewer wants whole, for Foundry's own controls: reveal, pop out and delete. */
const unfolded = new Set<string>();

export const unfold = (card: Card): unknown => unfolded.add(idOf(card));

const messagesBetween = (asked: Card, answer: Card): number =>
  game.messages.filter(
    (message) =>
      postedAt(message) > postedAt(asked) &&
      postedAt(message) < postedAt(answer) &&
      message.visible &&
      !referencesOf(message).includes(idOf(asked)),
  ).length;

export function isFolded(card: Card): boolean {
  const { answering } = card.system;
  const asked = answering && cardWithId(answering.card);
  if (!answering || !asked?.isContentVisible || !asked.system.question?.folds || unfolded.has(idOf(card))) return false;
  if (asked.system.question.folds === "always") return true;
  const standing = replacementOf(idOf(card), answering.uuid) ?? card;
  return replyTo(asked, answering.row)?.card === standing.id && messagesBetween(asked, card) < OUT_OF_SIGHT;
}
