import { minesweeper } from "juegos";

import { language, tr } from "../shell/language";
import { Preference } from "../shell/preference";
import { Stored } from "../shell/storage";

const saved = new Stored<minesweeper.BestTimes>({
  name: "minesweeper-times",
  title: () => tr("Best times", "Mejores tiempos"),
  read: (text) => minesweeper.BestTimes.fromText(text),
  write: (times) => times.toText(),
});

const player = new Preference<string>("player");

export function bestTimes(): minesweeper.BestTimes {
  return saved.value ?? new minesweeper.BestTimes();
}

export interface Entry {
  time: minesweeper.BestTime;
  /** From 1, among the times under the same rules. */
  place: number;
}

/** Enters a win at once, under the last name given, so that closing the tab cannot lose it. */
export function record(game: minesweeper.Game): void {
  const times = bestTimes();
  times.add(minesweeper.BestTime.fromGame(player.value ?? tr("Anonymous", "Anónimo"), game));
  saved.save(times);
}

/** Where a game stands in the best times, if it does. */
export function entryOf(game: minesweeper.Game): Entry | undefined {
  if (game.state !== "won" || game.aid) return undefined;
  const { rules, milliseconds } = minesweeper.BestTime.fromGame("any", game);
  const times = bestTimes().forRules(rules);
  const index = times.findLastIndex((time) => time.milliseconds === milliseconds);
  return times[index] && { time: times[index], place: index + 1 };
}

export function rename(entry: Entry, name: string): void {
  const renamed = new minesweeper.BestTime({ ...entry.time, name });
  const others = bestTimes().all();
  const index = others.findLastIndex((time) => isSame(time, entry.time));
  const times = new minesweeper.BestTimes();
  others.forEach((time, at) => times.add(at === index ? renamed : time));
  player.set(renamed.name);
  saved.save(times);
}

function isSame(one: minesweeper.BestTime, other: minesweeper.BestTime): boolean {
  const key = ({ name, rules, milliseconds }: minesweeper.BestTime): string =>
    JSON.stringify([name, rules, `${milliseconds}`]);
  return key(one) === key(other);
}

export function formatSeconds(milliseconds: bigint): string {
  return `${(Number(milliseconds) / 1000).toLocaleString(language(), { minimumFractionDigits: 3 })} s`;
}
