import { hasParticulates, PARTICULATES_FLAG } from "../../foundry/map/situation.js";
import { inform } from "../../foundry/notify.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { update } from "../../state/documents.js";
import { mustBeGm } from "../../state/guards.js";

/** Switches anti-laser particulates for the scene in view, and returns whether they are now on. */
export async function toggleParticulates(): Promise<boolean> {
  mustBeGm();
  const { scene } = canvas;
  if (!scene) throw new Refusal("noScene");
  await update(scene, { [PARTICULATES_FLAG]: !hasParticulates(scene) });
  inform(t(hasParticulates(scene) ? "Party.particulatesOn" : "Party.particulatesOff"));
  return hasParticulates(scene);
}
