import assert from "node:assert/strict";
import { test } from "node:test";
import { match3 } from "juegos";
import { LEVEL, read, refuses } from "./helpers.js";

const { Game, Level, World } = match3;
const map = (cells) =>
  Array.from({ length: 7 }, (_, y) => (cells[y] ?? "").padEnd(8, ".")).join("/");

const ORCHARD = new Level({
  ...LEVEL,
  minScore: 6000,
  maxMoves: 40,
  colors: 4,
  specials: true,
  moveBonus: 1,
  rules: ["squares", "tap", "finale"],
  terrain: map({ 0: "X", 5: "..JD" }),
  obstacles: [
    { name: "cherry", map: map({ 1: "....1" }), supply: 3 },
    { name: "cake", map: map({ 2: "33", 3: "33" }) },
    { name: "lock", map: map({ 3: "......2" }) },
    { name: "slime", place: "cell", hitBy: ["bomb"], spreads: true, map: map({ 6: ".......1" }) },
  ],
  objectives: [{ kind: "obstacle", obstacle: "cherry", count: 1, bonus: 5 }],
});

const OPENING = [
  { kind: "setObstacle", cell: { x: 3, y: 6 }, obstacle: 3, layers: 2 },
  { kind: "put", cell: { x: 5, y: 0 }, piece: { kind: "flyer", color: "red" } },
  { kind: "hit", cells: [{ x: 0, y: 6 }] },
  { kind: "takeMoves", moves: 2 },
  { kind: "extraMoves", moves: 3 },
  { kind: "hammer", cell: { x: 0, y: 2 } },
  { kind: "shuffle" },
];

const cellsOf = (game) => {
  const board = game.board();
  return game.obstacles().map((obstacles, at) => ({ ...obstacles, piece: board[at] }));
};

/** All that a front end must do with a step. It knows no rule, and no obstacle by name. */
function apply({ event, piece, obstacle }, cells, kinds) {
  const { kind, cell, from, to } = event;
  const at = ({ x, y }) => cells[y * LEVEL.columns + x];
  if (["swap", "fall", "slide"].includes(kind)) {
    for (const slot of ["piece", "top"]) {
      [at(from)[slot], at(to)[slot]] = [at(to)[slot], at(from)[slot]];
    }
  } else if (["remove", "discard"].includes(kind)) {
    at(cell).piece = null;
  } else if (["newCandy", "make", "place", "put"].includes(kind)) {
    at(cell).piece = piece;
  } else if (["wear", "setObstacle", "newObstacle", "spread", "exit"].includes(kind)) {
    const slot = kinds[event.obstacle].place === "under" ? "under" : "top";
    at(cell ?? to)[slot] = kind === "exit" || event.layers === 0 ? null : obstacle;
  }
}

test("steps lead from each board to the next, and are of every kind that the types declare", () => {
  const [kinds, seen] = [ORCHARD.obstacleKinds(), new Set()];
  for (let seed = 0; seed < 20; seed++) {
    const game = new Game(ORCHARD, seed);
    for (let turn = 0; game.state === "playing"; turn++) {
      const cells = cellsOf(game);
      const move = turn % 3 ? game.hint() : game.legalMoves().at(-1);
      const action = OPENING[turn] ?? { kind: "swap", ...move };
      game.play(action);
      for (const step of game.steps()) {
        seen.add(step.event.kind);
        apply(step, cells, kinds);
      }
      assert.deepEqual([cells, game.history().at(-1)], [cellsOf(game), action]);
    }
  }
  const [types] = read("bindings/js/src/match3/events.ts", "utf8").match(/type Event =[^]*/);
  assert.deepEqual(seen, new Set(types.match(/(?<=kind: ")\w+/g)));
});

test("edits are undone after a resume", () => {
  const game = new Game(ORCHARD, 1);
  game.play({ ...OPENING[0], obstacle: "slime" });
  assert.equal(game.obstacleText("slime"), map({ 6: "...2...1" }));
  refuses(() => game.play({ ...OPENING[0], obstacle: "egg" }), "outOfRange", "egg");
  const resumed = Game.fromText(game.toText());
  assert.deepEqual([resumed.history(), resumed.boostersUsed], [[OPENING[0]], 0]);
  resumed.undo();
  assert.deepEqual(resumed.obstacles(), ORCHARD.startingObstacles());
  assert.equal(resumed.checkSwap({ from: { x: 6, y: 3 }, to: { x: 6, y: 4 } }), "covered");
});

test("a level's obstacles come back whole, and each kind is worded", () => {
  const world = new World("w", [structuredClone(ORCHARD)]);
  assert.deepEqual(World.fromToml(world.toToml()).levels, [ORCHARD]);
  const [cherry, , , slime, jelly] = ORCHARD.obstacleKinds();
  assert.deepEqual(
    match3.obstacleCatalogue().find(({ exits }) => exits),
    cherry,
  );
  assert.deepEqual([slime, jelly].map(match3.describeObstacle), ["slime", "jelly"]);
  assert.match(match3.describeObstacleProperties(slime), /spreads/);
  assert.equal(match3.RULES.map(match3.describeRule).join(), "squares,tap,finale,play-on");
  refuses(() => new Level({ ...LEVEL, obstacles: [{ name: "cherri" }] }), "badFormat", "cherri");
});

test("a bomb and a hole have no colour, and a board is written as it was read", () => {
  const level = { ...LEVEL, rows: 3, columns: 3, board: ".*R/G??/B^??", terrain: "X../.../..." };
  const { NO_COLOR, parseBoard, formatBoard } = match3;
  assert.deepEqual([...new Game(level, 1).view().slice(0, 3)], [NO_COLOR, NO_COLOR, 0]);
  assert.equal(formatBoard(3, parseBoard(level.board)), level.board);
});

test("an objective's count is kept or refused, never dropped", () => {
  const crates = { kind: "obstacle", obstacle: "crate", count: 2 };
  assert.equal(new match3.Objective(crates).count, 2);
  assert.equal(new match3.Objective({ color: "red", count: 2 }).count, 2);
  refuses(() => new match3.Objective({ kind: "crates", count: 2 }), "wrongType", "count");
});
