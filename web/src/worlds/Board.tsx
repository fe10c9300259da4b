import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { Cells, cellAt, describeCell, isSame } from "../candy/Cells";
import { Tray } from "../candy/Tray";
import { language, tr } from "../shell/language";
import { Stage } from "./stage";
import type { Table } from "./table";

/** How far a finger goes, in cells, before it is a swipe. */
const SWIPE = 0.35;

export function Board({ table }: { table: Table }): JSX.Element {
  const { game, picked, hinted } = table;
  const [sprites, effects] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (sprites.current && effects.current)
      table.mount(new Stage(sprites.current, effects.current));
  }, [table]);
  const terrain = useMemo(() => game.terrain(), [game, game.movesLeft, game.boostersUsed]);
  const names = useMemo(
    () => game.board().map((piece, index) => describeCell(piece, terrain[index] as match3.Ground)),
    [terrain, language()],
  );

  const swipe = (start: match3.Point, now: match3.Point): void => {
    const [from, dx, dy] = [cellAt(start), now.x - start.x, now.y - start.y];
    if (!isSame(from, table.picked) || Math.hypot(dx, dy) < SWIPE) return;
    const to =
      Math.abs(dx) > Math.abs(dy)
        ? { ...from, x: from.x + Math.sign(dx) }
        : { ...from, y: from.y + Math.sign(dy) };
    if (to.x >= 0 && to.y >= 0 && to.x < game.columns && to.y < game.rows)
      table.act({ kind: "swap", from, to });
  };

  return (
    <Tray columns={game.columns} terrain={terrain}>
      <div ref={sprites} class="sprites" aria-hidden="true" />
      <div ref={effects} class="effects" aria-hidden="true" />
      <Cells
        rows={game.rows}
        columns={game.columns}
        label={tr("Board", "Tablero")}
        cell={(index, place) => ({
          "aria-label": names[index],
          "aria-selected": isSame(place, picked),
          class: isSame(place, hinted?.from) || isSame(place, hinted?.to) ? "hinted" : undefined,
        })}
        onPress={(cell) => table.press(cell)}
        onDrag={swipe}
        onArrow={(move, shifted) =>
          (shifted || isSame(move.from, picked)) && table.act({ kind: "swap", ...move })
        }
      />
    </Tray>
  );
}
