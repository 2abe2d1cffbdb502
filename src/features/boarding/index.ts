export { board, isStopped } from "./board.js";
export { plunder } from "./plunder.js";
