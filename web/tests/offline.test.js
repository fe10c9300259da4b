import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { browserTest, button, says, stored } from "./browser.js";
import { built, serve } from "./site.js";

browserTest(
  "a new version replaces the old with the game kept, and plays with the server gone",
  { serviceWorkers: "allow" },
  async (open, context, test) => {
    const folder = mkdtempSync(join(tmpdir(), "juegos-"));
    cpSync(built, join(folder, "games"), { recursive: true });
    const { origin, stop } = await serve(folder);
    test.after(() => stop().then(() => rmSync(folder, { recursive: true })));

    const page = await open(`${origin}/games/#/mentemaestra?digits=4&seed=7`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const tools = await context.newCDPSession(page);
    const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
    const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
    assert.deepEqual(obstacles, []);
    await page.keyboard.type("1234\n");
    await says(page, "1234:");
    const game = await stored(page, "mastermind-series");

    const worker = join(folder, "games/service-worker.js");
    writeFileSync(worker, readFileSync(worker, "utf8").replace(/[0-9a-f]{64}/, "second"));
    appendFileSync(join(folder, "games/main.js"), "\nwindow.isSecond = true;");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(page, "Update").click();
    await page.waitForFunction(() => window.isSecond);
    await says(page, "1234:");
    assert.equal(await stored(page, "mastermind-series"), game);

    await stop();
    await page.reload();
    await button(page, "Hint").click();
    await says(page, /^Try \d+/);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  },
);
