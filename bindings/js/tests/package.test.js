// The .tgz of `make js`, as its users meet it: installed in a project outside the checkout.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { version } from "juegos";
import { newProject, pathOf, read } from "./helpers.js";

const { folder: project, run } = newProject(test);

test("its version is the library's", () => {
  assert.ok(read("Cargo.toml", "utf8").includes(`\nversion = "${version()}"`));
});

test("its module does not grow past 1,250 kB, gzipped", () => {
  const { length } = gzipSync(
    readFileSync(join(project, "node_modules/juegos/dist/juegos_bg.wasm")),
  );
  assert.ok(length <= 1_250_000, `${length} bytes`);
});

test("the manual's examples pass strict TypeScript, and run", () => {
  const examples = read("docs/javascript.md", "utf8").matchAll(/^```ts\n(.*?)^```/gms);
  writeFileSync(join(project, "manual.ts"), Array.from(examples, ([, code]) => code).join(""));
  run(
    process.execPath,
    pathOf("typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "manual.ts",
  );
  assert.match(run(process.execPath, "manual.js"), /won/);
});

test("it asks for init, loads from bytes after a failure, and works in a worker", () => {
  cpSync(pathOf("./user.js"), join(project, "user.js"));
  assert.equal(run(process.execPath, "user.js"), "wrongState\nCompileError\n5n\n");
});
