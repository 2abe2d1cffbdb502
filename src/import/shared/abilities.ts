import { guess } from "./guesses.js";
import type { ActorRecord, Data, ItemRecord } from "./record.js";
import { type Uses, usesIn, withoutUses } from "./uses.js";

interface AbilityFacts {
  name: string;
  description: string;
  /** Given only where the source has a field for them. */
  uses?: Uses | undefined;
  /** A power or a spell is something that one does. Anything else is something that one has. */
  isPower?: boolean;
  system?: Data;
}

/** Uses beside a name are the ability's. Those inside a text may be about a part of it, so they are a guess. */
export function addAbility(record: ActorRecord, { name, description, uses, isPower, system }: AbilityFacts): void {
  const bare = withoutUses(name);
  const named = uses || bare === name.trim() ? null : usesIn(name);
  const stated = uses ?? named;
  const ability: ItemRecord = {
    name: named ? bare : name,
    nameKey: "ability",
    type: "ability",
    description,
    system: { ...system, action: isPower ? "main" : "passive", ...(stated && { uses: stated }) },
  };
  record.items.push(ability);
  const mentioned = stated ? null : usesIn(`${name}\n${description}`);
  if (mentioned) guess(record, mentioned.per === "scene" ? "usesPerScene" : "usesPerDay", mentioned.max, ability);
}
