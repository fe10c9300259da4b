import { minesweeper } from "juegos";

import { counted, formatNumber, tr } from "../shell/language";
import { type Link, numberIn } from "../shell/link";

/** A saved game takes a character for each cell, and browsers store about five million. */
export const MAX_SIDE = 1000;

export function startRules(): [minesweeper.StartRule, string][] {
  return [
    ["safe", tr("Safe", "Seguro")],
    ["opening", tr("Opening", "Con claro")],
    ["noGuess", tr("No guessing", "Sin adivinar")],
  ];
}

export function checked(options: minesweeper.RulesOptions): minesweeper.Rules {
  if (
    [options.width, options.height].some(
      (side) => !(Number.isInteger(side) && side >= 1 && side <= MAX_SIDE),
    )
  ) {
    const most = formatNumber(MAX_SIDE);
    throw new Error(
      tr(`each side must have 1 to ${most} cells`, `cada lado debe tener de 1 a ${most} casillas`),
    );
  }
  if (!(Number.isInteger(options.mines) && options.mines >= 0 && options.mines <= MAX_SIDE ** 2))
    throw new Error(tr("say how many mines there are", "diga cuántas minas hay"));
  return new minesweeper.Rules(options);
}

export function rulesOf(link: Link): minesweeper.Rules {
  const number = (key: string): number => Number(numberIn(link, key));
  const start = link.start as minesweeper.StartRule | undefined;
  return checked({
    width: number("width"),
    height: number("height"),
    mines: number("mines"),
    start,
  });
}

export function linkOf({ width, height, mines, start }: minesweeper.Rules, seed: bigint): Link {
  return { width: `${width}`, height: `${height}`, mines: `${mines}`, start, seed: `${seed}` };
}

/** Such as "9×9 · 10 mines · Safe". */
export function describe({ width, height, mines, start }: minesweeper.Rules): string {
  const count = counted(mines, ["mine", "mines"], ["mina", "minas"]);
  return `${width}×${height} · ${count} · ${new Map(startRules()).get(start)}`;
}
