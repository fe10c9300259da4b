import { wasm } from "../module.js";
import { VERSION, type State, type WinRate } from "../wasm/library.js";

export type { State, WinRate };

/** A 64-bit number going in. As a `number` it must be a safe integer. */
export type Integer = bigint | number;

/** How long work is watched. It runs on the calling thread, so a page should give it a worker. */
export interface Work {
  /** Called at the start, about 20 times a second and at the end. Returning `false` cancels. */
  progress?: (done: number, total: number) => unknown;
}

export function version(): string {
  return VERSION;
}

/** A fresh, unpredictable seed. A game that is given no seed takes one of these. */
export function randomSeed(): bigint {
  return wasm.random_seed();
}

/** The seed of a game, by its number from 0, among those that `autoplay` or `analyze` plays. */
export function gameSeed(seed: Integer, number: Integer): bigint {
  return wasm.game_seed(seed, number);
}

/** The win rate of games counted elsewhere, such as your own agent's. */
export function winRate(games: Integer, wins: Integer): WinRate {
  return wasm.win_rate(games, wins);
}
