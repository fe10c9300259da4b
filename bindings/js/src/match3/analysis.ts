import type { Integer, Work } from "../common/core.js";
import type { Given } from "../common/value.js";
import { wasm } from "../module.js";
import type * as library from "../wasm/library.js";

/** The weakest first. */
export const BOTS = Object.freeze(["random", "greedy", "expert", "master"] as const);

export function describeBot(bot: library.Bot): string {
  return wasm.describe_bot(bot);
}

interface Seeded extends Work {
  /** 0 by default. Game n is dealt from `gameSeed(seed, n)`. */
  seed?: Integer;
}

export interface AnalyzeOptions extends Seeded, Given<Omit<library.AnalyzeOptions, "seed">> {}

export interface TuneOptions extends Seeded, Given<Omit<library.TuneOptions, "seed" | "winRate">> {
  /** For levels with no `targetWinRate`: one rate, or a ramp from the first level to the last. */
  winRate?: number | readonly [first: number, last: number] | null;
}

/** A report for each level asked for, and how people's rates were estimated, if they were. */
export type Reports = library.LevelReport[] & Pick<library.Analysis, "players">;
