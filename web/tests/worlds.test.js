import assert from "node:assert/strict";
import init, { match3 } from "juegos";

import {
  atOnce,
  browserTest,
  button,
  checkAccessible,
  clickOver,
  PHONE,
  touch,
  sharedLink,
} from "./browser.js";
import { cell, drag, linkTo, middle, picture, savedGame, still } from "./match3.js";

await init();

async function swipe(page, { from, to }) {
  await touch(page, [await middle(page, from)], [await middle(page, to)]);
}

browserTest(
  "a win opens the next level, and the game and the stars survive a reload",
  {},
  async (open) => {
    const page = await open("#/mundos");
    await checkAccessible(page);
    const game = new match3.Game(match3.World.builtIn("turron").levels[0], 3);
    await page.evaluate(
      (text) => localStorage.setItem("juegos:match3-game-turron", text),
      game.toText(),
    );
    await page.getByRole("link", { name: "Mundo Turrón" }).click();
    assert.equal(await page.getByRole("link", { name: "Avellana" }).count(), 0);
    await page.getByRole("link", { name: "Almendra" }).click();

    while (game.state === "playing") {
      const move = game.botMove("expert", 1);
      await drag(page, move);
      game.swap(move);
      if (game.history().length === 2) await page.reload();
    }
    await page
      .getByRole("dialog", { name: "Level passed!" })
      .getByText(`${game.score.toLocaleString("en")} points`)
      .waitFor();
    await checkAccessible(page);
    await page.getByRole("link", { name: "Next level" }).click();
    await page.getByRole("heading", { name: "2. Avellana envuelta" }).waitFor();
    await page.locator("[role=gridcell]:focus").waitFor();
    await page.getByRole("link", { name: "Back" }).click();
    await page.reload();
    await page.getByRole("img", { name: `Stars: ${game.stars} of 36` }).waitFor();
    await checkAccessible(page);
  },
);

browserTest(
  "the steps alone rebuild the board, in motion and on a phone",
  { ...PHONE, locale: "es", colorScheme: "dark", reducedMotion: "no-preference" },
  async (open) => {
    const level = match3.World.builtIn("turron").levels[10];
    const game = new match3.Game(level, 363);
    const page = await open(linkTo(level, 363));
    const move = game.hint();
    await swipe(page, move);
    game.swap(move);
    for (const kind of ["slide", "fire", "make", "wear"]) {
      assert(
        game.events().some((event) => event.kind === kind),
        `choose a seed whose first move has a ${kind}`,
      );
    }
    await still(page);
    assert.equal((await savedGame(page, "enlace")).toText(), game.toText());
    await checkAccessible(page);
    const animated = await picture(page);
    await page.reload();
    await still(page);
    assert.deepEqual(await picture(page), animated);
  },
);

browserTest("the keyboard plays, and a booster saves a lost game", {}, async (open) => {
  const level = {
    name: "<b>Uno</b>",
    rows: 3,
    columns: 3,
    minScore: 0,
    maxMoves: 1,
    board: "RRO/OOR/YGY",
    objectives: [{ color: "red", count: 99 }],
  };
  const page = await open(linkTo(level, 1));
  await page.getByRole("heading", { name: "<b>Uno</b>" }).waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, "Hammer").click();
  await page.locator("[role=gridcell]:focus").waitFor();
  await cell(page, { x: 0, y: 2 }).click();
  assert.equal((await savedGame(page, "enlace")).boostersUsed, 1);
  assert(await button(page, "Shuffle").isDisabled());
  await press("u", "H");
  await page.getByText(/^Hint: from row/).waitFor();
  await press("ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight");
  const look = () => page.locator(":focus").evaluate((cell) => getComputedStyle(cell).outline);
  const focused = await look();
  await press(" ");
  assert.notEqual(await look(), focused);
  await atOnce(page, async () => {
    await press("ArrowDown", " ");
    await clickOver(button(page, "Go on with 3 moves"));
  });
  await page.reload();
  await page.getByRole("dialog", { name: "Out of moves" }).waitFor();
  assert.equal(await page.locator(".star.lit").count(), 0);
  await button(page, "Go on with 3 moves").click();
  assert.equal((await savedGame(page, "enlace")).movesLeft, 3);
});

browserTest("a link gives the same candies, and drops no game without asking", {}, async (open) => {
  const page = await open("#/mundos");
  const first = new match3.Game(match3.World.builtIn("goma").levels[0], 1);
  await page.evaluate(
    (text) => localStorage.setItem("juegos:match3-game-goma", `# {"seed":"1"}\n${text}`),
    first.toText(),
  );
  await page.goto(`${page.url()}/goma/1`);
  await drag(page, first.hint());
  await page.reload();
  const link = await sharedLink(page);
  await page.goto(link);
  await page.waitForFunction(() => "juegos:match3-game-enlace" in localStorage);
  assert.equal((await savedGame(page, "enlace")).toText(), first.toText());

  await drag(page, first.hint());
  await page.evaluate((hash) => (location.hash = hash), linkTo(first.level, 9));
  await page.getByRole("link", { name: "Go on with it" }).click();
  await still(page);
  assert.equal((await savedGame(page, "enlace")).movesLeft, first.movesLeft - 1);

  await page.goto(link.slice(0, -4));
  await page.getByText("The link is incomplete or damaged. Its end was cut off.").waitFor();
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "Go on with the shared level" }).click();
  await page.getByRole("heading", { name: first.level.name }).waitFor();
});

browserTest(
  "a swipe swaps the candy under the finger, whichever is picked",
  PHONE,
  async (open) => {
    const level = { name: "a", rows: 7, columns: 7, minScore: 90000, maxMoves: 9 };
    const [page, game] = [await open(linkTo(level, 2)), new match3.Game(level, 2)];
    const itself = ({ from }) => from;
    const neighbour = ({ from, to }) =>
      from.x === to.x
        ? { ...from, x: from.x ? from.x - 1 : 1 }
        : { ...from, y: from.y ? from.y - 1 : 1 };
    for (const picked of [itself, neighbour]) {
      const move = game.hint();
      await cell(page, picked(move)).tap();
      await swipe(page, move);
      game.swap(move);
      await page.locator(".score b").getByText(game.score.toLocaleString("en")).waitFor();
      assert.equal((await savedGame(page, "enlace")).boardText(), game.boardText());
    }
  },
);

browserTest(
  "a restart during a cascade leaves none of its candies",
  { reducedMotion: "no-preference" },
  async (open) => {
    const level = match3.World.builtIn("turron").levels[3];
    const page = await open(linkTo(level, 4));
    await still(page);
    const dealt = await picture(page);
    await atOnce(page, async () => {
      await drag(page, new match3.Game(level, 4).hint());
      await button(page, "Restart").click();
      await page
        .getByRole("dialog")
        .getByRole("button", { name: "Restart" })
        .dispatchEvent("click");
      await page.clock.runFor(20_000);
    });
    assert.deepEqual(await picture(page), dealt);
  },
);

browserTest(
  "a huge cascade shows its result at once",
  { reducedMotion: "no-preference" },
  async (open) => {
    const level = {
      name: "a",
      rows: 16,
      columns: 16,
      colors: 3,
      specials: true,
      minScore: 2e9,
      maxMoves: 9,
    };
    const game = new match3.Game(level, 1);
    const page = await open(linkTo(level, 1));
    await drag(page, game.hint());
    assert(game.swap(game.hint()).candies > 800);
    assert.equal(await page.locator(".score b").textContent(), game.score.toLocaleString("en"));
  },
);
