import { formatNumber, plural, t } from "../../foundry/text/i18n.js";
import { characteristicName, modifierName } from "../../foundry/text/labels.js";
import type { Modifier } from "../../rules/modifiers.js";
import { type CardOf, mayEdit } from "../../state/card.js";
import { type Block, buttons, type CardView, note, rollBlock, undoButton } from "../../ui/cards/blocks.js";
import { type Line, type Maybe, present } from "../../ui/widgets.js";

function reportLine(line: Modifier): Line {
  const { key, label, value } = line;
  const [kind = "", which = ""] = key.split(".");
  if (kind === "skill" || kind === "characteristic") return { label: modifierName(line), value: formatNumber(value) };
  return {
    label: t(`Report.${kind}`, { label, value: formatNumber(value), score: which && characteristicName(which) }),
  };
}

export function reportView(card: CardOf<"report">): CardView {
  const { occasion, count, sections, undoable, undone } = card.system;
  const [die] = card.rolls;
  const blocks = sections.flatMap(({ name, lines }): Maybe<Block>[] => [
    {
      lines: [
        { label: name, strong: true },
        ...(lines.length > 0 ? lines.map(reportLine) : [{ label: t("Report.nothing") }]),
      ],
    },
  ]);
  return {
    title: occasion === "rest" ? plural("Card.rest", count) : t(`Occasion.${occasion}`, { count }),
    blocks: present<Block>(
      (occasion === "torch" || occasion === "level") && die && rollBlock(die, [], die.total ?? 0),
      ...blocks,
      undone ? note(t("Card.undone")) : buttons(undoable && mayEdit(card) && undoButton("undoReport")),
    ),
  };
}
