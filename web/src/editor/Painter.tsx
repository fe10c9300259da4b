import { match3 } from "juegos";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";

import { groundImage, pieceImage } from "../candy/art";
import { Cells, cellAt, describeCell, describeGround, isSame } from "../candy/Cells";
import { Tray } from "../candy/Tray";
import { Button, Choice } from "../shell/controls";
import { tr } from "../shell/language";
import { messageOf } from "../shell/notices";
import { redraw } from "../shell/redraw";
import { editLevel } from "./draft";
import { Reason, useRefusal } from "./Entry";
import type { LevelProps } from "./LevelForm";
import { groundsOf, ORDINARY } from "./terrain";

const BRUSHES: match3.Ground[] = [
  ORDINARY,
  { kind: "hole", layers: 0 },
  ...[1, 2].map((layers) => ({ kind: "jelly" as const, layers })),
  ...[1, 2, 3].map((layers) => ({ kind: "crate" as const, layers })),
];

let brush = BRUSHES[2] as match3.Ground;

function takeBrush(chosen: match3.Ground): void {
  brush = chosen;
  redraw();
}

const backgrounds = (...images: (string | null | undefined)[]): JSX.CSSProperties => ({
  backgroundImage: images.flatMap((image) => (image ? `url("${image}")` : [])).join(),
});

/** A stroke is shown as it is drawn, and is one edit when it ends. */
export function Painter({ level, index }: LevelProps): JSX.Element {
  const { rows, columns } = level;
  const stroke = useRef<{ grounds: match3.Ground[]; tip: match3.Point }>();
  const [reason, tryTo] = useRefusal(level);
  const [kept, preset] = useMemo(
    () => [groundsOf(level), level.board ? match3.parseBoard(level.board) : []],
    [level],
  );
  const warnings = level.warnings();
  const grounds = stroke.current?.grounds ?? kept;

  const paintTo = (tip: match3.Point): void => {
    const { grounds, tip: from } = stroke.current ?? { grounds: [...kept], tip };
    // A quick pointer skips cells.
    const steps = Math.max(1, Math.abs(tip.x - from.x), Math.abs(tip.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const along = (start: number, end: number): number =>
        Math.round(start + ((end - start) * step) / steps);
      grounds[along(from.y, tip.y) * columns + along(from.x, tip.x)] = brush;
    }
    stroke.current = { grounds, tip };
    redraw();
  };
  const finish = (): void => {
    const grounds = stroke.current?.grounds ?? kept;
    stroke.current = undefined;
    tryTo(() => editLevel(index, { terrain: match3.formatTerrain(columns, grounds) }));
    redraw();
  };

  return (
    <section class="card stack painter">
      <Choice
        label={tr("Terrain: choose a brush and paint", "Terreno: elija un pincel y pinte")}
        value={brush}
        onChange={takeBrush}
        options={BRUSHES.map((ground) => [
          ground,
          <>
            <i class={`swatch ${ground.kind}`} style={backgrounds(groundImage(ground))} />
            {describeGround(ground)}
          </>,
        ])}
      />
      <Tray columns={columns} terrain={grounds}>
        <Cells
          rows={rows}
          columns={columns}
          label={tr("Terrain", "Terreno")}
          cell={(index, place) => {
            const [piece, ground = ORDINARY] = [preset[index], grounds[index]];
            return {
              "aria-label": describeCell(piece, ground),
              class: warnings.some(({ cells }) => cells.some((cell) => isSame(cell, place)))
                ? "odd"
                : ground.kind,
              style: backgrounds(piece && pieceImage(piece), groundImage(ground)),
            };
          }}
          onPress={paintTo}
          onDrag={(_, now) => paintTo(cellAt(now))}
          onRelease={finish}
        />
      </Tray>
      <Reason text={reason} />
      {warnings.map((warning) => (
        <p class="flag">{messageOf(warning.message)}</p>
      ))}
      {level.board && (
        <div class="actions">
          <p class="soft">
            {tr(
              "This level always starts with these candies.",
              "Este nivel empieza siempre con estos dulces.",
            )}
          </p>
          <Button icon="erase" onClick={() => editLevel(index, { board: null })}>
            {tr("Deal them at random", "Repartirlos al azar")}
          </Button>
        </div>
      )}
    </section>
  );
}
