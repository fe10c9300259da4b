// The built site, served on loopback from a folder that is not the root.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

export const built = fileURLToPath(new URL("../../target/web", import.meta.url));

export async function serve(servedir) {
  const server = await esbuild.context({});
  const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir });
  return { origin: `http://127.0.0.1:${port}`, stop: () => server.dispose() };
}

const { origin, stop } = await serve(join(built, ".."));
after(stop);

export const site = `${origin}/web/`;

/** The path in an environment variable, or else the first of some programs that is on `PATH`. */
export function findBrowser(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  assert(path, `${names[0]} is missing: install it, or set ${variable} to its path`);
  return path;
}
