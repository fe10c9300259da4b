import assert from "node:assert/strict";
import { test } from "node:test";
import * as juegos from "juegos";
import { LEVEL, refuses } from "./helpers.js";

const { JuegosError, mastermind, match3, minesweeper } = juegos;
const BOARD = { width: 9, height: 9, mines: 10 };

test("a bad argument is named, and never coerced", () => {
  const game = new minesweeper.Game(BOARD);
  for (const x of [NaN, -1, 0.5, 2 ** 32, Infinity, -1n]) {
    refuses(() => game.reveal(x, 0), "outOfRange", `\`x\` is ${x}`);
  }
  refuses(() => game.reveal("1", 0), "wrongType", '`x` is "1", but must be a whole number');
  refuses(() => game.reveal(1), "wrongType", "`y` is undefined");
  refuses(() => game.reseed(2 ** 53), "outOfRange", "bigint");
  refuses(() => game.reseed(2n ** 64n), "outOfRange", "0 to 18446744073709551615");
  refuses(() => game.addAid("Hint"), "outOfRange", "one of hint, odds");
  refuses(() => new match3.Level({ ...LEVEL, colours: 4 }), "wrongType", "colours");
  const objectives = [{ color: "red", count: "3" }];
  refuses(() => new match3.Level({ ...LEVEL, objectives }), "wrongType", "objective.1.count");
  refuses(() => new match3.Campaign(game), "wrongType", "World");
  assert.equal(game.isStarted, false);
});

test("a level's every mistake is told, and only plain data is read", () => {
  assert.throws(
    () => new match3.Level({ ...LEVEL, rows: 77, minScore: 2 ** 31 }),
    ({ mistakes }) => {
      assert.deepEqual(mistakes.map(({ key }) => key).sort(), ["min_score", "rows"]);
      return mistakes.some(({ cause }) => cause.includes("negative"));
    },
  );
  const level = (options) => () => new match3.Level({ ...LEVEL, ...options });
  const cycle = [];
  cycle.push(cycle);
  refuses(level({ objectives: cycle }), "wrongType", "plain data");
  refuses(level({ objectives: new Map() }), "wrongType", "plain data");
  refuses(level({ targetWinRate: NaN }), "outOfRange", "`level.targetWinRate` is NaN");
});

test("the memory grows in few steps, since each costs a garbage collection", async () => {
  const { memory } = await (await import("../dist/wasm/juegos.js")).default();
  const [game, sizes] = [new match3.Game(LEVEL), new Set()];
  const games = Array.from({ length: 40_000 }, () => sizes.add(memory.buffer) && game.clone());
  games.forEach((game) => game.free());
  assert.ok(sizes.size > 1 && sizes.size < 50, `${sizes.size}`);
});

test("messages and descriptions follow the language", (t) => {
  t.after(() => juegos.setLanguage("en"));
  juegos.setLanguage("es");
  refuses(() => new match3.Level({ ...LEVEL, rows: 77 }), "outOfRange", "el número de filas es 77");
  refuses(() => new match3.Level(null), "wrongType", "debe ser un objeto");
  refuses(() => juegos.setLanguage("fr"), "outOfRange", "debe ser");
  assert.deepEqual([juegos.language(), match3.describeColor("purple")], ["es", "morado"]);
});

test("a freed object says so, however often it is used", () => {
  const world = match3.World.builtIn("goma");
  const copy = world.clone();
  world.free();
  world.free();
  refuses(() => world.name, "invalidHandle", "freed");
  refuses(() => new match3.Campaign(world), "invalidHandle", "freed");
  assert.ok(copy.levels.length > 0);
});

test("a callback may cancel, throw, and change or free the object at work", () => {
  const world = new match3.World("w", [LEVEL]);
  const analyze = (progress) => world.analyze({ games: 5, progress });
  refuses(() => analyze(() => false), "cancelled", "cancelled");
  const mine = new Error("mine");
  // Enough times to overflow the module's stack, if an exception skipped its frames.
  for (let count = 0; count < 20_000; count++) {
    assert.throws(
      () =>
        analyze(() => {
          throw mine;
        }),
      (error) => error === mine,
    );
  }
  assert.equal(analyze(() => world.addLevel(analyze() && LEVEL)).length, 1);
  assert.ok(analyze(() => world.free()).length > 1);
});

