import { minesweeper } from "juegos";

import { serve } from "../shell/serve";

/** Runs a job on a saved game, and frees it at once: a large one holds megabytes. */
function withGame<T>(text: string, job: (game: minesweeper.Game) => T): T {
  const game = minesweeper.Game.fromText(text);
  try {
    game.isPaused = false;
    return job(game);
  } finally {
    game.free();
  }
}

const jobs = {
  hint: (text: string): minesweeper.Hint => withGame(text, (game) => game.hint()),
  odds: (text: string): Float64Array => withGame(text, (game) => game.odds()),
  mustGuess: (text: string): boolean => withGame(text, (game) => game.mustGuess()),
  /** The game after its first reveal, which for a no-guess board is a search. */
  begin: (text: string, x: number, y: number): string =>
    withGame(text, (game) => {
      game.reveal(x, y);
      return game.toText();
    }),
};

export type SolverJobs = typeof jobs;
serve(jobs);
