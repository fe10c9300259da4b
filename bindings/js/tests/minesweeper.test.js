import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { minesweeper } from "juegos";
import { read, refuses } from "./helpers.js";

const { BestTime, BestTimes, Cell, Game, Layout, Position, Rules } = minesweeper;

test("hints win a no-guess board, and keep it out of the best times", () => {
  const game = new Game(Rules.preset("large", "hard", "noGuess"), 1);
  while (game.state === "playing") {
    const { x, y, risk } = game.hint();
    assert.deepEqual([risk, game.odds()[y * game.width + x]], [0, 0]);
    assert.equal(game.reveal(x, y).opened, game.lastOpened().length);
  }
  assert.deepEqual([game.state, game.aid, game.mines], ["won", "hint", 99]);
  assert.equal(minesweeper.presetMines("hard", 30, 16), 99);
  refuses(() => BestTime.fromGame("Ana", game), "wrongState", minesweeper.describeAid("hint"));
});

test("a view shows marks, chords and a loss", () => {
  const game = Game.fromLayout(Layout.fromText("*..\n...\n..*"));
  game.reveal(1, 0);
  game.toggleFlag(1, 1);
  game.toggleQuestion(0, 2);
  assert.deepEqual(
    [...game.view({ x: 0, y: 1, width: 2, height: 2 })],
    [Cell.hidden, Cell.flag, Cell.question, Cell.hidden],
  );
  assert.equal(game.chord(1, 0).state, "lost");
  assert.deepEqual(
    [game.cell(0, 0), game.cell(1, 1), game.cell(2, 2)],
    [Cell.exploded, Cell.wrongFlag, Cell.mine],
  );
  game.undo();
  assert.deepEqual([game.state, game.minesLeft], ["playing", 1]);
});

test("the clock runs from the first reveal, and stops for a pause", async () => {
  const game = new Game({ width: 30, height: 16, mines: 200 }, 1);
  assert.equal(game.milliseconds, 0n);
  game.reveal(0, 0);
  await sleep(30);
  game.isPaused = true;
  const shown = game.milliseconds;
  await sleep(10);
  assert.ok(shown >= 25n, `${shown}`);
  assert.equal(Game.fromText(game.toText()).milliseconds, shown);
  refuses(() => game.reveal(5, 5), "wrongState", "paused");
});

test("best times are those of the stored file, with new ones in their place", () => {
  const times = BestTimes.fromText(read("tests/data/format-1/minesweeper-times.toml", "utf8"));
  const rules = Rules.preset("large", "hard", "noGuess");
  assert.equal(times.add({ name: "Luis", rules, milliseconds: 100_000 }), 2);
  const game = new Game({ width: 2, height: 1, mines: 1 });
  game.reveal(0, 0);
  assert.equal(times.add(BestTime.fromGame("Ana", game)), 1);

  const stored = BestTimes.fromText(times.toText());
  assert.deepEqual(
    stored.forRules(rules)[0],
    new BestTime({ name: 'Núñez, "Pepe"', rules, milliseconds: 98_765n }),
  );
  assert.equal(stored.all().length, 3);
});

test("layouts and positions are read, measured and solved", () => {
  const layout = Layout.fromMbf(read("tests/data/format-1/layout.mbf"));
  assert.deepEqual(layout.toMbf(), new Layout(3, 2, [0, 1, 0, 0, 0, 1]).toMbf());
  assert.deepEqual(layout.metrics(), { bbbv: 4, openings: 0, islands: 1 });

  const position = new Position(3, 1, 1, [Cell.hidden, 1, Cell.hidden]);
  assert.deepEqual(Position.fromText(position.toText()).odds(), Float64Array.of(0.5, -1, 0.5));
  refuses(() => new Position(2, 1, 1, [0, Cell.hidden]).odds(), "contradiction", "");
  position.budget = 1;
  refuses(() => position.hint(), "overBudget", "1");
});

test("the solver wins every no-guess game", () => {
  const rate = minesweeper.autoplay(Rules.preset("small", "hard", "noGuess"), 20, {
    seed: 1,
    effort: "high",
  });
  assert.deepEqual([rate.games, rate.wins], [20n, 20n]);
});

test("a lost game is reviewed, stepped through and counted once", () => {
  const game = minesweeper.Game.fromLayout(minesweeper.Layout.fromText("*..."));
  game.reveal(1, 0);
  assert.equal(game.mustGuess(), false);
  game.reveal(0, 0);
  const { moves, survival, description } = minesweeper.Game.fromText(game.toText()).review();
  assert.deepEqual(
    moves.map(({ risk, leastRisk, verdict }) => [risk, leastRisk, verdict]),
    [
      [0.25, 0.25, "forcedGuess"],
      [0.5, 0, "needlessGuess"],
    ],
  );
  assert(survival === 0.375 && description.includes("safe cell"));
  assert.equal(game.rewound(moves[1].index).odds()[0], 0.5);
  assert.equal(game.moves()[0].click, "reveal");
  const statistics = new minesweeper.Statistics();
  statistics.add(game);
  statistics.add(game);
  const [{ results }] = minesweeper.Statistics.fromText(statistics.toText()).all();
  assert.deepEqual([results.games, results.lossesByMistake], [1, 1]);
  assert.throws(() => minesweeper.Game.fromEvf(new Uint8Array([4])), /cut off/);
});
