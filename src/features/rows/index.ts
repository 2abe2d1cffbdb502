export { APPLY_ACTIONS, applyChosen, newTargets, type RowAction } from "./actions.js";
export { applyDamage, undoDamage, undoRows } from "./apply.js";
export { riderLines, rolledLabel } from "./arithmetic.js";
export { mustBeAbleToTake, mustReachOwners, needOf } from "./checks.js";
export { applicableRows, type ApplyOptions, hitFor, isOwned, unsavedRows } from "./state.js";
export {
  consequenceBlocks,
  lineSaveButton,
  resolutionOf,
  rowEntry,
  saveAllBlock,
  takeBackTool,
  undoAllButton,
  watchedRows,
  wholeCardBlocks,
} from "./view.js";

/** The rows of a card: what each target's owner sees, applies and undoes. It declares nothing of its own. */
