import type { Subject } from "../../data/subject.js";
import { formatNumber, plural, t } from "../../foundry/text/i18n.js";
import { choiceName, listText } from "../../foundry/text/labels.js";
import { bandOf, BANDS, isBroken, type MoraleReaction, strangerAttitude } from "../../rules/bands.js";
import { type CardOf, mayEdit, nameOn } from "../../state/card.js";
import { isUnfinished, progressOf } from "../../state/progress.js";
import { type Block, buttons, type CardView, note, rollBlock, toneFor, undoButton } from "../../ui/cards/blocks.js";
import { undoBlock } from "../../ui/cards/plan-blocks.js";
import { cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import { type Maybe, present, type Tone } from "../../ui/widgets.js";
import { checkPrompted, isMarked, markMorale } from "./actions.js";
import type { MoraleCheck } from "./card.js";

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

/** A foe who breaks is good news. */
const moraleTone = ({ members: [first] }: MoraleCheck, reaction: MoraleReaction): Tone =>
  reaction === "hold" ? "info" : toneFor(first?.uuid ?? "", !isBroken(reaction));

const namesOn = (card: Morale, members: readonly Subject[]): string =>
  listText(members.map((member) => nameOn(card, member)));

function checkBlocks(card: Morale): Maybe<Block>[] {
  const { system, rolls } = card;
  const [only, second] = system.checks;
  if (!only) return [];
  if (!second) {
    const rolled = system.totalOf(only);
    const reaction = system.reactionOf(only);
    const verdict = { text: t(`Band.${reaction}`), tone: moraleTone(only, reaction), icon: ICONS[reaction] };
    return [
      only.members.length > 1 && note(namesOn(card, only.members)),
      rollBlock(rolls[0], only.modifiers, rolled),
      bands(rolled),
      { verdict },
      note(system.heeded.length > 0 && t(`BandMeans.${reaction}`)),
    ];
  }
  const meanings = new Set(system.heeded.map((check) => system.reactionOf(check)));
  const lines = system.checks.flatMap((check) => {
    const rolled = system.totalOf(check);
    const reaction = system.reactionOf(check);
    const result = { text: t(`Band.${reaction}`), tone: moraleTone(check, reaction), icon: ICONS[reaction] };
    return [
      { lines: [{ label: namesOn(card, check.members), strong: true, result }] },
      rollBlock(rolls[check.roll], check.modifiers, rolled),
    ];
  });
  return [
    ...lines,
    ...[...meanings].map((reaction) => note(`${t(`Band.${reaction}`)}: ${t(`BandMeans.${reaction}`)}`)),
  ];
}

const ACTIONS = { checkMorale: checkPrompted, mark: markMorale };

type Action = keyof typeof ACTIONS | FrameAction;

function moraleView(card: Morale): CardView<Action> {
  const { checks, prompt, leftOut, heeded } = card.system;
  const marked = heeded.flatMap((check) => check.members).length;
  const standing = prompt ? card.system.standing : [];
  const members = standing.length > 0 ? standing : checks.flatMap((check) => check.members);
  const title =
    members.length === 1
      ? t("Card.moraleOf", { name: namesOn(card, members) })
      : t("Card.moraleOfSquad", { count: formatNumber(members.length) });
  const prompted: Maybe<Block<Action>>[] = [
    prompt && note(t(`Card.moralePrompt.${prompt}`)),
    note(standing.length > 1 && namesOn(card, members)),
    buttons(
      game.user.isGM && standing.length > 0 && { action: "checkMorale", style: "main", label: t("Card.checkMorale") },
    ),
  ];
  const marking: Maybe<Block<Action>> = isMarked(card)
    ? { status: plural("Card.marked", marked), buttons: progressOf(card) === "done" ? [undoButton()] : [] }
    : buttons({ action: "mark", label: plural("Card.mark", marked) });
  const checked = [
    ...checkBlocks(card),
    leftOut.length > 0 && note(t("Card.leftOut", { names: listText(leftOut) })),
    marked === 0 ? note(t("Demand.unmoved")) : mayEdit(card) && !isUnfinished(card) && marking,
  ];
  return {
    title,
    rules: "morale",
    watches: members.map(({ uuid }) => uuid),
    blocks: present<Block<Action>>(...(prompt ? prompted : checked)),
  };
}

function reactionView(card: CardOf<"reaction">): CardView<FrameAction> {
  const { system, rolls } = card;
  const rolled = system.total;
  const verdict = { text: choiceName("attitude", strangerAttitude(rolled)), tone: toneOf(rolled) };
  return {
    title: system.subject.uuid ? t("Attitude.reactionOf", { name: nameOn(card, system.subject) }) : t("Card.reaction"),
    rules: "bodies",
    blocks: present(rollBlock(rolls[0], system.modifiers, rolled), bands(rolled), { verdict }, undoBlock(card, true)),
  };
}

export const moralePresenter = cardPresenter(moraleView, ACTIONS);
export const reactionPresenter = cardPresenter(reactionView, {});
