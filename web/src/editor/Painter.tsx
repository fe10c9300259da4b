import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { Cells, cellAt, isSame } from "../candy/Cells";
import { type Contents, describeCell } from "../candy/contents";
import { Sprites } from "../candy/sprites";
import { Tray } from "../candy/Tray";
import { Button } from "../shell/controls";
import { formatPercent, tr } from "../shell/language";
import { messageOf } from "../shell/notices";
import { Brushes, brushFor } from "./Brushes";
import { changeTo, drawingOf, paint } from "./drawing";
import { Check, Reason, useRefusal } from "./Entry";
import type { LevelProps } from "./LevelForm";

interface Props extends LevelProps {
  /** For each row and cell, the share of the losses that left it unfinished. */
  heat: match3.LevelReport["unfinished"] | undefined;
}

/** A stroke is shown as it is drawn, and is one edit when it ends. */
export function Painter({ level, onChange, heat }: Props): JSX.Element {
  const stroke = useRef<{ drawing: Contents; tip: match3.Point; done: Set<number> }>();
  const [reason, tryTo] = useRefusal(level);
  const [kept, warnings] = useMemo(() => [drawingOf(level), level.warnings()], [level]);
  const [painted, setPainted] = useState<Contents>();
  const [showsHeat, setShowsHeat] = useState(true);
  const drawing = painted ?? kept;
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void new Sprites(layer.current as HTMLElement).show(drawing), [drawing]);

  const paintTo = (tip: match3.Point): void => {
    if (isSame(tip, stroke.current?.tip)) return;
    const {
      drawing,
      tip: from,
      done,
    } = stroke.current ?? { drawing: kept, tip, done: new Set<number>() };
    const [next, brush] = [{ ...drawing, cells: [...drawing.cells] }, brushFor(level)];
    // A quick pointer skips cells.
    const steps = Math.max(1, Math.abs(tip.x - from.x), Math.abs(tip.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const along = (start: number, end: number): number =>
        Math.round(start + ((end - start) * step) / steps);
      paint(next, brush, { x: along(from.x, tip.x), y: along(from.y, tip.y) }, done);
    }
    stroke.current = { drawing: next, tip, done };
    setPainted(next);
  };
  const drop = (): void => setPainted((stroke.current = undefined));

  return (
    <section class="card stack painter">
      <Brushes level={level} />
      <Tray contents={drawing} mostCells={12}>
        <div ref={layer} class="sprites" aria-hidden="true" />
        <Cells
          contents={drawing}
          label={tr("Terrain", "Terreno")}
          cell={(content, place) => {
            const share = (showsHeat && heat?.[place.y]?.[place.x]) || 0;
            const left = share >= 0.005 ? formatPercent(share) : undefined;
            const isOdd = warnings.some(({ cells }) => cells.some((cell) => isSame(cell, place)));
            return {
              "aria-label": [describeCell(content), left].filter(Boolean).join(", "),
              "data-heat": left,
              class: isOdd ? "odd" : content.isHole ? "hole" : undefined,
              style: { "--heat": share },
            };
          }}
          onDrag={(start, now) => {
            if (!stroke.current) paintTo(cellAt(start));
            paintTo(cellAt(now));
            return false;
          }}
          onRelease={(cell) => {
            if (!stroke.current) paintTo(cell);
            tryTo(() => onChange(changeTo(level, stroke.current?.drawing ?? kept)));
            drop();
          }}
          onCancel={drop}
        />
      </Tray>
      <Reason text={reason} />
      {warnings.map((warning) => (
        <p class="flag">{messageOf(warning.message)}</p>
      ))}
      {heat && (
        <Check
          label={tr(
            "Show in what share of the losses each cell was left unfinished",
            "Mostrar en qué parte de las derrotas quedó pendiente cada casilla",
          )}
          checked={showsHeat}
          onChange={setShowsHeat}
        />
      )}
      {level.board && (
        <Button icon="erase" onClick={() => tryTo(() => onChange({ board: null }))}>
          {tr("Deal all the candies at random", "Repartir todos los dulces al azar")}
        </Button>
      )}
    </section>
  );
}
