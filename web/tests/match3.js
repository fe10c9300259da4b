// What the tests of Worlds and of the editor share.

import { match3 } from "juegos";

import { middleOf, settled, stored } from "./browser.js";

export const cell = (page, { x, y }) => page.getByRole("row").nth(y).getByRole("gridcell").nth(x);
export const still = (page) => page.locator(".play:not([aria-busy=true])").waitFor();
export const savedGame = async (page, name) =>
  match3.Game.fromText(await stored(page, `match3-game-${name}`));
export const linkTo = (level, seed) =>
  `#/mundos/enlace?${new URLSearchParams({ seed, level: new match3.World("w", [level]).toToml() })}`;
export const picture = (page) =>
  page
    .locator(".sprites img")
    .evaluateAll((all) => all.map((img) => img.style.translate + img.src).sort());

export const middle = (page, place) => middleOf(cell(page, place));

export async function drag(page, move) {
  await settled(page);
  const [from, to] = await Promise.all([middle(page, move.from), middle(page, move.to)]);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

export const savedWorld = async (page) => match3.World.fromToml(await stored(page, "match3-world"));
export const openFile = (page, name, buffer) =>
  page.locator("[type=file]").setInputFiles({ name, buffer, mimeType: "text/plain" });

export const box = (page, label) => page.getByLabel(label, { exact: true });

export async function enter(page, label, text) {
  await box(page, label).fill(text);
  await page.keyboard.press("Enter");
}
