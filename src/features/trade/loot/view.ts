import { type AnyActor, isCraft, listedActors } from "../../../data/lookup.js";
import { type Figure, figuresOf, party } from "../../../foundry/map/tokens.js";
import { t } from "../../../foundry/text/i18n.js";
import { priceText } from "../../../foundry/text/labels.js";
import { mayEdit } from "../../../state/card.js";
import { progressOf } from "../../../state/progress.js";
import { type Block, buttons, type CardView, note, undoButton } from "../../../ui/cards/blocks.js";
import { type CardActions, cardPresenter } from "../../../ui/cards/registry.js";
import { actingFigures, type Click } from "../../../ui/click.js";
import { whom } from "../../../ui/whom.js";
import { type Line, present } from "../../../ui/widgets.js";
import { chargeName } from "../charges.js";
import { claim } from "../offers/claims.js";
import { isOpen, type Wish } from "../offers/moves.js";
import { moveLines } from "../offers/view.js";
import { fallenGone, goodsLeft, isTaker, type Loot, splitCredits } from "./actions.js";

/** The party's craft that this user owns. */
function crewsCraft(): AnyActor[] {
  return listedActors()
    .filter(isCraft)
    .filter(({ isOwner, hasPlayerOwner }) => isOwner && hasPlayerOwner);
}

async function takeAs(
  card: Loot,
  suits: (actor: AnyActor) => boolean,
  clues: Figure[][],
  wanted: () => Omit<Wish, "to">,
) {
  const [{ actor }] = await whom(
    { role: "actors", one: true, suits: (one) => isTaker(card, one) && suits(one) },
    ...clues,
  );
  return claim(card, actor, wanted);
}

/** A GM still has the fallen selected, and may have a foe who lives. */
const takeForOneself = (card: Loot, click: Click, wanted: () => Wish["takes"]) =>
  takeAs(
    card,
    (actor) => actor.hasPlayerOwner || actor.type === "character",
    [actingFigures(click), figuresOf(party())],
    () => ({ takes: wanted() }),
  );

const ACTIONS = {
  take: (card, good, click) => takeForOneself(card, click, () => [{ good, quantity: 1 }]),
  takeAll: (card, _key, click) => takeForOneself(card, click, () => goodsLeft(card)),
  stow: (card, _key, { selected }) =>
    takeAs(card, isCraft, [selected, figuresOf(crewsCraft())], () => ({
      takes: goodsLeft(card),
      credits: card.system.creditsLeft,
    })),
  splitCredits,
} satisfies CardActions<Loot>;
type Action = keyof typeof ACTIONS | "undo";

function pileLines(card: Loot): Line<Action>[] {
  const { goods, left, creditsLeft } = card.system;
  const lines = goods.map(({ id: key, name }) => {
    const quantity = left.get(key) ?? 0;
    return (
      quantity > 0 && {
        label: chargeName({ name, quantity }),
        button: { action: "take" as const, key, text: t("Loot.take"), label: t("Loot.takeNamed", { name }) },
      }
    );
  });
  const split = mayEdit(card) ? { action: "splitCredits" as const, label: t("Loot.split") } : undefined;
  return present<Line<Action>>(...lines, creditsLeft > 0 && { label: priceText(creditsLeft), button: split });
}

function lootView(card: Loot): CardView<Action> {
  const [progress, open, moves] = [progressOf(card), isOpen(card), moveLines(card)];
  const pile = open ? pileLines(card) : [];
  const hasGoods = open && goodsLeft(card).length > 0;
  const isUndone = moves.length === 0 && (progress === "undone" || (progress === "none" && !open));
  return {
    title: card.system.title,
    icon: "sack-dollar",
    rules: "money",
    blocks: present<Block<Action>>(
      pile.length > 0 && { lines: pile },
      buttons<Action>(
        hasGoods && { action: "takeAll", label: t("Loot.takeAll") },
        (hasGoods || (pile.length > 0 && mayEdit(card))) &&
          (game.user.isGM || crewsCraft().length > 0) && { action: "stow", label: t("Loot.stow") },
      ),
      moves.length > 0 && { note: t("Loot.taken") },
      moves.length > 0 && { lines: moves },
      note(isUndone && t("Card.undone")),
      buttons(mayEdit(card) && progress === "done" && !fallenGone(card) && undoButton()),
    ),
  };
}

export const lootPresenter = cardPresenter(lootView, ACTIONS);
