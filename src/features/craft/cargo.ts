import { CARGO_UNITS, type Lot } from "../../data/actors/starship.js";
import type { Craft, Starship } from "../../data/lookup.js";
import { uuidKey } from "../../rules/hash.js";
import { Refusal } from "../../rules/refusal.js";
import { change } from "../../state/change.js";
import { mustOwn, oneOf } from "../../state/guards.js";

export function loadCargo(ship: Starship, name: string, amount: number, unit: string = "tons"): Promise<unknown> {
  mustOwn(ship);
  if (typeof amount !== "number" || !Number.isFinite(amount) || amount < 0)
    throw new Refusal("badTonnage", { text: String(amount) });
  const lot: Lot = { name, amount, unit: oneOf(CARGO_UNITS, unit), frame: "", uuid: "" };
  return change(ship, (draft) => draft.set(`cargo.${foundry.utils.randomID()}`, lot));
}

export function loadVehicle(ship: Starship, craft: Craft): Promise<unknown> {
  mustOwn(ship);
  if (craft.uuid === ship.uuid) throw new Refusal("ownHold", { name: ship.name });
  if (craft.type !== "vehicle") throw new Refusal("shipInHold", { name: craft.name });
  const { name, uuid, system } = craft;
  if (!craft.pack && Object.values(ship.system.cargo).some((lot) => lot.uuid === uuid))
    throw new Refusal("alreadyLoaded", { name });
  // Two people who load one vehicle at once write the same key.
  const key = craft.pack ? foundry.utils.randomID() : uuidKey(uuid);
  return change(ship, (draft) =>
    draft.set(`cargo.${key}`, { name, uuid, frame: system.frame, amount: 0, unit: "tons" }),
  );
}

export const unloadCargo = (ship: Starship, lotId: string): Promise<unknown> =>
  change(ship, (draft) => draft.remove(`cargo.${lotId}`));
