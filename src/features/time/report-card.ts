import { cardSchema } from "../../data/card-fields.js";
import { count, flag, group, list, modifiers, text } from "../../data/fields.js";
import { subjectSchema } from "../../data/subject.js";
import { formatNumber, plural, t } from "../../foundry/text/i18n.js";
import { characteristicName, modifierName, timeText } from "../../foundry/text/labels.js";
import type { Modifier } from "../../rules/modifiers.js";
import { CardModel, type CardOf, mayEdit, nameOn } from "../../state/card.js";
import { type Block, type CardView, note, rollBlock } from "../../ui/cards/blocks.js";
import { undoBlock } from "../../ui/cards/plan-blocks.js";
import { cardPresenter } from "../../ui/cards/registry.js";
import { type Line, present } from "../../ui/widgets.js";

const entrySchema = () => ({
  ...subjectSchema(),
  /** Each line's key names a sentence, which may use its label and its value. */
  lines: modifiers(),
});

const reportSchema = () => ({
  ...cardSchema(),
  occasion: text("rest"),
  count: count(),
  sections: list(group(entrySchema())),
  undoable: flag(),
  /** What was rolled on the way, behind one line that opens. */
  folded: modifiers(),
  /** The GM's words, such as what XP is for. */
  reason: text(),
});

function reportLine(line: Modifier): { label: string; value?: string } {
  const { key, label, value } = line;
  const [kind = "", which = ""] = key.split(".");
  if (kind === "skill" || kind === "characteristic") return { label: modifierName(line), value: formatNumber(value) };
  return {
    label: t(`Report.${kind}`, { label, value: formatNumber(value), score: which && characteristicName(which) }),
  };
}

/** Lists what something did: a rest, an award, a new level, a wreck. */
export class ReportCard extends CardModel<ReturnType<typeof reportSchema>> {
  static override defineSchema() {
    return reportSchema();
  }

  get title(): string {
    return this.occasion === "rest"
      ? plural("Card.rest", this.count)
      : t(`Occasion.${this.occasion}`, { count: this.count });
  }

  override get summary(): string[] {
    const textOf = (line: Modifier) => Object.values(reportLine(line)).join(" ");
    return [this.title, this.reason, ...this.sections.flatMap(({ name, lines }) => [name, ...lines.map(textOf)])];
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    report: typeof ReportCard;
  }
}

function reportView(card: CardOf<"report">): CardView<"undo"> {
  const { occasion, title, seconds, sections, undoable, folded, reason } = card.system;
  const [die] = card.rolls;
  const told = sections.filter(({ lines }) => lines.length > 0);
  const blocks = told.map(({ lines, ...subject }): Block => ({
    lines: present<Line>(subject.uuid && { label: nameOn(card, subject), strong: true }, ...lines.map(reportLine)),
  }));
  const dice = {
    key: "dice",
    uuid: sections[0]?.uuid ?? "",
    name: t("Builder.dice"),
    blocks: [{ lines: folded.map(reportLine) }],
  };
  return {
    title,
    blocks: present<Block<"undo">>(
      (occasion === "torch" || occasion === "level") && die && rollBlock(die, [], die.total ?? 0),
      note(reason),
      ...blocks,
      folded.length > 0 && { entries: [dice] },
      note(seconds > 0 && t("Time.passed", { time: timeText(seconds) })),
      undoBlock(card, undoable && mayEdit(card)),
    ),
  };
}

export const reportPresenter = cardPresenter(reportView, {});
