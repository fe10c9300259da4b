import type { Integer, Work } from "../common/core.js";
import { Handle } from "../common/handle.js";
import { wasm } from "../module.js";
import { valueOf } from "../common/value.js";
import type { MastermindSolver } from "../wasm/juegos.js";
import type { Clue, Feedback } from "../wasm/library.js";
import { Rules, type RulesOptions } from "./rules.js";

export type Method = "knuth" | "mostParts" | "expectedSize" | "entropy" | "optimal";

/** Clues to a secret. A search gives a code, or fails with `contradiction` or `overBudget`. */
export class Solver extends Handle {
  /** @internal */
  declare readonly raw: MastermindSolver;

  constructor(rules: RulesOptions, seed: Integer = 0) {
    super(wasm.MastermindSolver.create(rules, seed));
  }

  get rules(): Rules {
    return valueOf(Rules, this.raw.rules());
  }

  /** The steps that one search may take. */
  get budget(): bigint {
    return this.raw.budget();
  }

  set budget(budget: Integer) {
    this.raw.set_budget(budget);
  }

  get clues(): Clue[] {
    return this.raw.clues();
  }

  addClue(guess: Integer, feedback: Feedback): void {
    this.raw.add_clue(guess, feedback);
  }

  removeClue(index: number): void {
    this.raw.remove_clue(index);
  }

  /** How many codes agree with the clues. Past a million, it fails with `overBudget`. */
  remaining(): bigint {
    return this.raw.remaining();
  }

  /** Those codes, in ascending order. */
  remainingCodes(work: Work = {}): BigUint64Array {
    return this.raw.copy().remaining_codes(work);
  }

  /** The best of all codes by a method, in games of up to a million codes. */
  bestGuess(method: Method, work: Work = {}): bigint {
    return this.raw.copy().best_guess(method, work);
  }

  /** A code that agrees with all the clues, at any length. */
  consistentCode(work: Work = {}): bigint {
    return this.raw.copy().consistent_code(work);
  }

  /** A most informative guess, at any length. */
  nextGuess(work: Work = {}): bigint {
    return this.raw.copy().next_guess(work);
  }
}
