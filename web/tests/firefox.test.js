import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import init, { mastermind, match3, minesweeper } from "juegos";
import puppeteer from "puppeteer-core";

import { findBrowser, site } from "./site.js";

await init();

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"),
  timeout: 120_000,
  extraPrefsFirefox: { "intl.accept_languages": "en", "ui.prefersReducedMotion": 1 },
});
after(() => browser.close());
const [page] = await browser.pages();
page.setDefaultTimeout(120_000);
const faults = [];
page.on("pageerror", (error) => faults.push(error));

/** Waits for a text, and until the page takes presses. The site's policy bars `waitForFunction`. */
async function says(text) {
  const read = () => (document.querySelector(".settling") ? "" : document.body.innerText);
  for (let tries = 600; !(await page.evaluate(read)).includes(text); tries--) {
    assert(tries > 0, `the page never says: ${text}`);
    await setTimeout(100);
  }
  assert.deepEqual(faults, []);
}

test("Firefox wins Mastermind, with a hint from a worker", async () => {
  const game = new mastermind.Game({ digits: 3 }, 7n);
  await page.goto(`${site}#/mentemaestra?digits=3&seed=7`);
  await says("a number of 3 digits");
  await page.click(".console .row button");
  await says(`Try ${game.hint()}`);
  await page.keyboard.press("Home");
  await page.keyboard.type(`${game.secret}\n`);
  await says("You guessed it");
});

test("Firefox wins Minesweeper", async () => {
  const game = new minesweeper.Game({ width: 6, height: 5, mines: 6, start: "opening" }, 3n);
  game.reveal(0, 0);
  await page.goto(`${site}#/buscaminas?width=6&height=5&mines=6&start=opening&seed=3&x=0&y=0`);
  await says("6×5");
  const rows = game.layout().toText().split("\n");
  for (let index = 0; game.state === "playing"; index++) {
    const [x, y] = [index % 6, Math.floor(index / 6)];
    if (rows[y][x] !== "*" && game.reveal(x, y).opened > 0)
      await page.click(`[aria-rowindex="${y + 1}"] > [aria-colindex="${x + 1}"]`);
  }
  await says("You won");
});

test("Firefox wins a level of Worlds", async () => {
  const level = { name: "Zorro", rows: 6, columns: 6, minScore: 400, maxMoves: 20, specials: true };
  const game = new match3.Game(level, 5);
  const link = new URLSearchParams({ seed: 5, level: new match3.World("w", [level]).toToml() });
  await page.goto(`${site}#/mundos/enlace?${link}`);
  await says("Zorro");
  while (game.state === "playing") {
    const move = game.hint();
    for (const { x, y } of [move.from, move.to])
      await page.click(`.cells > :nth-child(${y + 1}) > :nth-child(${x + 1})`);
    game.swap(move);
    await says(game.score.toLocaleString("en"));
  }
  await says("Level passed!");
});
