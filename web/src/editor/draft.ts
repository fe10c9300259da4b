// The world being edited. Each edit makes a new draft that shares the levels it left alone, so undo
// is a list of drafts, and a level that is the same object needs no measuring again.

import { match3 } from "juegos";

import { noteOf, withNote } from "../shell/note";
import { tr } from "../shell/language";
import { Stored } from "../shell/storage";

/** The file that a world came from, cut to one level: it holds the headings, which TOML does not. */
export interface Sheet {
  file: string;
  csv: string;
}

export interface Draft {
  name: string;
  levels: readonly match3.Level[];
  sheet?: Sheet;
}

const MOST_LEVELS = 2000;
const MOST_UNDONE = 200;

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

export function worldOf({ name, levels, sheet }: Draft): match3.World {
  if (!sheet) return new match3.World(name, levels);
  const world = match3.World.fromBytes(sheet.file, new TextEncoder().encode(sheet.csv));
  while (world.levelCount > 0) world.removeLevel(0);
  world.name = name;
  for (const level of levels) world.addLevel(level);
  return world;
}

export function draftOf(world: match3.World, sheet?: Sheet): Draft {
  checkCount(world.levelCount);
  return { name: world.name, levels: world.levels, sheet };
}

const texts = new WeakMap<Draft, string>();

/** Throws if the library would not save it, as when two levels share an id. */
function textOf(draft: Draft): string {
  let text = texts.get(draft);
  if (text === undefined) {
    const world = new match3.World(draft.name, draft.levels);
    text = withNote(new TextDecoder().decode(world.toBytes("world.toml")), draft.sheet);
    world.free();
    texts.set(draft, text);
  }
  return text;
}

export const draft = new Stored<Draft>({
  name: "match3-world",
  title: () => tr("Editor's world", "Mundo del editor"),
  read: (text) => {
    const sheet = noteOf(text) as Sheet | undefined;
    return draftOf(worldOf(draftOf(match3.World.fromToml(text), sheet)), sheet);
  },
  write: textOf,
});

export function newLevel(number: number): match3.Level {
  const name = tr(`Level ${number}`, `Nivel ${number}`);
  return new match3.Level({
    name,
    rows: 8,
    columns: 8,
    colors: 5,
    minScore: 6000,
    maxMoves: 15,
    specials: true,
  });
}

export function newDraft(): Draft {
  return { name: tr("My world", "Mi mundo"), levels: [newLevel(1)] };
}

let unsaved: Draft | undefined;

export function present(): Draft {
  return draft.value ?? (unsaved ??= newDraft());
}

export const past: Draft[] = [];
export const undone: Draft[] = [];

/** One step for undo. If the library refuses it, it throws and changes nothing. */
export function edit(change: Partial<Draft>): void {
  const next = { ...present(), ...change };
  checkCount(next.levels.length);
  if (textOf(next) === textOf(present())) return;
  if (past.push(present()) > MOST_UNDONE) past.shift();
  undone.length = 0;
  draft.save(next);
}

export function editLevel(index: number, change: Partial<match3.LevelOptions>): void {
  const { levels } = present();
  const level = levels[index];
  if (level) edit({ levels: levels.with(index, new match3.Level({ ...level, ...change })) });
}

/** Undoes or redoes, and gives the index of the first level that this changes, or else -1. */
export function travel(from: Draft[]): number {
  const [before, next] = [present(), from.pop()];
  if (!next) return -1;
  (from === past ? undone : past).push(before);
  draft.save(next);
  return next.levels.findIndex((level, index) => level !== before.levels[index]);
}
