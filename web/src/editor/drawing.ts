// A level's terrain, preset board and obstacle maps, as one drawing that can be painted and resized.

import { match3 } from "juegos";

import { type Content, type Contents, contentsOf } from "../candy/contents";

type Change = Partial<match3.LevelOptions>;

export type Brush =
  "eraser" | "hole" | match3.Piece | { obstacle: match3.ObstacleKind; layers: number };

const EMPTY: Content = { isHole: false, piece: null, under: null, top: null };
/** The kinds that `terrain` has letters for, and up to how many layers. */
const LETTERED = new Map([
  ["jelly", 2],
  ["crate", 3],
]);

export function drawingOf(level: match3.Level): Contents {
  const pieces = level.board ? match3.parseBoard(level.board) : [];
  const preset = pieces.map((piece) => (piece === "dealt" ? null : piece));
  return contentsOf(level, preset, level.startingObstacles());
}

/** The cells of a block, by its top left one. */
function block(
  columns: number,
  first: number,
  [width, height]: readonly [number, number],
): number[] {
  return Array.from(
    { length: width * height },
    (_, n) => first + (n % width) + Math.floor(n / width) * columns,
  );
}

/** Takes away what lies on top in a cell: all of it, if it is a block. */
function lift({ columns, cells }: Contents, index: number): void {
  const { top } = cells[index] ?? EMPTY;
  if (!top) return;
  for (const part of block(columns, index - top.part.x - top.part.y * columns, top.kind.size))
    cells[part] = { ...(cells[part] ?? EMPTY), top: null };
}

/** Paints a cell, or a block from it, unless this stroke has `done` any of that already. */
export function paint(
  drawing: Contents,
  brush: Brush,
  { x, y }: match3.Point,
  done: Set<number>,
): void {
  const { columns, cells } = drawing;
  const obstacle = typeof brush === "object" && "obstacle" in brush ? brush : undefined;
  const [width, height] = obstacle?.obstacle.size ?? [1, 1];
  const [left, top] = [Math.min(x, columns - width), Math.min(y, cells.length / columns - height)];
  const parts = block(columns, top * columns + left, [width, height]);
  if (left < 0 || top < 0 || parts.some((part) => done.has(part))) return;
  for (const [n, index] of parts.entries()) {
    const change = (change: Partial<Content>): unknown =>
      (cells[index] = { ...(cells[index] ?? EMPTY), isHole: false, ...change });
    done.add(index);
    if (typeof brush === "string") {
      lift(drawing, index);
      change({ ...EMPTY, isHole: brush === "hole" });
    } else if ("obstacle" in brush) {
      const { obstacle: kind, layers } = brush;
      const lying = { kind, layers, part: { x: n % width, y: Math.floor(n / width) } };
      if (kind.place !== "under") lift(drawing, index);
      change(kind.place === "under" ? { under: lying } : { top: lying });
      if (kind.place === "cell") change({ piece: null });
    } else {
      if (cells[index]?.top?.kind.place === "cell") lift(drawing, index);
      change({ piece: brush });
    }
  }
}

/** The change that gives a level a drawing. Jelly and crates stay in `terrain` while it can hold them. */
export function changeTo(level: match3.Level, { columns, cells }: Contents): Change {
  const layersOf = (name: string): number[] =>
    cells.map(({ under, top }) => [under, top].find((one) => one?.kind.name === name)?.layers ?? 0);
  const mapOf = (name: string): string | null => {
    const marks = layersOf(name)
      .map((layers) => layers || ".")
      .join("");
    return /\d/.test(marks) ? marks.replace(new RegExp(`.{${columns}}(?!$)`, "g"), "$&/") : null;
  };
  const kinds = level.obstacleKinds();
  const definitions = new Map<string, match3.ObstacleOptions>(
    level.obstacles.map((definition, index) => [kinds[index]?.name ?? "", definition]),
  );
  const terrain = cells.map(({ isHole }): match3.Ground => ({
    kind: isHole ? "hole" : "ordinary",
    layers: 0,
  }));
  for (const name of new Set(
    cells.flatMap(({ under, top }) => [under?.kind.name, top?.kind.name]),
  )) {
    if (name === undefined || definitions.has(name)) continue;
    const all = layersOf(name);
    const fits = all.every(
      (layers, at) => !layers || (layers <= (LETTERED.get(name) ?? 0) && !terrain[at]?.layers),
    );
    if (!fits) definitions.set(name, { name });
    else
      all.forEach(
        (layers, at) => layers && (terrain[at] = { kind: name as "jelly" | "crate", layers }),
      );
  }
  const board = cells.map(
    ({ isHole, piece, top }) => piece ?? (isHole || top?.kind.place === "cell" ? null : "dealt"),
  );
  return {
    terrain: terrain.some(({ kind }) => kind !== "ordinary")
      ? match3.formatTerrain(columns, terrain)
      : null,
    board: cells.some(({ piece }) => piece) ? match3.formatBoard(columns, board) : null,
    obstacles: [...definitions]
      .map(([name, definition]) => ({ ...definition, map: mapOf(name) }))
      // One that says no more than its name goes with its last cell.
      .filter((definition) => Object.values(definition).filter(Boolean).length > 1),
  };
}

/** A change, with what keeps the drawing that fits if that resizes the level. */
export function resized(level: match3.Level, change: Change): Change {
  const { rows = level.rows, columns = level.columns } = change;
  if (rows === level.rows && columns === level.columns) return change;
  // The library refuses a bad size here, before cells are made for it.
  new match3.Level({ name: level.name, minScore: 0, maxMoves: 1, rows, columns });
  const old = drawingOf(level);
  for (const index of old.cells.keys())
    if (index % level.columns >= columns || index >= rows * level.columns) lift(old, index);
  const cells = Array.from({ length: rows * columns }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    return (x < level.columns && old.cells[y * level.columns + x]) || EMPTY;
  });
  const queues = level.queue?.split(/\s*[/\n]\s*/);
  const queue = queues && Array.from({ length: columns }, (_, x) => queues[x] ?? "").join("/");
  return { ...change, ...changeTo(level, { ...old, columns, cells }), queue };
}

/** The change that takes away one of a level's definitions, and all that is painted of it. */
export function without(level: match3.Level, index: number): Change {
  const { cells, ...drawing } = drawingOf(level);
  const kept = (one: Content["top"]): Content["top"] =>
    one?.kind === drawing.kinds[index] ? null : one;
  const bare = cells.map((cell) => ({ ...cell, under: kept(cell.under), top: kept(cell.top) }));
  const { obstacles = [], ...rest } = changeTo(level, { ...drawing, cells: bare });
  return {
    ...rest,
    obstacles: obstacles.filter(({ name }) => name !== level.obstacles[index]?.name),
  };
}
