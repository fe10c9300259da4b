import type { Integer, State } from "../common/core.js";
import { adopt, rawOf } from "../common/handle.js";
import { wasm } from "../module.js";
import { valueOf } from "../common/value.js";
import type { MinesweeperGame } from "../wasm/juegos.js";
import type { Move, Rect, Reveal, Review as Figures, Verdict } from "../wasm/library.js";
import { Layout, Position, Solved } from "./boards.js";
import { Rules, type RulesOptions } from "./rules.js";

/** Help that keeps a win out of the best times. */
export type Aid = "hint" | "odds" | "undo" | "restart" | "layout" | "seed" | "mustGuess";

/** What the player used, such as "a hint". */
export function describeAid(aid: Aid): string {
  return wasm.describe_aid(aid);
}

/** A verdict in a word or two. */
export function describeVerdict(verdict: Verdict): string {
  return wasm.describe_verdict(verdict);
}

export interface Review extends Figures {
  /** One line: why the game was lost, or how well it was played. */
  description: string;
}

/** A game whose mines are laid at the first reveal. A clone has the same ones, laid or not. */
export class Game extends Solved {
  /** @internal */
  declare readonly raw: MinesweeperGame;

  constructor(rules: RulesOptions, seed?: Integer) {
    super(wasm.MinesweeperGame.create(rules, seed));
  }

  /** A game on the given mines. Its first reveal can lose. */
  static fromLayout(layout: Layout): Game {
    return adopt(Game, wasm.MinesweeperGame.from_layout(rawOf(Layout, layout, "layout")));
  }

  static fromText(text: string): Game {
    return adopt(Game, wasm.MinesweeperGame.from_text(text));
  }

  /** The game of a replay in EVF, version 4. */
  static fromEvf(bytes: Uint8Array): Game {
    return adopt(Game, wasm.MinesweeperGame.from_evf(bytes));
  }

  get rules(): Rules {
    return valueOf(Rules, this.raw.rules());
  }

  get state(): State {
    return this.raw.state();
  }

  get isStarted(): boolean {
    return this.raw.is_started();
  }

  /** The mine counter: mines minus flags. */
  get minesLeft(): number {
    return this.raw.mines_left();
  }

  /** The playing time, from the first reveal to the end, without pauses. */
  get milliseconds(): bigint {
    return this.raw.milliseconds();
  }

  /** A pause stops the clock and refuses moves. */
  get isPaused(): boolean {
    return this.raw.is_paused();
  }

  set isPaused(paused: boolean) {
    this.raw.set_paused(paused);
  }

  /** The first help that the game had. */
  get aid(): Aid | null {
    return this.raw.aid();
  }

  /** Notes help that the library cannot see, such as a chosen seed. It notes the others itself. */
  addAid(aid: Aid): void {
    this.raw.add_aid(aid);
  }

  /** Opens a cell, and floods from it if it is a zero. An open or flagged cell is left alone. */
  reveal(x: number, y: number): Reveal {
    return this.raw.reveal(x, y);
  }

  /** On an open cell with exactly its number of flags around it, reveals the other neighbours. */
  chord(x: number, y: number): Reveal {
    return this.raw.chord(x, y);
  }

  toggleFlag(x: number, y: number): void {
    this.raw.toggle_flag(x, y);
  }

  toggleQuestion(x: number, y: number): void {
    this.raw.toggle_question(x, y);
  }

  /** Takes back the last move that changed something, even one that ended the game. */
  undo(): void {
    this.raw.undo();
  }

  /** Hides every cell again and resets the clock, keeping the mines where they are. */
  restart(): void {
    this.raw.restart();
  }

  /** Changes the seed of mines that are not laid yet. */
  reseed(seed?: Integer): void {
    this.raw.reseed(seed);
  }

  /** The cells that the last reveal or chord opened, as `y * width + x`, in no fixed order. */
  lastOpened(): Uint32Array {
    return this.raw.last_opened();
  }

  /** 0 to 8 for an open cell, or a {@link Cell}. */
  cell(x: number, y: number): number {
    return this.raw.cell(x, y);
  }

  /** The board or a part of it, as the player sees it. */
  view(rect?: Rect): Uint8Array {
    return this.raw.view(rect);
  }

  /** Every click so far, without those undone. */
  moves(): Move[] {
    return this.raw.moves();
  }

  /** A copy as it stood after its first `moves` moves. */
  rewound(moves: number): Game {
    return adopt(Game, this.raw.rewound(moves));
  }

  /** Whether no hidden cell is certainly safe. It counts as an aid. */
  mustGuess(): boolean {
    return this.raw.must_guess();
  }

  /** Judges each reveal and chord. Before the end, this counts as looking at the odds. */
  review(): Review {
    const { review, description } = this.raw.review();
    return { ...review, description };
  }

  position(): Position {
    return adopt(Position, this.raw.position());
  }

  /** The mines, once they are laid. This gives the game away. */
  layout(): Layout | null {
    const layout = this.raw.layout();
    return layout ? adopt(Layout, layout) : null;
  }
}
