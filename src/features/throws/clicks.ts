import type { AnyActor } from "../../data/lookup.js";
import { lazy } from "../../foundry/lazy.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { rollThrow } from "./actions.js";
import { throwFor } from "./plan.js";

const { throwDialog } = lazy(() => import("./dialogs.js"));

export async function clickThrow(actor: AnyActor, key: string, dialog: boolean): Promise<unknown> {
  return (dialog ? throwDialog : rollThrow)(figureOf(actor), throwFor(actor, key));
}
