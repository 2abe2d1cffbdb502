import type { AnyActor, AnyItem } from "../../data/lookup.js";
import { characterView } from "./character.js";
import { editorSection } from "./common.js";
import { craftView } from "./craft.js";
import { itemView } from "./item.js";
import { npcView } from "./npc.js";
import type { Panel, SheetView } from "./types.js";

const LONG_LIST = 8;

const isLong = (panel: Panel): boolean =>
  panel.flat().flatMap(({ rows = [] }) => rows.filter(({ itemId }) => itemId)).length > LONG_LIST;

async function ownView(subject: AnyActor | AnyItem, editing: boolean): Promise<SheetView> {
  const { name, img, type, documentName } = subject;
  const subtitle = game.i18n.localize(`TYPES.${documentName}.${type}`);
  if (subject.limited) return { editing: false, limited: true, header: { name, img, subtitle }, panels: {} };
  const notes = await editorSection(subject);
  if (!(subject instanceof Actor)) return itemView(subject, editing, notes);
  if (subject.type === "character") return characterView(subject, editing, notes);
  return subject.type === "npc" ? npcView(subject, editing, notes) : craftView(subject, editing, notes);
}

export async function viewOf(subject: AnyActor | AnyItem, editing: boolean): Promise<SheetView> {
  const view = await ownView(subject, editing);
  return {
    ...view,
    longLists: Object.fromEntries(Object.entries(view.panels).map(([id, panel]) => [id, isLong(panel)])),
  };
}
