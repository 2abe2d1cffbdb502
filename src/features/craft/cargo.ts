import { CARGO_UNITS } from "../../data/actors/starship.js";
import type { Craft, Starship } from "../../data/lookup.js";
import { removals } from "../../foundry/compat.js";
import { Refusal } from "../../rules/refusal.js";
import { write } from "../../state/documents.js";
import { mustOwn, oneOf } from "../../state/guards.js";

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
