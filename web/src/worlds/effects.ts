// Short-lived flourishes over the board. Places and sizes are in cells, and times in milliseconds.
import type { match3 } from "juegos";

import { at } from "../candy/sprites";

type Point = match3.Point;

/** A blast on a large board would ask for thousands. */
const MOST_AT_ONCE = 320;

export class Effects {
  constructor(
    private readonly layer: HTMLElement,
    private readonly isOff: () => boolean,
  ) {}

  ring(cell: Point, ink: string, size: number): void {
    this.spawn("ring", cell, ink, { scale: [0.3, size], opacity: [1, 0.9, 0] }, 420);
  }

  glow(cell: Point, ink: string, size: number): void {
    this.spawn("glow", cell, ink, { scale: [0.5, size], opacity: [1, 0.9, 0] }, 420);
  }

  crumbs(cell: Point, ink: string, count: number): void {
    for (let i = 0; i < count; i++) {
      const angle = (2 * Math.PI * (i + Math.random())) / count;
      const reach = 0.7 + Math.random() * 0.6;
      const along = (time: number): string =>
        at({
          x: cell.x + Math.cos(angle) * reach * time,
          y: cell.y + Math.sin(angle) * reach * time + 0.6 * time * time,
        });
      const frames = {
        translate: [0, 0.5, 0.85, 1.1].map(along),
        scale: [1.2, 1, 0.8, 0],
        rotate: ["0rad", `${angle + 2}rad`],
      };
      this.spawn("crumb", cell, ink, frames, 600);
    }
  }

  beam(from: Point, to: Point, ink: string): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy);
    const turn = `${Math.atan2(dy, dx)}rad`;
    const frames = {
      rotate: [turn, turn],
      scale: ["0 1", `${length} 1`, `${length} 0`],
      opacity: [0.7, 0.7, 0],
    };
    this.spawn("beam", from, ink, frames, 420);
  }

  /** A picture that swoops from one cell to another. */
  flight(from: Point, to: Point, image: string): void {
    const summit = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - 0.6 };
    const frames = { translate: [from, summit, to].map(at), scale: [1, 1.5, 0.8] };
    const flyer = this.spawn("flyer", from, "", frames, 420, "ease-in-out");
    flyer?.style.setProperty("background", `url("${image}") 0 0 / 100%`);
  }

  hammer(cell: Point): void {
    const frames = {
      rotate: ["50deg", "70deg", "-25deg", "-15deg", "-15deg"],
      opacity: [0, 1, 1, 1, 0],
    };
    this.spawn("mallet", cell, "", frames, 700, "linear");
  }

  points(cell: Point, text: string, ink: string): void {
    const frames = {
      translate: [at(cell), at({ x: cell.x, y: cell.y - 0.5 })],
      scale: [0.4, 1.15, 1, 1],
      opacity: [1, 1, 1, 1, 0],
    };
    this.spawn("points", cell, ink, frames, 950, "linear")?.append(text);
  }

  cheer(text: string): void {
    this.layer.querySelector(".cheer")?.remove();
    const frames = { scale: [0.3, 1.15, 1, 1, 1, 1.1], opacity: [0, 1, 1, 1, 1, 0] };
    this.spawn("cheer", { x: 0, y: 0 }, "#d81b8c", frames, 1100, "linear")?.append(text);
  }

  private spawn(
    look: string,
    cell: Point,
    ink: string,
    frames: PropertyIndexedKeyframes,
    duration: number,
    easing = "ease-out",
  ): HTMLElement | undefined {
    if (this.isOff() || this.layer.childElementCount > MOST_AT_ONCE) return undefined;
    const element = this.layer.appendChild(document.createElement("span"));
    element.className = look;
    Object.assign(element.style, { translate: at(cell), color: ink });
    element.animate(frames, { duration, easing }).onfinish = () => element.remove();
    return element;
  }
}
