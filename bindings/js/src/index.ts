/**
 * The rules of Mastermind, Minesweeper and match-3 worlds, with their solvers.
 *
 * ```js
 * import init, { match3 } from "juegos";
 * await init();
 * const level = new match3.Level({ name: "a", rows: 7, columns: 8, minScore: 9000, maxMoves: 9 });
 * new match3.Game(level, 5n).view();
 * ```
 *
 * @module
 */

export * as mastermind from "./mastermind/index.js";
export * as match3 from "./match3/index.js";
export * as minesweeper from "./minesweeper/index.js";

export * from "./common/core.js";
export { JuegosError, language, setLanguage } from "./common/messages.js";
export type { Language, Mistake, Status } from "./common/messages.js";
export { init as default, init } from "./module.js";
