/** What our own entries have gained since format 1, for the copies that were made before. */

import { byKey } from "../../rules/keys.js";
import type { Perk } from "../../rules/perks.js";
import { partOf, type Source } from "./source.js";

const NEED_CORE =
  "effortless-healing cleanse distant-touch borrow-senses reach-machines light-touch silent-speech short-hop";

const NATURAL =
  "bite talons claws horns jaws teeth-and-talons built-in-laser loading-arm stun-prod built-in-plasma-gun crushing-limb";

/** By type and entry. */
const GAINED: Record<string, Record<string, Record<string, unknown>>> = {
  focus: {
    specialist: { repeatable: true },
    authority: { uses: { per: "day" } },
    ...byKey(["ace-pilot", "lucky", "mechanic", "hard-to-kill"], () => ({ uses: { per: "day" }, usesFrom: 2 })),
  },
  technique: {
    "healing-touch": { paysForScene: true },
    ...byKey(NEED_CORE.split(" "), () => ({ needsCore: true })),
    ...byKey(["stop-blow", "false-start"], () => ({ uses: { per: "day" } })),
  },
  weapon: byKey(NATURAL.split(" "), () => ({ natural: true })),
  fitting: {
    "atmospheric-hull": { maxClass: "frigate" },
    "fighter-bay": { bay: "fighter" },
    "frigate-bay": { bay: "frigate" },
    ...Object.fromEntries(
      [2, 3, 4, 5, 6].map((jumpRating) => [`jump-drive-${jumpRating}`, { voyage: { jumpRating } }]),
    ),
    "navigation-computer": { voyage: { jumpDm: 2 } },
    "fuel-bunker": { voyage: { fuel: 1 } },
    "fuel-scoops": { voyage: { scoops: true } },
    "extended-stores": { voyage: { stores: true } },
    "hydroponic-garden": { voyage: { food: true } },
  },
};

const GAINED_PERKS: Record<string, Partial<Perk>[]> = {
  alert: [{ kind: "executionImmune" }],
  assassin: [{ kind: "executionPointBlank" }],
  sniper: [
    { kind: "executionSave", level: 2, value: -4, skill: "shoot" },
    { kind: "executionDouble", level: 2, skill: "shoot" },
  ],
};

/** An update that names no entry is left alone. */
export function addGainedFields(source: Source): void {
  const system = partOf(source, "system");
  const slug = String(system.slug);
  const { perks, traits } = system;
  // Only format 1 lacks `uses` and `hitBonus`, so a perk or a trait that is removed later stays removed.
  if (Object.hasOwn(GAINED_PERKS, slug) && Array.isArray(perks) && !system.uses)
    Object.assign(system, structuredClone({ perks: [...perks, ...(GAINED_PERKS[slug] ?? [])], uses: {} }));
  if (slug === "coilgun-turret" && Array.isArray(traits) && !("hitBonus" in system))
    Object.assign(system, { traits: [...traits, "turret"], hitBonus: 0 });
  for (const [key, value] of Object.entries(GAINED[String(source.type)]?.[slug] ?? {}))
    system[key] ??= structuredClone(value);
}
