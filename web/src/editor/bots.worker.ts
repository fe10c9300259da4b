import { JuegosError, match3 } from "juegos";

import { serve } from "../shell/serve";

type Levels = readonly match3.LevelOptions[];
export type Plan = match3.TuneOptions;

/** A level that takes longer than this is measured on a tenth of the games, and then a hundredth. */
const PATIENCE_MILLISECONDS = 4000;

function analyze(
  levels: Levels,
  index: number,
  bots: readonly match3.Bot[],
  games = 2000,
): match3.LevelReport | undefined {
  const deadline = games > 20 ? performance.now() + PATIENCE_MILLISECONDS : Infinity;
  try {
    return new match3.World("any", levels).analyze({
      levels: [index],
      bots,
      games,
      progress: () => performance.now() < deadline,
    })[0];
  } catch (error) {
    if (error instanceof JuegosError && error.status === "cancelled")
      return analyze(levels, index, bots, games / 10);
    throw error;
  }
}

/** Tunes the level that the plan's `only` names. */
function tune(levels: Levels, plan: Plan): [match3.LevelOptions, match3.TunedLevel] {
  const tuning = new match3.World("any", levels).tune(plan);
  return [tuning.world.removeLevel(plan.only ?? 0), tuning.levels[0] as match3.TunedLevel];
}

const jobs = { analyze, tune };
export type Jobs = typeof jobs;
serve(jobs);
