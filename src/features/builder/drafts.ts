import type { Face } from "../../foundry/faces.js";
import { saveSetting, setting } from "../../foundry/settings.js";
import type { RoleKey } from "../../rules/building/advice.js";
import type { Scale } from "../../rules/characteristics.js";
import type { BuildDraft } from "./session.js";

export interface SavedDraft extends BuildDraft {
  scale: Scale;
  name: string;
  goal: string;
  face?: Face;
  /** What they want to be good at. Blank is no preference, and undefined is not asked yet. */
  role?: RoleKey | "" | undefined;
}

const all = (): Record<string, SavedDraft | undefined> => foundry.utils.deepClone({ ...setting("drafts") });

/** Drafts stay in the user's browser, so closing the window loses no choice and no roll. */
export const loadDraft = (key: string): SavedDraft =>
  all()[key] ?? { answers: [], dice: {}, scale: setting("scale"), name: "", goal: "" };

export const saveDraft = (key: string, draft: SavedDraft | undefined): Promise<unknown> =>
  saveSetting("drafts", { ...all(), [key]: foundry.utils.deepClone(draft) });
