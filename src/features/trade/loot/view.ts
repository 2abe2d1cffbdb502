import { actorAt, type AnyActor, isCraft, listedActors } from "../../../data/lookup.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { type Figure, figuresOf, party } from "../../../foundry/map/tokens.js";
import { t } from "../../../foundry/text/i18n.js";
import { priceText } from "../../../foundry/text/labels.js";
import { mayEdit } from "../../../state/card.js";
import { type Block, buttons, type CardView } from "../../../ui/cards/blocks.js";
import { undoBlock } from "../../../ui/cards/plan-blocks.js";
import { type CardActions, cardPresenter } from "../../../ui/cards/registry.js";
import { actingFigures, type Click } from "../../../ui/click.js";
import { whom } from "../../../ui/whom.js";
import { type Line, present } from "../../../ui/widgets.js";
import type { Goods } from "../../inventory/index.js";
import { chargeName } from "../charges.js";
import type { Wish } from "../piles/claim-steps.js";
import { takenFrom } from "../piles/claims.js";
import { takenBlocks } from "../piles/view.js";
import { creditsLeft, goodsLeft, type Loot, mayTake, splitCredits, takeLoot, wasLooted } from "./actions.js";

/** The party's craft that this user owns. */
function crewsCraft(): AnyActor[] {
  return listedActors()
    .filter(isCraft)
    .filter((craft) => craft.isOwner && isOfParty(craft));
}

async function takeAs(
  card: Loot,
  suits: (actor: AnyActor) => boolean,
  clues: Figure[][],
  wanted: () => Omit<Wish, "to">,
) {
  const [{ actor }] = await whom(
    { role: "actors", one: true, suits: (one) => mayTake(card, one) && suits(one) },
    ...clues,
  );
  return takeLoot(card, actor, wanted);
}

/** A GM still has the fallen selected, and may have a foe who lives. */
const takeForOneself = (card: Loot, click: Click, wanted: () => Goods[]) =>
  takeAs(card, isOfParty, [actingFigures(click), figuresOf(party())], () => ({ goods: wanted() }));

const ACTIONS = {
  take(card, id, click) {
    const goods = goodsLeft(card).flatMap((one) => (one.id === id ? { ...one, quantity: 1 } : []));
    return takeForOneself(card, click, () => goods);
  },
  takeAll: (card, _key, click) => takeForOneself(card, click, () => goodsLeft(card)),
  stow: (card, _key, { selected }) =>
    takeAs(
      card,
      (actor) => isCraft(actor) && !wasLooted(card, actor),
      [selected, figuresOf(crewsCraft())],
      () => ({
        goods: goodsLeft(card),
        credits: creditsLeft(card),
      }),
    ),
  splitCredits,
} satisfies CardActions<Loot>;
type Action = keyof typeof ACTIONS | "undo";

function pileLines(card: Loot): Line<Action>[] {
  const lines = goodsLeft(card).map(({ id: key, name, quantity }): Line<Action> => ({
    label: chargeName({ name, quantity }),
    button: { action: "take", key, text: t("Loot.take"), label: t("Loot.takeNamed", { name }) },
  }));
  const credits = creditsLeft(card);
  const split = mayEdit(card) ? { action: "splitCredits" as const, label: t("Loot.split") } : undefined;
  return present<Line<Action>>(...lines, credits > 0 && { label: priceText(credits), button: split });
}

function lootView(card: Loot): CardView<Action> {
  const { isOpen, holder } = card.system;

  const pile = isOpen ? pileLines(card) : [];
  const hasGoods = isOpen && goodsLeft(card).length > 0;
  return {
    title: card.system.title,
    icon: "sack-dollar",
    rules: "money",
    watches: [holder],
    blocks: present<Block<Action>>(
      pile.length > 0 && { lines: pile },
      buttons<Action>(
        hasGoods && { action: "takeAll", label: t("Loot.takeAll") },
        (hasGoods || (pile.length > 0 && mayEdit(card))) &&
          (game.user.isGM || crewsCraft().length > 0) && { action: "stow", label: t("Loot.stow") },
      ),
      ...takenBlocks(card, t("Loot.taken")),
      undoBlock(card, mayEdit(card) && takenFrom(card).every(({ receiver }) => actorAt(receiver))),
    ),
  };
}

export const lootPresenter = cardPresenter(lootView, ACTIONS);
