import { type AnyActor, isPerson, type Person } from "../../data/lookup.js";
import { type Figure, figureOf, targetedFriends } from "../../foundry/map/tokens.js";
import { actorOf } from "../../state/arguments.js";
import { asPerson } from "../../state/guards.js";
import type { ModeOption } from "../../state/post.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { whom } from "../../ui/whom.js";
import { firstAid, stabilise, treatFrailty } from "./actions.js";

const dialogs = () => import("./dialogs.js");

/** Treats the user's target, or else someone they pick. */
async function tend(
  actor: AnyActor,
  suits: (patient: AnyActor) => boolean,
  treat: (healer: Person, patient: Figure) => unknown,
): Promise<unknown> {
  const friends = targetedFriends(actor).filter((figure) => isPerson(figure.actor));
  const [only, second] = friends;
  // Someone who is plainly meant is told why they cannot be treated.
  const [patient] = only && !second ? [only] : await whom({ role: "targets", suits, one: true }, friends);
  return treat(asPerson(actor), patient);
}

export const medicineFeature = {
  sheetActions: {
    firstAid: (actor) => tend(actor, isPerson, firstAid),
    treat: (actor) => tend(actor, ({ statuses }) => statuses.has("frail"), treatFrailty),
    stabilise: async (actor, _key, event) =>
      tend(
        actor,
        ({ system }) => system.condition === "dying",
        wantsDialog(event) ? (await dialogs()).stabiliseDialog : stabilise,
      ),
  },
  api: {
    firstAid: (healer: unknown, patient: unknown, options: ModeOption = {}) =>
      firstAid(asPerson(actorOf(healer)), figureOf(patient), options),
    stabilise: (healer: unknown, patient: unknown, options: Parameters<typeof stabilise>[2] = {}) =>
      stabilise(asPerson(actorOf(healer)), figureOf(patient), options),
  },
} satisfies Feature;
