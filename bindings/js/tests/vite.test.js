// A page that only imports the package, under Vite with no configuration, in Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { newProject } from "./helpers.js";

const PAGE = `<script type="module">
  import init, { match3 } from "juegos";
  init("/nowhere.wasm").catch(async (error) => {
    await init();
    document.body.textContent = match3.World.builtIn("goma").name + ": " + error.message;
  }).catch((error) => (document.body.textContent = error));
</script>`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
after(() => browser.close());

async function textServed(folder, command) {
  const options = { cwd: folder, env: { ...process.env, NO_COLOR: "1" } };
  const vite = ["node_modules/vite/bin/vite.js", command, "--host", "127.0.0.1"];
  const server = spawn(process.execPath, vite, options);
  try {
    let [output, address] = ["", undefined];
    while (!(address = output.match(/http:\S+\//))) output += await once(server.stdout, "data");
    const page = await browser.newPage();
    await page.goto(address[0]);
    return await page.locator("body:not(:empty)").textContent();
  } finally {
    server.kill();
  }
}

for (const version of [7, 8]) {
  test(`it starts in Vite ${version}, and a wrong address is named`, async (t) => {
    const { folder, run } = newProject(t, `vite@${version}`);
    writeFileSync(join(folder, "index.html"), PAGE);
    run("npx", "vite", "build");
    for (const command of ["dev", "preview"]) {
      const text = await textServed(folder, command);
      assert.match(text, /^Mundo Goma: .* from \/nowhere.wasm; copy juegos\/juegos_bg.wasm/, text);
    }
  });
}
