import assert from "node:assert/strict";
import init, { mastermind } from "juegos";

import {
  atOnce,
  browserTest,
  button,
  checkAccessible,
  PHONE,
  says,
  sharedLink,
  stored,
} from "./browser.js";

await init();

const series = async (page) => mastermind.Series.fromText(await stored(page, "mastermind-series"));
const slots = (page) => page.locator(".slot").allTextContents();

browserTest(
  "Mastermind is won by keyboard, through a mistake, a reload and a hint",
  {},
  async (open) => {
    const page = await open("#/mentemaestra?digits=4&seed=7");
    const game = new mastermind.Game({ digits: 4 }, 7n);
    await page.waitForURL(/mentemaestra$/);
    await page.keyboard.type("0123\n");
    await says(page, "cannot begin with 0");
    await page.keyboard.press("Home");
    await page.keyboard.type("9\n");
    const { feedback, points } = game.guess(9123n);
    const pegs = `${feedback.exact} in place and ${feedback.present - feedback.exact} elsewhere`;
    await says(page, `9123: ${pegs}`);

    await page.reload();
    await page.getByRole("listitem").getByRole("img", { name: pegs }).waitFor();
    await button(page, "Hint").click();
    await says(page, `Try ${game.hint()}.`);
    await page.reload();
    await says(page, `Try ${game.hint()}.`);
    await checkAccessible(page);
    await page.keyboard.press("Enter");
    await page.getByRole("listitem").getByText("hint").waitFor();
    assert.equal((await series(page)).score, points);

    await atOnce(page, () => page.keyboard.type(`${game.secret}\n\n`));
    await says(page, "You guessed it in 3 attempts!");
    const { score } = await series(page);
    await page.keyboard.press("Enter");
    await says(page, "I have a number of 4 digits");
    await page.getByText(score.toLocaleString("en"), { exact: true }).waitFor();

    await page.evaluate(() => (location.hash = "#/mentemaestra?digits=4&seed=7&attempts=6"));
    await page.getByRole("dialog").getByText("You have played this number already").waitFor();
    await button(page, "Open").click();
    assert.equal((await series(page)).score, 0n);
  },
);

browserTest("each hint fills the slots, and bulls and cows are named", {}, async (open) => {
  const page = await open("#/mentemaestra?rules=bulls-and-cows&seed=7");
  for (let attempt = 0; attempt < 3; attempt++) {
    await button(page, "Hint").click();
    const [hint] = /\d+/.exec(await page.getByText(/^Try \d+/).textContent());
    assert.deepEqual(await slots(page), [...hint]);
    await button(page, "Guess").click();
    await says(page, /\d bulls? and \d cows?/);
  }
});

browserTest(
  "a first game that is shared stays, and an erased slot is a gap",
  PHONE,
  async (open) => {
    const page = await open("#/mentemaestra");
    const link = await sharedLink(page);
    await page.reload();
    assert.equal(await sharedLink(page), link);

    for (const digit of "1234") await button(page, digit).tap();
    await page.locator(".slot").nth(1).tap();
    await button(page, "Erase").tap();
    await button(page, "Guess").tap();
    await says(page, "Put a digit in every slot.");
    await button(page, "9").tap();
    assert.deepEqual(await slots(page), [..."1934"]);

    await page.goto(link.slice(0, -2));
    await page.getByRole("alert").getByText("Its end was cut off.").waitFor();
  },
);

browserTest(
  "classic Mastermind is played by touch, and its link gives the same secret",
  PHONE,
  async (open) => {
    const page = await open("#/mentemaestra");
    await button(page, "New game").tap();
    await page.getByLabel("Classic").tap();
    await checkAccessible(page);
    await button(page, "Play").tap();
    const link = await sharedLink(page);
    const { secret, rules } = (await series(page)).game();

    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.goto(link);
    await page.waitForURL(/mentemaestra$/);
    for (const symbol of rules.formatCode(secret))
      await button(page, `${Number(symbol) + 1}`).tap();
    await button(page, "Guess").tap();
    await says(page, "You guessed it in 1 attempt!");
  },
);

browserTest("a link never ends a Mastermind game unasked", PHONE, async (open) => {
  const page = await open("#/mentemaestra?digits=19&seed=1");
  await page.waitForURL(/mentemaestra$/);
  const { x, width } = await button(page, "9").boundingBox();
  assert(x + width <= PHONE.viewport.width, "the keypad does not fit");
  await page.getByLabel("Your guess").fill("1234567890123456789");
  await page.keyboard.press("Enter");
  await page.getByRole("listitem").waitFor();
  await checkAccessible(page);
  const before = await stored(page, "mastermind-series");

  await page.evaluate(() => (location.hash = "#/mentemaestra?digits=20&seed=2"));
  await page.getByRole("alert").getByText("20 digits are not allowed").waitFor();
  await page.evaluate(() => (location.hash = "#/mentemaestra?digits=3&seed=2"));
  await button(page, "Cancel").tap();
  assert.equal(await stored(page, "mastermind-series"), before);
});
