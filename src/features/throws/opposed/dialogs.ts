import { isDead } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import type { Figure } from "../../../foundry/map/tokens.js";
import { skillName } from "../../../foundry/skills.js";
import { t } from "../../../foundry/text/i18n.js";
import { total } from "../../../rules/modifiers.js";
import type { CardOf } from "../../../state/card.js";
import type { ModeOption } from "../../../state/modes.js";
import { doubtText } from "../../../ui/doubts.js";
import { type Answers, ask, field, modeField } from "../../../ui/form-dialog.js";
import { present } from "../../../ui/widgets.js";
import { readThrow } from "../commands.js";
import { planThrow } from "../plan.js";
import { type Contestant, opposed, type OpposedOptions, opposeThrow } from "./actions.js";

const sideField = (name: string, figure: Figure, text: string) =>
  field(name, "text", text, { label: t("Dialog.throwsWith", { name: nameOf(figure) }), wide: true });

const sideIn = (name: string, figure: Figure, answers: Answers): Contestant => ({
  figure,
  test: readThrow(answers.text(name), [figure.actor]),
});

function sideLine({ figure, test }: Contestant) {
  const bonus = total(planThrow(figure, test).modifiers);
  return present(figure.actor.isOwner && { label: nameOf(figure), value: `2d6${bonus < 0 ? "" : "+"}${bonus}` });
}

export function opposedDialog(
  first: Figure,
  firstText: string,
  second: Figure,
  secondText: string,
  options: OpposedOptions,
): Promise<CardOf<"opposed"> | null> {
  const leavable = game.user.isGM && [first, second].some(({ actor }) => actor.hasPlayerOwner);
  const dead = [first, second].find(({ actor }) => isDead(actor));
  const sides = (answers: Answers) => [sideIn("first", first, answers), sideIn("second", second, answers)] as const;
  const fields = [sideField("first", first, firstText), sideField("second", second, secondText)];
  return ask({
    title: t("Dialog.opposed"),
    groups: [
      {
        fields: present(
          ...fields,
          leavable && field("leave", "checkbox", options.leave ?? false),
          modeField(options.mode),
        ),
      },
    ],
    submit: t("Card.throwButton"),
    summary: (answers) => ({
      lines: sides(answers).flatMap(sideLine),
      ...(dead && { warning: doubtText(dead, "dead") }),
    }),
    run: (answers) => opposed(...sides(answers), { leave: answers.flag("leave"), ...answers.modeFor(options) }),
  });
}

export const opposeDialog = (card: CardOf<"throw">, opponent: Figure, click: ModeOption): Promise<unknown> =>
  ask({
    title: t("Dialog.opposed"),
    groups: [{ fields: [sideField("second", opponent, skillName("notice"))] }],
    submit: t("Card.throwButton"),
    summary: (answers) => ({ lines: sideLine(sideIn("second", opponent, answers)) }),
    run: (answers) => opposeThrow(card, sideIn("second", opponent, answers), answers.modeFor(click)),
  });
