/** The dialogs of the GM's tools. */
import type { AnyActor, Character } from "../../data/lookup.js";
import { type Figure, figuresOf, knownFigures, selectedOrParty, subjectOf } from "../../foundry/map/tokens.js";
import { percent, t } from "../../foundry/text/i18n.js";
import { listText } from "../../foundry/text/labels.js";
import { skillName } from "../../foundry/text/vocabulary.js";
import { bandOf, BANDS, MORALE_REACTIONS } from "../../rules/bands.js";
import { total } from "../../rules/modifiers.js";
import { BLANK_TEST, type Test } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { throwOdds } from "../../rules/throws.js";
import type { CardOf } from "../../state/card.js";
import { mustBeGm } from "../../state/guards.js";
import { modeFrom } from "../../state/post.js";
import { type Answers, ask, field, modeField } from "../../ui/form-dialog.js";
import { present } from "../../ui/widgets.js";
import { type Contestant, opposed, type OpposedOptions, opposeThrow } from "../opposed/actions.js";
import { request, type RequestOptions } from "../requests/actions.js";
import { awardXp, rest } from "../rest/actions.js";
import { planTest, readTest } from "../throws/actions.js";
import { followLadder, testFields, testIn } from "../throws/dialogs.js";
import { gmMode, morale, type MoraleOptions, planMorale, reaction } from "./actions.js";

export const namesOf = (figures: readonly Figure[]): string =>
  listText(figures.map((figure) => subjectOf(figure).name));

const boxesFor = (figures: readonly Figure[], ticked: boolean) =>
  figures.map((figure, index) =>
    field(`who${index}`, "checkbox", ticked, { label: figure.token?.name ?? figure.actor.name }),
  );

const tickedIn = (figures: readonly Figure[], answers: Answers) =>
  figures.filter((_, index) => answers.flag(`who${index}`));

/** Asks which actors something is for, where no token says. */
export function pickActors(
  role: "actors" | "opponent" | "targets",
  suits: (actor: AnyActor) => boolean = () => true,
): Promise<Figure[] | null> {
  const figures = knownFigures().filter(({ actor }) => suits(actor) && (role !== "actors" || actor.isOwner));
  if (figures.length === 0) throw new Refusal(role === "actors" ? "nobodySelected" : "noTarget");
  return ask({
    title: t(`Dialog.pick.${role}`),
    groups: [{ text: t("Dialog.pickHint"), fields: boxesFor(figures, false) }],
    submit: t("Dialog.choose"),
    run(answers) {
      const picked = tickedIn(figures, answers);
      if (picked.length === 0) throw new Refusal("tickSomeone");
      return picked;
    },
  });
}

export function requestDialog(
  figures: readonly Figure[] = selectedOrParty(),
  test: Test = { ...BLANK_TEST, skill: "notice" },
  options: RequestOptions = {},
): Promise<CardOf<"request"> | null> {
  mustBeGm();

  if (figures.length === 0) throw new Refusal("nobodyToAsk");
  const secrecy = [
    field("hideTarget", "checkbox", options.hideTarget ?? false),
    field("hideResults", "checkbox", options.hideResults ?? false),
  ];
  return ask({
    title: t(test.save ? "Dialog.requestSave" : "Dialog.requestThrow"),
    groups: [
      {
        fields: [
          ...testFields(
            test,
            figures.map(({ actor }) => actor),
          ),
          ...secrecy,
        ],
      },
      { title: t("Dialog.who"), fields: boxesFor(figures, true) },
    ],
    submit: t("Dialog.ask"),
    onInput: followLadder,
    run: (answers) =>
      request(tickedIn(figures, answers), testIn(answers), {
        ...options,
        hideTarget: answers.flag("hideTarget"),
        hideResults: answers.flag("hideResults"),
      }),
  });
}

const sideField = (name: string, figure: Figure, text: string) =>
  field(name, "text", text, { label: t("Dialog.throwsWith", { name: subjectOf(figure).name }), wide: true });

const sideIn = (name: string, figure: Figure, answers: Answers): Contestant => ({
  figure,
  test: readTest(answers.text(name), [figure.actor]),
});

