import { packDocuments } from "../../data/lookup.js";
import { Refusal } from "../../rules/refusal.js";
import { SYSTEM_ID } from "../system.js";

// The maps that come with the system.

export type Square = [column: number, row: number];

export interface MapData {
  _id: string;
  name: string;
  grid: { size: number };
  walls: object[];
  flags: Record<string, { key?: string; lock?: Square[]; posts?: Square[] } | undefined>;
}

/** They are taken from the compendium, because only there has a v14 server given them the shape that keeps a picture. */
export async function shippedMaps(): Promise<MapData[]> {
  const documents: unknown[] = await packDocuments("maps");
  return documents
    .filter((one) => one instanceof Adventure)
    .flatMap((adventure): unknown[] => [...adventure.toObject().scenes]) as MapData[];
}

export async function shippedMap(key: string): Promise<MapData> {
  const found = (await shippedMaps()).find(({ flags }) => flags[SYSTEM_ID]?.key === key);
  if (!found) throw new Refusal("noMap");
  return found;
}
