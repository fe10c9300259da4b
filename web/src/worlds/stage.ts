// Steps become motion. No rule is repeated here: the steps say what is hit, what is made and what lands where.
import "./stage.css";

import type { match3 } from "juegos";

import { inkOf } from "../candy/art";
import type { Contents } from "../candy/contents";
import { specialImage } from "../candy/obstacles";
import { at, Sprites } from "../candy/sprites";
import { Effects } from "./effects";
import { Falls } from "./falls";

type Point = match3.Point;

/** Neighbouring steps of one beat are shown at once. Those not listed are the burst. */
const BEATS: Partial<Record<match3.Event["kind"], string>> = {
  swap: "swap",
  tap: "swap",
  hammer: "hammer",
  combo: "strike",
  fire: "strike",
  flight: "strike",
  hit: "strike",
  fall: "settle",
  slide: "settle",
  newCandy: "settle",
  newObstacle: "settle",
  discard: "spread",
  spread: "spread",
  finale: "finale",
  put: "put",
  reshuffle: "shuffle",
  place: "shuffle",
  moveBonus: "bonus",
};
/** With three colours, a cascade can go on for a minute. */
const MOST_WAVES_SHOWN = 15;
const SPRING = "cubic-bezier(.3, 1.5, .6, 1)";

export class Stage {
  readonly effects: Effects;
  private readonly sprites: Sprites;
  private kinds: Contents["kinds"] = [];
  private readonly falls = new Falls();
  private striker = { cell: { x: 0, y: 0 }, ink: "" };
  /** Multiplies every duration; at 0 nothing moves. */
  private pace = 1;
  /** Counts the boards shown, so that steps of an earlier one are dropped. */
  private showing = 0;

  constructor(layer: HTMLElement, overlay: HTMLElement) {
    this.sprites = new Sprites(layer);
    this.effects = new Effects(overlay, () => this.pace === 0);
  }

  /** Lays out a game as it stands, for a start, a resume or an undo. What was already there stays still. */
  show(contents: Contents): void {
    this.stop();
    this.resetPace();
    this.kinds = contents.kinds;
    for (const [sprite, { x, y }] of this.sprites.show(contents))
      this.animate(sprite, { scale: [0, 1] }, 320, SPRING, (200 * (x + y)) / contents.columns);
  }

  /** Drops the steps still to be shown. */
  stop(): void {
    this.showing++;
  }

  /** Animates an action, telling `onShown` of each event in its turn. False if it was stopped. */
  async play(
    steps: readonly match3.Step[],
    onShown: (event: match3.Event) => void,
  ): Promise<boolean> {
    const showing = this.showing;
    let linger = 0;
    this.resetPace();
    for (const [index, step] of steps.entries()) {
      if ("wave" in step.event && step.event.wave > MOST_WAVES_SHOWN) this.pace = 0;
      linger = Math.max(linger, this.perform(step));
      onShown(step.event);
      const next = steps[index + 1];
      if (next && BEATS[next.event.kind] === BEATS[step.event.kind]) continue;
      linger += this.falls.release((sprite, frames, duration) =>
        this.animate(sprite, frames, duration),
      );
      if (this.pace) await new Promise((resume) => setTimeout(resume, linger * this.pace));
      if (showing !== this.showing) return false;
      linger = 0;
    }
    return true;
  }

  hurry(): void {
    this.pace = Math.min(this.pace, 0.35);
  }

