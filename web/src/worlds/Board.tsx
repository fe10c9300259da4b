import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { Cells, cellAt, isSame } from "../candy/Cells";
import { describeCell } from "../candy/contents";
import { Tray } from "../candy/Tray";
import { offerFocus } from "../shell/keys";
import { tr } from "../shell/language";
import { Stage } from "./stage";
import type { Table } from "./table";

/** How far a finger goes, in cells, before it is a swipe. */
const SWIPE = 0.35;

export function Board({ table }: { table: Table }): JSX.Element {
  const { game, contents, picked, hinted } = table;
  const [sprites, effects] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    const stage = new Stage(sprites.current as HTMLElement, effects.current as HTMLElement);
    table.mount(stage);
    return () => stage.stop();
  }, [table]);
  // After whatever dialog has just closed has handed the focus back.
  useEffect(() => {
    offerFocus(sprites.current?.parentElement?.querySelector<HTMLElement>("[tabindex='0']"));
  }, [table, table.isAiming, game.boostersUsed]);

  const swipe = (start: match3.Point, now: match3.Point): boolean => {
    const [from, dx, dy] = [cellAt(start), now.x - start.x, now.y - start.y];
    if (table.isAiming || Math.hypot(dx, dy) < SWIPE) return false;
    const to =
      Math.abs(dx) > Math.abs(dy)
        ? { ...from, x: from.x + Math.sign(dx) }
        : { ...from, y: from.y + Math.sign(dy) };
    if (to.x >= 0 && to.y >= 0 && to.x < game.columns && to.y < game.rows)
      table.act({ kind: "swap", from, to });
    return true;
  };

  return (
    <Tray contents={contents} mostCells={20}>
      <div ref={sprites} class="sprites" aria-hidden="true" />
      <div ref={effects} class="effects" aria-hidden="true" />
      <Cells
        contents={contents}
        label={tr("Board", "Tablero")}
        cell={(content, place) => ({
          "aria-label": describeCell(content),
          "aria-selected": isSame(place, picked),
          class: isSame(place, hinted?.from) || isSame(place, hinted?.to) ? "hinted" : undefined,
        })}
        onRelease={(cell, byKey) => table.press(cell, byKey)}
        onDrag={swipe}
        onArrow={(move, shifted) =>
          (shifted || isSame(move.from, picked)) && table.act({ kind: "swap", ...move })
        }
      />
    </Tray>
  );
}
