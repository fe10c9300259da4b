// Bundles the site into target/web. With `--serve`, serves what is there on loopback instead.

import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const outdir = "../target/web";
const fileOf = (specifier) => fileURLToPath(import.meta.resolve(specifier));

const bundle = (options) =>
  esbuild.build({
    entryNames: "[name]",
    external: ["node:*"],
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome123", "firefox121", "safari17.5"],
    outdir,
    ...options,
  });

async function build() {
  await rm(outdir, { recursive: true, force: true });
  await bundle({
    entryPoints: ["src/main.tsx", "src/**/*.worker.ts"],
    loader: { ".svg": "dataurl", ".woff2": "file" },
  });
  const library = dirname(fileOf("juegos"));
  const wasm = (await readdir(library, { recursive: true })).find((file) => file.endsWith(".wasm"));
  await cp(join(library, wasm), join(outdir, basename(wasm)));
  for (const file of ["index.html", "manifest.json", "icon.svg", "icon.png"])
    await cp(join("src", file), join(outdir, file));
  await bundleServiceWorker();
  for (const name of ["preact", "@fontsource-variable/fredoka"]) {
    const license = join(dirname(fileOf(`${name}/package.json`)), "LICENSE");
    await cp(license, join(outdir, `${basename(name)}-license.txt`));
  }
}

/** It lists the files built so far, and changes whenever one of them does. */
async function bundleServiceWorker() {
  const [files, hash] = [await readdir(outdir), createHash("sha256")];
  for (const file of files) hash.update(await readFile(join(outdir, file)));
  await bundle({
    entryPoints: ["src/shell/service-worker.ts"],
    define: {
      VERSION: JSON.stringify(hash.digest("hex")),
      FILES: JSON.stringify(files.map((file) => file.replace("index.html", "./"))),
    },
  });
}

async function serve() {
  const server = await esbuild.context({});
  const { port } = await server.serve({ host: "127.0.0.1", servedir: outdir });
  console.log(`http://127.0.0.1:${port}/`);
}

await (process.argv.includes("--serve") ? serve() : build());
