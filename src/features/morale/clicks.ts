import type { Figure } from "../../foundry/map/tokens.js";
import { morale } from "./actions.js";

export const clickMorale = async (figures: readonly Figure[], dialog: boolean): Promise<unknown> =>
  (dialog ? (await import("./dialogs.js")).moraleDialog : morale)(figures);
