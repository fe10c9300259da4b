/** Match-3 worlds. A cell is (x, y), from (0, 0) at the top left, and boards go row by row. */

export * from "./analysis.js";
export * from "./campaign.js";
export type * from "./events.js";
export * from "./game.js";
export { Level, Objective } from "./level.js";
export type { LevelOptions, ObjectiveOptions, ObstacleOptions, Warning } from "./level.js";
export * from "./pieces.js";
export * from "./world.js";
export type {
  Bot,
  BotReport,
  Cause,
  Change,
  Color,
  Combo,
  Estimate,
  Flag,
  LevelReport,
  Motion,
  ObjectiveKind,
  ObstacleKind,
  Outcome,
  Place,
  PlayerModel,
  Reach,
  Rule,
  Special,
  TunedLevel,
} from "../wasm/library.js";
