// The part of the board that is in sight, and how large. Both are remembered with the game.

import type { minesweeper } from "juegos";
import type { RefObject } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";

import { Preference } from "../shell/preference";
import type { Point, Round } from "./round";

/** Sides of a cell, in pixels. A board that does not fit starts at the least that is easy to hit. */
const [EASY_SIDE, LARGEST_SIDE] = [matchMedia("(pointer: coarse)").matches ? 30 : 24, 56];
/** Zooming out stops at about this many in sight. */
const MOST_CELLS = 2500;
/** The frame around the board, on both sides, as in board.css. */
const FRAME = 16;
/** The window moves by this many cells. */
const STEP = 2;
/** And it reaches at least this many past each edge of the screen. */
const MARGIN = 3;

/** A game's seed, the side that the player chose or else 0, and the cell in the middle. */
const lastView = new Preference<string>("minesweeper-view");

export interface BoardWindow extends minesweeper.Rect {
  side: number;
}

interface View {
  /** The cells worth drawing, which are those in or near sight. */
  shown: BoardWindow;
  /** The edges past which the board goes on. */
  more: ("back" | "next" | "up" | "down")[];
  canZoomIn: boolean;
  canZoomOut: boolean;
}

export function useWindow(
  scroller: RefObject<HTMLElement>,
  { game: { width: columns, height: rows }, link, firstCell }: Round,
): View & { zoom: (factor: number) => void } {
  const place = useRef<Point & { side: number }>();
  if (!place.current) {
    const [seed, ...numbers] = lastView.value?.split(" ") ?? [];
    const [side = 0, x = firstCell?.x ?? 0, y = firstCell?.y ?? 0] =
      seed === link.seed ? numbers.map(Number) : [];
    place.current = { side, x, y };
  }
  const wanted = place.current;
  const room = useRef({ width: 0, height: 0 });

  const look = (): View & { least: number } => {
    const { width, height } = room.current;
    const fitting = Math.min(LARGEST_SIDE, Math.floor(Math.min(width / columns, height / rows)));
    const least = Math.max(fitting, Math.ceil(Math.sqrt((width * height) / MOST_CELLS)), 1);
    const isLarge = fitting < EASY_SIDE;
    const chosen = isLarge ? Math.round(wanted.side) || EASY_SIDE : fitting;
    const side = Math.max(least, Math.min(LARGEST_SIDE, chosen));
    const along = (middle: number, pixels: number, cells: number): number[] => {
      const seen = pixels / side;
      const start = Math.max(0, Math.min(cells - seen, middle - seen / 2));
      const first = Math.max(0, Math.floor(start / STEP) * STEP - MARGIN);
      const length = Math.min(cells - first, Math.ceil(seen) + STEP + 2 * MARGIN);
      return [first, length, start, cells - start - seen];
    };
    const [x = 0, across = 0, back = 0, next = 0] = along(wanted.x, width, columns);
    const [y = 0, tall = 0, up = 0, down = 0] = along(wanted.y, height, rows);
    const beyond = { back, next, up, down };
    return {
      shown: { x, y, width: across, height: tall, side },
      more: (["back", "next", "up", "down"] as const).filter((edge) => beyond[edge] > 0.3),
      canZoomIn: isLarge && side < LARGEST_SIDE,
      canZoomOut: side > least,
      least,
    };
  };
  const [view, update] = useReducer<View, null>((last) => {
    const next = look();
    return JSON.stringify(last) === JSON.stringify(next) ? last : next;
  }, look());
  const { side } = view.shown;

  const zoom = (factor: number): void => {
    const { shown, least } = look();
    wanted.side = Math.max(least, Math.min(LARGEST_SIDE, (wanted.side || shown.side) * factor));
    update(null);
  };

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const plot = element.closest(".plot") as HTMLElement;
    const resize = (): void => {
      room.current = { width: plot.clientWidth - FRAME, height: plot.clientHeight - FRAME };
      const { width, height } = room.current;
      element.scrollTo(wanted.x * side - width / 2, wanted.y * side - height / 2);
      update(null);
    };
    const scroll = (): void => {
      wanted.x = (element.scrollLeft + room.current.width / 2) / side;
      wanted.y = (element.scrollTop + room.current.height / 2) / side;
      update(null);
    };
    const observer = new ResizeObserver(resize);
    observer.observe(plot);
    element.addEventListener("scroll", scroll, { passive: true });
    resize();
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", scroll);
    };
  }, [side]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    const remember = (): void =>
      lastView.set([link.seed, wanted.side, wanted.x, wanted.y].join(" "));
    document.addEventListener("visibilitychange", remember, options);
    watchPinches(scroller.current as HTMLElement, zoom, options);
    return () => {
      listening.abort();
      remember();
    };
  }, []);
  return { ...view, zoom };
}

/** Two fingers, or Ctrl and the wheel, which is also what a touchpad makes of a pinch. */
function watchPinches(
  element: HTMLElement,
  zoom: (factor: number) => void,
  options: AddEventListenerOptions,
): void {
  let lastSpread = 0;
  const onTouch = (event: TouchEvent): void => {
    const [one, other] = event.touches;
    const spread =
      one && other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
    if (spread && lastSpread && event.type === "touchmove") zoom(spread / lastSpread);
    if (spread && event.cancelable) event.preventDefault();
    lastSpread = spread;
  };
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 300));
  };
  element.addEventListener("touchstart", onTouch, options);
  element.addEventListener("touchmove", onTouch, options);
  element.addEventListener("wheel", onWheel, options);
}
