import type { Subject } from "../../data/subject.js";
import { formatNumber, plural, t } from "../../foundry/text/i18n.js";
import { listText } from "../../foundry/text/labels.js";
import { bandOf, BANDS, type MoraleReaction, strangerAttitude } from "../../rules/bands.js";
import { type CardOf, mayEdit, nameOn } from "../../state/card.js";
import { isUnfinished, progressOf } from "../../state/progress.js";
import { type Block, buttons, type CardView, note, rollBlock, undoButton } from "../../ui/cards/blocks.js";
import { cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import { type Maybe, present, type Tone } from "../../ui/widgets.js";
import { checkPrompted, isMarked, markMorale } from "./actions.js";

type Morale = CardOf<"morale">;

const BAND_TONES: Tone[] = ["bad", "bad", "info", "good", "good"];
const ICONS: Record<MoraleReaction, string> = {
  surrender: "flag",
  flee: "person-running",
  hold: "hand",
  press: "angles-right",
  attack: "burst",
};

function bands(rolled: number): Block {
  const label = (low: number, high: number) =>
    low === -Infinity ? `≤${high}` : high === Infinity ? `${low}+` : `${low}–${high}`;
  return { bands: BANDS.map(([low, high], band) => ({ label: label(low, high), reached: band === bandOf(rolled) })) };
}

const toneOf = (rolled: number): Tone => BAND_TONES[bandOf(rolled)] ?? "info";

const namesOn = (card: Morale, members: readonly Subject[]): string =>
  listText(members.map((member) => nameOn(card, member)));

function checkBlocks(card: Morale): Maybe<Block>[] {
  const { system, rolls } = card;
  const [only, second] = system.checks;
  if (!only) return [];
  if (!second) {
    const rolled = system.totalOf(only);
    const reaction = system.reactionOf(only);
    const verdict = { text: t(`Band.${reaction}`), tone: toneOf(rolled), icon: ICONS[reaction] };
    return [
      only.members.length > 1 && note(namesOn(card, only.members)),
      rollBlock(rolls[0], only.modifiers, rolled),
      bands(rolled),
      { verdict },
    ];
  }
  return system.checks.flatMap((check) => {
    const rolled = system.totalOf(check);
    const reaction = system.reactionOf(check);
    const result = { text: t(`Band.${reaction}`), tone: toneOf(rolled), icon: ICONS[reaction] };
    return [
      { lines: [{ label: namesOn(card, check.members), strong: true, result }] },
      rollBlock(rolls[check.roll], check.modifiers, rolled),
    ];
  });
}

const ACTIONS = { checkMorale: checkPrompted, mark: markMorale };

type Action = keyof typeof ACTIONS | FrameAction;

function moraleView(card: Morale): CardView<Action> {
  const { checks, prompt, leftOut } = card.system;
  const members = prompt ? card.system.standing : checks.flatMap((check) => check.members);
  const title =
    members.length === 1
      ? t("Card.moraleOf", { name: namesOn(card, members) })
      : t("Card.moraleOfSquad", { count: formatNumber(members.length) });
  const prompted: Maybe<Block<Action>>[] = [
    prompt && note(t(`Card.moralePrompt.${prompt}`)),
    note(namesOn(card, members)),
    buttons(
      game.user.isGM && members.length > 0 && { action: "checkMorale", style: "main", label: t("Card.checkMorale") },
    ),
  ];
  const marking: Maybe<Block<Action>> = isMarked(card)
    ? { status: plural("Card.marked", members.length), buttons: progressOf(card) === "done" ? [undoButton()] : [] }
    : buttons({ action: "mark", label: plural("Card.mark", members.length) });
  const checked = [
    ...checkBlocks(card),
    leftOut.length > 0 && note(t("Card.leftOut", { names: listText(leftOut) })),
    mayEdit(card) && !isUnfinished(card) && marking,
  ];
  return {
    title,
    rules: "morale",
    watches: members.map(({ uuid }) => uuid),
    blocks: present<Block<Action>>(...(prompt ? prompted : checked)),
  };
}

function reactionView({ system, rolls }: CardOf<"reaction">): CardView {
  const rolled = system.total;
  const verdict = { text: t(`Band.${strangerAttitude(rolled)}`), tone: toneOf(rolled) };
  return {
    title: t("Card.reaction"),
    rules: "bodies",
    blocks: [rollBlock(rolls[0], system.modifiers, rolled), bands(rolled), { verdict }],
  };
}

export const moralePresenter = cardPresenter(moraleView, ACTIONS);
export const reactionPresenter = cardPresenter(reactionView, {});
