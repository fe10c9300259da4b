// The pictures on a board. A cell has up to three, one in each place.

import "./sprites.css";

import type { match3 } from "juegos";

import { pieceImage } from "./art";
import type { Contents, Lying } from "./contents";
import { jamImage, obstacleImage } from "./obstacles";

type Point = match3.Point;
type Sprite = HTMLElement | undefined;

/** The `translate` that puts an element on a cell. */
export const at = ({ x, y }: Point): string => `calc(${x} * var(--cell)) calc(${y} * var(--cell))`;

const keyOf = ({ x, y }: Point, place: match3.Place): string => `${x} ${y} ${place}`;

/** A piece has the place `cell`, like the obstacles that stand in for one. */
export class Sprites {
  readonly #all = new Map<string, HTMLElement>();
  #hasJam = false;

  constructor(private readonly layer: HTMLElement) {}

  /** Lays out a board, and gives the pieces that were not there before. */
  show({ columns, cells, kinds }: Contents): [HTMLElement, Point][] {
    const before = new Map(this.#all);
    this.#all.clear();
    this.layer.replaceChildren();
    this.#hasJam = kinds.some(({ hitBy }) => hitBy.includes("spill"));
    return cells.flatMap(({ isHole, piece, under, top }, index) => {
      const cell = { x: index % columns, y: Math.floor(index / columns) };
      if (under) this.lay(cell, under);
      else if (!isHole) this.spill(cell);
      // A block is one picture, in its top left cell.
      if (top?.part.x === 0 && top.part.y === 0) this.lay(cell, top);
      const [sprite, old] = [this.put(cell, piece), before.get(keyOf(cell, "cell"))];
      return sprite && sprite.getAttribute("src") !== old?.getAttribute("src")
        ? [[sprite, cell]]
        : [];
    });
  }

  get(cell: Point, place: match3.Place = "cell"): Sprite {
    return this.#all.get(keyOf(cell, place));
  }

  /** It stays in the page, for the caller to stand elsewhere or remove. */
  take(cell: Point, place: match3.Place = "cell"): Sprite {
    const sprite = this.get(cell, place);
    this.#all.delete(keyOf(cell, place));
    return sprite;
  }

  /** In place of whatever was there. */
  stand(sprite: Sprite, cell: Point, place: match3.Place = "cell"): Sprite {
    if (!sprite) return undefined;
    this.take(cell, place)?.remove();
    this.#all.set(keyOf(cell, place), sprite);
    sprite.style.translate = at(cell);
    return sprite;
  }

  put(cell: Point, piece: match3.Piece | null): Sprite {
    return piece
      ? this.stand(this.#make(`piece ${piece.kind}`, pieceImage(piece)), cell)
      : undefined;
  }

  lay(cell: Point, { kind, layers }: Omit<Lying, "part">): Sprite {
    const sprite = this.#make(`${kind.place} ${kind.motion}`, obstacleImage(kind, layers));
    const [width, height] = kind.size.map((cells) => `calc(${cells} * var(--cell))`);
    Object.assign(sprite.style, { width, height });
    return this.stand(sprite, cell, kind.place);
  }

  /** A kind that is hit by `spill` is drawn the other way round too: as jam, where it is not. */
  spill(cell: Point): Sprite {
    return this.#hasJam ? this.stand(this.#make("under", jamImage()), cell, "under") : undefined;
  }

  #make(className: string, src: string): HTMLElement {
    return this.layer.appendChild(Object.assign(new Image(), { className, src, alt: "" }));
  }
}
