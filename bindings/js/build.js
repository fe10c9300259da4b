// `node build.js VERSION` makes dist from src, once wasm-bindgen has written src/wasm.

import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

/** The types that tsify derives from the library's, spelt as wasm/src/common/output.rs gives them. */
function libraryTypes() {
  const declaration =
    /(^\/\*\*\n( \*.*\n)+)?^export (interface (?!Init)[^]*?^}|type (?!\w*Init).*)/gm;
  return readFileSync("src/wasm/juegos.d.ts", "utf8")
    .match(declaration)
    .join("\n\n")
    .replace(/\[(`[^`]+`)\](\([^)]*\))?/g, "$1")
    .replace(/(?<=[a-z])_([a-z])|(?<="[a-z]+)-([a-z])/g, (_, a, b) => (a ?? b).toUpperCase())
    .replaceAll("| undefined", "| null")
    .replace(/\bMap<([^>]*)>/g, "Partial<Record<$1>>");
}

const version = `export const VERSION = "${process.argv[2]}";`;
writeFileSync("src/wasm/library.ts", `${version}\n\n${libraryTypes()}\n`);
rmSync("dist", { recursive: true, force: true });
execSync("npx tsc", { stdio: "inherit" });
cpSync("src/wasm/juegos.js", "dist/wasm/juegos.js");
cpSync("src/wasm/juegos_bg.wasm", "dist/juegos_bg.wasm");
