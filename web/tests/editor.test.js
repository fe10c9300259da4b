import assert from "node:assert/strict";
import init, { match3 } from "juegos";

import {
  browserTest,
  button,
  checkAccessible,
  downloaded,
  middleOf,
  PHONE,
  says,
  touch,
} from "./browser.js";
import { box, enter, openFile, savedWorld } from "./match3.js";

await init();

const SHEET =
  "Nombre;Filas;Columnas;Puntos;Jugadas;Notas\r\nLimón;5;5;600;9;¿fácil?\r\n<i>Mojito</i>;6;6;900;9;jefe\r\n";

const sheetOf = (levels) =>
  Buffer.from(
    ["Name,Rows,Columns,Score,Moves,Author", ...levels.map((level) => `${level},`)].join("\n"),
  );

/** Waits for the page to show what the library finds for a level, in fewer games if it is slow. */
async function showsRate(page, level) {
  const world = new match3.World("w", [level]);
  const rates = [2000, 200, 20].map(
    (games) => world.analyze({ bots: ["greedy"], games })[0].winRate.rate,
  );
  const texts = rates.map((rate) => rate.toLocaleString("en", { style: "percent" }));
  await page
    .locator(".rates .greedy")
    .getByText(new RegExp(`^(${texts.join("|")})$`))
    .waitFor();
  return rates[0];
}

browserTest("an edit changes the win rate, and tuning brings it to a target", {}, async (open) => {
  const page = await open("#/editor");
  await enter(page, "Moves", "20");
  const easy = await showsRate(page, (await savedWorld(page)).levels[0]);
  await enter(page, "Moves", "10");
  assert((await showsRate(page, (await savedWorld(page)).levels[0])) < easy - 0.3);

  await enter(page, "Rows", "88");
  await page.getByRole("alert").getByText("must be 3 to 32").waitFor();
  await checkAccessible(page);
  await enter(page, "Rows", "8");

  await button(page, "Tune to a target").click();
  await page.getByRole("dialog").getByLabel("Target win rate").fill("50");
  await page.getByLabel("Set the stars too").check();
  await button(page, "Tune").click();
  await page.getByText(/moves 10 → \d+, 2 stars 0 → /).waitFor();
  await button(page, "Done").click();
  assert.equal((await savedWorld(page)).levels[0].targetWinRate, null);
  assert(Math.abs((await showsRate(page, (await savedWorld(page)).levels[0])) - 0.5) < 0.08);
  await button(page, "Undo").click();
  assert.equal((await savedWorld(page)).levels[0].maxMoves, 10);
});

browserTest(
  "levels are added, painted, ordered and played, on a phone",
  { ...PHONE, colorScheme: "dark" },
  async (open) => {
    const page = await open("#/editor");
    await button(page, "Add").click();
    await page.getByRole("heading", { name: "Level 2" }).waitFor();
    await enter(page, "Rows", "4");
    await page.getByRole("gridcell").nth(1).tap();
    for (const name of ["crate", "2"]) await page.getByRole("radio", { name, exact: true }).check();
    await page.getByRole("gridcell").nth(8).dragTo(page.getByRole("gridcell").nth(10));
    await enter(page, "Columns", "5");
    await button(page, "Jelly").click();
    await button(page, "Move earlier").click();
    await page.reload();
    const [level, other] = (await savedWorld(page)).levels;
    assert.deepEqual(
      [level.terrain, level.objectives[0].kind, other.name],
      [".J.../222../...../.....", "jelly", "Level 1"],
    );
    await checkAccessible(page);

    await button(page, "Play").click();
    await page.getByRole("grid", { name: "Board" }).getByLabel("crate ×2").nth(2).waitFor();
    await page.getByRole("link", { name: "Back" }).click();
    await button(page, "Remove the level").click();
    assert.deepEqual((await savedWorld(page)).levels, [other]);
  },
);

browserTest(
  "a sheet comes back with its own headings and columns, even after a reload",
  {},
  async (open) => {
    const page = await open("#/editor");
    await openFile(page, "Menta.csv", Buffer.from(SHEET, "latin1"));
    await page.getByRole("button", { name: "<i>Mojito</i>" }).click();
    await enter(page, "Moves", "12");
    await page.reload();
    const lines = (text) => text.trim().split(/\r?\n/);
    const csv = await downloaded(page, button(page, "Download CSV"));
    assert.deepEqual(lines(`${csv}`), lines(SHEET.replace("900;9", "900;12")));
    const toml = await downloaded(page, button(page, "Download TOML"));
    assert.equal(`${toml}`, match3.World.fromBytes("Menta.csv", csv).toToml());

    await openFile(page, "bad.csv", Buffer.from(SHEET.replace("6;6", "88;6")));
    await page.getByRole("dialog").getByText("cell B3").waitFor();
    await openFile(page, "long.csv", Buffer.from(SHEET + "a;5;5;600;9;\n".repeat(1999)));
    await page.getByRole("dialog").getByText("up to 2000 levels, not 2001").waitFor();
    await openFile(page, "book.xlsx", Buffer.from("PK"));
    await page.getByRole("dialog").getByText("Save As > CSV").waitFor();
    assert.equal((await savedWorld(page)).toToml(), `${toml}`);

    await button(page, "Close").click();
    await enter(page, "World name", "Poleo");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download CSV").click(),
    ]);
    assert.equal(file.suggestedFilename(), "Poleo.csv");
  },
);

