export * from "../features/attacks/dialogs.js";
export * from "../features/morale/dialogs.js";
export { confirm } from "./form-dialog.js";
export * from "../features/inventory/dialogs.js";
export * from "../features/damage/dialogs.js";
export * from "../features/editing/dialogs.js";
export * from "../features/throws/dialogs.js";
