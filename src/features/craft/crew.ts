import { occupant } from "../../data/actors/craft.js";
import { type AnyActor, type Craft, idOf, mountedGuns } from "../../data/lookup.js";
import { Refusal } from "../../rules/refusal.js";
import { inTurn, write } from "../../state/documents.js";
import { asPerson, mustOwn } from "../../state/guards.js";

/** `pilot`, `passenger`, or the id of a gun. */
export type Seat = string;

function mustBeInWorld(actor: AnyActor): void {
  if (actor.pack) throw new Refusal("importFirst", { name: actor.name });
}

function firstFreeSeat(craft: Craft): Seat {
  const { pilot, gunners } = craft.system.crew;
  if (!occupant(pilot)) return "pilot";
  return (
    mountedGuns(craft)
      .map(idOf)
      .find((id) => !occupant(gunners[id])) ?? "passenger"
  );
}

/** Seats someone, by default in the first free seat. One person can both fly and man guns. */
export function seat(craft: Craft, person: AnyActor, asked?: Seat): Promise<unknown> {
  mustOwn(craft);
  mustBeInWorld(asPerson(person));
  return inTurn(`crew ${craft.uuid}`, async () => {
    const { pilot, gunners, passengers } = craft.system.crew;
    if (!asked && [pilot, ...Object.values(gunners), ...passengers].includes(person.uuid)) return;
    const place = asked ?? firstFreeSeat(craft);
    const others = passengers.filter((uuid) => uuid !== person.uuid && occupant(uuid));
    if (place === "pilot") return write(craft, { system: { crew: { pilot: person.uuid, passengers: others } } });
    if (place === "passenger") {
      const vacated = (uuid: string) => (uuid === person.uuid ? "" : uuid);
      const unmanned = Object.fromEntries(Object.entries(gunners).map(([gun, uuid]) => [gun, vacated(uuid)]));
      return write(craft, {
        system: { crew: { pilot: vacated(pilot), gunners: unmanned, passengers: [...others, person.uuid] } },
      });
    }
    if (craft.items.get(place)?.type !== "weapon") throw new Refusal("noSuchSeat");
    return write(craft, { system: { crew: { gunners: { [place]: person.uuid }, passengers: others } } });
  });
}

export function unseat(craft: Craft, place: Seat, uuid: string): Promise<unknown> {
  mustOwn(craft);
  const passengers = craft.system.crew.passengers.filter((other) => other !== uuid);
  const crew = { pilot: { pilot: "" }, passenger: { passengers } }[place] ?? { gunners: { [place]: "" } };
  return write(craft, { system: { crew } });
}
