import { adopt, Handle } from "../common/handle.js";
import { wasm } from "../module.js";
import type { Match3World } from "../wasm/juegos.js";
import type { TuningReport } from "../wasm/library.js";
import type { AnalyzeOptions, Reports, TuneOptions } from "./analysis.js";
import { type Level, levelOf, type LevelOptions, type Warning } from "./level.js";

/** The cells of a sheet, from A1. */
export type Rows = readonly (readonly (string | number | boolean | Date | null | undefined)[])[];

export interface Tuning extends TuningReport {
  world: World;
}

/** A name and one path of levels. */
export class World extends Handle {
  /** @internal */
  declare readonly raw: Match3World;

  constructor(name: string, levels: readonly LevelOptions[] = []) {
    super(wasm.Match3World.create(name, levels));
  }

  /** The names of the worlds that come with the library. */
  static get BUILT_IN(): readonly string[] {
    return wasm.Match3World.built_in_names();
  }

  static builtIn(name: string): World {
    return adopt(World, wasm.Match3World.built_in(name));
  }

  static fromToml(text: string): World {
    return adopt(World, wasm.Match3World.from_toml(text));
  }

  static fromCsv(text: string): World {
    return adopt(World, wasm.Match3World.from_csv(text));
  }

  /** Reads a `.toml`, `.csv`, `.tsv` or `.txt` file, in UTF-8, UTF-16 or Windows-1252. */
  static fromBytes(fileName: string, bytes: Uint8Array | ArrayBuffer): World {
    return adopt(World, wasm.Match3World.from_bytes(fileName, bytes));
  }

  /** Reads a sheet. Without a column `world`, it takes the sheet's name. */
  static fromRows(sheetName: string, rows: Rows): World {
    return adopt(World, wasm.Match3World.from_rows(sheetName, rows));
  }

  /** How many of the five columns that a level needs a sheet has: the way to choose among sheets. */
  static requiredColumnsIn(rows: Rows): number {
    return wasm.Match3World.required_columns_in(rows);
  }

  /** It refuses a world that could not be read back, as `toCsv` and `toBytes` do. */
  toToml(): string {
    return this.raw.to_toml();
  }

  /** A row per level. A world that was read from a sheet keeps its headings and its delimiter. */
  toCsv(): string {
    return this.raw.to_csv();
  }

  /** A `.toml` or `.csv` file. */
  toBytes(fileName: string): Uint8Array<ArrayBuffer> {
    return this.raw.to_bytes(fileName) as Uint8Array<ArrayBuffer>;
  }

  toRows(sheetName: string): string[][] {
    return this.raw.to_rows(sheetName);
  }

  get name(): string {
    return this.raw.name();
  }

  set name(name: string) {
    this.raw.set_name(name);
  }

  /**
   * What progress and saved games are filed under: `built-in:goma`, `bytes:` and a file's name, or
   * `name:` and the world's. No text holds it, so a program that keeps worlds sets its own.
   */
  get identity(): string {
    return this.raw.identity();
  }

  set identity(identity: string) {
    this.raw.set_identity(identity);
  }

  /** The names of its levels' `fields`, and of its sheet's own columns that are still empty. */
  get fieldNames(): string[] {
    return this.raw.field_names();
  }

  /** The path as it is now. Each read copies all of it. */
  get levels(): readonly Level[] {
    return Object.freeze(this.raw.levels().map(levelOf));
  }

  get levelCount(): number {
    return this.raw.level_count();
  }

  addLevel(level: LevelOptions): void {
    this.raw.add_level(level);
  }

  insertLevel(index: number, level: LevelOptions): void {
    this.raw.insert_level(index, level);
  }

  setLevel(index: number, level: LevelOptions): void {
    this.raw.set_level(index, level);
  }

  moveLevel(from: number, to: number): void {
    this.raw.move_level(from, to);
  }

  removeLevel(index: number): Level {
    return levelOf(this.raw.remove_level(index));
  }

  /** Several lines: the path, then each level with its objectives. */
  describe(): string {
    return this.raw.describe();
  }

  /** What is allowed but probably not meant, such as a heading that looks misspelt. */
  warnings(): Warning[] {
    return this.raw.warnings();
  }

  /** Has each bot play each level. A bot's win rate is not a person's. */
  analyze(options: AnalyzeOptions = {}): Reports {
    const { levels, players } = this.raw.copy().analyze(options);
    return Object.assign(levels, { players });
  }

  /** A copy in which the bot wins each level at its target. A `fixed` level is only measured. */
  tune(options: TuneOptions = {}): Tuning {
    const rate = options?.winRate;
    const ramped = typeof rate === "number" ? { ...options, winRate: [rate, rate] } : options;
    const { world, report } = this.raw.copy().tune(ramped);
    return { ...report, world: adopt(World, world) };
  }
}
