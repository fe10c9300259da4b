/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type --
   Each class takes its fields from the library's definition. */

import type { Integer } from "../common/core.js";
import { type Frozen, type Given, settle, valueOf } from "../common/value.js";
import { wasm } from "../module.js";
import type {
  Color,
  LevelDefinition,
  ObjectiveDefinition,
  ObstacleDefinition,
  ObstacleKind,
} from "../wasm/library.js";
import type { Point } from "./events.js";
import type { Obstacles } from "./pieces.js";

export type ObjectiveOptions = Given<ObjectiveDefinition>;

export interface Objective extends Frozen<Omit<Required<ObjectiveDefinition>, "explosions">> {}

/** Something that a level asks for, besides its score. */
export class Objective {
  constructor(options: ObjectiveOptions) {
    settle(this, counted(wasm.objective(options)));
  }

  /** What it asks for and what it pays. */
  describe(): string {
    return wasm.describe_objective(this);
  }

  /** What it counts, for a label beside its counter, such as "red explosions". */
  label(): string {
    return wasm.objective_label(this);
  }
}

/** The library's definition, but for the keys that a file calls otherwise. */
interface Definition extends Omit<Required<LevelDefinition>, "objective" | "obstacle" | "stars"> {
  /** The scores that give two stars and three. */
  starScores: [two: number, three: number] | null;
}

type Needed = "name" | "rows" | "columns" | "minScore" | "maxMoves";

export type ObstacleOptions = Given<ObstacleDefinition, "name">;

export interface LevelOptions extends Given<Definition, Needed> {
  readonly objectives?: readonly ObjectiveOptions[];
  readonly obstacles?: readonly ObstacleOptions[];
}

export interface Level extends Frozen<Definition> {
  readonly objectives: readonly Objective[];
  readonly obstacles: Frozen<Required<ObstacleDefinition>[]>;
}

/** Something allowed but probably not meant, and the cells that it is about, if any. */
export interface Warning {
  message: string;
  cells: Point[];
}

/** A valid level. It never changes: `new Level({ ...level, maxMoves: 20 })` makes another. */
export class Level {
  constructor(options: LevelOptions) {
    settle(this, fieldsOf(wasm.level(options)));
  }

  /** The colours in play. */
  palette(): Color[] {
    return wasm.palette(this);
  }

  /** Those of `obstacles`, with all their properties, and then the terrain's jelly and crates. */
  obstacleKinds(): ObstacleKind[] {
    return wasm.obstacle_kinds(this);
  }

  startingObstacles(): Obstacles[] {
    return wasm.starting_obstacles(this);
  }

  /** The stars of a win with this final score: 1 to 3. */
  starsFor(score: Integer): number {
    return wasm.stars_for(this, score);
  }

  /** Several lines: the name, the numbers, then each objective. */
  describe(): string {
    return wasm.describe_level(this);
  }

  /** Obstacles that nothing can reach, and cells that nothing can refill. */
  warnings(): Warning[] {
    return wasm.level_warnings(this);
  }
}

/** A file calls the count of that one kind `explosions`. */
function counted({ explosions, ...rest }: ObjectiveDefinition): object {
  return { ...rest, count: rest.count ?? explosions };
}

function fieldsOf({ objective, obstacle, stars, ...rest }: Required<LevelDefinition>): object {
  const objectives = objective.map((fields) => valueOf(Objective, counted(fields)));
  return { ...rest, objectives, obstacles: obstacle, starScores: stars };
}

/** @internal */
export function levelOf(definition: Required<LevelDefinition>): Level {
  return valueOf(Level, fieldsOf(definition));
}
