import type { AnyItem } from "../lookup.js";
import { isSame } from "../patch.js";

/** The one answer to "is this the same item?". */

/** What a stack's count is made of. */
const COUNT = ["quantity", "counted", "typed", "outgoing"];
/** How one holder keeps an item. */
const KEEPING = ["readied", "bursting", "mount.stored", "ammo.fired", "ammo.burstFired"];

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
