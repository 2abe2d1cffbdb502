export { board, isStopped } from "./board.js";
export { hasPlunder, plunder } from "./plunder.js";
