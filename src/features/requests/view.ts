import type { StoredThrow } from "../../data/card-fields.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { factsText } from "../../foundry/text/labels.js";
import { answerTo } from "../../state/answers.js";
import type { CardOf } from "../../state/card.js";
import { type Block, buttons, type CardView, note } from "../../ui/cards/blocks.js";
import { present } from "../../ui/widgets.js";
import { knowsTarget, throwTitle } from "../throws/view.js";
import { answeredLine, openLine } from "./answer-lines.js";

const dmText = ({ dm }: StoredThrow): string => (dm === 0 ? "" : `${t("Modifier.dm")} ${signed(dm)}`);

export function requestView(card: CardOf<"request">): CardView {
  const { test, rows, mode, hideTarget } = card.system;
  const known = knowsTarget(card.system);
  const lines = rows.map(({ id, uuid, name }) => {
    const answer = answerTo(card, id, uuid);
    return answer ? answeredLine(name, answer) : openLine(name, uuid, test, { action: "answer", key: id }, known);
  });
  const open = lines.filter(({ button }) => button).length;
  return {
    title: throwTitle(test, known),
    tag: t("Card.requested"),
    rules: test.save ? "saves" : "throws",
    watches: rows.map(({ uuid }) => uuid),
    blocks: present<Block>(
      note(factsText(dmText(test), hideTarget && t("Card.hiddenTarget"), mode !== "public" && t("Card.hiddenResults"))),
      { lines },
      buttons(open > 1 && game.user.isGM && { action: "answerAll", label: t("Card.rollForAll") }),
    ),
  };
}
