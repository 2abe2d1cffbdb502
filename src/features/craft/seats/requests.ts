import { gunSeats, personIn } from "../../../data/actors/crew.js";
import { actorAt, type AnyActor, type Craft, isCraft, mountedGuns, type Person } from "../../../data/lookup.js";
import { isSame } from "../../../data/patch.js";
import { mustBeInWorld, nameOf, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { inform } from "../../../foundry/notify.js";
import { t } from "../../../foundry/text/i18n.js";
import { STATIONS } from "../../../rules/chase.js";
import { isOneOf } from "../../../rules/keys.js";
import { Refusal } from "../../../rules/refusal.js";
import { allow, askingFor, isAsking } from "../../../state/card-plans.js";
import { type CardOf, isCardOf, nameOn } from "../../../state/card.js";
import { change } from "../../../state/change.js";
import { mustOwn, ownedActorAt } from "../../../state/guards.js";
import { newCard } from "../../../state/messages.js";
import { post } from "../../../state/post.js";
import { progressOf } from "../../../state/progress.js";
import { type Block, type CardView, outcome } from "../../../ui/cards/blocks.js";
import { askingBlock } from "../../../ui/cards/plan-blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../../ui/cards/registry.js";
import { type Line, present } from "../../../ui/widgets.js";
import { warningOfLimits } from "../../inventory/index.js";
import { mustBeSeat, reseat, type Seat } from "./crew.js";

interface Seating {
  craft: Craft;
  person: Person;
  place?: Seat | undefined;
  leaves?: boolean;
}

/** Seats or unseats someone. For a user who owns the person and not the craft, it resolves to a card that asks the GM. */
export async function changeSeat(seating: Seating): Promise<CardOf<"seat"> | undefined> {
  const { craft, person, place = "", leaves = false } = seating;
  mustBeInWorld(person);
  const system = { craft: subjectOf(figureOf(craft)), person: subjectOf(figureOf(person)), seat: place, leaves };
  if (craft.isOwner) {
    await warningOfLimits(craft, () => change<AnyActor>(craft, (draft) => reseat(draft, system)));
    return undefined;
  }
  mustOwn(person.isOwner ? person : craft);
  mustBeInWorld(craft);
  if (place) mustBeSeat(craft, place);
  const isRepeat = (other: unknown) =>
    isCardOf(other, "seat") &&
    isAsking(other) &&
    Object.entries(system).every(([key, value]) => isSame(Reflect.get(other.system, key), value));
  if (game.messages.some(isRepeat)) throw new Refusal("alreadyAsked");
  const card = await post(newCard("seat", system, askingFor(person)));
  inform(t("Dialog.askedGmForSeat"));
  return card;
}

/** "Pilot", "Engineer", "Passenger" or the name of a gun. */
export function seatName(craft: Craft, place: Seat): string {
  if (place === "pilot") return t(craft.type === "starship" ? "Sheet.pilot" : "Sheet.driver");
  if (isOneOf(STATIONS, place)) return t(`Station.${place}`);
  if (place === "passenger") return t("Sheet.passenger");
  const gun = mountedGuns(craft).find((one) => gunSeats(one).includes(place));
  if (!gun) return t("Card.seat.gone");
  return gun.system.quantity > 1 ? `${gun.name} ${gunSeats(gun).indexOf(place) + 1}` : gun.name;
}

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
