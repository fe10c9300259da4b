import type { Integer, WinRate, Work } from "../common/core.js";
import { adopt, Stored } from "../common/handle.js";
import { wasm } from "../module.js";
import type { MinesweeperGame, MinesweeperLayout, MinesweeperPosition } from "../wasm/juegos.js";
import type { Hint, Metrics } from "../wasm/library.js";
import type { RulesOptions } from "./rules.js";

/** In a view, 0 to 8 is an open cell and these are the rest. */
export const Cell = Object.freeze({
  hidden: 9,
  flag: 10,
  question: 11,
  mine: 12,
  exploded: 13,
  wrongFlag: 14,
});

/** How far the solver looks before a guess. `"high"` is slower, and `"normal"` is the default. */
export type Effort = "normal" | "high";

abstract class Board extends Stored {
  /** @internal */
  declare readonly raw: MinesweeperGame | MinesweeperLayout | MinesweeperPosition;

  get width(): number {
    return this.raw.width();
  }

  get height(): number {
    return this.raw.height();
  }

  get mines(): number {
    return this.raw.mines();
  }
}

export abstract class Solved extends Board {
  /** @internal */
  declare readonly raw: MinesweeperGame | MinesweeperPosition;

  /** The steps that the solver may take before it fails with `overBudget`. */
  get budget(): bigint {
    return this.raw.budget();
  }

  set budget(budget: Integer) {
    this.raw.set_budget(budget);
  }

  /** A safe cell if there is one, and else the best guess. */
  hint(effort?: Effort): Hint {
    return this.raw.hint(effort);
  }

  /** Each cell's probability of a mine, and -1 for an open cell. */
  odds(): Float64Array {
    return this.raw.odds();
  }
}

/** Where the mines are. */
export class Layout extends Board {
  /** @internal */
  declare readonly raw: MinesweeperLayout;

  /** In `cells`, all but 0 is a mine. */
  constructor(width: number, height: number, cells: Uint8Array | readonly number[]) {
    super(wasm.MinesweeperLayout.create(width, height, cells));
  }

  /** The layout that a first reveal at (x, y) gives. */
  static generate(rules: RulesOptions, x: number, y: number, seed?: Integer): Layout {
    return adopt(Layout, wasm.MinesweeperLayout.generate(rules, x, y, seed));
  }

  /** One row a line, with `*` for a mine and `.` for a safe cell. */
  static fromText(text: string): Layout {
    return adopt(Layout, wasm.MinesweeperLayout.from_text(text));
  }

  static fromMbf(bytes: Uint8Array | ArrayBuffer): Layout {
    return adopt(Layout, wasm.MinesweeperLayout.from_mbf(bytes));
  }

  /** The format of Minesweeper X and Arbiter. */
  toMbf(): Uint8Array<ArrayBuffer> {
    return this.raw.to_mbf() as Uint8Array<ArrayBuffer>;
  }

  cells(): Uint8Array {
    return this.raw.cells();
  }

  metrics(): Metrics {
    return this.raw.metrics();
  }
}

/** All that a player sees. Its text is the `.mine` format. */
export class Position extends Solved {
  /** @internal */
  declare readonly raw: MinesweeperPosition;

  /** `cells` is a view. */
  constructor(width: number, height: number, mines: number, cells: Uint8Array | readonly number[]) {
    super(wasm.MinesweeperPosition.create(width, height, mines, cells));
  }

  static fromText(text: string): Position {
    return adopt(Position, wasm.MinesweeperPosition.from_text(text));
  }

  cells(): Uint8Array {
    return this.raw.cells();
  }
}

/** How often the solver wins the games of `gameSeed`. */
export function autoplay(
  rules: RulesOptions,
  games: Integer,
  options: Work & { seed?: Integer; effort?: Effort } = {},
): WinRate {
  return wasm.autoplay(rules, games, options);
}
