import type { AnyActor } from "../../data/lookup.js";
import { throwDialog } from "./dialogs.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { rollThrow } from "./actions.js";
import { throwFor } from "./plan.js";

export async function clickThrow(actor: AnyActor, key: string, dialog: boolean): Promise<unknown> {
  return (dialog ? throwDialog : rollThrow)(figureOf(actor), throwFor(actor, key));
}
