import type { AnyActor, AnyItem } from "../../data/lookup.js";

type Path = "notes" | "gmNotes" | "description";

export async function editorOf(document: AnyActor | AnyItem, path: Path) {
  const source = String(foundry.utils.getProperty(document.system, path));
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: document.getRollData(),
  });
  // The raw text holds the secrets, so only an owner's page gets it.
  return { name: `system.${path}`, source: document.isOwner ? source : "", html, uuid: document.uuid };
}

export const notesContext = async (actor: AnyActor) => ({
  notes: await editorOf(actor, "notes"),
  gmNotes: game.user.isGM && (await editorOf(actor, "gmNotes")),
});
