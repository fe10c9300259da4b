import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init, { mastermind } from "juegos";

import { browserTest, button, checkAccessible, downloaded, stored } from "./browser.js";

await init();

const [GAME, ENTRY] = ["#/mentemaestra?digits=6&seed=7", "mastermind-series"];

const guesses = (text) =>
  mastermind.Series.fromText(`${text}`).attempts.map(({ guess }) => Number(guess));
const warns = (page, text) => page.getByRole("alert").getByText(text).waitFor();

async function guess(page, code) {
  await page.waitForURL(/mentemaestra$/);
  await page.getByLabel("Your guess").fill(`${code}`);
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText(`${code}:`).waitFor();
}

function fillStorage(page) {
  return page.evaluate(() => {
    let filled = 0;
    for (let size = 1 << 22; size > 0;) {
      try {
        localStorage.setItem(`filler${filled++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

browserTest(
  "with storage blocked, the game goes on and can be downloaded",
  {},
  async (open, context) => {
    await context.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    );
    const page = await open(GAME);
    await guess(page, 111111);
    await warns(page, "storage is blocked");
    assert.deepEqual(guesses(await downloaded(page, button(page, "Download"))), [111111]);
  },
);

browserTest("a damaged entry is kept until the player discards it", {}, async (open) => {
  const page = await open(GAME);
  await guess(page, 111111);
  const damaged = (await stored(page, ENTRY)).replace("digits = 6", "digits = six");
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`juegos:${ENTRY}`, damaged],
  );
  await page.reload();
  await warns(page, /cannot be read.*line \d+/i);
  await checkAccessible(page);
  await guess(page, 2222);

  await page.reload();
  assert.equal(`${await downloaded(page, button(page, "Download"))}`, damaged);
  await button(page, "Discard").click();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [`juegos:${ENTRY}`]);
  assert.deepEqual(guesses(await stored(page, ENTRY)), [2222]);
});

browserTest(
  "tabs follow each other, and both games are kept if a full storage parts them",
  {},
  async (open) => {
    const one = await open(GAME);
    await guess(one, 111111);
    const other = await open("#/mentemaestra");
    await guess(other, 222222);
    await one.getByText("updated from another tab").waitFor();

    await fillStorage(one);
    await guess(one, 333333);
    await warns(one, "storage is full");
    await other.evaluate(() => localStorage.removeItem("filler0"));
    await guess(other, 444444);
    await one.waitForFunction(() => Object.values(localStorage).join().includes('"444444"'));
    await guess(one, 555555);
    await warns(one, "another copy is kept aside");
    assert.deepEqual(guesses(await stored(one, ENTRY)), [111111, 222222, 333333, 555555]);
    assert.deepEqual(
      guesses(await downloaded(one, button(one, "Download"))),
      [111111, 222222, 444444],
    );
  },
);

browserTest("what version 0.1 stored and linked opens whole", {}, async (open) => {
  const { links, storage } = JSON.parse(
    readFileSync(new URL("stored-by-0.1.json", import.meta.url)),
  );
  const page = await open();
  await page.evaluate((entries) => Object.assign(localStorage, entries), storage);
  const go = (hash) => page.evaluate((hash) => (location.hash = hash), hash);
  const shows = (text) => page.getByText(text, { exact: true }).first().waitFor();

  await go(links.mastermind);
  await shows("1234: 2 bulls and 0 cows.");
  await go(links.minesweeper);
  await button(page, "Continue").waitFor();
  await button(page, "Best times").click();
  await page.getByRole("combobox").selectOption("4×4 · 5 mines · Opening");
  await shows("Ñu");
  for (const [world, stars, score] of [
    ["turron", "3 of 36", "100"],
    ["propio", "1 of 2", "460"],
  ]) {
    await go(`#/mundos/${world}`);
    await page.getByRole("img", { name: `Stars: ${stars}` }).waitFor();
    await page.getByRole("link", { name: "in progress" }).click();
    await shows(score);
  }
  await go(links.worlds);
  await page.getByRole("heading", { name: "Mojito", exact: true }).waitFor();
  await go("#/editor");
  assert.deepEqual(
    `${await downloaded(page, button(page, "Download CSV"))}`.trim().split(/\r?\n/),
    [
      "Nombre;Filas;Columnas;Puntos;Jugadas;Terreno;Notas",
      "Limón;5;5;200;9;;¿fácil?",
      "Mojito;5;5;9000;9;X..../.JD../...../...../...12;jefe",
    ],
  );
  assert.equal(await page.getByRole("alert").count(), 0);

  // A copy neither has the stars of its original, nor erases them.
  await button(page, "New").click();
  await button(page, "Copy of Mundo Turrón").click();
  await go("#/mundos/propio");
  await page.getByRole("img", { name: "Stars: 0 of 36" }).waitFor();
  await button(page, "Erase the progress").click();
  await button(page, "Erase").click();
  await go("#/mundos/turron");
  await page.getByRole("img", { name: "Stars: 3 of 36" }).waitFor();
  await page.getByRole("link", { name: "in progress" }).waitFor();
});
