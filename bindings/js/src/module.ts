import * as glue from "./wasm/juegos.js";
import { fail } from "./common/messages.js";

/** @internal */
export let wasm = new Proxy(glue, {
  get: () => fail("wrongState", "call `await init()` first", "llame antes a `await init()`"),
});

let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly module. Await it before any other call, once in each thread.
 *
 * @param source Where the module is, or its bytes, its `Response` or its compiled form. By default
 * it is the file that comes with the package.
 */
export function init(source?: string | object): Promise<void> {
  loading ??= load(source ?? ownModule()).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * As a URL, this is the file beside this one. Vite 7's development server moves this code and
 * leaves that file behind, and then finds it by reading the same text as a name in this package.
 */
const ownModule = (): URL => new URL("juegos/../juegos_bg.wasm", import.meta.url);

async function load(source: string | object): Promise<void> {
  try {
    await glue.default({ module_or_path: await readable(source) });
  } catch (error) {
    const address = source instanceof URL ? source.href : (Object(source).url ?? source);
    if (typeof address !== "string") throw error;
    fail(
      "notLoaded",
      `could not load the WebAssembly module from ${address}; copy juegos/juegos_bg.wasm there, or give its address to init() (${error})`,
      `no se pudo cargar el módulo WebAssembly de ${address}; copie allí juegos/juegos_bg.wasm, o pase su dirección a init() (${error})`,
    );
  }
  wasm = glue;
}

async function readable(source: string | object): Promise<glue.InitInput> {
  if (source instanceof URL && source.protocol === "file:" && "process" in globalThis) {
    // Node's fetch reads no files. The name is not a literal, so that bundlers leave it alone.
    const files = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(source);
  }
  return source as glue.InitInput;
}
