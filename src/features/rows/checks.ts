/** What can stand in the way of a row. Each check runs before its card is paid for, and again when it is applied. */

import type { Payload, Target } from "../../data/card-fields.js";
import { type AnyActor, isCraft, isDead } from "../../data/lookup.js";
import type { RollMode } from "../../foundry/compat.js";
import { knowsNumbers } from "../../foundry/map/knowledge.js";
import { nameOf } from "../../foundry/map/names.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { asPerson } from "../../state/guards.js";
import type { PatientNeed } from "../../state/rows.js";

const NEEDS: Record<string, PatientNeed> = {
  firstAid: "stable",
  use: "stable",
  technique: "living",
  ability: "livingOrCraft",
};

export const needOf = (occasion: string, { deals, stabilises }: Partial<Payload>): PatientNeed =>
  deals === "healing" || stabilises ? (NEEDS[occasion] ?? "anyone") : "anyone";

/** Dying of the same fall as when the card was rolled, or dead only of the rounds that have passed since. */
export function canBeStabilised(
  { system: { condition, receipts, tallies }, statuses }: AnyActor,
  { dyingAt }: Target,
): boolean {
  const since = tallies.of("hp").counted.filter(({ key }) => dyingAt > 0 && (receipts.get(key)?.order ?? 0) >= dyingAt);
  if (condition === "dying") return since.every(({ after }) => after === 0);
  return condition === "dead" && dyingAt > 0 && since.length === 0 && !statuses.has("frail");
}

export function mustBeAbleToTake(actor: AnyActor, needs: PatientNeed, strain: number): void {
  const name = nameOf(actor);
  if (needs !== "anyone" && !(needs === "livingOrCraft" && isCraft(actor))) {
    const { system } = asPerson(actor);
    if (isDead(actor)) throw new Refusal("deadPatient", { name });
    if (needs === "stable" && system.condition === "dying") throw new Refusal("dyingPatient", { name });
  }
  if (actor.type === "character" && strain > 0 && actor.system.strain.value + strain > actor.system.maxStrain)
    throw new Refusal("tooMuchStrain", {
      name,
      max: knowsNumbers(actor.uuid) ? actor.system.maxStrain : t("Card.theLimit"),
    });
}

/** Only its author sees a card that is rolled to oneself, so nobody else could apply it. */
export function mustReachOwners(targets: readonly Figure[], mode: RollMode): void {
  const stranger = mode === "self" && targets.find(({ actor }) => !actor.isOwner);
  if (stranger) throw new Refusal("selfOnly", { name: nameOf(stranger) });
}
