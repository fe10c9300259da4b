import assert from "node:assert/strict";
import { test } from "node:test";
import { gameSeed, match3, winRate } from "juegos";
import { ISLAND, LEVEL, read, refuses } from "./helpers.js";

const { Campaign, COLORS, Game, Level, World } = match3;

function playOut(game, choose = () => game.hint()) {
  while (game.state === "playing") game.swap(choose());
  return game;
}

test("a view is the board's colours", () => {
  const game = new Game({ ...LEVEL, colors: 8 }, 5n);
  assert.ok(game.view() instanceof Uint8Array);
  assert.deepEqual(
    Array.from(game.view(), (color) => COLORS[color]),
    game.board().map((piece) => piece.color),
  );
  assert.deepEqual(match3.parseBoard(game.boardText()), game.board());
});

test("a level is frozen data that comes back whole", () => {
  const options = {
    ...LEVEL,
    rows: 3,
    columns: 3,
    colors: 4,
    objectives: [
      { kind: "candies", color: "blue", count: 5, bonus: 10 },
      { kind: "jelly", color: null, count: 0, bonus: 0 },
    ],
    board: "RRO/OOR+/YBY",
    terrain: "J../.../..D",
    specials: true,
    starScores: [10_000, 20_000],
    moveBonus: 50,
    id: "first",
    targetWinRate: 0.5,
    fixed: true,
    fields: [["__proto__", "<b>"]],
  };
  const level = new Level(options);
  assert.deepEqual(structuredClone(level), options);
  assert.deepEqual(World.fromToml(new World("w", [level]).toToml()).levels, [level]);
  assert.deepEqual([level.starsFor(10_000), level.objectives[1].label()], [2, "layers of jelly"]);
  assert.deepEqual(level.palette(), ["red", "orange", "yellow", "blue"]);
  assert.throws(() => level.objectives.pop(), TypeError);
});

test("terrain is painted as cells, and what is odd about it is told", () => {
  const cells = match3.parseTerrain("J1../11../..../....");
  assert.deepEqual(cells[1], { kind: "crate", layers: 1 });
  const terrain = match3.formatTerrain(
    4,
    cells.with(1, { kind: "hole", layers: 0 }).with(4, { kind: "hole", layers: 0 }),
  );
  assert.equal(terrain, "JX../X1../..../....");
  const [warning] = new Level({ ...LEVEL, rows: 4, columns: 4, terrain }).warnings();
  assert.deepEqual(warning.cells, [{ x: 0, y: 0 }]);
});

test("steps lead from each board to the next, and use every kind of event", () => {
  const objectives = [{ kind: "jelly" }, { kind: "crates" }];
  const level = {
    ...LEVEL,
    rows: 9,
    columns: 9,
    colors: 4,
    objectives,
    terrain: ISLAND,
    specials: true,
    moveBonus: 1,
    maxMoves: 200,
  };
  const boosters = [
    { kind: "shuffle" },
    { kind: "hammer", cell: { x: 4, y: 2 } },
    { kind: "extraMoves", moves: 3 },
  ];
  const [game, kinds] = [new Game(level, 2), new Set()];
  const at = ({ x, y }) => y * game.columns + x;
  for (let turn = 0; game.state === "playing"; turn++) {
    const board = game.board();
    const action = boosters[turn] ?? { kind: "swap", ...game.hint() };
    game.play(action);
    for (const { event, piece } of game.steps()) {
      const { kind, cell, from, to } = event;
      kinds.add(kind);
      if (kind === "remove") board[at(cell)] = null;
      if (["newCandy", "make", "place"].includes(kind)) board[at(cell)] = piece;
      if (["swap", "fall", "slide"].includes(kind)) {
        [board[at(from)], board[at(to)]] = [board[at(to)], board[at(from)]];
      }
    }
    assert.deepEqual([board, game.history().at(-1)], [game.board(), action]);
  }
  assert.equal(kinds.size, 21, [...kinds].join());
  assert.ok(game.objectiveProgress.every(({ done, asked }) => asked > 0 && done === asked));
  assert.deepEqual([game.boostersUsed, game.stars], [3, 1]);
});

test("a move is refused for free, undone, redone and resumed", () => {
  const game = new Game(LEVEL, 5);
  const far = { from: { x: 0, y: 0 }, to: { x: 2, y: 2 } };
  refuses(() => game.swap(far), "illegalMove", "");
  const outcome = game.swap(game.oriented(game.hint()));
  game.undo();
  assert.deepEqual([game.movesLeft, game.redo()], [9, outcome]);
  assert.equal(playOut(Game.fromText(game.toText())).score, playOut(game.clone()).score);
  assert.equal(game.movesLeft, 8);
});

