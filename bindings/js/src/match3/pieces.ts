import { wasm } from "../module.js";
import type { Cause, Color, Motion, ObstacleKind, Place, Rule, Special } from "../wasm/library.js";
import type { Point } from "./events.js";

/** The bytes of a view index this. */
export const COLORS = Object.freeze([
  "red",
  "orange",
  "yellow",
  "green",
  "blue",
  "purple",
  "white",
  "chocolate",
] as const);

/** In a view, a bomb or no piece. */
export const NO_COLOR = COLORS.length;

export const RULES = Object.freeze(["squares", "tap", "finale", "playOn"] as const);

export type PieceKind = "plain" | "rowStriped" | "columnStriped" | "wrapped" | "bomb" | "flyer";

export interface Piece {
  kind: PieceKind;
  /** `null` for a bomb. */
  color: Color | null;
}

/** What the letters of a `terrain` say of a cell. `Obstacles` tells of every kind of obstacle. */
export interface Ground {
  kind: "ordinary" | "hole" | "jelly" | "crate";
  /** 1 or 2 of jelly, 1 to 3 of a crate, and else 0. */
  layers: number;
}

export interface Obstacle {
  /** Its index in the level's `obstacleKinds()`. */
  kind: number;
  layers: number;
  /** Where this cell lies in the obstacle's block, from its top left. */
  part: Point;
}

/** What lies beneath a cell's piece, and what covers that piece or takes its place. */
export interface Obstacles {
  under: Obstacle | null;
  top: Obstacle | null;
}

/** The kinds that a level may use by name alone. */
export const obstacleCatalogue = (): ObstacleKind[] => wasm.obstacle_catalogue();

/** Its name for a player. */
export const describeObstacle = (kind: ObstacleKind): string => wasm.describe_obstacle(kind);

/** What it does and what wears it, in words. */
export const describeObstacleProperties = (kind: ObstacleKind): string =>
  wasm.describe_obstacle_properties(kind);

export const describeCause = (cause: Cause): string => wasm.describe_cause(cause);
export const describeColor = (color: Color): string => wasm.describe_color(color);
export const describeGround = (ground: Ground): string => wasm.describe_ground(ground);
export const describeMotion = (motion: Motion): string => wasm.describe_motion(motion);
export const describePiece = (kind: PieceKind): string => wasm.describe_piece(kind);
export const describePlace = (place: Place): string => wasm.describe_place(place);
export const describeRule = (rule: Rule): string => wasm.describe_rule(rule);
export const describeSpecial = (special: Special): string => wasm.describe_special(special);

/** The cells of a level's `board`, where a `?` is dealt. */
export function parseBoard(text: string): (Piece | null | "dealt")[] {
  return wasm.parse_board(text);
}

/** The `board` that has these cells. */
export function formatBoard(columns: number, cells: readonly (Piece | null | "dealt")[]): string {
  return wasm.format_board(columns, cells);
}

/** The cells of a level's `terrain`. */
export function parseTerrain(text: string): Ground[] {
  return wasm.parse_terrain(text);
}

/** The `terrain` that has these cells. */
export function formatTerrain(columns: number, cells: readonly Ground[]): string {
  return wasm.format_terrain(columns, cells);
}
