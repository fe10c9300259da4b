import assert from "node:assert/strict";
import { test } from "node:test";
import { gameSeed, match3, winRate } from "juegos";
import { LEVEL, read, refuses } from "./helpers.js";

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
      { kind: "candies", color: "blue", obstacle: null, special: null, count: 5, bonus: 10 },
      { kind: "jelly", color: null, obstacle: null, special: null, count: null, bonus: 0 },
    ],
    board: "RRO/OOR+/YBY",
    terrain: "J../.../..D",
    specials: true,
    starScores: [10_000, 20_000],
    moveBonus: 50,
    id: "first",
    targetWinRate: 0.5,
    fixed: true,
    moveRange: [5, 20],
    rules: ["playOn"],
    weights: { red: 2 },
    queue: "R//B",
    obstacles: [],
    fields: [
      ["__proto__", "<b>"],
      ["2", "min_score"],
    ],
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

test("a move is refused for free, undone, redone and resumed", () => {
  const game = new Game(LEVEL, 5);
  const far = { from: { x: 0, y: 0 }, to: { x: 2, y: 2 } };
  refuses(() => game.swap(far), "illegalMove", "");
  assert.deepEqual([game.checkSwap(far), game.checkSwap(game.hint())], ["notAdjacent", "legal"]);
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
  const [report] = new World("w", [level]).analyze({ games: 4, seed: 7n, bots: match3.BOTS });
  assert.deepEqual(Object.keys(report.bots), match3.BOTS);

  // On a level that is won by the first move, the score depends on the board alone.
  const quick = { ...LEVEL, rows: 3, columns: 3, minScore: 1, maxMoves: 1 };
  const [{ bots, winRate: rate }] = new World("w", [quick]).analyze({
    games: 1,
    seed: 7,
    bots: ["greedy"],
  });
  assert.equal(bots.greedy.score.p50, playOut(new Game(quick, gameSeed(7, 0))).score);
  assert.deepEqual(rate, winRate(1, 1));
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
    assert.ok(Math.abs(winRate - target) < 0.12, `${winRate}`);
  });
  assert.deepEqual([reports[0], reports.at(-1), world.levels[0].maxMoves], [0, 1, 9]);
});

test("reports spell their keys and enums in camelCase, and give people's rates", () => {
  const tested = (_, n) => {
    const fields = Object.entries({ tries: "200", won: `${180 - 14 * n}` });
    return { ...LEVEL, name: `level_${n}`, minScore: 600 + 150 * n, targetWinRate: 0.1, fields };
  };
  const world = new World("w", Array.from({ length: 12 }, tested));
  const reports = world.analyze({ games: 60, levels: [0], attempts: "tries", wins: "won" });
  const [{ name, flags, players }] = reports;
  assert.deepEqual([name, reports.length, reports.players.levels], ["level_0", 1, 12]);
  assert.ok(flags.includes("offTarget") && players.low < players.winRate, flags.join());
  const easy = new World("w", [{ ...LEVEL, minScore: 1 }]);
  assert.equal(easy.tune({ winRate: 0.5, games: 20 }).levels[0].reach, "tooEasy");
});

test("progress is filed under a world's identity", () => {
  const world = new World("Mundo Goma", [{ ...LEVEL, minScore: 1 }]);
  assert.deepEqual(
    [world.identity, World.builtIn("goma").identity],
    ["name:Mundo Goma", "built-in:goma"],
  );
  const campaign = new Campaign(world);
  campaign.record(0, playOut(campaign.start(0, 1)));
  const standing = () => Campaign.fromText(world, campaign.toText()).standing(0);
  assert.equal(standing(), "passed");
  world.identity = "a namesake";
  assert.equal(standing(), "open");
});

test("a world of 35 MB is read back from all that it is written as", () => {
  const level = { ...LEVEL, fields: [["notes", "x".repeat(32_000)]] };
  const world = new World("w", new Array(1100).fill(level));
  const toml = world.toToml();
  assert.ok(toml.length > 35e6);
  const copies = [
    World.fromToml(toml),
    World.fromCsv(world.toCsv()),
    World.fromBytes("w.toml", world.toBytes("w.toml")),
  ];
  for (const copy of copies) assert.ok(copy.toToml() === toml);
});

test("a sheet's numbers are never regrouped", () => {
  const rows = (score) => [
    ["name", "rows", "columns", "min_score", "max_moves", "due"],
    ["a", 7, 7, score, 9, new Date("2024-03-01")],
  ];
  const [{ minScore, fields }] = World.fromRows("w", rows("12.375")).levels;
  assert.deepEqual([minScore, fields], [12375, [["due", "2024-03-01"]]]);
  refuses(() => World.fromRows("w", rows(12.375)), "badFormat", "12.375");
});

test("a stored level with an endless score still plays", () => {
  const text = 'format=1\nname="w"\n[[level]]\nname="a"\nrows=5\ncolumns=5\nmax_moves=3\n';
  const [level] = match3.World.fromToml(`${text}min_score=4294967295`).levels;
  assert.equal(new match3.Game(level, 1).level.minScore, 2 ** 32 - 1);
  assert.throws(() => new match3.Level({ ...level }), /probably the negative/);
});
