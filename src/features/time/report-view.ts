import { t } from "../../foundry/text/i18n.js";
import { timeText } from "../../foundry/text/labels.js";
import { type CardOf, mayEdit, nameOn } from "../../state/card.js";
import { type Block, type CardView, note, rollBlock } from "../../ui/cards/blocks.js";
import { undoBlock } from "../../ui/cards/plan-blocks.js";
import { cardPresenter } from "../../ui/cards/registry.js";
import { type Line, type Maybe, present } from "../../ui/widgets.js";
import { reportLine } from "./report-card.js";

function reportView(card: CardOf<"report">): CardView<"undo"> {
  const { occasion, title, seconds, sections, undoable } = card.system;
  const [die] = card.rolls;
  const blocks = sections.flatMap(({ lines, ...subject }): Maybe<Block>[] => [
    {
      lines: present<Line>(
        subject.uuid && { label: nameOn(card, subject), strong: true },
        ...(lines.length > 0 ? lines.map(reportLine) : [{ label: t("Report.nothing") }]),
      ),
    },
  ]);
  return {
    title,
    blocks: present<Block<"undo">>(
      (occasion === "torch" || occasion === "level") && die && rollBlock(die, [], die.total ?? 0),
      ...blocks,
      note(seconds > 0 && t("Time.passed", { time: timeText(seconds) })),
      undoBlock(card, undoable && mayEdit(card)),
    ),
  };
}

export const reportPresenter = cardPresenter(reportView, {});
