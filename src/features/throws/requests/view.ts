import type { StoredThrow } from "../../../data/card-fields.js";
import { actorAt } from "../../../data/lookup.js";
import { signed, t } from "../../../foundry/text/i18n.js";
import { factsText, throwTitle } from "../../../foundry/text/labels.js";
import { groupSucceeds } from "../../../rules/throws.js";
import { mayRead, replyTo } from "../../../state/answers.js";
import type { CardOf } from "../../../state/card.js";
import { hasAbility } from "../../../state/class-ability.js";
import { type Block, buttons, type CardView, type Entry, note, outcome } from "../../../ui/cards/blocks.js";
import { cardPresenter } from "../../../ui/cards/registry.js";
import { type Maybe, present } from "../../../ui/widgets.js";
import { knowsTarget } from "../view.js";
import { answerAll, answerRequest, isAwaitedBy } from "./actions.js";
import { answeredLine, openLine } from "./answer-lines.js";

const dmText = ({ dm }: StoredThrow): string => (dm === 0 ? "" : `${t("Modifier.dm")} ${signed(dm)}`);

const ACTIONS = { answer: answerRequest, answerAll };

type Action = keyof typeof ACTIONS;

/** Whoever has fallen or been deleted without answering is no longer of the group. */
function groupVerdict(card: CardOf<"request">): Maybe<Block> {
  const replies = card.system.rows.flatMap(
    ({ id, uuid }) => replyTo(card, id) ?? (isAwaitedBy(card, uuid) ? [null] : []),
  );
  const read = replies.filter((reply) => reply !== null && mayRead(reply));
  const count = replies.length;
  const successes = read.filter((reply) => reply?.success).length;
  const success = count > 1 && !card.system.test.save ? groupSucceeds(successes, read.length - successes, count) : null;
  if (success === null) return null;
  return {
    verdict: {
      ...outcome(success, t(success ? "Card.groupSucceeds" : "Card.groupFails")),
      aside: t("Card.ofGroup", { successes, count }),
    },
  };
}

function requestView(card: CardOf<"request">): CardView<Action> {
  const { test, rows, mode, hideTarget } = card.system;
  const known = knowsTarget(card.system);
  const entries = rows.map(({ id: key, uuid, name, face }): Entry<Action> => {
    const reply = replyTo(card, key);
    const { label, ...line } = reply
      ? answeredLine(name, reply, known && !test.save)
      : openLine(name, uuid, test, { action: "answer", key }, known);
    // An expert who has failed finds their reroll without looking for it.
    const open = reply?.success === false && !test.save && !game.user.isGM && hasAbility(actorAt(uuid), "expert");
    return { ...line, key, uuid, name: label, face, open, blocks: present(reply && { answer: { id: reply.card } }) };
  });
  const open = entries.filter(({ button }) => button).length;
  return {
    title: test.purpose || throwTitle(test, known),
    tag: t("Card.requested"),
    rules: test.save ? "saves" : "throws",
    watches: rows.map(({ uuid }) => uuid),
    blocks: present<Block<Action>>(
      note(
        factsText(
          test.purpose && throwTitle(test, known),
          dmText(test),
          hideTarget && t("Card.hiddenTarget"),
          mode !== "public" && t("Card.hiddenResults"),
        ),
      ),
      { entries },
      groupVerdict(card),
      buttons(open > 1 && game.user.isGM && { action: "answerAll", label: t("Card.rollForAll") }),
    ),
  };
}

export const requestPresenter = cardPresenter(requestView, ACTIONS);
