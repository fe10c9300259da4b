/** Minesweeper. A cell is (x, y), from (0, 0) at the top left, and boards go row by row. */

export type {
  Click,
  Hint,
  Metrics,
  Move,
  Rect,
  Results,
  Reveal,
  ReviewedMove,
  Verdict,
} from "../wasm/library.js";
export * from "./best-times.js";
export { autoplay, Cell, type Effort, Layout, Position } from "./boards.js";
export * from "./game.js";
export * from "./rules.js";
export * from "./statistics.js";
