import type { StoredThrow } from "../../data/card-fields.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { factsText, throwTitle } from "../../foundry/text/labels.js";
import { replyTo } from "../../state/answers.js";
import type { CardOf } from "../../state/card.js";
import { type Block, buttons, type CardView, note } from "../../ui/cards/blocks.js";
import { cardFace } from "../../ui/cards/registry.js";
import { type Line, present } from "../../ui/widgets.js";
import { knowsTarget } from "../throws/view.js";
import { answerAll, answerRequest } from "./actions.js";
import { answeredLine, openLine } from "./answer-lines.js";

const dmText = ({ dm }: StoredThrow): string => (dm === 0 ? "" : `${t("Modifier.dm")} ${signed(dm)}`);

const ACTIONS = { answer: answerRequest, answerAll };

type Action = keyof typeof ACTIONS;

function requestView(card: CardOf<"request">): CardView<Action> {
  const { test, rows, mode, hideTarget } = card.system;
  const known = knowsTarget(card.system);
  const lines = rows.map(({ id, uuid, name }): Line<Action> => {
    const reply = replyTo(card, id);
    return reply
      ? answeredLine(name, reply, known && !test.save)
      : openLine(name, uuid, test, { action: "answer", key: id }, known);
  });
  const open = lines.filter(({ button }) => button).length;
  return {
    title: throwTitle(test, known),
    tag: t("Card.requested"),
    rules: test.save ? "saves" : "throws",
    watches: rows.map(({ uuid }) => uuid),
    blocks: present<Block<Action>>(
      note(factsText(dmText(test), hideTarget && t("Card.hiddenTarget"), mode !== "public" && t("Card.hiddenResults"))),
      { lines },
      buttons(open > 1 && game.user.isGM && { action: "answerAll", label: t("Card.rollForAll") }),
    ),
  };
}

export const requestFace = cardFace(requestView, ACTIONS);
