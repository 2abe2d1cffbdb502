/** What each button of an actor's sheet does, and how each control that has no name is saved. */

import type { AnyActor } from "../data/lookup.js";
import { FEATURES } from "../features/index.js";
import { gather } from "../ui/feature.js";
import type { Handlers, Savers } from "../ui/handlers.js";
import { SHARED_HANDLERS } from "./shared-handlers.js";

export const ACTOR_HANDLERS = { ...SHARED_HANDLERS, ...gather(FEATURES, "sheetActions") } satisfies Handlers<AnyActor>;

export const ACTOR_SAVERS = gather(FEATURES, "sheetSavers") satisfies Savers<AnyActor>;