function sideLine({ figure, test }: Contestant) {
  const bonus = total(planTest(figure, test).modifiers);
  return present(
    figure.actor.isOwner && { label: subjectOf(figure).name, value: `2d6${bonus < 0 ? "" : "+"}${bonus}` },
  );
}

export function opposedDialog(
  first: Figure,
  firstText: string,
  second: Figure,
  secondText: string,
  options: OpposedOptions = {},
): Promise<CardOf<"opposed"> | null> {
  const leavable = game.user.isGM && [first, second].some(({ actor }) => actor.hasPlayerOwner);
  const sides = (answers: Answers) => [sideIn("first", first, answers), sideIn("second", second, answers)] as const;
  const fields = [sideField("first", first, firstText), sideField("second", second, secondText)];
  return ask({
    title: t("Dialog.opposed"),
    groups: [
      {
        fields: present(
          ...fields,
          leavable && field("leave", "checkbox", options.leave ?? false),
          modeField(modeFrom(options)),
        ),
      },
    ],
    submit: t("Card.throwButton"),
    summary: (answers) => ({ lines: sides(answers).flatMap(sideLine) }),
    run: (answers) => opposed(...sides(answers), { leave: answers.flag("leave"), mode: answers.mode }),
  });
}

export const opposeDialog = (card: CardOf<"throw">, opponent: Figure): Promise<unknown> =>
  ask({
    title: t("Dialog.opposed"),
    groups: [{ fields: [sideField("second", opponent, skillName("notice"))] }],
    submit: t("Card.throwButton"),
    summary: (answers) => ({ lines: sideLine(sideIn("second", opponent, answers)) }),
    run: (answers) => opposeThrow(card, sideIn("second", opponent, answers)),
  });

export function moraleDialog(
  figures: readonly Figure[],
  options: MoraleOptions = {},
): Promise<CardOf<"morale"> | null> {
  planMorale(figures, options);
  const optionsIn = (answers: Answers) => ({
    dm: answers.number("dm"),
    each: answers.flag("each"),
    mode: answers.mode,
  });
  const fields = present(
    field("dm", "whole", options.dm ?? 0),
    modeField(gmMode(options)),
    figures.length > 1 && field("each", "checkbox", options.each ?? false),
  );
  return ask({
    title: t("Card.checkMorale"),
    groups: [{ text: namesOf(figures), fields }],
    submit: t("Card.checkMorale"),
    summary(answers) {
      const dm = total(planMorale(figures, optionsIn(answers))[0]?.modifiers ?? []);
      const odds = BANDS.map(([low, high]) => throwOdds(dm, low) - throwOdds(dm, high + 1));
      return {
        lines: BANDS.map(([, high], band) => ({
          label: t(`Band.${MORALE_REACTIONS[bandOf(high)]}`),
          value: percent(odds[band] ?? 0),
        })),
      };
    },
    run: (answers) => morale(figures, optionsIn(answers)),
  });
}

export function reactionDialog(options: MoraleOptions = {}): Promise<CardOf<"reaction"> | null> {
  mustBeGm();
  return ask({
    title: t("Card.reaction"),
    groups: [{ fields: [field("dm", "whole", options.dm ?? 0), modeField(gmMode(options))] }],
    submit: t("Card.throwButton"),
    run: (answers) => reaction({ dm: answers.number("dm"), mode: answers.mode }),
  });
}

function countDialog<Result>(
  name: "nights" | "xp",
  characters: readonly Character[],
  initial: number,
  run: (count: number) => Promise<Result>,
): Promise<Result | null> {
  if (characters.length === 0) throw new Refusal("noCharacters");
  const title = t(name === "xp" ? "Party.awardXp" : "Sheet.rest");
  const groups = [
    { text: namesOf(figuresOf(characters)), fields: [field(name, "whole", initial, { min: 1, wide: true })] },
  ];
  return ask({ title, groups, submit: title, run: (answers) => run(answers.number(name)) });
}

export const restDialog = (characters: readonly Character[], nights = 1) =>
  countDialog("nights", characters, nights, (count) => rest(characters, { nights: count }));

export const xpDialog = (characters: readonly Character[], amount = 3) =>
  countDialog("xp", characters, amount, (count) => awardXp(characters, count));
