import { hasParticulates, PARTICULATES_FLAG } from "../../foundry/map/situation.js";
import { Refusal } from "../../rules/refusal.js";
import { update } from "../../state/documents.js";
import { mustBeGm } from "../../state/guards.js";

/** Switches anti-laser particulates for the scene in view, and returns whether they are now on. */
export async function toggleParticulates(): Promise<boolean> {
  mustBeGm();
  const { scene } = canvas;
  if (!scene) throw new Refusal("noScene");
  await update(scene, { [PARTICULATES_FLAG]: !hasParticulates(scene) });
  return hasParticulates(scene);
}
