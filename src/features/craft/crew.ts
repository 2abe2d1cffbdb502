import { occupant, seatedUuids } from "../../data/actors/crew.js";
import { type AnyActor, type Craft, idOf, isCraft, mountedGuns } from "../../data/lookup.js";
import { figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { uuidKey } from "../../rules/hash.js";
import { modifier } from "../../rules/modifiers.js";
import type { Condition } from "../../rules/people.js";
import { Refusal } from "../../rules/refusal.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { asPerson, mustBeInWorld, mustOwn } from "../../state/guards.js";
import { postCard } from "../../state/post.js";

/** `pilot`, `passenger`, or the id of a gun. */
export type Seat = string;

function firstFreeSeat(craft: Craft): Seat {
  const { pilot, gunners } = craft.system.crew;
  if (!occupant(pilot)) return "pilot";
  return (
    mountedGuns(craft)
      .map(idOf)
      .find((id) => !occupant(gunners[id])) ?? "passenger"
  );
}

/** Who has each seat that is not a passenger's. */
const postsOf = ({ system: { crew, _source } }: Craft): [place: Seat, uuid: string][] => [
  ["pilot", crew.pilot],
  ...Object.entries(_source.crew.gunners),
];

function assign(draft: Draft<Craft>, place: Seat, uuid: string): void {
  if (place === "pilot") draft.set("crew.pilot", uuid);
  else draft.set(`crew.gunners.${place}`, uuid);
}

/** Lists everyone as aboard, so that whoever loses a seat becomes a passenger. Format 1 kept no such list. */
function board(draft: Draft<Craft>, ...joining: string[]): void {
  const { actor: craft } = draft;
  for (const uuid of [...seatedUuids(craft, craft.system.crew), ...joining])
    draft.set(`crew.aboard.${uuidKey(uuid)}`, uuid);
}

/** Seats someone, by default in the first free seat. One person can both fly and man guns. */
export async function seat(craft: Craft, person: AnyActor, asked?: Seat): Promise<void> {
  mustOwn(craft);
  mustBeInWorld(asPerson(person));
  const { uuid } = person;
  await change(craft, (draft) => {
    if (!asked && seatedUuids(craft, craft.system.crew).includes(uuid)) return;
    const place = asked ?? firstFreeSeat(craft);
    if (place !== "pilot" && place !== "passenger" && craft.items.get(place)?.type !== "weapon")
      throw new Refusal("noSuchSeat");
    board(draft, uuid);
    if (place !== "passenger") return assign(draft, place, uuid);
    for (const [post, holder] of postsOf(craft)) if (holder === uuid) assign(draft, post, "");
  });
}

/** Takes someone out of a seat. If it was their only one, they leave the craft. */
export async function unseat(craft: Craft, place: Seat, uuid: string): Promise<void> {
  await change(craft, (draft) => {
    const isManned = (post: Seat) => post === "pilot" || mountedGuns(craft).some(({ id }) => id === post);
    const held = postsOf(craft).flatMap(([post, holder]) => (holder === uuid ? [post] : []));
    const stays = held.some((post) => post !== place && isManned(post));
    for (const post of held) if (post === place || !stays) assign(draft, post, "");
    if (!stays) draft.set(`crew.aboard.${uuidKey(uuid)}`, "");
  });
}

export async function reportWreck(craft: AnyActor, condition: Condition): Promise<void> {
  const aboard = isCraft(craft) ? seatedUuids(craft, craft.system.crew).flatMap((uuid) => occupant(uuid) ?? []) : [];
  if (aboard.length === 0) return;
  const speaker = figureOf(craft);
  const lines = aboard.map((person) => modifier("aboard", 0, subjectOf(figureOf(person)).name));
  const system = { occasion: condition, sections: [{ ...subjectOf(speaker), lines }] };
  await postCard("report", system, { mode: speaker.token?.hidden ? "gm" : "public", speaker });
}
