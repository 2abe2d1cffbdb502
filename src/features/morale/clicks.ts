import { moraleDialog } from "./dialogs.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { morale } from "./actions.js";

export const clickMorale = (figures: readonly Figure[], dialog: boolean): Promise<unknown> =>
  (dialog ? moraleDialog : morale)(figures);
