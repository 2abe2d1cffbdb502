import { BLANK_LOT, type Lot } from "../../../data/actors/starship.js";
import { type Craft, shipCarrying, type Starship } from "../../../data/lookup.js";
import { nameOf, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { fitsHull } from "../../../rules/craft.js";
import { uuidKey } from "../../../rules/hash.js";
import { Refusal } from "../../../rules/refusal.js";
import { change } from "../../../state/change.js";
import { mustOwn } from "../../../state/guards.js";
import { warningOfLimits } from "../../inventory/index.js";
import { BOOKS } from "../../trade/index.js";

export const hasBayFor = (ship: Starship, { system }: Starship): boolean =>
  ship.system.bays.some((bay) => fitsHull(system.hullClass, bay));

/** Puts a vehicle in the hold, or a smaller ship in a bay. */
export async function loadCraft(ship: Starship, craft: Craft): Promise<void> {
  mustOwn(ship);
  const { uuid, pack } = craft;
  if (uuid === ship.uuid) throw new Refusal("ownHold", { name: nameOf(ship) });
  if (craft.type === "starship" && !hasBayFor(ship, craft)) throw new Refusal("shipInHold", { name: nameOf(craft) });
  const carrier = !pack && shipCarrying(uuid);
  if (carrier) throw new Refusal("alreadyLoaded", { name: nameOf(craft), ship: nameOf(carrier) });
  const lot: Lot = {
    ...BLANK_LOT,
    name: subjectOf(figureOf(craft)).name,
    uuid,
    frame: craft.type === "vehicle" ? craft.system.frame : "",
  };
  // Two people who load one craft at once write the same key.
  const key = pack ? foundry.utils.randomID() : uuidKey(uuid);
  await warningOfLimits(ship, () => change(ship, (draft) => draft.set(`cargo.${key}`, lot)));
}

export const unloadCargo = (ship: Starship, lotId: string): Promise<unknown> =>
  change(ship, (draft) => {
    draft.exclusive(BOOKS);
    draft.remove(`cargo.${lotId}`, { removed: true });
  });
