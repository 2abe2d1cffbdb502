/** The one answer to "is this the same item?". */

import { effectChanges } from "../../foundry/compat.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { hashOf } from "../../rules/hash.js";
import type { AnyItem, Stack } from "../lookup.js";
import { isSame } from "../patch.js";

/** What a stack's count is made of. */
const COUNT = ["quantity", "counted", "typed"];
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
  const original = originalOf(item);
  const { slug, description } = item.system;
  const isOwn = original && !isOurs(original.pack) && !(slug && isStockName(original.name));
  return (isOwn && original.id) || slug || hashOf(item.name + description);
}

export const isSameEntry = (a: AnyItem, b: AnyItem): boolean => a.type === b.type && entryKey(a) === entryKey(b);

/** Whether `b` can join the stack `a`. A gun has rounds of its own, and armour is worn singly. */
export function stacksWith(a: Stack, b: Stack): boolean {
  // Joining loses the newcomer's text, which only a compendium has another copy of.
  if (!b.pack && b.system.description !== "" && markupOf(b.system.description) !== markupOf(a.system.description))
    return false;
  const effectsOf = ({ effects }: Stack) => effects.map((effect) => [effect.disabled, effectChanges(effect)]);
  const stackable = a.type === "weapon" ? a.system.isExpendable : a.type !== "armor";
  const ignored = [...COUNT, ...KEEPING, ...WORDING_AND_WEAR];
  return (
    stackable &&
    isSameEntry(a, b) &&
    valuesOf(a._source, ignored) === valuesOf(b._source, ignored) &&
    isSame(effectsOf(a), effectsOf(b))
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

/** Foundry and the build escape some characters differently, so text is compared as a browser reads it. */
const markupOf = (html: string): string =>
  /[&<>]/.test(html) ? new DOMParser().parseFromString(html, "text/html").body.innerHTML : html;

/** Empty values are left out, so that a field that a later format adds does not change a fingerprint. */
function valuesOf({ system }: Source, ignored: readonly string[]): string {
  const counts = (path: string) => !ignored.some((one) => path === one || path.startsWith(`${one}.`));
  return valuesIn(system)
    .filter(([path, value]) => counts(path) && (Array.isArray(value) ? value.length > 0 : value))
    .map(([path, value]) => JSON.stringify([path, path === "description" ? markupOf(String(value)) : value]))
    .sort()
    .join();
}

/** Changes when an item is edited or used, but not with its quantity or how it is carried. */
export const fingerprint = (item: Source, id = ""): string =>
  hashOf(id + item.name + valuesOf(item, [...COUNT, ...KEEPING]));

/** A second copy of a focus would give its perks twice. */
export const mayDuplicate = ({ type }: AnyItem): boolean => type !== "focus" && type !== "background";
