import "./cell.css";

import { minesweeper } from "juegos";
import type { JSX } from "preact";

import { tr } from "../shell/language";

export function isOpen(cell: number): boolean {
  return cell < minesweeper.Cell.hidden;
}

/** Only a certainty reads as 0 or 100. */
export function roundRisk(risk: number): number {
  return risk === 0 || risk === 1 ? risk * 100 : Math.min(99, Math.max(1, Math.round(risk * 100)));
}

export function describeRisk(risk: number): string {
  const percent = roundRisk(risk);
  return tr(`${percent}% risk`, `${percent} % de riesgo`);
}

/** The class and the spoken name of each cell that is not a number, by its byte in a view. */
export function looks(): Map<number, [kind: string, name: string]> {
  const { Cell } = minesweeper;
  return new Map([
    [0, ["open", tr("empty", "vacía")]],
    [Cell.hidden, ["turf", tr("hidden", "tapada")]],
    [Cell.flag, ["turf flag", tr("flag", "bandera")]],
    [Cell.question, ["turf question", tr("question mark", "duda")]],
    [Cell.mine, ["open mine", tr("mine", "mina")]],
    [Cell.exploded, ["open mine exploded", tr("exploded mine", "mina pisada")]],
    [Cell.wrongFlag, ["turf flag wrong", tr("wrong flag", "bandera equivocada")]],
  ]);
}

export interface CellProps {
  x: number;
  y: number;
  cell: number;
  look: [kind: string, name: string] | undefined;
  /** Negative if it is not known. */
  risk: number;
  /** How far it lies from the move that has just opened it. */
  ripple: number | undefined;
  hinted: boolean;
  atCursor: boolean;
}

/** A plain function and not a component: a window holds a thousand of them. */
export function drawCell({
  x,
  y,
  cell,
  look,
  risk,
  ripple,
  hinted,
  atCursor,
}: CellProps): JSX.Element {
  const { hidden, question } = minesweeper.Cell;
  const [kind, name] = look ?? [`open near-${cell}`, undefined];
  const shaded = risk >= 0 && (cell === hidden || cell === question);
  const classes = [
    kind,
    (x + y) % 2 === 1 && "odd",
    (x * x * 7 + y * y * 3 + x * y) % 13 === 5 && "tuft",
    shaded && (risk === 0 ? "odds safe" : "odds"),
    ripple !== undefined && "opening",
    hinted && "hinted",
  ];
  const text = look ? cell === question && "?" : cell;
  return (
    <div
      key={x}
      id={atCursor ? "cursor" : undefined}
      role="gridcell"
      aria-colindex={x + 1}
      aria-label={shaded ? `${name}, ${describeRisk(risk)}` : name}
      class={classes.filter(Boolean).join(" ")}
      style={shaded ? { "--risk": `${roundRisk(risk)}%` } : { "--ripple": ripple }}
    >
      {shaded ? roundRisk(risk) : text}
    </div>
  );
}
