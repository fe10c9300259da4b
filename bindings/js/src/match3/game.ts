import type { Integer, State } from "../common/core.js";
import { adopt, Stored } from "../common/handle.js";
import { wasm } from "../module.js";
import type { Match3Game } from "../wasm/juegos.js";
import type { Bot, Outcome } from "../wasm/library.js";
import type { Action, Event, Move, Step, SwapCheck } from "./events.js";
import { type Level, levelOf, type LevelOptions } from "./level.js";
import type { Ground, Obstacles, Piece } from "./pieces.js";

/** What an objective has counted, and all that it asks for. */
export interface ObjectiveProgress {
  done: number;
  asked: number;
}

/** A level being played. A clone meets the same candies, until it is given to `reseed`. */
export class Game extends Stored {
  /** @internal */
  declare readonly raw: Match3Game;

  constructor(level: LevelOptions, seed?: Integer) {
    super(wasm.Match3Game.create(level, seed));
  }

  static fromText(text: string): Game {
    return adopt(Game, wasm.Match3Game.from_text(text));
  }

  get level(): Level {
    return levelOf(this.raw.level());
  }

  get rows(): number {
    return this.raw.rows();
  }

  get columns(): number {
    return this.raw.columns();
  }

  get state(): State {
    return this.raw.state();
  }

  get score(): bigint {
    return this.raw.score();
  }

  /** 1 to 3 after a win, and 0 until then. */
  get stars(): number {
    return this.raw.stars();
  }

  get movesLeft(): number {
    return this.raw.moves_left();
  }

  /** Those played and not undone. A saved game keeps this count. */
  get boostersUsed(): number {
    return this.raw.boosters_used();
  }

  /** One for each of the level's objectives. */
  get objectiveProgress(): ObjectiveProgress[] {
    return this.raw.objective_progress();
  }

  /** Each cell's index in `COLORS`, or `NO_COLOR`. */
  view(): Uint8Array {
    return this.raw.view();
  }

  board(): (Piece | null)[] {
    return this.raw.board();
  }

  terrain(): Ground[] {
    return this.raw.terrain();
  }

  obstacles(): Obstacles[] {
    return this.raw.obstacles();
  }

  /** One kind's layers now, written as its map. `null` for a name that the level lacks. */
  obstacleText(name: string): string | null {
    return this.raw.obstacle_text(name);
  }

  boardText(): string {
    return this.raw.board_text();
  }

  terrainText(): string {
    return this.raw.terrain_text();
  }

  piece(x: number, y: number): Piece | null {
    return this.raw.piece(x, y);
  }

  ground(x: number, y: number): Ground {
    return this.raw.ground(x, y);
  }

  /** None once the game is over, and at least one until then. */
  legalMoves(): Move[] {
    return this.raw.legal_moves();
  }

  /** The move that gains most at once towards the objectives and the score. */
  hint(): Move {
    return this.raw.hint();
  }

  /** The same swap, turned if need be so that the candy at `from` is one that lines up. */
  oriented(move: Move): Move {
    return this.raw.oriented(move);
  }

  /** Whether a move is legal and, if not, why. Nothing is played. */
  checkSwap(move: Move): SwapCheck {
    return this.raw.check_swap(move);
  }

  /** The move that a bot would make. `seed` is for its own randomness. */
  botMove(bot: Bot, seed?: Integer): Move {
    return this.raw.bot_move(bot, seed);
  }

  /** Plays a move and lets the board settle. One that is refused costs nothing. */
  swap(move: Move): Outcome {
    return this.raw.swap(move);
  }

  /** Plays a move, a booster or an edit. Extra moves also revive a lost game. */
  play(action: Action): Outcome {
    return this.raw.play(action);
  }

  /** What the last action did, with all that it takes to animate it. */
  steps(): Step[] {
    return this.raw.steps();
  }

  /** The events of `steps`, without `progress`. */
  events(): Event[] {
    return this.raw.events();
  }

  /** The actions played and not undone. A saved game keeps them. */
  history(): Action[] {
    return this.raw.history();
  }

  /** Takes back the last action. The same move then brings the same candies again. */
  undo(): void {
    this.raw.undo();
  }

  redo(): Outcome {
    return this.raw.redo();
  }

  restart(): void {
    this.raw.restart();
  }

  /** Changes the candies to come, and nothing that the player can see. */
  reseed(seed?: Integer): void {
    this.raw.reseed(seed);
  }
}
