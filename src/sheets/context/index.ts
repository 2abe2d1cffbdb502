import type { AnyActor, AnyItem } from "../../data/lookup.js";
import { CHARACTER_PARTS } from "./character/index.js";
import { STARSHIP_PARTS, VEHICLE_PARTS } from "./craft/index.js";
import { identityOf } from "./header.js";
import { ITEM_PARTS } from "./item.js";
import { NPC_PARTS } from "./npc.js";
import type { Parts } from "./types.js";

const PARTS = {
  character: CHARACTER_PARTS,
  npc: NPC_PARTS,
  vehicle: VEHICLE_PARTS,
  starship: STARSHIP_PARTS,
  item: ITEM_PARTS,
};

const limitedHeader = (subject: AnyActor | AnyItem) =>
  identityOf(subject, game.i18n.localize(`TYPES.${subject.documentName}.${subject.type}`));

/** The context of one part of a sheet. */
export async function contextOf(subject: AnyActor | AnyItem, part: string, editing: boolean): Promise<object> {
  if (subject.limited) return limitedHeader(subject);
  const parts = PARTS[subject instanceof Actor ? subject.type : "item"] as Parts<AnyActor | AnyItem>;
  return { editing, ...(await parts[part]?.(subject, editing)) };
}
