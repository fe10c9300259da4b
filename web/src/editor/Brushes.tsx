import { match3 } from "juegos";
import type { JSX } from "preact";

import { candyImage, pieceImage } from "../candy/art";
import { obstacleImage } from "../candy/obstacles";
import { Choice } from "../shell/controls";
import { tr } from "../shell/language";
import { redraw } from "../shell/redraw";
import type { Brush } from "./drawing";

const MOST_LAYERS = 7;
const PIECES = ["plain", "rowStriped", "columnStriped", "wrapped", "flyer", "bomb"] as const;

/** It stays in hand from one level to the next. An obstacle's tool is its name after a colon. */
const hand = {
  tool: ":jelly",
  layers: 1,
  color: "red" as match3.Color,
  piece: "plain" as match3.PieceKind,
};

export function take(change: Partial<typeof hand>): void {
  Object.assign(hand, change);
  redraw();
}

/** The catalogue and the level's own, by their tools. */
function kindsFor(level: match3.Level): Map<string, match3.ObstacleKind> {
  const all = [...match3.obstacleCatalogue(), ...level.obstacleKinds()];
  return new Map(all.map((kind) => [`:${kind.name}`, kind]));
}

const pieceOf = (kind: match3.PieceKind): match3.Piece => ({
  kind,
  color: kind === "bomb" ? null : hand.color,
});

export function brushFor(level: match3.Level): Brush {
  const obstacle = kindsFor(level).get(hand.tool);
  if (obstacle) return { obstacle, layers: hand.layers };
  return hand.tool === "piece" ? pieceOf(hand.piece) : hand.tool === "hole" ? "hole" : "eraser";
}

function swatch(name: string, image?: string, look = ""): JSX.Element {
  return (
    <>
      <i class={`swatch ${look}`} style={{ backgroundImage: image && `url("${image}")` }} />
      {name}
    </>
  );
}

export function Brushes({ level }: { level: match3.Level }): JSX.Element {
  const [kinds, brush] = [kindsFor(level), brushFor(level)];
  return (
    <>
      <Choice
        label={tr("Board: choose a brush and paint", "Tablero: elija un pincel y pinte")}
        value={brush === "eraser" ? brush : hand.tool}
        onChange={(tool) => take({ tool })}
        options={[
          ["eraser", swatch(tr("eraser", "borrador"))],
          ["hole", swatch(tr("hole", "hueco"), undefined, "hole")],
          ["piece", swatch(tr("candy", "dulce"), pieceImage(pieceOf(hand.piece)))],
          ...[...kinds].map(
            ([tool, kind]) =>
              [tool, swatch(match3.describeObstacle(kind), obstacleImage(kind))] as const,
          ),
        ]}
      />
      {kinds.has(hand.tool) && (
        <Choice
          label={tr("Layers", "Capas")}
          value={hand.layers}
          onChange={(layers) => take({ layers })}
          options={Array.from({ length: MOST_LAYERS }, (_, index) => [index + 1, index + 1])}
        />
      )}
      {hand.tool === "piece" && (
        <>
          <Choice
            label={tr("Colour", "Color")}
            value={hand.color}
            onChange={(color) => take({ color })}
            options={match3.COLORS.map((color) => [
              color,
              swatch(match3.describeColor(color), candyImage(color)),
            ])}
          />
          <Choice<match3.PieceKind>
            label={tr("Piece", "Pieza")}
            value={hand.piece}
            onChange={(piece) => take({ piece })}
            options={PIECES.map((kind) => [
              kind,
              swatch(match3.describePiece(kind), pieceImage(pieceOf(kind))),
            ])}
          />
        </>
      )}
    </>
  );
}
