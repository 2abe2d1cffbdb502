// A broken system is a status. It is set in the receipt of the hit that broke it, so that hit's Undo mends it.

import { type Change, STATUS_PATH } from "../data/ledger/schema.js";
import { type AnyActor, isStarship, type Starship } from "../data/lookup.js";
import { roll } from "../foundry/dice/rolling.js";
import { DamageRoll } from "../foundry/dice/rolls.js";
import { setting } from "../foundry/settings.js";
import { t } from "../foundry/text/i18n.js";
import { isOneOf } from "../rules/keys.js";
import { type Modifier, modifier } from "../rules/modifiers.js";
import { shakesHull, SHIP_SYSTEMS, type ShipSystem, systemOnDie } from "../rules/ship-systems.js";
import type { Draft } from "./draft.js";

/** The part of a hit that concerns a ship's systems. */
export interface SystemsHit {
  amount: number;
  statusRemoved: string;
  /** The system that the shot was aimed at. */
  aimedAt: string;
  /** The d6 for the system that it breaks, or 0. */
  systemDie: number;
  /** The system that it mends works only until the scene ends. */
  patches: boolean;
}

function breakSystem(draft: Draft<Starship>, system: ShipSystem): void {
  draft.status(system, true);
  draft.set(`struck.${system}`, true);
  draft.set(`patches.${system}`, false);
}

/** A patch holds only until the scene ends. */
export function mendSystem(draft: Draft<Starship>, system: ShipSystem, isPatch = false): void {
  draft.status(system, false);
  draft.set(`struck.${system}`, isPatch);
  draft.set(`patches.${system}`, isPatch);
}

export function endPatches(draft: Draft<Starship>): Modifier[] {
  const { patched } = draft.actor.system;
  for (const system of patched) draft.status(system, true);
  return patched.map((system) => modifier("patchEnds", 0, t(`System.${system}`)));
}

/** Mends what is out only because a patch gave way, once the hit that broke it has been undone. */
export function mendUnstruck(draft: Draft<Starship>): void {
  const { broken, struck, patches } = draft.actor.system;
  for (const system of broken) if (patches[system] && !struck[system]) mendSystem(draft, system);
}

/** The d6 for a hit that shakes a ship's hull, or else 0. `earlier` is the damage of hits that land just before it. */
export async function rollSystemDie(
  actor: AnyActor,
  { amount, aimedAt }: Pick<SystemsHit, "amount" | "aimedAt">,
  earlier = 0,
): Promise<number> {
  if (!isStarship(actor) || aimedAt || !setting("shipSystems")) return 0;
  const { value, max } = actor.system.hp;
  if (!shakesHull(value - earlier, value - earlier - amount, max)) return 0;
  return (await roll(DamageRoll, { dice: "1d6" })).amount;
}

const statusesSetIn = ({ edits }: Pick<Change, "edits">): string[] =>
  edits.flatMap(({ path, after }) =>
    path.startsWith(STATUS_PATH) && after === "true" ? path.slice(STATUS_PATH.length) : [],
  );

export const systemBrokenBy = (change: Pick<Change, "edits">): ShipSystem | undefined =>
  statusesSetIn(change).find((status) => isOneOf(SHIP_SYSTEMS, status));

export function addSystemsHit(
  draft: Draft<Starship>,
  { amount, aimedAt, systemDie, statusRemoved, patches }: SystemsHit,
): void {
  const { breakable } = draft.actor.system;
  const rolled = systemDie > 0 ? systemOnDie(systemDie, (system) => breakable.includes(system)) : undefined;
  const broken = aimedAt ? breakable.find((system) => system === aimedAt) : rolled;
  if (broken && amount > 0) breakSystem(draft, broken);
  if (isOneOf(SHIP_SYSTEMS, statusRemoved)) mendSystem(draft, statusRemoved, patches);
}
