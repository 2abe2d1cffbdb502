import { actorAt, idOf } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { effectText, factsText, naturalText, throwTitle } from "../../foundry/text/labels.js";
import { isOverturned } from "../../rules/d20.js";
import { difficultyOf, effectWord } from "../../rules/throws.js";
import { carrierOf, replacementOf } from "../../state/answers.js";
import { type CardOf, mayEdit } from "../../state/card.js";
import { hasAbility } from "../../state/class-ability.js";
import { isVoid, liveRows } from "../../state/rows.js";
import { type Block, buttons, type CardView, hiddenNote, note, outcome, rollBlock } from "../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import { type Button, iconButton, type Maybe, present } from "../../ui/widgets.js";
import { consequenceBlocks, rolledLabel, takeBackTool } from "../rows/index.js";
import { attitudeOffer, moveAttitude } from "./attitudes.js";
import { isCorrectable, type ThrowOrSaveCard } from "./card.js";
import { carriedFrom } from "./carried.js";
import { carryButton, pickUp } from "./carrying.js";
import { checkDemand } from "./demands/actions.js";
import { demandBlocks } from "./demands/view.js";
import { correctThrowDialog } from "./dialogs.js";
import { reroll } from "./reroll.js";
import { ROW_ACTIONS } from "./row-saves.js";

export const knowsTarget = ({ hideTarget }: { hideTarget: boolean }): boolean => !hideTarget || game.user.isGM;

const ACTIONS = {
  ...ROW_ACTIONS,
  correct: async (card) => correctThrowDialog(card),
  carry: (card, _key, click) => pickUp(card, click),
  checkDemand: (card, _key, click) => card.type === "throw" && checkDemand(card, click),
  moveAttitude: (card, key) => card.type === "throw" && moveAttitude(card, key === "back"),
  reroll: (card, _key, click) => card.type === "throw" && reroll(card, click),
} satisfies CardActions<ThrowOrSaveCard>;

type Action = keyof typeof ACTIONS | FrameAction;

function throwBlocks(card: CardOf<"throw">): Maybe<Block<Action>>[] {
  const { subject, replaces, payload } = card.system;
  const replaced = replacementOf(idOf(card), subject.uuid) !== null;
  const mayReroll = card.system.isRerollable && !isVoid(card) && hasAbility(actorAt(subject.uuid), "expert");
  return [
    note(
      factsText(
        payload.source,
        replaces && t("Card.isReroll"),
        replaced && t("Card.replaced"),
        carrierOf(idOf(card)) && t("Card.wasCarried"),
      ),
    ),
    buttons(mayReroll && { action: "reroll", icon: "dice", label: t("Card.reroll") }),
    ...demandBlocks(card),
    attitudeOffer(card),
    ...liveRows(card).flatMap((row) => [
      { lines: [{ label: row.target.name, strong: true }] },
      ...consequenceBlocks(card, row, rolledLabel(payload, payload.formula)),
    ]),
  ];
}

/** The Effect, or a natural that has decided a save. Either would give a hidden target away. */
function reasonFor(card: ThrowOrSaveCard): string {
  if (!knowsTarget(card.system)) return "";
  if (card.type === "throw") return effectText(card.system.effect);
  const { system } = card;
  const face = system.natural();
  return isOverturned(face, system.total - face, system.test.target, system.naturals) ? naturalText(face) : "";
}

/** The Effect's word would give a hidden target away too. */
function verdictText(card: ThrowOrSaveCard): string | undefined {
  if (card.type === "save" || !knowsTarget(card.system)) return undefined;
  const { occasion, success, effect } = card.system;
  return occasion === "demand" ? t(success ? "Demand.heard" : "Demand.ignored") : t(`EffectWord.${effectWord(effect)}`);
}

function throwView(card: ThrowOrSaveCard): CardView<Action> {
  const { test, modifiers, total, success, subject, corrected } = card.system;
  const thrown = card.type === "throw" ? card.system : null;
  const hasTarget = thrown?.hasTarget ?? true;
  const known = hasTarget && knowsTarget(card.system);
  const carried = carriedFrom(card);
  const difficulty = thrown && known && difficultyOf(test.target);
  const tag =
    thrown && thrown.occasion !== "plain"
      ? t(`Occasion.${thrown.occasion}`)
      : difficulty && t(`Difficulty.${difficulty}`);
  return {
    title: test.purpose || throwTitle(test, known),
    tag: tag || "",
    rules: thrown?.occasion === "demand" ? "morale" : thrown ? "throws" : "saves",
    tools: present<Button<Action>>(
      carried && carryButton(carried, known),
      (thrown?.occasion !== "haggle" || game.user.isGM) && takeBackTool(card),
      mayEdit(card) &&
        knowsTarget(card.system) &&
        isCorrectable(card) &&
        iconButton("correct", t("Card.correct"), "pen"),
    ),
    watches: present(subject.uuid, thrown?.toward.uuid, ...(thrown?.targets ?? []).map(({ uuid }) => uuid)),
    blocks: present<Block<Action>>(
      hiddenNote(card, subject),
      note(factsText(test.purpose && throwTitle(test, known), corrected && t("Card.corrected"))),
      rollBlock(
        card.rolls[0],
        modifiers,
        total,
        present(thrown?.extraDiceFrom && { label: thrown.extraDiceFrom, value: t("Card.bestTwo") }),
      ),
      hasTarget && {
        verdict: { ...outcome(success, verdictText(card)), aside: reasonFor(card), term: thrown ? "effect" : "saves" },
      },
      ...(card.type === "throw" ? throwBlocks(card) : []),
    ),
  };
}

export const throwPresenter = cardPresenter(throwView, ACTIONS);
