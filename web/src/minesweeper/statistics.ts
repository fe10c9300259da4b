import { minesweeper } from "juegos";

import { tr } from "../shell/language";
import { Stored } from "../shell/storage";

const saved = new Stored<minesweeper.Statistics>({
  name: "minesweeper-statistics",
  title: () => tr("Statistics", "Estadísticas"),
  read: (text) => minesweeper.Statistics.fromText(text),
  write: (all) => all.toText(),
});

export function statistics(): minesweeper.Statistics {
  return saved.value ?? new minesweeper.Statistics();
}

export function count(game: minesweeper.Game): void {
  const all = statistics();
  all.add(game);
  saved.save(all);
}
