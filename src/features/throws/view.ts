import { actorAt, idOf } from "../../data/lookup.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { effectText, factsText, naturalText, throwTitle } from "../../foundry/text/labels.js";
import { isOverturned } from "../../rules/d20.js";
import { carriedDm, difficultyOf } from "../../rules/throws.js";
import { carrierOf, replacementOf } from "../../state/answers.js";
import { type CardOf, mayEdit } from "../../state/card.js";
import { hasAbility } from "../../state/class-ability.js";
import { isVoid, liveRows } from "../../state/rows.js";
import { type Block, buttons, type CardView, hiddenNote, note, outcome, rollBlock } from "../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import { type Button, iconButton, type Maybe, present } from "../../ui/widgets.js";
import { consequenceBlocks, rolledLabel, takeBackTool, watchedRows } from "../rows/index.js";
import { isCorrectable, type ThrowOrSaveCard } from "./card.js";
import { type Carried, carriedFrom } from "./carried.js";
import { pickUp } from "./carrying.js";
import { correctThrowDialog } from "./dialogs.js";
import { reroll } from "./reroll.js";
import { ROW_ACTIONS } from "./row-saves.js";

export const knowsTarget = ({ hideTarget }: { hideTarget: boolean }): boolean => !hideTarget || game.user.isGM;

const ACTIONS = {
  ...ROW_ACTIONS,
  correct: async (card) => correctThrowDialog(card),
  carry: (card, _key, click) => card.type === "throw" && pickUp(card, click),
  reroll: (card, _key, click) => card.type === "throw" && reroll(card, click),
} satisfies CardActions<ThrowOrSaveCard>;

type Action = keyof typeof ACTIONS | FrameAction;

/** Its DM would tell something of a hidden target. */
function carryButton({ effect }: Carried, known: boolean): Button<Action> {
  const dm = known ? signed(carriedDm([effect])) : t("Card.itsEffect");
  return { ...iconButton("carry", t("Card.carryHint", { dm }), "link"), text: t("Card.carry", { dm }) };
}

function throwBlocks(card: CardOf<"throw">): Maybe<Block<Action>>[] {
  const { subject, success, replaces, payload } = card.system;
  const replaced = replacementOf(idOf(card), subject.uuid) !== null;
  const mayReroll = !success && !replaces && !isVoid(card) && hasAbility(actorAt(subject.uuid), "expert");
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

function throwView(card: ThrowOrSaveCard): CardView<Action> {
  const { test, modifiers, total, success, subject, corrected } = card.system;
  const thrown = card.type === "throw" ? card.system : null;
  const hasTarget = thrown?.hasTarget ?? true;
  const known = hasTarget && knowsTarget(card.system);
  const carried = carriedFrom(card);
  const difficulty = thrown && known && difficultyOf(test.target);
  const tag =
    thrown && thrown.purpose !== "plain"
      ? t(`Occasion.${thrown.purpose}`)
      : difficulty && t(`Difficulty.${difficulty}`);
  return {
    title: throwTitle(test, known),
    tag: tag || "",
    rules: thrown ? "throws" : "saves",
    tools: present<Button<Action>>(
      carried && carryButton(carried, known),
      takeBackTool(card),
      mayEdit(card) &&
        knowsTarget(card.system) &&
        isCorrectable(card) &&
        iconButton("correct", t("Card.correct"), "pen"),
    ),
    watches: [subject.uuid, ...watchedRows(card)],
    blocks: present<Block<Action>>(
      hiddenNote(card, subject),
      note(corrected && t("Card.corrected")),
      rollBlock(
        card.rolls[0],
        modifiers,
        total,
        present(thrown?.extraDiceFrom && { label: thrown.extraDiceFrom, value: t("Card.bestTwo") }),
      ),
      hasTarget && { verdict: { ...outcome(success), aside: reasonFor(card) } },
      ...(card.type === "throw" ? throwBlocks(card) : []),
    ),
  };
}

export const throwPresenter = cardPresenter(throwView, ACTIONS);
