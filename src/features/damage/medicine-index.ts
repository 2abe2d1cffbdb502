import { isPerson } from "../../data/lookup.js";
import { firstAid, stabilise, treatFrailty } from "./medicine.js";
import { tend } from "./medicine-clicks.js";
import { stabiliseDialog } from "./medicine-dialogs.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { actorOf } from "../../state/arguments.js";
import { asPerson } from "../../state/guards.js";
import type { ModeOption } from "../../state/post.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";

export const medicineFeature = {
  sheetActions: {
    firstAid: (actor) => tend(actor, isPerson, firstAid),
    treat: (actor) => tend(actor, ({ statuses }) => statuses.has("frail"), treatFrailty),
    stabilise: (actor, _key, event) =>
      tend(actor, ({ system }) => system.condition === "dying", wantsDialog(event) ? stabiliseDialog : stabilise),
  },
  api: {
    firstAid: (healer: unknown, patient: unknown, options: ModeOption = {}) =>
      firstAid(asPerson(actorOf(healer)), figureOf(patient), options),
    stabilise: (healer: unknown, patient: unknown, options: Parameters<typeof stabilise>[2] = {}) =>
      stabilise(asPerson(actorOf(healer)), figureOf(patient), options),
  },
} satisfies Feature;
