import assert from "node:assert/strict";
import init, { minesweeper } from "juegos";

import {
  atOnce,
  browserTest,
  button,
  checkAccessible,
  clickOver,
  middleOf,
  PHONE,
  says,
  touch,
  sharedLink,
  stored,
} from "./browser.js";

await init();

const BEGINNER = "#/buscaminas?width=9&height=9&mines=10&start=opening&seed=3&x=4&y=4";

const saved = async (page) => minesweeper.Game.fromText(await stored(page, "minesweeper-game"));
const cell = (page, { x, y }) =>
  page.locator(`[aria-rowindex="${y + 1}"] > [aria-colindex="${x + 1}"]`);
const shows = (page, place, name) =>
  cell(page, place)
    .and(page.getByLabel(name, { exact: true }))
    .waitFor();

/** The hidden cells that have a mine, or that have none. */
function hidden(game, mined) {
  const rows = game.layout().toText().split("\n");
  const cells = [...game.view().keys()].map((index) => ({
    x: index % game.width,
    y: Math.floor(index / game.width),
  }));
  return cells.filter(
    ({ x, y }) => game.cell(x, y) === minesweeper.Cell.hidden && (rows[y][x] === "*") === mined,
  );
}

browserTest(
  "a no-guess game is won by mouse across a reload, and enters the best times",
  {},
  async (open) => {
    const page = await open("#/buscaminas");
    await button(page, "New game").click();
    await page.getByLabel("Width").fill("6");
    await page.getByLabel("Height").fill("5");
    await page.getByLabel("Mines", { exact: true }).fill("");
    await says(page, "Say how many mines there are.");
    await page.getByLabel("Mines", { exact: true }).fill("29");
    await says(page, /29/);
    await page.getByLabel("Mines", { exact: true }).fill("12");
    await page.getByLabel("No guessing").click();
    await checkAccessible(page);
    await button(page, "Play").click();
    await cell(page, { x: 0, y: 0 }).click();
    await shows(page, { x: 0, y: 0 }, "empty");
    const [mine] = hidden(await saved(page), true);
    await cell(page, mine).click({ button: "right" });
    const before = await saved(page);

    await page.reload();
    await atOnce(page, () => clickOver(button(page, "Continue"), 2));
    await shows(page, mine, "flag");
    assert(await button(page, "Undo").isEnabled());
    const game = await saved(page);
    assert.deepEqual(game.view(), before.view());
    assert(game.milliseconds > 0n);
    while (game.state === "playing") {
      const [next] = hidden(game, false);
      game.reveal(next.x, next.y);
      await cell(page, next).click();
    }
    await says(page, "Number 1 in the best times");

    await page.reload();
    await button(page, "Add my name").click();
    await page.getByLabel("Your name").fill("<b>Ñu</b>");
    await button(page, "Sign").click();
    await page.reload();
    await button(page, "Best times").click();
    await page.getByRole("listitem").getByText("<b>Ñu</b>").waitFor();
    assert.equal(
      minesweeper.BestTimes.fromText(await stored(page, "minesweeper-times")).all().length,
      1,
    );
    await checkAccessible(page);

    await button(page, "Close").click();
    await atOnce(page, async () => {
      await button(page, "Play again").click();
      await clickOver(button(page, "Hint"));
      await says(page, "Open any cell");
    });
    assert.equal((await saved(page)).aid, null);
  },
);

browserTest(
  "the keyboard chords, loses, undoes and asks the solver",
  { colorScheme: "dark" },
  async (open) => {
    const page = await open(BEGINNER);
    await shows(page, { x: 4, y: 4 }, "empty");
    const game = await saved(page);
    await button(page, "Share").focus();
    let cursor = { x: 4, y: 4 };
    const press = async (key, { x, y }) => {
      for (; cursor.x !== x; cursor.x += Math.sign(x - cursor.x))
        await page.keyboard.press(x < cursor.x ? "ArrowLeft" : "ArrowRight");
      for (; cursor.y !== y; cursor.y += Math.sign(y - cursor.y))
        await page.keyboard.press(y < cursor.y ? "ArrowUp" : "ArrowDown");
      await page.keyboard.press(key);
    };

    // A 1 beside a mine and a safe cell, both hidden.
    const adjoin = (one, other) => Math.abs(one.x - other.x) <= 1 && Math.abs(one.y - other.y) <= 1;
    const [mines, safe] = [hidden(game, true), hidden(game, false)];
    const ones = [...game.view().entries()]
      .filter(([, count]) => count === 1)
      .map(([index]) => ({ x: index % 9, y: Math.floor(index / 9) }));
    const one = ones.find((one) => safe.some((other) => adjoin(one, other)));
    const mine = mines.find((mine) => adjoin(mine, one));
    await press(" ", mine);
    await says(page, "You hit a mine!");
    await press("U", mine);
    await press("f", mine);
    await press("c", one);
    game.toggleFlag(mine.x, mine.y);
    assert(game.chord(one.x, one.y).opened > 0);
    assert.deepEqual((await saved(page)).view(), game.view());

    await page.keyboard.press("o");
    const [{ x, y }] = hidden(game, true);
    await shows(page, { x, y }, `hidden, ${Math.round(100 * game.odds()[y * 9 + x])}% risk`);
    await page.keyboard.press("h");
    const hint = game.hint();
    await says(page, `Try column ${hint.x + 1}, row ${hint.y + 1}`);
    await checkAccessible(page);
  },
);

