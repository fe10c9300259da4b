// The figures here are the ones that tests/library pins for the native library.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { mastermind, match3, minesweeper, randomSeed } from "juegos";
import { LEVEL } from "./helpers.js";

const ISLAND =
  "XX.....XX/X.......X/........./..JJJJJ../..JDXDJ../..JJJJJ../.1122211./X.......X/XX.....XX";

const u64 = (number) => BigInt.asUintN(64, number);
const rotated = (word, by) => u64(word << by) | (word >> (64n - by));

/** The documented way from a seed to an index: xoshiro256++, seeded by SplitMix64. */
function indices(seed) {
  const mixed = (z, by, factor) => u64((z ^ (z >> by)) * factor);
  let [a, b, c, d] = [1n, 2n, 3n, 4n].map((step) => {
    const z = mixed(u64(seed + step * 0x9e3779b97f4a7c15n), 30n, 0xbf58476d1ce4e5b9n);
    return mixed(mixed(z, 27n, 0x94d049bb133111ebn), 31n, 1n);
  });
  return (length) => {
    const word = u64(rotated(u64(a + d), 23n) + a);
    [a, b, c, d] = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ u64(b << 17n), rotated(d ^ b, 45n)];
    return Number((word * BigInt(length)) >> 64n);
  };
}

/** FNV-1a over every board and score of a random game of each level. */
function hashOfPlay(levels) {
  let hash = 0xcbf29ce484222325n;
  levels.forEach((level, seed) => {
    const endless = { name: "Endless", minScore: 2 ** 31 - 1, maxMoves: 50, ...level };
    const [game, index] = [new match3.Game(endless, seed), indices(BigInt(seed))];
    while (game.state === "playing") {
      const moves = game.legalMoves();
      game.swap(moves[index(moves.length)]);
      for (const byte of Buffer.from(`${game.boardText()} ${game.score}`)) {
        hash = u64((hash ^ BigInt(byte)) * 0x100000001b3n);
      }
    }
  });
  return hash;
}

const shape = (rows, columns, colors, extras) => ({ rows, columns, colors, ...extras });

test("a seed gives the pinned match-3 games", () => {
  const plain = [
    shape(3, 3, 8),
    shape(9, 9, 6),
    shape(5, 20, 4),
    shape(16, 16, 7),
    shape(32, 32, 5),
  ];
  assert.equal(hashOfPlay(plain), 12_687_459_479_946_260_606n);

  const specials = true;
  const rich = [
    shape(9, 9, 5, { specials }),
    shape(9, 9, 6, { specials, terrain: ISLAND }),
    shape(20, 32, 6, { specials }),
  ];
  assert.equal(hashOfPlay(rich), 7_377_141_083_435_660_063n);
});

test("a seed gives the pinned secrets", () => {
  const series = new mastermind.Series(2026);
  const variants = [{ digits: 19 }, mastermind.Rules.classic(), mastermind.Rules.bullsAndCows()];
  const secrets = variants.map((rules) => {
    series.start(rules);
    return series.game().secret;
  });
  assert.deepEqual(secrets, [4678098884959942651n, 4413n, 9320n]);
});

test("a seed gives the pinned mines", () => {
  const rules = minesweeper.Rules.preset("small", "easy", "opening");
  const cells = minesweeper.Layout.generate(rules, 4, 4, 2026n).cells();
  const mines = [...cells.keys()].filter((cell) => cells[cell]);
  assert.equal(
    mines.map((cell) => `${cell % 9},${Math.floor(cell / 9)}`).join(" "),
    "2,0 8,2 1,4 0,5 1,6 1,7 3,7 4,7 8,7 6,8",
  );
});

test("seeds are fresh on each call and on each load", () => {
  assert.notEqual(randomSeed(), randomSeed());
  assert.notDeepEqual(new match3.Game(LEVEL).view(), new match3.Game(LEVEL).view());

  const script =
    'import init, { randomSeed } from "juegos"; await init(); console.log(randomSeed())';
  const first = () => `${execFileSync(process.execPath, ["--input-type=module", "-e", script])}`;
  assert.notEqual(first(), first());
});
