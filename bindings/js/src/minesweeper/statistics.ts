import { adopt, rawOf, Stored } from "../common/handle.js";
import { valueOf } from "../common/value.js";
import { wasm } from "../module.js";
import type { MinesweeperStatistics } from "../wasm/juegos.js";
import type { Results } from "../wasm/library.js";
import { Game } from "./game.js";
import { Rules, type RulesOptions } from "./rules.js";

export interface BoardResults {
  rules: Rules;
  results: Results;
}

/** The results of every board played. Its text is that of the terminal program's file. */
export class Statistics extends Stored {
  /** @internal */
  declare readonly raw: MinesweeperStatistics;

  constructor() {
    super(wasm.MinesweeperStatistics.create());
  }

  static fromText(text: string): Statistics {
    return adopt(Statistics, wasm.MinesweeperStatistics.from_text(text));
  }

  /** Counts a game that has ended. Each counts once, so a loss that is undone stays a loss. */
  add(game: Game): void {
    this.raw.add(rawOf(Game, game, "game"));
  }

  all(): BoardResults[] {
    const boards: BoardResults[] = this.raw.all();
    return boards.map(({ rules, results }) => ({ rules: valueOf(Rules, rules), results }));
  }

  forRules(rules: RulesOptions): Results {
    return this.raw.for_rules(rules);
  }
}
