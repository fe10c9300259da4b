import assert from "node:assert/strict";
import init, { match3 } from "juegos";

import { browserTest, button, checkAccessible, PHONE } from "./browser.js";
import { site } from "./site.js";

await init();

browserTest(
  "the language and the theme follow the browser, then the player",
  { ...PHONE, locale: "es-MX" },
  async (open) => {
    const page = await open();
    await page.getByRole("navigation").getByText("Buscaminas").waitFor();
    await checkAccessible(page);

    await button(page, "Tema oscuro").click();
    await button(page, "English").click();
    await page.reload();
    await page.getByRole("navigation").getByText("Minesweeper").waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme),
      "dark",
    );
    await checkAccessible(page);
  },
);

/** The board's cells and the controls that are not wholly in the window. */
const outOfSight = (page) =>
  page.locator("main :is(button, a, input, .cells, .board)").evaluateAll((all) =>
    all.flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return inside ? [] : element.outerHTML.slice(0, 200);
    }),
  );

browserTest(
  "each game fits a small phone, upright and on its side",
  { ...PHONE, locale: "es" },
  async (open) => {
    const level = new match3.World("w", [match3.World.builtIn("turron").levels[11]]).toToml();
    const games = [
      "#/mentemaestra?digits=4&seed=1",
      "#/buscaminas?width=30&height=16&mines=99&seed=1",
      `#/mundos/enlace?${new URLSearchParams({ level })}`,
    ];
    const page = await open();
    for (const address of [...games, "#/", "#/mundos", "#/mundos/goma", "#/editor"]) {
      await page.goto(site + address);
      for (const [width, height] of [
        [320, 568],
        [375, 553],
        [360, 640],
        [568, 320],
        [844, 390],
        [1280, 600],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(
          () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
        );
        const where = `${address.slice(0, 16)} at ${width}x${height}`;
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, where);
        if (games.includes(address)) assert.deepEqual(await outOfSight(page), [], where);
      }
    }
  },
);
