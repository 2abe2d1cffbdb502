import type { AnyActor } from "../../../data/lookup.js";
import { torchDialog } from "./dialogs.js";
import { Refusal } from "../../../rules/refusal.js";
import { useTechnique } from "./actions.js";

export async function clickTechnique(technique: Item.OfType<"technique">): Promise<unknown> {
  try {
    return await useTechnique(technique);
  } catch (error) {
    const psychic: AnyActor | null = technique.actor as AnyActor | null;
    const drained = error instanceof Refusal && error.reason === "noEffort";
    if (!drained || psychic?.type !== "character" || !psychic.system.isPsychic) throw error;
    return (await torchDialog(psychic)) && useTechnique(technique);
  }
}
