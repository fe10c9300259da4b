// Long work runs in a worker, so the page never stalls. A `*.worker.ts` file passes its jobs to
// `serve`, and the page calls them through a `Background`.

import { JuegosError } from "juegos";

import { language, tr } from "./language";
import type { Answer, Jobs, Request } from "./serve";

/** Runs one job at a time: asking for another abandons the one in hand, which then never answers. */
export class Background<J extends Jobs> {
  readonly #file: string;
  #worker: Worker | undefined;
  #busy = false;

  /** `file` is the built worker, such as `solver.worker.js`. */
  constructor(file: string) {
    this.#file = file;
  }

  run<Name extends keyof J & string>(
    name: Name,
    ...inputs: Parameters<J[Name]>
  ): Promise<ReturnType<J[Name]>> {
    this.cancel();
    const worker = (this.#worker ??= new Worker(this.#file, { type: "module" }));
    this.#busy = true;
    worker.postMessage({ name, inputs, language: language() } satisfies Request);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        this.#busy = false;
        if ("value" in data) resolve(data.value as ReturnType<J[Name]>);
        else reject(new JuegosError(data.status, data.message));
      };
      // It is dropped, so that the next job fetches it anew.
      worker.onerror = (event) => {
        event.preventDefault();
        this.cancel();
        const text = tr(
          "part of the site could not be loaded: check the connection and try again",
          "no se pudo cargar una parte del sitio: revise la conexión e inténtelo de nuevo",
        );
        reject(new Error(text));
      };
    });
  }

  cancel(): void {
    if (!this.#busy) return;
    this.#worker?.terminate();
    [this.#worker, this.#busy] = [undefined, false];
  }
}
