import type { Integer } from "../common/core.js";
import { Handle } from "../common/handle.js";
import { wasm } from "../module.js";
import { settle, valueOf } from "../common/value.js";
import type { MastermindCodeSet } from "../wasm/juegos.js";
import type { Feedback } from "../wasm/library.js";

export const MIN_DIGITS = 2;
export const MAX_DIGITS = 19;

export interface RulesOptions {
  digits: number;
  /** The digits from 0 to `symbols - 1` are used: 10 by default. */
  symbols?: number;
  /** Whether a code may begin with 0: not by default. */
  leadingZero?: boolean;
  /** Whether a code may repeat a digit, as it may by default. */
  repeats?: boolean;
  maxAttempts?: number | null;
}

/** The length and symbols of a game's codes, and its limit on attempts. */
export class Rules {
  declare readonly digits: number;
  declare readonly symbols: number;
  declare readonly leadingZero: boolean;
  declare readonly repeats: boolean;
  declare readonly maxAttempts: number | null;

  constructor(options: RulesOptions) {
    settle(this, wasm.mastermind_rules(options));
  }

  /** The board game: four of six symbols. */
  static classic(): Rules {
    return valueOf(Rules, wasm.classic());
  }

  /** Four different digits. */
  static bullsAndCows(): Rules {
    return valueOf(Rules, wasm.bulls_and_cows());
  }

  codeCount(): bigint {
    return wasm.code_count(this);
  }

  /** Reads a code as a player types it. */
  parseCode(text: string): bigint {
    return wasm.parse_code(this, text);
  }

  /** Reads any digits of a code's length, such as the guess of a clue. */
  parseDigits(text: string): bigint {
    return wasm.parse_digits(this, text);
  }

  /** Writes a code with its leading zeros. */
  formatCode(code: Integer): string {
    return wasm.format_code(this, code);
  }
}

export function scoreGuess(secret: Integer, guess: Integer, digits: number): Feedback {
  return wasm.score_guess(secret, guess, digits);
}

/** The points of an attempt, counted from 1. */
export function attemptPoints(digits: number, attempt: number, feedback: Feedback): bigint {
  return wasm.attempt_points(digits, attempt, feedback);
}

/** Codes packed so that a guess is scored against all of them at once. */
export class CodeSet extends Handle {
  /** @internal */
  declare readonly raw: MastermindCodeSet;

  constructor(digits: number, codes: readonly Integer[] | BigUint64Array) {
    super(wasm.MastermindCodeSet.create(digits, codes));
  }

  get length(): number {
    return this.raw.length();
  }

  /** Two bytes for each code: `present`, then `exact`. */
  score(guess: Integer): Uint8Array {
    return this.raw.score(guess);
  }

  /** How many codes give each feedback. */
  tally(guess: Integer): { feedback: Feedback; count: bigint }[] {
    return this.raw.tally(guess);
  }
}
