import assert from "node:assert/strict";
import { test } from "node:test";
import { mastermind } from "juegos";
import { read, refuses } from "./helpers.js";

const { CodeSet, Game, Rules, Series, Solver, Tree } = mastermind;

test("a game scores guesses, refuses bad ones for free and resumes", () => {
  const game = Game.fromSecret({ digits: 4 }, 4192);
  const feedback = { present: 3, exact: 0 };
  assert.deepEqual(game.guess(1234), { guess: 1234n, feedback, points: 3375n, hinted: false });
  assert.deepEqual(mastermind.scoreGuess(4192, 1234, 4), feedback);
  assert.equal(mastermind.attemptPoints(4, 1, feedback), 3375n);
  refuses(() => game.guessText("12a4"), "illegalMove", "'a' is not a digit");

  const resumed = Game.fromText(game.toText());
  while (resumed.state === "playing") assert.ok(resumed.guess(resumed.hint()).hinted);
  assert.deepEqual([resumed.state, resumed.score], ["won", 3375n]);
  refuses(() => resumed.guess(1234), "gameOver", "over");
  assert.deepEqual([game.guessText("0"), game.state, game.attempts.length], [null, "lost", 1]);
});

test("a series keeps a score past 64 bits", () => {
  refuses(() => new Series().guess(1234), "wrongState", "no game yet");
  const series = Series.fromText(read("tests/data/format-1/mastermind-series.toml", "utf8"));
  assert.deepEqual([series.score, series.state], [27_000_000_000_000_003_375n, "lost"]);
  series.start({ digits: 2, maxAttempts: 3 }, 42);
  assert.deepEqual([series.game().secret, series.game().rules.maxAttempts], [42n, 3]);
});

test("rules read and write codes, within the stated lengths", () => {
  const rules = Rules.classic();
  assert.deepEqual(
    [rules.codeCount(), rules.parseCode(" 0012"), rules.formatCode(12)],
    [1296n, 12n, "0012"],
  );
  assert.deepEqual(new Rules(structuredClone(rules)), rules);
  const { MIN_DIGITS, MAX_DIGITS } = mastermind;
  refuses(() => new Rules({ digits: 1 }), "outOfRange", `${MIN_DIGITS} to ${MAX_DIGITS}`);
});

test("a solver narrows the codes down, and tells a contradiction", () => {
  const solver = new Solver(Rules.classic());
  assert.equal(solver.bestGuess("knuth"), 11n);
  solver.addClue(1234, { present: 4, exact: 2 });
  assert.deepEqual([...solver.remainingCodes()], [1243n, 1324n, 1432n, 2134n, 3214n, 4231n]);
  assert.ok(solver.remainingCodes().includes(solver.consistentCode()));
  solver.addClue(1234, { present: 0, exact: 0 });
  refuses(() => solver.nextGuess(), "contradiction", "contradict");
  solver.removeClue(1);
  assert.deepEqual([solver.remaining(), solver.clues.length], [6n, 1]);
});

test("a strategy's tree survives as text", () => {
  const { total, tree } = mastermind.strategy(Rules.classic(), "knuth");
  const copy = Tree.fromText(tree.toText());
  assert.deepEqual(
    [total, copy.distribution, copy.nextGuess()],
    [5801n, [1n, 6n, 62n, 533n, 694n], 11n],
  );
  assert.equal(copy.branches().length, 12);
  assert.match(copy.toDot(), /^digraph/);
});

test("an optimal strategy is proven, or ruled out by the limit on attempts", () => {
  const rules = { digits: 3, symbols: 4, leadingZero: true };
  const { total, lowerBound, isProven } = mastermind.optimalStrategy(rules);
  assert.deepEqual([total, lowerBound, isProven], [206n, 206n, true]);
  const inTwo = { ...rules, maxAttempts: 2 };
  refuses(() => mastermind.strategy(inTwo, "optimal"), "contradiction", "no strategy");
});

test("a set scores all its codes at once", () => {
  const codes = new CodeSet(4, BigUint64Array.of(4192n, 1234n, 1234n));
  assert.deepEqual(codes.score(1234), Uint8Array.of(3, 0, 4, 4, 4, 4));
  assert.deepEqual(codes.tally(1234)[1], { feedback: { present: 4, exact: 4 }, count: 2n });
});

test("a long search reports its progress from the start", () => {
  const solver = new mastermind.Solver({ digits: 4 });
  solver.addClue(1234, { present: 2, exact: 1 });
  const reports = [];
  const progress = (done, total) => reports.push(done / total) && done === 0;
  refuses(() => solver.bestGuess("optimal", { progress }), "cancelled", "");
  assert.ok(reports[0] === 0 && reports.at(-1) < 1, reports.join());
});