test("what would not fit in memory is refused, and the module goes on", () => {
  const side = Math.sqrt(minesweeper.MAX_CELLS);
  refuses(
    () => new minesweeper.Game({ width: side + 1, height: side, mines: 1 }),
    "outOfRange",
    `${side ** 2} cells`,
  );
  refuses(() => new match3.World("w", new Array(2 ** 32 - 1)), "outOfRange", "length");
  refuses(() => match3.World.fromToml("#".repeat(2 ** 28 + 1)), "outOfRange", "length");

  const game = new minesweeper.Game({ width: side, height: side, mines: 1000 }, 1);
  refuses(() => (game.budget = 2 ** 40), "outOfRange", "at most");
  refuses(() => game.view({ x: 0, y: 0, width: 2 ** 16, height: 2 ** 16 }), "outOfRange", "65536");
  const hoard = [];
  refuses(
    () => {
      for (;;) hoard.push(game.clone());
    },
    "overBudget",
    "free()",
  );
  hoard.forEach((clone) => clone.free());
  assert.ok(game.reveal(0, 0).opened > 0);
});

const fresh = new Map([
  [mastermind.Rules, () => mastermind.Rules.classic()],
  [mastermind.Game, () => new mastermind.Game({ digits: 2 }, 1)],
  [mastermind.Series, () => new mastermind.Series(1)],
  [mastermind.Solver, () => new mastermind.Solver({ digits: 2 })],
  [mastermind.Tree, () => mastermind.strategy({ digits: 2, symbols: 2 }, "knuth").tree],
  [mastermind.CodeSet, () => new mastermind.CodeSet(2, [11])],
  [minesweeper.Game, () => new minesweeper.Game(BOARD, 1)],
  [minesweeper.Layout, () => minesweeper.Layout.fromText("*.")],
  [minesweeper.Position, () => new minesweeper.Position(2, 1, 1, [1, 9])],
  [minesweeper.BestTimes, () => new minesweeper.BestTimes()],
  [match3.Objective, () => new match3.Objective({ kind: "jelly" })],
  [match3.Level, () => new match3.Level(LEVEL)],
  [match3.Game, () => new match3.Game(LEVEL, 1)],
  [match3.World, () => new match3.World("w")],
  [match3.Campaign, () => new match3.Campaign(new match3.World("w", [LEVEL]))],
]);

/** Every function, constructor, method and setter of the package, each with its name. */
function* calls() {
  const exported = [juegos, mastermind, minesweeper, match3].flatMap(Object.values);
  for (const item of exported.filter((item) => typeof item === "function")) {
    if (item === juegos.init || item === JuegosError) continue;
    yield [item.name, /^class/.test(item) ? (...values) => new item(...values) : item];
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(item))) {
      if (typeof value === "function") yield [name, value];
    }
    for (let type = item; fresh.has(item) && type.prototype; type = Object.getPrototypeOf(type)) {
      for (const [name, { value, set }] of Object.entries(
        Object.getOwnPropertyDescriptors(type.prototype),
      )) {
        const method = name === "constructor" ? undefined : (value ?? set);
        if (method) yield [name, (...values) => method.apply(fresh.get(item)(), values)];
      }
    }
  }
}

test("no call traps, whatever it is given", () => {
  const numbers = [0, 1, 3, -1, NaN, 2 ** 32 - 1, 2n ** 64n - 1n];
  const others = [
    undefined,
    "",
    "\ud800\0",
    "hard",
    Symbol(),
    [],
    [[]],
    {},
    () => 0,
    new Uint8Array(5),
  ];
  const values = [...numbers, ...others, LEVEL, BOARD, { digits: 2 }, new match3.World("w")];
  let tried = 0;
  for (const [name, call] of calls()) {
    values.forEach((first, i) => {
      values.forEach((second, j) => {
        // With a huge count of games it would be right to go on for years.
        if (name === "autoplay" && numbers.indexOf(second) > 4) return;
        try {
          call(first, second, values[(i + j) % values.length], values[(i * j) % values.length]);
        } catch (error) {
          assert.ok(error instanceof JuegosError, `${name}(#${i}, #${j}): ${error.stack}`);
        }
      });
    });
    tried++;
  }
  assert.ok(tried > 150, `${tried}`);
});
