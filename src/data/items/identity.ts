/** The one answer to "is this the same item?". */

import { effectChanges } from "../../foundry/compat.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { hashOf } from "../../rules/hash.js";
import type { AnyItem, Stack } from "../lookup.js";
import { isSame } from "../patch.js";

/** What a stack's count is made of. */
const COUNT = ["quantity", "counted", "typed", "outgoing"];
/** How one holder keeps an item. */
const KEEPING = ["readied", "bursting", "mount.stored", "ammo.fired", "ammo.burstFired"];

/** What differs between two stacks that are still the same thing, even in two languages. */
const WORDING_AND_WEAR = ["slug", "description", "used"];

const isOurs = (pack: string | null): boolean => pack?.startsWith(`${SYSTEM_ID}.`) ?? false;

/** A translation renames the compendiums' indexes too. */
const isStockName = (name: string): boolean =>
  game.packs.some((pack) => isOurs(pack.collection) && pack.index.some((entry) => entry.name === name));

/** The item in the directory or a compendium that this one is, or that it was copied from under the same name. */
function originalOf(item: AnyItem): AnyItem | undefined {
  if (item.pack && !item.actor) return item;
  const world = game.items.contents as AnyItem[];
  const isLike = ({ type, name, system }: AnyItem) =>
    type === item.type && name === item.name && system.slug === item.system.slug;
  return world.includes(item) ? item : world.find(isLike);
}

/**
 * Names the entry that an item stands for, whatever it is called now. Each copy keeps it as its `slug`. What a GM has
 * made, or has copied from ours and renamed, is an entry of its own.
 */
export function entryKey(item: AnyItem): string {
  const [original, { slug, description }] = [originalOf(item), item.system];
  const isOwn = original && !isOurs(original.pack) && !(slug && isStockName(original.name));
  return (isOwn && original.id) || slug || hashOf(item.name + description);
}

export const isSameEntry = (a: AnyItem, b: AnyItem): boolean => a.type === b.type && entryKey(a) === entryKey(b);

/** Whether `b` can join the stack `a`. A gun has rounds of its own, and armour is worn singly. */
export function stacksWith(a: Stack, b: Stack): boolean {
  // Joining loses the newcomer's text, which only a compendium has another copy of.
  if (!b.pack && b.system.description !== "" && b.system.description !== a.system.description) return false;
  const effectsOf = ({ effects }: Stack) => effects.map((effect) => [effect.disabled, effectChanges(effect)]);
  const stackable = a.type === "weapon" ? a.system.isExpendable : a.type !== "armor";
  const ignored = [...COUNT, ...KEEPING, ...WORDING_AND_WEAR];
  return (
    stackable && isSameEntry(a, b) && isSameBut(ignored, a._source, b._source) && isSame(effectsOf(a), effectsOf(b))
  );
}

interface Source {
  name: string;
  system: object;
}

function valuesIn(data: unknown, path = ""): [path: string, value: unknown][] {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return [[path, data]];
  return Object.entries(data).flatMap(([key, value]) => valuesIn(value, path ? `${path}.${key}` : key));
}

function isSameBut(ignored: readonly string[], a: Source, b: Source): boolean {
  const counts = ([path]: [string, unknown]) => !ignored.some((one) => path === one || path.startsWith(`${one}.`));
  const valuesOf = ({ system }: Source) =>
    valuesIn(system)
      .filter(counts)
      .map((entry) => JSON.stringify(entry))
      .sort();
  return isSame(valuesOf(a), valuesOf(b));
}

/** Whether an item has been neither edited nor used since a copy of it was made. */
export const isUnchanged = (item: AnyItem, copy: Source): boolean =>
  item.name === copy.name && isSameBut([...COUNT, ...KEEPING], item._source, copy);

/** A second copy of a focus would give its perks twice. */
export const mayDuplicate = ({ type }: AnyItem): boolean => type !== "focus" && type !== "background";
