// Drives the built site in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

import { findBrowser, site } from "./site.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

// The address bar's popups would otherwise cost each test more than the site does.
const unused = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess";
const args = ["--disable-gpu", "--disable-quic", `--disable-features=${unused}`];
const browser = await chromium.launch({
  executablePath: findBrowser("CHROMIUM", "chromium"),
  args,
});
after(() => browser.close());

/**
 * A test with a browser profile of its own: English, on a desktop, with reduced motion, unless
 * `options` say otherwise. It fails if a page throws, logs an error or asks for anything elsewhere.
 * `body` gets `open(address)`, which gives a new tab, the profile and the test.
 */
export function browserTest(name, options, body) {
  test(name, async (running) => {
    const context = await browser.newContext({
      locale: "en",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...DESKTOP,
      ...options,
    });
    const faults = [];
    context.setDefaultTimeout(60_000);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => request.url().includes("//127.0.0.1:") || faults.push(request.url()),
    );
    const open = async (address = "") => {
      const page = await context.newPage();
      await page.goto(new URL(address, site).href);
      await page.locator("main").waitFor();
      await settled(page);
      return page;
    };
    try {
      await body(open, context, running);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Fails on a serious axe-core finding, or if the page is wider than the window. */
export async function checkAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    [],
  );
  assert(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width,
    "too wide",
  );
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function says(page, text) {
  return page.getByRole("status").getByText(text).waitFor();
}

/** Waits until the page takes presses. Only keys and bare coordinates need it. */
export function settled(page) {
  return page.locator("html:not(.settling)").waitFor();
}

/** Does things with no time between them, however slow the machine. */
export async function atOnce(page, actions) {
  await settled(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await actions();
  await page.clock.resume();
  await settled(page);
}

export async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks where something is, whether or not it takes the click. */
export async function clickOver(element, clickCount = 1) {
  const { x, y } = await middleOf(element);
  await element.page().mouse.click(x, y, { clickCount });
}

/** Puts fingers down, moves them through each later list of points, and lifts them. */
export async function touch(page, ...places) {
  await settled(page);
  const screen = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of [...places, []].entries()) {
    const type = index === 0 ? "touchStart" : index < places.length ? "touchMove" : "touchEnd";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** The text of a `Stored` entry. */
export function stored(page, name) {
  return page.evaluate((key) => localStorage.getItem(key), `juegos:${name}`);
}

/** Clicks something and gives the bytes of the file that it downloads. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

/** The link that the page's Share button gives. */
export async function sharedLink(page) {
  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await button(page, "Close").click();
  await settled(page);
  return link;
}