  /** Two pieces try to trade places and come back. */
  nudge({ from, to }: match3.Move, times = 1): void {
    const halfway = at({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    this.resetPace();
    for (const cell of [from, to]) {
      const translate = [
        at(cell),
        ...Array.from({ length: times }, () => [halfway, at(cell)]).flat(),
      ];
      const sprite = this.sprites.get(cell);
      if (!sprite?.matches(".fixed"))
        this.animate(sprite, { translate }, 340 * times, "ease-in-out");
    }
  }

  /** Returns how long the step wants to be seen. */
  private perform({ event, piece, origin }: match3.Step): number {
    const { effects, sprites } = this;
    const kind = this.kinds["obstacle" in event ? event.obstacle : -1] as match3.ObstacleKind;
    switch (event.kind) {
      case "swap": {
        const [first, second] = [sprites.take(event.from), sprites.take(event.to)];
        this.animate(
          sprites.stand(first, event.to),
          { translate: [at(event.from), at(event.to)], scale: [1, 1.2, 1] },
          190,
          "ease-in-out",
        );
        this.animate(
          sprites.stand(second, event.from),
          { translate: [at(event.to), at(event.from)], scale: [1, 0.8, 1] },
          190,
          "ease-in-out",
        );
        return 190;
      }
      case "hammer":
        this.striker = { cell: event.cell, ink: inkOf(null) };
        effects.hammer(event.cell);
        return 340;
      case "combo":
      case "fire":
        this.striker = { cell: event.kind === "combo" ? event.to : event.cell, ink: inkOf(piece) };
        effects.ring(this.striker.cell, "#fff", 4);
        return 240;
      case "flight":
        this.striker = { cell: event.to, ink: inkOf(piece) };
        effects.flight(event.from, event.to, specialImage("flyer"));
        return 420;
      case "hit":
        effects.beam(this.striker.cell, event.cell, this.striker.ink);
        effects.glow(event.cell, this.striker.ink, 1.2);
        return 0;
      case "explosion":
      case "blast":
        effects.points(origin ?? this.striker.cell, `+${event.points}`, "#4a1670");
        return 0;
      case "remove":
        this.discard(sprites.take(event.cell), {
          scale: [1, 1.25, 0],
          rotate: ["0deg", "0deg", "50deg"],
        });
        effects.ring(event.cell, inkOf(piece), 1.3);
        effects.crumbs(event.cell, inkOf(piece), 4);
        return 210;
      case "wear": {
        // A block has one picture, so its other cells find none.
        const worn = sprites.take(event.cell, kind.place);
        this.discard(worn, { scale: [1, 1.35], opacity: [1, 0] });
        if (worn && event.layers > 0) sprites.lay(event.cell, { kind, layers: event.layers });
        else if (kind.place === "under")
          this.animate(sprites.spill(event.cell), { scale: [0, 1] }, 260);
        effects.crumbs(event.cell, kind.place === "under" ? "#ffb3dc" : "#d99a55", 5);
        return 210;
      }
      case "exit": {
        const below = { ...event.cell, y: event.cell.y + 0.8 };
        this.discard(sprites.take(event.cell), {
          translate: [event.cell, below].map(at),
          opacity: [1, 0],
        });
        effects.ring(event.cell, "#fff", 2);
        return 260;
      }
      case "discard":
        this.discard(sprites.take(event.cell), { scale: [1, 0] });
        return 0;
      case "spread": {
        const frames = { translate: [event.from, event.to].map(at), scale: [0.5, 1] };
        this.animate(sprites.lay(event.to, { kind, layers: 1 }), frames, 380, "ease-out");
        return 380;
      }
      case "finale":
        return 600;
      case "put":
      case "make":
        effects.glow(event.cell, "#fff", 2.6);
        this.animate(sprites.put(event.cell, piece), { scale: [0, 1.5, 1] }, 340, "ease-out");
        return 340;
      case "fall":
      case "slide":
        return this.drop(sprites.stand(sprites.take(event.from), event.to), event.from, event.to);
      case "newCandy":
        return this.drop(sprites.put(event.cell, piece), origin ?? event.cell, event.cell);
      case "newObstacle":
        return this.drop(
          sprites.lay(event.cell, { kind, layers: 1 }),
          origin ?? event.cell,
          event.cell,
        );
      case "place": {
        const frames = origin
          ? { translate: [at(origin), at(event.cell)], scale: [1, 0.6, 1] }
          : { scale: [0, 1] };
        this.animate(sprites.put(event.cell, piece), frames, 700, "ease-in-out");
        return 700;
      }
      case "moveBonus":
        effects.cheer(`+${event.points}`);
        return 900;
      default:
        return 0;
    }
  }

  private resetPace(): void {
    this.pace = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;
  }

  private drop(sprite: HTMLElement | undefined, from: Point, to: Point): number {
    if (sprite) this.falls.add(sprite, from, to);
    return 0;
  }

  private discard(sprite: HTMLElement | undefined, frames: PropertyIndexedKeyframes): void {
    const leaving = this.animate(sprite, frames, 260, "ease-in");
    if (leaving) leaving.onfinish = () => sprite?.remove();
    else sprite?.remove();
  }

  private animate(
    sprite: HTMLElement | undefined,
    frames: Keyframe[] | PropertyIndexedKeyframes,
    duration: number,
    easing = "linear",
    delay = 0,
  ): Animation | undefined {
    return this.pace
      ? sprite?.animate(frames, {
          duration: duration * this.pace,
          easing,
          delay,
          fill: "backwards",
        })
      : undefined;
  }
}
