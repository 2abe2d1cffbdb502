import { type Station, STATION_SKILLS, STATIONS } from "../../rules/chase.js";
import { uuidKey } from "../../rules/hash.js";
import { byKey } from "../../rules/keys.js";
import { clamp } from "../../rules/modifiers.js";
import { STATION_SPECIALITIES } from "../../rules/skill-names.js";
import { count, map, text, type Values } from "../fields.js";
import {
  actorAt,
  type AnyActor,
  type Craft,
  isCraft,
  isDown,
  isPerson,
  mountedGuns,
  type Person,
  type WeaponItem,
} from "../lookup.js";

/** The seats that are not at a gun. */
export const POSTS = ["pilot", ...STATIONS] as const;
type Post = (typeof POSTS)[number];

/** Seats hold uuids, because the actor of an unlinked token shares its id with every other token of that actor. */
export const crewSchema = () => ({
  /** Everyone who has boarded, by `uuidKey`. It is blank for someone who has left. */
  aboard: map(text()),
  pilot: text(),
  /** Only a starship has these three. */
  ...byKey(STATIONS, () => text()),
  /** By seat. */
  gunners: map(text()),

  min: count(1),
  max: count(1),
});
type StoredCrew = Values<typeof crewSchema>;

/** `passengers` is prepared: those aboard who have no other seat. */
export type Crew = StoredCrew & { passengers: string[] };

type Seats = Pick<Crew, Post | "gunners" | "passengers">;

/** Whoever a seat names. Someone who has been deleted leaves it empty. */
export function occupant(uuid = ""): Person | null {
  const actor = actorAt(uuid);
  return isPerson(actor) ? actor : null;
}

/** More guns of one kind than this share seats. */
const MOST_SEATS = 20;

/** A seat for each gun of a stack. The first is named by the gun's id. */
export const gunSeats = ({ id, system }: WeaponItem): string[] =>
  Array.from({ length: clamp(system.quantity, 1, MOST_SEATS) }, (_, unit) =>
    unit === 0 ? `${id}` : `${id}-${unit + 1}`,
  );

/** Every seat that is not a passenger's, with the uuid that it holds. */
export const postsOf = (
  craft: Actor.Implementation,
  { pilot, gunners, ...stations }: Omit<Seats, "passengers">,
): [seat: string, uuid: string][] => [
  ["pilot", pilot],
  ...mountedGuns(craft)
    .flatMap(gunSeats)
    .map((seat): [string, string] => [seat, gunners[seat] ?? ""]),
  ...(craft.type === "starship" ? STATIONS : []).map((seat): [string, string] => [seat, stations[seat]]),
];

const postedUuids = (...crewed: Parameters<typeof postsOf>): string[] => postsOf(...crewed).map(([, uuid]) => uuid);

export const seatedUuids = (craft: Actor.Implementation, crew: Seats): string[] =>
  [...new Set([...postedUuids(craft, crew), ...crew.passengers])].filter((uuid) => uuid !== "");

/** The one way to read who is aboard: each person once, with their seats. A passenger has none. */
export function aboard(craft: Craft): { person: Person; seats: string[] }[] {
  const posts = postsOf(craft, craft.system.crew);
  return seatedUuids(craft, craft.system.crew).flatMap((uuid) => {
    const person = occupant(uuid);
    return person ? [{ person, seats: posts.flatMap(([seat, holder]) => (holder === uuid ? [seat] : [])) }] : [];
  });
}

/** Most craft have nothing to do with someone, and this says so without looking for their guns. */
const mentions = (crew: Crew, uuid: string): boolean =>
  [...Object.values(crew), ...Object.values(crew.gunners), ...crew.passengers].includes(uuid);

export const isAboard = ({ uuid }: AnyActor, craft: unknown): craft is Craft =>
  isCraft(craft) && mentions(craft.system.crew, uuid) && aboard(craft).some(({ person }) => person.uuid === uuid);

export const personIn = (craft: Craft, seat: string): Person | null =>
  aboard(craft).find(({ seats }) => seats.includes(seat))?.person ?? null;

/** Whoever is in a seat, unless they have fallen. */
export function activeIn(craft: Craft, seat: Post): Person | null {
  const person = personIn(craft, seat);
  return person && !isDown(person) ? person : null;
}

export const pilotOf = (craft: Craft): Person | null => activeIn(craft, "pilot");

/** Where everyone is. Someone who loses their seat is still aboard, and so is a passenger. */
export function seatsOf(craft: Actor.Implementation, stored: StoredCrew): Seats {
  const unlessLeft = (uuid: string) => (stored.aboard[uuidKey(uuid)] === "" ? "" : uuid);
  const posts = byKey(POSTS, (post) => unlessLeft(stored[post]));
  // A gun that is stowed or gone has no gunner.
  const seats = mountedGuns(craft).flatMap(gunSeats);
  const gunners = byKey(Object.keys(stored.gunners), (seat) =>
    seats.includes(seat) ? unlessLeft(stored.gunners[seat] ?? "") : "",
  );
  const posted = postedUuids(craft, { ...posts, gunners });

  return {
    ...posts,
    gunners,
    passengers: Object.values(stored.aboard).filter((uuid) => uuid !== "" && !posted.includes(uuid)),
  };
}

export const skillAt = ({ system }: Person, station: Station): string =>
  system.bestOf(STATION_SKILLS[station], STATION_SPECIALITIES[station]);

/** Those who take up a berth: everyone aboard, and a ship's paying passengers. */
export const headcount = (craft: Craft): number =>
  aboard(craft).length + (craft.type === "starship" ? Object.keys(craft.system.fares).length : 0);
