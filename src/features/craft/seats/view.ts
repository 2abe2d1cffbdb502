import { personIn } from "../../../data/actors/crew.js";
import { actorAt, isCraft } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import { allow, isAsking } from "../../../state/card-plans.js";
import { type CardOf, nameOn } from "../../../state/card.js";
import { ownedActorAt } from "../../../state/guards.js";
import { progressOf } from "../../../state/progress.js";
import { type Block, type CardView, outcome } from "../../../ui/cards/blocks.js";
import { askingBlock } from "../../../ui/cards/plan-blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../../ui/cards/registry.js";
import { type Line, present } from "../../../ui/widgets.js";
import { warningOfLimits } from "../../inventory/index.js";
import { seatName } from "./requests.js";

const ACTIONS = {
  allow: (card) => warningOfLimits(ownedActorAt(card.system.craft), () => allow(card)),
} satisfies CardActions<CardOf<"seat">>;

type Action = keyof typeof ACTIONS | FrameAction;

function seatView(card: CardOf<"seat">): CardView<Action> {
  const { craft, person, seat, leaves } = card.system;
  const isAllowed = !["declined", "failed"].includes(progressOf(card));
  const live = actorAt(craft.uuid);
  const holder = isCraft(live) && isAsking(card) && !leaves ? personIn(live, seat) : null;
  const lines = present<Line>(
    { label: nameOn(card, person), strong: true },
    { label: t("Card.seat.craft"), value: nameOn(card, craft) },
    isCraft(live) && { label: t("Card.seat.seat"), value: seat ? seatName(live, seat) : t("Card.seat.any") },
    holder && { label: t("Card.seat.takenBy"), value: nameOf(holder) },
  );
  return {
    title: t(leaves ? "Card.seat.leaving" : "Card.seat.boarding"),
    tag: isAsking(card) ? t("Card.askingGm") : "",
    watches: [craft.uuid, person.uuid],
    blocks: present<Block<Action>>(
      { lines },
      askingBlock(card, t("Card.seat.grant")) || {
        verdict: outcome(isAllowed, t(isAllowed ? "Card.seat.done" : "Card.seat.declined")),
      },
    ),
  };
}

export const seatPresenter = cardPresenter(seatView, ACTIONS);
