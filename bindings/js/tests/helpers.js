import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import init, { JuegosError, version } from "juegos";

await init();

export const LEVEL = { name: "a", rows: 7, columns: 8, minScore: 9000, maxMoves: 9 };

/** A file of the checkout. */
export const read = (path, encoding) =>
  readFileSync(new URL(`../../../${path}`, import.meta.url), encoding);

export function refuses(call, status, cause) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof JuegosError, error);
    assert.equal(error.status, status, error.message);
    assert.ok(error.message.includes(cause), error.message);
    return true;
  });
}

export const pathOf = (specifier) => fileURLToPath(import.meta.resolve(specifier));

/** A project outside the checkout, with the .tgz of `make js` installed, until `test` ends. */
export function newProject(test, ...packages) {
  const folder = mkdtempSync(join(tmpdir(), "juegos-"));
  const run = (name, ...values) => execFileSync(name, values, { cwd: folder, encoding: "utf8" });
  test.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const packed = pathOf(`../../../target/js/juegos-${version()}.tgz`);
  run("npm", "install", "--silent", "--no-audit", packed, ...packages);
  return { folder, run };
}
