import "./tray.css";

import type { ComponentChildren, JSX } from "preact";

import type { Contents } from "./contents";

interface Props {
  contents: Contents;
  /** With more cells a side, a finger scrolls the board instead of dragging on it. */
  mostCells: number;
  children: ComponentChildren;
}

/** The tin that a board lies in, cut around its holes. Its children lie over it, as large as the board. */
export function Tray({ contents: { columns, cells }, mostCells, children }: Props): JSX.Element {
  const rows = cells.length / columns;
  const squares = (keep: (x: number, y: number) => boolean): string =>
    cells
      .map(({ isHole }, index) => {
        const [x, y] = [index % columns, Math.floor(index / columns)];
        return !isHole && keep(x, y) ? `M${x} ${y}h1v1h-1z` : "";
      })
      .join("");
  const outline = squares(() => true);
  return (
    <div class={Math.max(rows, columns) > mostCells ? "tray large" : "tray"}>
      <div style={{ "--columns": columns, "--rows": rows }}>
        <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
          <path class="edge" d={outline} />
          <path class="rim" d={outline} />
          <path class="floor" d={outline} />
          <path class="checks" d={squares((x, y) => (x + y) % 2 === 0)} />
        </svg>
        {children}
      </div>
    </div>
  );
}
