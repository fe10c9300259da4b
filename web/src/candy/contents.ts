// What each cell holds, in one shape for a game and for a level being drawn.

import { match3 } from "juegos";

export interface Lying extends Omit<match3.Obstacle, "kind"> {
  kind: match3.ObstacleKind;
}

export interface Content {
  isHole: boolean;
  piece: match3.Piece | null;
  under: Lying | null;
  top: Lying | null;
}

/** A board, row by row. */
export interface Contents {
  columns: number;
  cells: Content[];
  kinds: readonly match3.ObstacleKind[];
}

export function contentsOf(
  level: match3.Level,
  pieces: readonly (match3.Piece | null)[],
  obstacles: readonly match3.Obstacles[],
): Contents {
  const [kinds, terrain] = [
    level.obstacleKinds(),
    level.terrain ? match3.parseTerrain(level.terrain) : [],
  ];
  const lying = (obstacle: match3.Obstacle | null): Lying | null =>
    obstacle && { ...obstacle, kind: kinds[obstacle.kind] as match3.ObstacleKind };
  const cells = obstacles.map(({ under, top }, index) => ({
    isHole: terrain[index]?.kind === "hole",
    piece: pieces[index] ?? null,
    under: lying(under),
    top: lying(top),
  }));
  return { columns: level.columns, cells, kinds };
}

export const contentsNow = (game: match3.Game): Contents =>
  contentsOf(game.level, game.board(), game.obstacles());

export function describeCell({ isHole, piece, under, top }: Content): string {
  const words = [
    piece?.color && match3.describeColor(piece.color),
    piece && piece.kind !== "plain" && match3.describePiece(piece.kind),
    ...[top, under].map((one) => one && `${match3.describeObstacle(one.kind)} ×${one.layers}`),
  ];
  return (
    words.filter(Boolean).join(", ") ||
    match3.describeGround({ kind: isHole ? "hole" : "ordinary", layers: 0 })
  );
}
