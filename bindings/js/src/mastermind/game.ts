import type { Integer, State } from "../common/core.js";
import { adopt, Stored } from "../common/handle.js";
import { wasm } from "../module.js";
import { valueOf } from "../common/value.js";
import type { MastermindGame, MastermindSeries } from "../wasm/juegos.js";
import type { Attempt } from "../wasm/library.js";
import { Rules, type RulesOptions } from "./rules.js";

abstract class Guessed extends Stored {
  /** @internal */
  declare readonly raw: MastermindGame | MastermindSeries;

  get score(): bigint {
    return this.raw.score();
  }

  get state(): State {
    return this.raw.state();
  }

  /** The attempts so far, from the first. */
  get attempts(): Attempt[] {
    return this.raw.attempts();
  }

  /** Plays a guess. One that is refused, with `illegalMove`, costs nothing. */
  guess(guess: Integer): Attempt {
    return this.raw.guess(guess);
  }

  /** Plays a line as typed: a guess, or `"0"` to give up, which returns `null`. */
  guessText(text: string): Attempt | null {
    return this.raw.guess_text(text);
  }

  /** A most informative guess, which can take seconds. The attempt that follows earns no points. */
  hint(): bigint {
    return this.raw.hint();
  }

  giveUp(): void {
    this.raw.give_up();
  }
}

/** One secret and the attempts at it. */
export class Game extends Guessed {
  /** @internal */
  declare readonly raw: MastermindGame;

  constructor(rules: RulesOptions, seed?: Integer) {
    super(wasm.MastermindGame.create(rules, seed));
  }

  static fromSecret(rules: RulesOptions, secret: Integer): Game {
    return adopt(Game, wasm.MastermindGame.from_secret(rules, secret));
  }

  static fromText(text: string): Game {
    return adopt(Game, wasm.MastermindGame.from_text(text));
  }

  get rules(): Rules {
    return valueOf(Rules, this.raw.rules());
  }

  /** This gives the game away. */
  get secret(): bigint {
    return this.raw.secret();
  }
}

/** Games one after another, with one score. Guesses go to the latest, so `start` comes first. */
export class Series extends Guessed {
  /** @internal */
  declare readonly raw: MastermindSeries;

  /** The seed decides all its secrets. */
  constructor(seed?: Integer) {
    super(wasm.MastermindSeries.create(seed));
  }

  static fromText(text: string): Series {
    return adopt(Series, wasm.MastermindSeries.from_text(text));
  }

  /** Starts the next game. The points of the last one stay, even if it was not finished. */
  start(rules: RulesOptions, secret?: Integer): void {
    this.raw.start(rules, secret);
  }

  /** A copy of the latest game. */
  game(): Game | null {
    const game = this.raw.game();
    return game ? adopt(Game, game) : null;
  }
}
