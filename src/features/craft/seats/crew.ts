import { aboard, occupant, POSTS, postsOf, seatedUuids } from "../../../data/actors/crew.js";
import type { Craft, Person } from "../../../data/lookup.js";
import { subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { STATIONS } from "../../../rules/chase.js";
import { uuidKey } from "../../../rules/hash.js";
import { byKey, isOneOf } from "../../../rules/keys.js";
import { modifier } from "../../../rules/modifiers.js";
import type { Condition } from "../../../rules/people.js";
import { Refusal } from "../../../rules/refusal.js";
import { change } from "../../../state/change.js";
import type { Draft } from "../../../state/draft.js";
import { postCard } from "../../../state/post.js";
import { warningOfLimits } from "../../inventory/index.js";

/** `pilot`, a station, `passenger`, or a gun's seat. */
export type Seat = string;

/** A station is taken only by name. */
const freeSeat = (craft: Craft): Seat | undefined =>
  postsOf(craft, craft.system.crew).find(([place, uuid]) => !occupant(uuid) && !isOneOf(STATIONS, place))?.[0];

/** Every stored seat that names someone, even at a gun that is stowed or gone. */
const claimsOf = ({ system: { crew, _source } }: Craft, uuid: string): Seat[] =>
  Object.entries({ ..._source.crew.gunners, ...byKey(POSTS, (post) => crew[post]) }).flatMap(([place, holder]) =>
    holder === uuid ? [place] : [],
  );

const seatsHeld = (craft: Craft, uuid: string): Seat[] =>
  aboard(craft).find(({ person }) => person.uuid === uuid)?.seats ?? [];

function assign(draft: Draft<Craft>, place: Seat, uuid: string): void {
  if (isOneOf(POSTS, place)) draft.set(`crew.${place}`, uuid);
  else draft.set(`crew.gunners.${place}`, uuid);
}

/** Lists everyone as aboard, so that whoever loses a seat becomes a passenger. Format 1 kept no such list. */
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
export function seat(craft: Craft, { uuid }: Person, asked?: Seat): Promise<void> {
  const describe = (draft: Draft<Craft>) => {
    if (!asked && seatsHeld(craft, uuid).length > 0) return;
    const place = asked ?? freeSeat(craft) ?? "passenger";
    mustBeSeat(craft, place);
    board(draft, uuid);
    if (place !== "passenger") assign(draft, place, uuid);
    else for (const post of claimsOf(craft, uuid)) assign(draft, post, "");
  };
  return warningOfLimits(craft, () => change(craft, describe));
}

/** Takes someone out of a seat. If it was their only one, they leave the craft. */
export async function unseat(craft: Craft, place: Seat, uuid: string): Promise<void> {
  await change(craft, (draft) => {
    const stays = seatsHeld(craft, uuid).some((post) => post !== place);
    for (const post of claimsOf(craft, uuid)) if (post === place || !stays) assign(draft, post, "");
    if (!stays) draft.set(`crew.aboard.${uuidKey(uuid)}`, "");
  });
}

export async function reportWreck(craft: Craft, condition: Condition): Promise<void> {
  const riders = aboard(craft);
  if (riders.length === 0) return;
  const speaker = figureOf(craft);
  const lines = riders.map(({ person }) => modifier("aboard", 0, subjectOf(figureOf(person)).name));
  const system = { occasion: condition, sections: [{ ...subjectOf(speaker), lines }] };
  await postCard("report", system, { mode: speaker.token?.hidden ? "gm" : "public", speaker });
}
