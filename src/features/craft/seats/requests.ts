import { gunSeats } from "../../../data/actors/crew.js";
import { type Craft, mountedGuns, type Person } from "../../../data/lookup.js";
import { isSame } from "../../../data/patch.js";
import { mustBeInWorld, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { inform } from "../../../foundry/notify.js";
import { t } from "../../../foundry/text/i18n.js";
import { STATIONS } from "../../../rules/chase.js";
import { isOneOf } from "../../../rules/keys.js";
import { Refusal } from "../../../rules/refusal.js";
import { type CardOf, isCardOf } from "../../../state/card.js";
import { asCraft, asPerson, mustBeGm, mustEdit, mustOwn, ownedActorAt } from "../../../state/guards.js";
import { postCard, updateCard } from "../../../state/post.js";
import { mustBeSeat, type Seat, seat, unseat } from "./crew.js";

interface Seating {
  craft: Craft;
  person: Person;
  place?: Seat | undefined;
  leaves?: boolean;
}

const carryOut = ({ craft, person, place, leaves }: Seating): Promise<void> =>
  leaves ? unseat(craft, place ?? "passenger", person.uuid) : seat(craft, person, place);

/** Seats or unseats someone. For a user who owns the person and not the craft, it resolves to a card that asks the GM. */
export async function changeSeat(seating: Seating): Promise<CardOf<"seat"> | undefined> {
  const { craft, person, place = "", leaves = false } = seating;
  mustBeInWorld(person);
  if (craft.isOwner) return carryOut(seating).then(() => undefined);
  if (!person.isOwner) mustOwn(craft);
  mustBeInWorld(craft);
  if (place) mustBeSeat(craft, place);
  const system = { craft: subjectOf(figureOf(craft)), person: subjectOf(figureOf(person)), seat: place, leaves };
  const isRepeat = (other: unknown) =>
    isCardOf(other, "seat") &&
    other.system.state === "open" &&
    Object.entries(system).every(([key, value]) => isSame(Reflect.get(other.system, key), value));
  if (game.messages.some(isRepeat)) throw new Refusal("alreadyAsked");
  const card = await postCard("seat", system, { mode: "gm", readers: [game.user.id] });
  inform(t("Dialog.askedGmForSeat"));
  return card;
}

/** Doing it twice changes nothing, so the card is marked last. */
export async function grantSeat(card: CardOf<"seat">): Promise<void> {
  mustBeGm();
  const { craft, person, seat: place, leaves, state } = card.system;
  if (state !== "open") return;
  await carryOut({
    craft: asCraft(ownedActorAt(craft)),
    person: asPerson(ownedActorAt(person)),
    place: place || undefined,
    leaves,
  });
  await updateCard(card, { state: "done" });
}

export async function declineSeat(card: CardOf<"seat">): Promise<void> {
  mustEdit(card);
  if (card.system.state === "open") await updateCard(card, { state: "declined" });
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
