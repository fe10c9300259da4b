/** The language of messages and descriptions. */
export type Language = "en" | "es";

/** Why a call failed. Later versions may add more. */
export type Status =
  | "wrongType"
  | "invalidHandle"
  | "invalidText"
  | "outOfRange"
  | "gameOver"
  | "illegalMove"
  | "wrongState"
  | "badFormat"
  | "newerFormat"
  | "contradiction"
  | "overBudget"
  | "cancelled"
  | "notLoaded";

export interface Mistake {
  /** As in a world file, with items counted from 1: `min_score`, `objective.2.color`. */
  key: string;
  cause: string;
}

/** What a call throws when it fails. It has then changed nothing. */
export class JuegosError extends Error {
  override readonly name = "JuegosError";

  constructor(
    readonly status: Status,
    message: string,
    /** If a definition was refused, all that is wrong with it. */
    readonly mistakes: readonly Mistake[] = [],
  ) {
    super(message);
  }
}

let current: Language = "en";

/** The language in use: English, until another is set. */
export function language(): Language {
  return current;
}

/** Sets the language of messages and descriptions. Each worker has its own. */
export function setLanguage(language: Language): void {
  if (language !== "en" && language !== "es") {
    fail("outOfRange", '`language` must be "en" or "es"', '`language` debe ser "en" o "es"');
  }
  current = language;
}

export function isSpanish(): boolean {
  return current === "es";
}

export function fail(status: Status, english: string, spanish: string): never {
  throw new JuegosError(status, isSpanish() ? spanish : english);
}
