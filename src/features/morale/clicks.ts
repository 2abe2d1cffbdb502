import { lazy } from "../../foundry/lazy.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { morale } from "./actions.js";

const { moraleDialog } = lazy(() => import("./dialogs.js"));

export const clickMorale = (figures: readonly Figure[], dialog: boolean): Promise<unknown> =>
  (dialog ? moraleDialog : morale)(figures);
