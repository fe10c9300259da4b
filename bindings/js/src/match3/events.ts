import type { State } from "../common/core.js";
import type { Color, Combo } from "../wasm/library.js";
import type { Obstacle, Piece } from "./pieces.js";

export interface Point {
  x: number;
  y: number;
}

/** A swap of two cells that share a side, or a tap, whose two cells are the same. */
export interface Move {
  from: Point;
  to: Point;
}

export type SwapCheck = "legal" | "notAdjacent" | "noLine" | "noPiece" | "covered";

/**
 * A move, a booster or an edit. Only a move costs a move; how many boosters a player has is up to
 * the program. An edit names an `obstacle` of the level, or gives its index in `obstacleKinds()`.
 */
export type Action =
  | { kind: "swap"; from: Point; to: Point }
  | { kind: "hammer"; cell: Point }
  | { kind: "shuffle" }
  | { kind: "extraMoves"; moves: number }
  | { kind: "hit"; cells: readonly Point[] }
  | { kind: "put"; cell: Point; piece: Piece }
  | { kind: "setObstacle"; cell: Point; obstacle: string | number; layers: number }
  | { kind: "takeMoves"; moves: number };

/**
 * One thing that an action did. Applied in order to the board before it, they give the board after
 * it. Waves count from 1, `layers` is what is left, `index` is that of an objective, and `obstacle`
 * is an index in the level's `obstacleKinds()`. A `swap`, `fall` or `slide` moves a piece or an
 * obstacle, and a `discard` loses a piece whose cell an obstacle is about to take.
 *
 * ```text
 * swap | tap | hammer | extraMoves | strike | put | discard… setObstacle… | takeMoves
 * each wave:   hit…   combo hit…   fire hit…   flight hit   explosion remove…   blast remove…
 *              wear…   exit…   make…   progress… objective…
 *              fall…   newCandy… newObstacle   then, for each slide, those again
 * discard spread progress, for each kind that spreads
 * reshuffle place…   |   finale put… and waves from 1 again, moveBonus, end
 * ```
 */
export type Event =
  | { kind: "swap"; from: Point; to: Point }
  | { kind: "tap"; cell: Point }
  | { kind: "hammer"; cell: Point }
  | { kind: "extraMoves"; moves: number }
  | { kind: "strike" }
  | { kind: "put"; cell: Point; piece: Piece }
  | { kind: "setObstacle"; cell: Point; obstacle: number; layers: number }
  | { kind: "takeMoves"; moves: number }
  | { kind: "combo"; from: Point; to: Point; combo: Combo }
  | { kind: "fire"; wave: number; cell: Point; piece: Piece }
  | { kind: "flight"; wave: number; from: Point; to: Point }
  | { kind: "hit"; wave: number; cell: Point }
  | { kind: "explosion"; wave: number; color: Color; candies: number; points: bigint }
  | { kind: "blast"; wave: number; candies: number; points: bigint }
  | { kind: "remove"; wave: number; cell: Point; color: Color | null }
  | { kind: "wear"; wave: number; cell: Point; obstacle: number; layers: number }
  | { kind: "exit"; wave: number; cell: Point; obstacle: number }
  | { kind: "make"; wave: number; cell: Point; piece: Piece }
  | { kind: "progress"; wave: number; index: number; done: number; asked: number }
  | { kind: "objective"; wave: number; index: number; color: Color | null; points: bigint }
  | { kind: "fall"; wave: number; from: Point; to: Point; color: Color | null }
  | { kind: "slide"; wave: number; from: Point; to: Point; color: Color | null }
  | { kind: "newCandy"; wave: number; cell: Point; color: Color }
  | { kind: "newObstacle"; wave: number; cell: Point; obstacle: number }
  | { kind: "discard"; cell: Point }
  | { kind: "spread"; from: Point; to: Point; obstacle: number }
  | { kind: "reshuffle" }
  | { kind: "place"; cell: Point; color: Color | null }
  | { kind: "finale"; moves: number }
  | { kind: "moveBonus"; moves: number; points: bigint }
  | { kind: "end"; state: State };

/** An event, with the rest of what it takes to draw it. */
export interface Step {
  event: Event;
  /** The piece that is removed, falls, slides, enters, is placed, fires, is made, put or lost. */
  piece: Piece | null;
  /** The obstacle that moves, enters or goes out; or one that wears, spreads or is set, as it then is. */
  obstacle: Obstacle | null;
  /** An explosion's middle, the start of what enters, or a placed piece's old cell. */
  origin: Point | null;
}
