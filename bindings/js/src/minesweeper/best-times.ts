import type { Integer } from "../common/core.js";
import { adopt, rawOf, Stored } from "../common/handle.js";
import { wasm } from "../module.js";
import { settle, valueOf } from "../common/value.js";
import type { MinesweeperBestTimes } from "../wasm/juegos.js";
import { Game } from "./game.js";
import { Rules, type RulesOptions } from "./rules.js";

export interface BestTimeOptions {
  name: string;
  rules: RulesOptions;
  milliseconds: Integer;
  date?: Integer | null;
  bbbv?: number | null;
}

const withRules = (time: BestTime): object => ({ ...time, rules: valueOf(Rules, time.rules) });
const timeOf = (time: BestTime): BestTime => valueOf(BestTime, withRules(time));

/** A player's time on a board. */
export class BestTime {
  declare readonly name: string;
  declare readonly rules: Rules;
  declare readonly milliseconds: bigint;
  /** When it was made, in seconds since 1970 began in UTC. */
  declare readonly date: bigint | null;
  /** The 3BV of its board. */
  declare readonly bbbv: number | null;

  /** A time that the caller measured. */
  constructor(options: BestTimeOptions) {
    settle(this, withRules(wasm.best_time(options)));
  }

  /** The time of a game. It fails with `wrongState` unless that was won without help. */
  static fromGame(name: string, game: Game): BestTime {
    return timeOf(rawOf(Game, game, "game").best_time(name));
  }
}

/** A table of times. Its text is that of the terminal program's file. */
export class BestTimes extends Stored {
  /** @internal */
  declare readonly raw: MinesweeperBestTimes;

  constructor() {
    super(wasm.MinesweeperBestTimes.create());
  }

  static fromText(text: string): BestTimes {
    return adopt(BestTimes, wasm.MinesweeperBestTimes.from_text(text));
  }

  /** Adds a time, and returns its place, from 1, among those with the same rules. */
  add(time: BestTimeOptions): number {
    return this.raw.add(time);
  }

  /** Grouped by rules, and fastest first. */
  all(): BestTime[] {
    return this.raw.all().map(timeOf);
  }

  forRules(rules: RulesOptions): BestTime[] {
    return this.raw.for_rules(rules).map(timeOf);
  }
}
