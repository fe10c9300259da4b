// A wave's falls, slides and new candies, joined into one smooth trip for each piece.
import type { match3 } from "juegos";

import { at } from "../candy/sprites";

/** Milliseconds to fall one cell from rest, to slide one, and to stop wobbling. */
const [FALL, SLIDE, WOBBLE] = [150, 70, 170];
const GRAVITY = "cubic-bezier(.4, 0, .9, .7)";

interface Stop {
  cell: match3.Point;
  time: number;
  /** Of the leg that leaves it. */
  easing: string;
}

export class Falls {
  private readonly trips = new Map<HTMLElement, Stop[]>();
  /** No leg leaves before this, so that pieces slide one after another. */
  private clock = 0;

  add(sprite: HTMLElement, from: match3.Point, to: match3.Point): void {
    const trip = this.trips.get(sprite) ?? [{ cell: from, time: 0, easing: "linear" }];
    const slides = from.x !== to.x;
    if (slides) this.clock += this.clock ? SLIDE / 2 : FALL;
    const leaves = Math.max(this.clock, trip.at(-1)?.time ?? 0);
    const arrives = leaves + (slides ? SLIDE : FALL * Math.sqrt(to.y - from.y));
    trip.push(
      { cell: from, time: leaves, easing: slides ? "linear" : GRAVITY },
      { cell: to, time: arrives, easing: "linear" },
    );
    this.trips.set(sprite, trip);
  }

  /** Sets them all off, and returns when the last will land. */
  release(animate: (sprite: HTMLElement, frames: Keyframe[], duration: number) => void): number {
    let last = 0;
    for (const [sprite, trip] of this.trips) {
      const lands = trip.at(-1)?.time ?? 0;
      const duration = lands + WOBBLE;
      const frames = trip.map(({ cell, time, easing }): Keyframe => ({
        translate: at(cell),
        offset: time / duration,
        easing,
      }));
      const wobble = [
        { transform: "none", offset: lands / duration },
        { transform: "translateY(6%) scale(1.1, .86)", offset: (lands + WOBBLE / 3) / duration },
      ];
      animate(sprite, [...frames, ...wobble], duration);
      last = Math.max(last, lands);
    }
    this.trips.clear();
    this.clock = 0;
    return last;
  }
}
