import { type AnyActor, itemsOf, type Person } from "../../data/lookup.js";
import { nameOf, targetOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { FIRST_AID, type MedicalAid, stabiliseTarget, SURGERY_TARGET } from "../../rules/people.js";
import { Refusal } from "../../rules/refusal.js";
import { BLANK_THROW, type ThrowSpec } from "../../rules/throw-spec.js";
import type { CardOf } from "../../state/card.js";
import type { Draft } from "../../state/draft.js";
import { mustOwn } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { postWithCost } from "../../state/post.js";
import { mustReachOwners } from "../rows/index.js";
import { planThrow, rollThrow, throwCard, type ThrowOrSaveCard } from "../throws/index.js";
import { postPayload } from "./actions.js";

const carried = (healer: Person, role: MedicalAid) =>
  itemsOf(healer, "gear").find(({ system }) => system.role === role && system.quantity > 0);

/** What the healer has to work with, best first. */
export const aidsOf = (healer: Person): MedicalAid[] => [
  ...(["traumaPatch", "medkit"] as const).filter((aid) => carried(healer, aid)),
  "none",
];

function healThrow(healer: Person, target: number): ThrowSpec {
  const dexterous = healer.type === "character" && healer.system.dms.dex > healer.system.dms.int;
  return { ...BLANK_THROW, skill: "heal", characteristic: dexterous ? "dex" : "int", target };
}

export function stabiliseThrow(healer: Person, patient: Figure, aid: MedicalAid): ThrowSpec {
  const { actor } = patient;
  if (actor.type !== "character" || actor.system.condition !== "dying")
    throw new Refusal("notDying", { name: nameOf(patient) });
  return healThrow(healer, stabiliseTarget(aid, actor.system.dying.rounds));
}

export type StabiliseOptions = ModeOption & { aid?: MedicalAid };

export async function stabilise(healer: Person, patient: Figure, options: StabiliseOptions): Promise<ThrowOrSaveCard> {
  const { aid = aidsOf(healer)[0] ?? "none", mode } = options;
  if (healer === patient.actor) throw new Refusal("stabiliseSelf");
  mustReachOwners([patient], options.mode);
  const cost = (draft: Draft) => {
    if (!aidsOf(healer).includes(aid)) throw new Refusal("noSuchAid", { name: nameOf(healer) });
    const patch = aid === "traumaPatch" && carried(healer, aid);
    if (patch) draft.spend(patch, 1);
  };
  const stakes = { occasion: "stabilise" as const, targets: [targetOf(patient)], payload: { stabilises: true } };
  return postWithCost<AnyActor, "throw" | "save">(healer, cost, () =>
    throwCard(planThrow(figureOf(healer), stabiliseThrow(healer, patient, aid)), { mode, stakes }),
  );
}

/** The Heal throw that ends Frail early. */
export function treatFrailty(healer: Person, patient: Figure, { mode }: ModeOption): Promise<ThrowOrSaveCard> {
  if (!patient.actor.statuses.has("frail")) throw new Refusal("notFrail", { name: nameOf(patient) });
  mustReachOwners([patient], mode);
  const stakes = { occasion: "treat" as const, targets: [targetOf(patient)], payload: { cures: "frail" } };
  return rollThrow(figureOf(healer), { ...BLANK_THROW, skill: "heal", target: SURGERY_TARGET }, { mode, stakes });
}

export function firstAid(healer: Person, patient: Figure, { mode }: ModeOption): Promise<CardOf<"effect">> {
  mustOwn(healer);

  return postPayload({
    occasion: "firstAid",
    speaker: figureOf(healer),
    targets: [patient],
    mode,
    modifiers: healer.system.throwModifiers({ skill: "heal", characteristic: "" }).slice(0, 1),
    payload: { deals: "healing", formula: FIRST_AID.dice, strain: FIRST_AID.strain },
  });
}
