import { byKey } from "../../rules/keys.js";

/** What our own entries have gained since format 1, for the copies that were made before. */

const NEED_CORE =
  "effortless-healing cleanse distant-touch borrow-senses reach-machines light-touch silent-speech short-hop";

const NATURAL =
  "bite talons claws horns jaws teeth-and-talons built-in-laser loading-arm stun-prod built-in-plasma-gun crushing-limb";

const GAINED: Record<string, Record<string, unknown>> = {
  specialist: { repeatable: true },
  "healing-touch": { paysForScene: true },
  ...byKey(NEED_CORE.split(" "), () => ({ needsCore: true })),
  ...byKey(NATURAL.split(" "), () => ({ natural: true })),
  "atmospheric-hull": { maxClass: "frigate" },
  "fighter-bay": { bay: "fighter" },
  "frigate-bay": { bay: "frigate" },
};

/** It runs whenever an item is loaded, so nothing has to be saved. An update that names no entry is left alone. */
export function withGainedFields<Given extends object>(source: Given): Given {
  const system: Record<string, unknown> = Object(Reflect.get(source, "system"));
  for (const [key, value] of Object.entries(GAINED[String(system.slug)] ?? {})) system[key] ??= value;
  return source;
}
