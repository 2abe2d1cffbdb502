import { aboard, occupant, POSTS, postsOf, seatedUuids } from "../../../data/actors/crew.js";
import { type Craft, isCraft } from "../../../data/lookup.js";
import type { Subject } from "../../../data/subject.js";
import { isHidden, nameOf, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { STATIONS } from "../../../rules/chase.js";
import { uuidKey } from "../../../rules/hash.js";
import { byKey, isOneOf } from "../../../rules/keys.js";
import { modifier } from "../../../rules/modifiers.js";
import type { Condition } from "../../../rules/people.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Draft } from "../../../state/draft.js";
import { post } from "../../../state/post.js";
import { reportOn } from "../../../state/report.js";

/** `pilot`, a station, `passenger`, or a gun's seat. */
export type Seat = string;

/** A station is taken only by name. */
const freeSeat = (craft: Craft): Seat | undefined =>
  postsOf(craft, craft.system.crew).find(([place, uuid]) => !occupant(uuid) && !isOneOf(STATIONS, place))?.[0];

/** Every stored seat that names someone, even at a gun that is stowed or gone. */
const storedSeatsOf = ({ system: { crew, _source } }: Craft, uuid: string): Seat[] =>
  Object.entries({ ..._source.crew.gunners, ...byKey(POSTS, (post) => crew[post]) }).flatMap(([place, holder]) =>
    holder === uuid ? [place] : [],
  );

const seatsHeld = (craft: Craft, uuid: string): Seat[] =>
  aboard(craft).find(({ person }) => person.uuid === uuid)?.seats ?? [];

function assign(draft: Draft<Craft>, place: Seat, uuid: string): void {
  if (isOneOf(POSTS, place)) draft.set(`crew.${place}`, uuid);
  else draft.set(`crew.gunners.${place}`, uuid);
}

/** Lists everyone as aboard, so that whoever loses a seat becomes a passenger.  */
function board(draft: Draft<Craft>, ...joining: string[]): void {
  const { actor: craft } = draft;
  for (const uuid of [...seatedUuids(craft, craft.system.crew), ...joining])
    draft.set(`crew.aboard.${uuidKey(uuid)}`, uuid);
}

export function mustBeSeat(craft: Craft, place: Seat): void {
  if (place !== "passenger" && !postsOf(craft, craft.system.crew).some(([post]) => post === place))
    throw new Refusal("noSuchSeat");
}

/** Seats someone, by default in the first free seat. One person can hold several. */
function seat(draft: Draft<Craft>, uuid: string, asked: Seat): void {
  const { actor: craft } = draft;
  if (!asked && seatsHeld(craft, uuid).length > 0) return;
  const place = asked || (freeSeat(craft) ?? "passenger");
  mustBeSeat(craft, place);
  board(draft, uuid);
  if (place !== "passenger") assign(draft, place, uuid);
  else for (const post of storedSeatsOf(craft, uuid)) assign(draft, post, "");
}

/** Takes someone out of a seat. If it was their only one, they leave the craft. */
function unseat(draft: Draft<Craft>, uuid: string, place: Seat): void {
  const { actor: craft } = draft;
  const stays = seatsHeld(craft, uuid).some((post) => post !== (place || "passenger"));
  for (const post of storedSeatsOf(craft, uuid)) if (post === place || !stays) assign(draft, post, "");
  if (!stays) draft.set(`crew.aboard.${uuidKey(uuid)}`, "");
}

export function reseat(draft: Draft, wish: { person: Subject; seat: Seat; leaves: boolean }): void {
  if (!draft.isOf(isCraft)) throw new Refusal("craftOnly", { name: nameOf(draft.actor) });
  if (!occupant(wish.person.uuid)) throw new Refusal("deleted", { name: wish.person.name });
  (wish.leaves ? unseat : seat)(draft, wish.person.uuid, wish.seat);
}

export async function reportWreck(craft: Craft, condition: Condition): Promise<void> {
  const riders = aboard(craft);
  if (riders.length === 0) return;

  const lines = riders.map(({ person }) => modifier("aboard", 0, subjectOf(figureOf(person)).name));
  await post(reportOn(craft, { occasion: condition, lines }, { mode: isHidden(figureOf(craft)) ? "gm" : "public" }));
}