browserTest(
  "touch opens and flags, the odds are an aid, and a link gives the same board",
  PHONE,
  async (open, context) => {
    const page = await open("#/buscaminas");
    await cell(page, { x: 2, y: 6 }).tap();
    await shows(page, { x: 2, y: 6 }, "empty");
    const game = await saved(page);
    const [held, tapped] = hidden(game, true);
    const box = await cell(page, held).boundingBox();
    const finger = await context.newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: box.x + 9, y: box.y + 9 }],
    });
    await shows(page, held, "flag");
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.getByRole("radio", { name: "Flag" }).tap();
    await cell(page, tapped).tap();
    await page.getByRole("definition").getByText("8", { exact: true }).waitFor();
    await button(page, "Odds").tap();
    await says(page, "Each cell shows its risk");
    assert.equal((await saved(page)).aid, "odds");
    await checkAccessible(page);

    const link = await sharedLink(page);
    await button(page, "Another board").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Another board" }).tap();
    await says(page, "Open any cell");
    assert(await page.getByRole("radio", { name: "Open" }).isChecked());
    await page.goto(link);
    await shows(page, { x: 2, y: 6 }, "empty");
    const shared = await saved(page);
    assert.deepEqual([shared.layout().toText(), shared.aid], [game.layout().toText(), "seed"]);
  },
);

browserTest("a million cells are saved, and only those near sight are drawn", {}, async (open) => {
  const page = await open(
    "#/buscaminas?width=1000&height=1000&mines=150000&start=opening&seed=1&x=500&y=500",
  );
  await shows(page, { x: 500, y: 500 }, "empty");
  await page.getByRole("grid").evaluate((board) => board.scrollTo(1e9, 1e9));
  await cell(page, { x: 999, y: 999 }).click({ button: "right" });
  assert.equal((await saved(page)).cell(999, 999), minesweeper.Cell.flag);
  assert((await page.locator("[role=gridcell]").count()) < 2000);
});

browserTest(
  "a restart opens the first cell again, where the start rule holds",
  {},
  async (open) => {
    const page = await open(BEGINNER.replace("opening", "noGuess"));
    await shows(page, { x: 4, y: 4 }, "empty");
    const begun = await saved(page);
    await cell(page, hidden(begun, true)[0]).click();
    await button(page, "Restart").click();
    await button(page, "Hint").waitFor();
    assert.deepEqual((await saved(page)).view(), begun.view());
  },
);

browserTest(
  "an expert board zooms, says that it goes on, and keeps its place",
  PHONE,
  async (open) => {
    const page = await open(
      "#/buscaminas?width=30&height=16&mines=99&start=opening&seed=1&x=1&y=1",
    );
    const board = page.getByRole("grid");
    await page.locator(".more.next").waitFor();
    await board.evaluate((board) => board.scrollTo(1e4, 0));
    await page.locator(".more.next").waitFor({ state: "detached" });
    const place = await middleOf(cell(page, { x: 28, y: 2 }));
    await page.reload();
    await button(page, "Continue").tap();
    assert.deepEqual(await middleOf(cell(page, { x: 28, y: 2 })), place);

    const { x, y } = await middleOf(board);
    const fingers = (gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    await touch(page, fingers(120), fingers(80), fingers(20));
    await button(page, "Zoom out").and(page.locator(":disabled")).waitFor();
    assert.equal(await page.getByRole("gridcell").count(), 30 * 16);
    assert.equal(await page.locator(".more").count(), 0);
    await button(page, "Zoom in").tap();
    await page.locator(".more.next").waitFor();
  },
);

browserTest("a solver that could not be loaded is fetched again", {}, async (open, context) => {
  const page = await open(BEGINNER);
  await context.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm" }), {
    times: 1,
  });
  await button(page, "Hint").click();
  await says(page, "Part of the site could not be loaded");
  await button(page, "Hint").click();
  await says(page, "Try column");
});

browserTest("a loss is explained, stepped through and counted", PHONE, async (open) => {
  const page = await open(BEGINNER);
  await shows(page, { x: 4, y: 4 }, "empty");
  await button(page, "Must I guess?").click();
  await says(page, "No need to guess");
  await cell(page, hidden(await saved(page), true)[0]).click();
  await says(page, /You hit a mine! A (needless guess|blunder)/);
  await page.reload();
  await button(page, "Review").click();
  await says(page, /Move 2 of 2.*least 0%/);
  await page.locator(".odds.safe").first().waitFor();
  await checkAccessible(page);
  await button(page, "Previous move").click();
  await says(page, "Move 1 of 2, column 5, row 5: safe.");
  await button(page, "Next mistake").click();
  await says(page, "Move 2 of 2");
  await button(page, "End the review").click();
  await button(page, "Best times").click();
  assert.match(await page.locator(".results").innerText(), /0\/1[^]*mistakes\s+1/i);
});
