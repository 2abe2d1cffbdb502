import { personIn } from "../../../data/actors/crew.js";
import { actorAt, isCraft } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import { type CardOf, mayEdit, nameOn } from "../../../state/card.js";
import { type Block, buttons, type CardView, outcome } from "../../../ui/cards/blocks.js";
import { cardPresenter } from "../../../ui/cards/registry.js";
import { type Line, present } from "../../../ui/widgets.js";
import { declineSeat, grantSeat, seatName } from "./requests.js";

const ACTIONS = { grantSeat, declineSeat };
type Action = keyof typeof ACTIONS;

function seatView(card: CardOf<"seat">): CardView<Action> {
  const { craft, person, seat, leaves, state } = card.system;
  const live = actorAt(craft.uuid);
  const holder = isCraft(live) && state === "open" && !leaves ? personIn(live, seat) : null;
  const lines = present<Line>(
    { label: nameOn(card, person), strong: true },
    { label: t("Card.seat.craft"), value: nameOn(card, craft) },
    isCraft(live) && { label: t("Card.seat.seat"), value: seat ? seatName(live, seat) : t("Card.seat.any") },
    holder && { label: t("Card.seat.takenBy"), value: nameOf(holder) },
  );
  const open = buttons(
    game.user.isGM && { action: "grantSeat", style: "main", label: t("Card.seat.grant") },
    mayEdit(card) && { action: "declineSeat", label: t(game.user.isGM ? "Card.decline" : "Card.withdraw") },
  );
  return {
    title: t(leaves ? "Card.seat.leaving" : "Card.seat.boarding"),
    tag: state === "open" ? t("Card.askingGm") : "",
    watches: [craft.uuid, person.uuid],
    blocks: present<Block<Action>>(
      { lines },
      state === "open" ? open : { verdict: outcome(state === "done", t(`Card.seat.${state}`)) },
    ),
  };
}

export const seatPresenter = cardPresenter(seatView, ACTIONS);
