import { occupant } from "../../data/actors/craft.js";
import { CARGO_UNITS } from "../../data/actors/starship.js";
import { type AnyActor, type Craft, idOf, mountedGuns, type Starship } from "../../data/lookup.js";
import { removals } from "../../foundry/compat.js";
import { Refusal } from "../../rules/refusal.js";
import { inTurn, write } from "../../state/documents.js";
import { asPerson, mustOwn, oneOf } from "../../state/guards.js";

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

export function loadCargo(ship: Starship, name: string, amount: number, unit: string = "tons"): Promise<unknown> {
  mustOwn(ship);
  if (typeof amount !== "number" || !Number.isFinite(amount) || amount < 0)
    throw new Refusal("badTonnage", { text: String(amount) });
  return write(ship, {
    system: {
      cargo: { [foundry.utils.randomID()]: { name, amount, unit: oneOf(CARGO_UNITS, unit), frame: "", uuid: "" } },
    },
  });
}

export function loadVehicle(ship: Starship, craft: Craft): Promise<unknown> {
  mustOwn(ship);
  if (craft.uuid === ship.uuid) throw new Refusal("ownHold", { name: ship.name });
  if (craft.type !== "vehicle") throw new Refusal("shipInHold", { name: craft.name });
  const { name, uuid, system } = craft;
  if (!craft.pack && Object.values(ship.system.cargo).some((lot) => lot.uuid === uuid))
    throw new Refusal("alreadyLoaded", { name });
  return write(ship, {
    system: { cargo: { [foundry.utils.randomID()]: { name, uuid, frame: system.frame, amount: 0, unit: "tons" } } },
  });
}

export function unloadCargo(ship: Starship, lotId: string): Promise<unknown> {
  mustOwn(ship);
  return write(ship, { system: { cargo: removals([lotId]) } });
}

/** Gives a ship the numbers of another's hull, and keeps its name, crew, fittings and cargo. */
export function adoptHull(ship: Starship, hull: Starship): Promise<unknown> {
  mustOwn(ship);
  const { hullClass, hullName, power, mass, hardpoints, baseAc, dr, protection, speed, tl, cost, hp, crew } =
    hull.system.toObject();
  const numbers = { hullClass, hullName, power, mass, hardpoints, baseAc, dr, protection, speed, tl, cost };
  return write(ship, {
    system: {
      ...numbers,
      hp: { value: hp.max + ship.system.hp.max - ship.system.toObject().hp.max, max: hp.max },
      crew: { min: crew.min, max: crew.max },
    },
  });
}
