/** Mastermind with numbers. A code is a `bigint`, padded with zeros to the game's length. */

export type { Attempt, Clue, Feedback } from "../wasm/library.js";
export * from "./game.js";
export * from "./rules.js";
export * from "./solver.js";
export * from "./strategy.js";
