// The .tgz of `make js`, as its users meet it: installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { version } from "juegos";
import { read } from "./helpers.js";

const project = mkdtempSync(join(tmpdir(), "juegos-"));
const pathOf = (specifier) => fileURLToPath(import.meta.resolve(specifier));
const run = (...command) =>
  execFileSync(command[0], command.slice(1), { cwd: project, encoding: "utf8" });

before(() => {
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(
    "npm",
    "install",
    "--offline",
    "--no-audit",
    pathOf(`../../../target/js/juegos-${version()}.tgz`),
  );
});
after(() => rmSync(project, { recursive: true }));

test("its version is the library's", () => {
  assert.ok(read("Cargo.toml", "utf8").includes(`\nversion = "${version()}"`));
});

test("its module is at most 900 kB, gzipped", () => {
  const { length } = gzipSync(
    readFileSync(join(project, "node_modules/juegos/dist/juegos_bg.wasm")),
  );
  assert.ok(length <= 900_000, `${length} bytes`);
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
