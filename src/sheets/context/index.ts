import type { AnyActor, AnyItem } from "../../data/lookup.js";
import { fetched } from "../../foundry/lazy.js";
import { identityOf } from "./header.js";
import type { Parts } from "./types.js";

const PARTS = {
  character: async () => (await fetched(import("./character/index.js"))).CHARACTER_PARTS,
  npc: async () => (await fetched(import("./npc.js"))).NPC_PARTS,
  vehicle: async () => (await fetched(import("./craft/index.js"))).VEHICLE_PARTS,
  starship: async () => (await fetched(import("./craft/index.js"))).STARSHIP_PARTS,
  item: async () => (await fetched(import("./item.js"))).ITEM_PARTS,
};

const limitedHeader = (subject: AnyActor | AnyItem) =>
  identityOf(subject, game.i18n.localize(`TYPES.${subject.documentName}.${subject.type}`));

/** The context of one part of a sheet. */
export async function contextOf(subject: AnyActor | AnyItem, part: string, editing: boolean): Promise<object> {
  if (subject.limited) return limitedHeader(subject);
  const parts = (await PARTS[subject instanceof Actor ? subject.type : "item"]()) as Parts<AnyActor | AnyItem>;
  return { editing, ...(await parts[part]?.(subject, editing)) };
}
