import { formatNumber, plural, t } from "../../foundry/text/i18n.js";
import { characteristicName, modifierName } from "../../foundry/text/labels.js";
import type { Modifier } from "../../rules/modifiers.js";
import { type CardOf, mayEdit, nameOn } from "../../state/card.js";
import { type Block, type CardView, rollBlock } from "../../ui/cards/blocks.js";
import { undoBlock } from "../../ui/cards/plan-blocks.js";
import { cardFace } from "../../ui/cards/registry.js";
import { type Line, type Maybe, present } from "../../ui/widgets.js";

function reportLine(line: Modifier): Line {
  const { key, label, value } = line;
  const [kind = "", which = ""] = key.split(".");
  if (kind === "skill" || kind === "characteristic") return { label: modifierName(line), value: formatNumber(value) };
  return {
    label: t(`Report.${kind}`, { label, value: formatNumber(value), score: which && characteristicName(which) }),
  };
}

function reportView(card: CardOf<"report">): CardView<"undo"> {
  const { occasion, count, sections, undoable, undone } = card.system;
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
    title: occasion === "rest" ? plural("Card.rest", count) : t(`Occasion.${occasion}`, { count }),
    blocks: present<Block<"undo">>(
      (occasion === "torch" || occasion === "level") && die && rollBlock(die, [], die.total ?? 0),
      ...blocks,
      undoBlock(card, undoable && mayEdit(card), undone ? "undone" : "done"),
    ),
  };
}

export const reportFace = cardFace(reportView, {});
