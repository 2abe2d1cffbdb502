import type { AnyActor } from "../data/lookup.js";
import type { Draft } from "./draft.js";
import { patchOf } from "./edits.js";

/** A copy of an actor, which is never stored, with the fields and the new items of a draft. */
export function foreseen<Of extends AnyActor>({ actor, change: { edits, items } }: Draft<Of>): Of {
  const data = actor.toObject();
  for (const edit of edits) {
    const holder = edit.item ? data.items.find(({ _id }) => _id === edit.item) : data;
    if (holder) foundry.utils.setProperty(holder, edit.path, patchOf([edit])[edit.path]);
  }
  data.items.push(...items.flatMap((item) => (item.presence === "added" ? [JSON.parse(item.data)] : [])));
  return new Actor.implementation(data) as Of;
}
