// The worker's half of `background.ts`.

import init, { JuegosError, type Language, setLanguage } from "juegos";

/** Functions whose inputs and results can be sent between threads. */
export type Jobs = Record<string, (...inputs: never[]) => unknown>;
export type Request = { name: string; inputs: unknown[]; language: Language };
export type Answer = { value: unknown } | Pick<JuegosError, "status" | "message">;

export function serve(jobs: Jobs): void {
  const answer = ({ name, inputs, language }: Request): Answer => {
    try {
      setLanguage(language);
      return { value: jobs[name]?.(...(inputs as never[])) };
    } catch (error) {
      if (error instanceof JuegosError) return { status: error.status, message: error.message };
      throw error;
    }
  };
  onmessage = ({ data }: MessageEvent<Request>) =>
    init()
      .then(() => postMessage(answer(data)))
      .catch(reportError);
}
