// The world being edited. Each edit makes a new draft that shares the levels it left alone, so a
// level that is the same object needs no measuring again. A level goes by its key and never by its
// place, which another tab may change.

import { match3, randomSeed } from "juegos";

import { tr } from "../shell/language";
import { noteOf, withNote } from "../shell/note";
import { notify } from "../shell/notices";
import { Stored } from "../shell/storage";
import { merged, same } from "./merge";

/** The file that a world came from, cut to one level: it holds the headings, which TOML does not. */
export interface Sheet {
  file: string;
  csv: string;
}

export interface Draft {
  /** The identity that a player's progress follows. Version 0.1 stored none. */
  id?: string;
  name: string;
  sheet?: Sheet;
  order: readonly string[];
  levels: Readonly<Record<string, match3.Level>>;
}

const MOST_LEVELS = 2000;
const MOST_UNDONE = 200;

export const newKey = (): string => randomSeed().toString(36);

export const levelsOf = ({ order, levels }: Draft): match3.Level[] =>
  order.map((key) => levels[key] as match3.Level);

function checkCount(count: number): void {
  if (count > MOST_LEVELS) {
    throw new Error(
      tr(
        `the editor takes up to ${MOST_LEVELS} levels, not ${count}; use “jugar mundo” for larger worlds`,
        `el editor admite hasta ${MOST_LEVELS} niveles, no ${count}; use «jugar mundo» para mundos mayores`,
      ),
    );
  }
}

export const worldIn = ({ file, csv }: Sheet): match3.World =>
  match3.World.fromBytes(file, new TextEncoder().encode(csv));

export function worldOf(draft: Draft): match3.World {
  const world = draft.sheet ? worldIn(draft.sheet) : new match3.World(draft.name);
  while (world.levelCount > 0) world.removeLevel(0);
  world.name = draft.name;
  world.identity = draft.id ?? "editor";
  for (const level of levelsOf(draft)) world.addLevel(level);
  return world;
}

export function draftOf(world: match3.World, keyAt: (index: number) => string = newKey): Draft {
  checkCount(world.levelCount);
  const entries = world.levels.map((level, index) => [keyAt(index), level] as const);
  const order = entries.map(([key]) => key);
  return { id: `editor:${newKey()}`, name: world.name, order, levels: Object.fromEntries(entries) };
}

export const draft = new Stored<Draft>({
  name: "match3-world",
  title: () => tr("Editor's world", "Mundo del editor"),
  read(text, before) {
    const { id, order, file, csv } = (noteOf(text) ?? {}) as Partial<Draft & Sheet>;
    const read = draftOf(match3.World.fromToml(text), (index) => order?.[index] ?? `${index}`);
    const sheet = file && csv ? { file, csv } : undefined;
    if (sheet) worldIn(sheet).free(); // A damaged one is refused here.
    const levels = Object.entries(read.levels).map(([key, level]) => {
      const known = before?.levels[key];
      return [key, same(known, level) ? known : level];
    });
    return { ...read, id, sheet, levels: Object.fromEntries(levels) };
  },
  /** Throws if the library would not save it, as when two levels share an id. */
  write(draft) {
    const { id, name, order, sheet } = draft;
    checkCount(order.length);
    const world = new match3.World(name, levelsOf(draft));
    const text = new TextDecoder().decode(world.toBytes("world.toml"));
    world.free();
    return withNote(text, { id, order, ...sheet });
  },
});

export function newLevel(number: number): match3.Level {
  return new match3.Level({
    name: tr(`Level ${number}`, `Nivel ${number}`),
    rows: 8,
    columns: 8,
    colors: 5,
    minScore: 6000,
    maxMoves: 15,
    specials: true,
  });
}

export function newDraft(): Draft {
  return draftOf(new match3.World(tr("My world", "Mi mundo"), [newLevel(1)]));
}

let unsaved: Draft | undefined;

export function present(): Draft {
  return draft.value ?? (unsaved ??= newDraft());
}

/** What this tab did. Undoing it takes back only the difference, so other tabs' work stays. */
export interface Step {
  before: Draft;
  after: Draft;
  task?: object;
}

export const past: Step[] = [];
export const undone: Step[] = [];
let taskInHand: object | undefined;

/** The edits of one task, such as typing a text or tuning a world, are undone together. */
export function asPartOf(task: object, edits: () => void): void {
  taskInHand = task;
  try {
    edits();
  } finally {
    taskInHand = undefined;
  }
}

/** If the library refuses it, it throws and changes nothing. */
export function edit(change: Partial<Draft>): void {
  const [before, last] = [present(), past.at(-1)];
  const after = { ...before, ...change };
  if (same(before, after)) return;
  draft.save(after);
  undone.length = 0;
  if (taskInHand && last?.task === taskInHand && last.after === before) last.after = after;
  else if (past.push({ before, after, task: taskInHand }) > MOST_UNDONE) past.shift();
}

export function editLevel(key: string, change: Partial<match3.LevelOptions>): void {
  const { levels } = present();
  const level = levels[key];
  if (level) edit({ levels: { ...levels, [key]: new match3.Level({ ...level, ...change }) } });
}

/** Undoes or redoes, and gives the key of the first level that this changes. */
export function travel(from: Step[]): string | undefined {
  const [now, step] = [present(), from.pop()];
  if (!step) return undefined;
  try {
    const next = merged(step.after, step.before, now);
    const levels = Object.entries(next.levels).map(([key, level]) => [
      key,
      level instanceof match3.Level ? level : new match3.Level(level),
    ]);
    draft.save({ ...next, levels: Object.fromEntries(levels) });
    (from === past ? undone : past).push({ before: now, after: present() });
    return next.order.find(
      (key, index) => key !== now.order[index] || next.levels[key] !== now.levels[key],
    );
  } catch {
    notify(
      tr(
        "That step was skipped: another tab has changed the same thing since.",
        "Se omitió ese paso: otra pestaña cambió lo mismo después.",
      ),
    );
    return undefined;
  }
}
