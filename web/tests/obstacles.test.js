import assert from "node:assert/strict";
import init, { match3 } from "juegos";

import { browserTest, button, checkAccessible, PHONE } from "./browser.js";
import {
  cell,
  drag,
  enter,
  linkTo,
  openFile,
  picture,
  savedGame,
  savedWorld,
  still,
} from "./match3.js";

await init();

/** The map of a board of 8x8 that is empty but for some rows. */
const map = (rows) => Array.from({ length: 8 }, (_, y) => rows[y] ?? "........").join("/");

const EVERYTHING = {
  name: "Feria",
  rows: 8,
  columns: 8,
  colors: 4,
  minScore: 0,
  maxMoves: 14,
  specials: true,
  rules: ["squares", "tap", "finale"],
  obstacles: [
    { name: "cherry", map: map({ 5: "....1..." }), supply: 2 },
    { name: "cake", map: map({ 6: "33......", 7: "33......" }) },
    { name: "toast", map: map({ 3: "..1111..", 4: "..1111.." }) },
    { name: "lock", map: map({ 2: "...2...." }) },
    { name: "honey", map: map({ 7: ".......7" }) },
    { name: "chute", map: map({ 1: "1......." }) },
    {
      name: "<tin>",
      place: "cell",
      hitBy: ["beside"],
      color: "red",
      motion: "falls",
      map: map({ 1: "......4." }),
    },
  ],
  objectives: [{ kind: "obstacle", obstacle: "cherry", count: 2 }],
};

/** The first seed on which the greedy bot meets every one of some events, and its moves. */
function gameWith(kinds) {
  for (let seed = 0; seed < 2000; seed++) {
    const [game, moves, unseen] = [new match3.Game(EVERYTHING, seed), [], new Set(kinds)];
    while (game.state === "playing") {
      moves.push(game.hint());
      game.swap(moves.at(-1));
      for (const { kind } of game.events()) unseen.delete(kind);
    }
    if (unseen.size === 0) return { seed, moves, game };
  }
  assert.fail("no seed has them all");
}

browserTest(
  "the steps alone draw every obstacle and rule, each explained once",
  {},
  async (open) => {
    const { seed, moves, game } = gameWith([
      "wear",
      "exit",
      "newObstacle",
      "spread",
      "tap",
      "flight",
      "finale",
    ]);
    const page = await open(linkTo(EVERYTHING, seed));
    await page
      .getByRole("note")
      .getByText(/^Cherry: .*goes out at the bottom/)
      .waitFor();
    await button(page, "Got it").click();
    await button(page, "How to play").click();
    await page.getByText(/^<tin>: .*falls; loses a layer to a line of red beside it/).waitFor();
    await checkAccessible(page);
    await button(page, "Close").click();

    for (const [index, move] of moves.entries()) {
      await drag(page, move);
      await still(page);
      if (index % 3 < 2 && index < moves.length - 1) continue;
      const animated = await picture(page);
      // A finished game is not resumed, but another tab's is followed, and drawn afresh.
      await page.evaluate(() =>
        dispatchEvent(new StorageEvent("storage", { key: "juegos:match3-game-enlace" })),
      );
      assert.deepEqual(await picture(page), animated, `after move ${index + 1}`);
    }
    assert.equal((await savedGame(page, "enlace")).score, game.score);
    await page.reload();
    await page
      .getByRole("note")
      .getByText(/^Cake:/)
      .waitFor();
  },
);

browserTest(
  "the editor paints obstacles and candies, defines a kind and sets rules",
  PHONE,
  async (open) => {
    const page = await open("#/editor");
    const paint = async (x, y, ...brushes) => {
      for (const name of brushes) await page.getByRole("radio", { name, exact: true }).check();
      await cell(page, { x, y }).tap();
    };
    await paint(0, 0, "candy", "blue", "wrapped");
    await paint(1, 0, "lock");
    await paint(7, 7, "cake", "3");
    await paint(0, 3, "jelly");
    await paint(2, 2, "cake");
    await paint(3, 3, "hole");
    await button(page, "Define a kind of your own").tap();
    await paint(4, 4);
    await button(page, "Block 1").tap();
    await enter(page, "Its name", "tin");
    await page.getByLabel("Motion").selectOption("falls");
    await enter(page, "More to come", "2");
    await page.getByLabel("Spreads", { exact: true }).click();
    await page.getByRole("group", { name: "tin" }).getByRole("alert").waitFor();
    await page.getByLabel("Taps").check();
    await page.getByRole("textbox", { name: "blue" }).fill("2");
    await enter(page, "Columns", "9");
    await enter(page, "Columns", "8");
    await checkAccessible(page);

    const [level] = (await savedWorld(page)).levels;
    assert.deepEqual(Object.fromEntries(level.obstacles.map(({ name, map }) => [name, map])), {
      lock: map({ 0: ".1......" }),
      cake: map({ 6: "......33", 7: "......33" }),
      jelly: map({ 3: "3......." }),
      tin: map({ 4: "....3..." }),
    });
    const { motion, supply, spreads } = level.obstacles.at(-1);
    assert.deepEqual(
      [motion, supply, !!spreads, level.rules, level.weights, level.objectives[0].obstacle],
      ["falls", 2, false, ["tap"], { blue: 2 }, "tin"],
    );
    assert.match(level.board, /^B\+\?{7}\//);

    await enter(page, "Rows", "7");
    await page.getByRole("group", { name: "tin" }).getByLabel("Remove the obstacle").tap();
    const [cut] = (await savedWorld(page)).levels;
    assert.deepEqual(
      [cut.obstacles.map(({ name }) => name), cut.objectives],
      [["lock", "jelly"], []],
    );
  },
);

browserTest("the editor shows which cells the losses left unfinished", {}, async (open) => {
  const level = {
    name: "a",
    rows: 8,
    columns: 8,
    minScore: 0,
    maxMoves: 4,
    terrain: map({ 7: "J......." }),
    objectives: [{ kind: "jelly" }],
  };
  const page = await open("#/editor");
  await openFile(page, "w.toml", Buffer.from(new match3.World("w", [level]).toToml()));
  await page.getByRole("gridcell", { name: "jelly ×1, 100%" }).waitFor();
  assert.equal(await page.locator("[data-heat]").count(), 1);
});