browserTest("each tab undoes its own edits, and stays on its own level", {}, async (open) => {
  const one = await open("#/editor");
  await openFile(one, "w.csv", sheetOf(["a,5,5,600,9", "b,5,5,600,9", "c,5,5,600,9"]));
  await one.getByRole("button", { name: "3 c" }).click();
  await enter(one, "Moves", "11");
  await enter(one, "Colours", "4");
  const other = await open("#/editor?level=3");
  await enter(other, "Min. score", "700");
  await enter(other, "Colours", "5");
  await other.getByRole("button", { name: "1 a" }).click();
  await button(other, "Remove the level").click();

  await one.getByRole("heading", { name: "Level 2" }).waitFor();
  assert.equal(await box(one, "Level name").inputValue(), "c");
  await button(one, "Undo").click();
  await says(one, "another tab has changed the same thing");
  await button(one, "Undo").click();
  const [b, c] = (await savedWorld(one)).levels;
  assert.deepEqual([b.name, c.name, c.maxMoves, c.minScore, c.colors], ["b", "c", 9, 700, 5]);
});

browserTest("a box saves what is typed in it, and nothing else", {}, async (open) => {
  const page = await open("#/editor");
  await openFile(page, "w.csv", sheetOf(["a,5,5,600,9"]));
  await box(page, "Moves").click();
  await page.mouse.wheel(0, 120);
  for (const [label, text] of [
    ["2 stars", "7000"],
    ["3 stars", "9000"],
    ["Author", "Ana"],
  ]) {
    await box(page, label).click();
    await page.keyboard.type(text);
  }
  await page.reload();
  await enter(page, "3 stars", "");
  await page.getByRole("alert").getByText("Fill in both, or neither.").waitFor();
  const [{ maxMoves, starScores, fields }] = (await savedWorld(page)).levels;
  assert.deepEqual([maxMoves, starScores, fields], [9, [7000, 9000], [["Author", "Ana"]]]);
  await box(page, "Level name").fill("Ají");
  await page.getByRole("button", { name: "1 Ají" }).waitFor();
});

browserTest("a refusal and a win rate go with the thing that they are of", {}, async (open) => {
  const page = await open("#/editor");
  await button(page, "Candies").click();
  await button(page, "Explosions").click();
  await page.getByLabel("Count").first().fill("0");
  await page.getByRole("alert").waitFor();
  await button(page, "Remove the objective").first().click();
  assert.equal(await box(page, "Count").inputValue(), "5");

  await page.locator(".rates .greedy").getByText("%").waitFor();
  await enter(page, "Moves", "0");
  await page.getByRole("alert").getByText("It is 0, but must be 1 to").waitFor();
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await button(page, "New").click();
  await button(page, "From scratch").click();
  assert.equal(await box(page, "Moves").inputValue(), "15");
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.doesNotMatch(await page.locator(".rates dl").textContent(), /%/);
});

browserTest("a finger scrolls a large board without painting it", PHONE, async (open) => {
  const page = await open("#/editor");
  await openFile(page, "w.csv", sheetOf(["a,16,16,600,2"]));
  const cell = page.locator("[role=gridcell]").nth(16 * 8 + 10);
  await cell.scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(cell);
  await touch(page, ...[0, 10, 40, 80].map((gone) => [{ x: x - gone, y }]));
  await page.waitForFunction(() => document.querySelector(".tray").scrollLeft > 0);
  assert.equal((await savedWorld(page)).levels[0].terrain, null);
});

browserTest(
  "tuning keeps each level as it is done, through another tab's edit",
  {},
  async (open) => {
    const page = await open("#/editor");
    await openFile(page, "w.csv", sheetOf(["a,5,5,600,1", "b,5,5,600,1", "c,5,5,600,1"]));
    // Each level waits for `tuneOne`.
    await page.evaluate(() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (job) {
        if (job.name === "tune") window.tuneOne = () => send.call(this, job);
      };
    });
    const tuneOne = async (done) => {
      await says(page, `Levels done: ${done - 1} of 3.`);
      await page.evaluate(() => window.tuneOne());
      await says(page, `Levels done: ${done} of 3.`);
    };
    await button(page, "Tune to a target").click();
    await page.getByLabel("Every level").check();
    await button(page, "Tune").click();
    await tuneOne(1);
    await enter(await open("#/editor?level=2"), "Level name", "bee");
    await page.getByText("bee").waitFor();
    await tuneOne(2);
    await page.keyboard.press("Escape");
    const tuned = async () =>
      (await savedWorld(page)).levels.map(({ name, maxMoves }) => [name, maxMoves > 1]);
    assert.deepEqual(await tuned(), [
      ["a", true],
      ["bee", true],
      ["c", false],
    ]);
  },
);
