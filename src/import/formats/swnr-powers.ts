/** swnr's powers and features, as techniques, foci or abilities. */

import { isOneOf } from "../../rules/keys.js";
import { clamp } from "../../rules/modifiers.js";
import { SAVES } from "../../rules/saves.js";
import { DISCIPLINES, MAX_SKILL_LEVEL } from "../../rules/skills.js";
import { USE_PERIODS } from "../../rules/time.js";
import { addAbility } from "../shared/abilities.js";
import { guess } from "../shared/guesses.js";
import { type ActorRecord, type Data, type ItemRecord, keep } from "../shared/record.js";
import { type Uses, usesOf } from "../shared/uses.js";
import { at, countAt, listAt, peekAt, textAt } from "../shared/values.js";
import { safeFormula } from "../shared/weapons.js";

export interface Described {
  name: string;
  system: unknown;
  description: string;
}

const COMMITS = new Map([
  ["scene", "scene"],
  ["day", "day"],
  ["commit", "held"],
]);

const costOf = (system: unknown, type: string): Data | undefined =>
  listAt(system, "consumptions").find((cost) => cost.type === type);

/** Keeps the costs that a power has beside those that were converted, such as a spell's slot. */
function keepCosts(record: ActorRecord, { name, system }: Described, converted: readonly (Data | undefined)[]): void {
  for (const cost of listAt(system, "consumptions")) {
    if (converted.includes(cost) || cost.type === "none") continue;
    const parts = ["type", "resourceName", "subResource", "usesCost", "cadence"].map((key) => textAt(cost, key));
    keep(record, name, parts.filter(Boolean).join(" "));
  }
}

/** A power's own count of uses, where it comes back each scene or day. */
function countedUses(system: unknown): { cost?: Data; uses?: Uses & { spent: number } } {
  const cost = costOf(system, "uses");
  if (!cost || !isOneOf(USE_PERIODS, cost.cadence)) return {};
  const each = Math.max(1, countAt(cost, "usesCost", 1));
  const stated = countAt(cost, "uses.max", 1);
  const [max = 0, left = 0] = [stated, countAt(cost, "uses.value", stated)].map((count) => Math.floor(count / each));
  const uses = usesOf(cost.cadence, max);
  return { cost, uses: { ...uses, spent: clamp(max - left, 0, uses.max) } };
}

const saveOf = (system: unknown): string => SAVES.find((key) => key === at(system, "save")) ?? "";

function technique(record: ActorRecord, source: Described): void {
  const { name, system, description } = source;
  const discipline = DISCIPLINES.find((key) => key === textAt(system, "source").toLowerCase());
  const effort = costOf(system, "poolResource");
  const strain = costOf(system, "systemStrain");
  const { cost, uses } = countedUses(system);
  const dice = safeFormula(textAt(system, "roll")) ?? "";
  if (!dice) keep(record, name, textAt(system, "roll"));
  const item: ItemRecord = {
    name,
    type: "technique",
    description,
    system: {
      discipline,
      level: clamp(countAt(system, "level", 1), 0, MAX_SKILL_LEVEL),
      commit: COMMITS.get(textAt(effort, "cadence")) ?? (Array.isArray(at(system, "consumptions")) ? "none" : "scene"),
      strain: countAt(strain, "usesCost"),
      dice,
      deals: dice ? (discipline === "biopsionics" ? "healing" : "damage") : "nothing",
      save: saveOf(system),
      ...(uses && { uses }),
    },
  };
  record.items.push(item);
  keepCosts(record, source, [effort, strain, cost]);
  if (discipline) return;
  guess(record, "discipline", "metapsionics", item);
  keep(record, name, textAt(system, "source"));
}

/** The roll of any other power may be damage, healing or neither, so it is left for the notes. */
export function power(record: ActorRecord, source: Described): void {
  const { name, system, description } = source;
  const isPsychic = (peekAt(system, "subType") || "psychic") === "psychic";
  if (isPsychic && isOneOf(["character", "npc"], record.type)) return technique(record, source);
  const { cost, uses } = countedUses(system);
  addAbility(record, { name, description, uses, isPower: true, system: { save: saveOf(system) } });
  keepCosts(record, source, [cost]);
}

export const feature = (record: ActorRecord, { name, description }: Described): void =>
  addAbility(record, { name, description });

/** Only a character can have a focus. */
export function focus(record: ActorRecord, source: Described): void {
  const { name, system, description } = source;
  const isFocus = (textAt(system, "type") || "focus") === "focus";
  if (!isFocus || record.type !== "character") return feature(record, source);
  record.items.push({
    name,
    type: "focus",
    description,
    system: { slug: name.toLowerCase().replace(/\W+/g, "-"), level: clamp(countAt(system, "level", 1), 1, 2) },
  });
}