test("a campaign opens level by level, and resumes", () => {
  const world = new World("w", [{ ...LEVEL, minScore: 100 }, LEVEL]);
  const campaign = new Campaign(world);
  refuses(() => campaign.start(1), "wrongState", "locked");
  const game = playOut(campaign.start(0, 1));
  assert.ok(campaign.record(campaign.indexOf(game), game));

  const resumed = Campaign.fromText(world, campaign.toText());
  assert.deepEqual(
    [resumed.standing(0), resumed.bestScore(0), resumed.stars(0), resumed.standing(1)],
    ["passed", game.score, 1, "open"],
  );
  resumed.reset();
  assert.deepEqual([resumed.standing(1), resumed.bestScore(0)], ["locked", null]);
});

test("a world is edited, and a refused edit changes nothing", () => {
  const named = (name) => ({ ...LEVEL, name });
  const world = new World("w", ["a", "b"].map(named));
  world.insertLevel(0, named("c"));
  world.setLevel(1, named("d"));
  world.moveLevel(0, 2);
  world.addLevel(world.removeLevel(0));
  refuses(() => world.setLevel(0, named("")), "invalidText", "empty");
  refuses(() => world.setLevel(3, named("e")), "outOfRange", "3");
  assert.equal(world.levels.map((level) => level.name).join(), "b,c,d");
  assert.equal(world.levelCount, 3);
});

test("worlds are read from files as people save them", () => {
  for (const name of World.BUILT_IN) {
    const { levels } = World.builtIn(name);
    const world = World.fromBytes("w.toml", read(`src/match3/built_in/${name}.toml`));
    assert.deepEqual(World.fromBytes("w.csv", world.toBytes("w.csv").buffer).levels, levels);
    assert.deepEqual(World.fromRows("w", world.toRows("w")).levels, levels);
  }
  const sheet = "Nombre;Filas;Columnas;Puntos;Jugadas\r\nBombón;8;8;3.000;18\r\n";
  for (const bytes of [Buffer.from(sheet, "latin1"), Buffer.from(`\ufeff${sheet}`, "utf16le")]) {
    const world = World.fromBytes("Menta.CSV", bytes);
    assert.deepEqual(
      [world.name, world.levels[0].name, world.levels[0].minScore],
      ["Menta", "Bombón", 3000],
    );
  }
  refuses(() => World.fromBytes("w.csv", Buffer.from(sheet.replace("18", "x"))), "badFormat", "E2");
  refuses(() => World.fromToml("format = 99"), "newerFormat", "99");
  const twins = new World("w", [
    { ...LEVEL, id: "x" },
    { ...LEVEL, id: "x" },
  ]);
  refuses(() => twins.toBytes("w.toml"), "badFormat", '"x"');
});

test("an analysis plays the games of gameSeed", () => {
  const level = { ...LEVEL, minScore: 2500 };
  const [report] = new World("w", [level]).analyze({ games: 40, seed: 7, bots: match3.BOTS });
  assert.deepEqual(
    report.bots.map(({ bot }) => bot),
    match3.BOTS,
  );

  // On a level that is won by the first move, the score depends on the board alone.
  const quick = { ...LEVEL, rows: 3, columns: 3, minScore: 1, maxMoves: 1 };
  const [{ bots }] = new World("w", [quick]).analyze({ games: 1, seed: 7, bots: ["greedy"] });
  assert.equal(bots[0].scorePercentiles[1], playOut(new Game(quick, gameSeed(7, 0))).score);
  assert.deepEqual(bots[0].winRate, winRate(1, 1));
});

test("tuning reaches its targets in a copy, and reports its progress", () => {
  const [world, reports] = [new World("w", [LEVEL, LEVEL]), []];
  const progress = (done, total) => reports.push(done / total);
  const tuning = world.tune({ bot: "greedy", winRate: [0.8, 0.3], games: 300, progress });
  tuning.levels.forEach(({ target, reach, maxMoves, winRate }, index) => {
    assert.deepEqual(
      [target, reach, maxMoves],
      [[0.8, 0.3][index], "nearest", tuning.world.levels[index].maxMoves],
    );
    assert.ok(Math.abs(winRate.rate - target) < 0.12, `${winRate.rate}`);
  });
  assert.deepEqual([reports[0], reports.at(-1), world.levels[0].maxMoves], [0, 1, 9]);
});
