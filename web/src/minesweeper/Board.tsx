import "./board.css";

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { tr } from "../shell/language";
import { drawCell, isOpen, looks } from "./Cell";
import type { Move, Point, Round } from "./round";
import { useGestures } from "./useGestures";
import { type BoardWindow, useWindow } from "./useWindow";

const RIPPLE_MILLISECONDS = 900;
/** Each is a layer of its own, so a larger flood just appears. */
const MOST_RIPPLES = 500;
const PAGE = 10;

const movesByKey: Record<string, Move> = { f: "toggleFlag", "?": "toggleQuestion", c: "chord" };
const stepsByKey: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -PAGE],
  PageDown: [0, PAGE],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** The board, of which only a window is in the page. `tool` is what a click does to a hidden cell. */
export function Board({ round, tool }: { round: Round; tool: Move }): JSX.Element {
  const { game, hint, odds } = round;
  const { width, height, isPaused } = game;
  const scroller = useRef<HTMLDivElement>(null);
  const ground = useRef<HTMLDivElement>(null);
  const shown = useWindow(scroller, width, height);
  const ripples = useRipples(round, shown);
  const [wanted, setCursor] = useState<Point>({ x: 0, y: 0 });
  const within = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(width - 1, x)),
    y: Math.max(0, Math.min(height - 1, y)),
  });
  const cursor = within(wanted);

  /** Moves the cursor, and scrolls until the cells up to `margin` from it are in sight. */
  const visit = (cell: Point, margin: number): void => {
    setCursor(cell);
    const { side } = shown;
    const element = scroller.current as HTMLElement;
    const reach = (scrolled: number, place: number, room: number): number => {
      const spare = Math.min(margin * side, (room - side) / 2);
      return Math.min(place * side - spare, Math.max(scrolled, (place + 1) * side + spare - room));
    };
    element.scrollTo(
      reach(element.scrollLeft, cell.x, element.clientWidth),
      reach(element.scrollTop, cell.y, element.clientHeight),
    );
  };
  useLayoutEffect(() => hint && visit(hint, 3), [hint]);
  useLayoutEffect(() => {
    const { x, y } = round.link;
    visit(within({ x: Number(x) || 0, y: Number(y) || 0 }), Infinity);
  }, [round.link.seed, shown.side]);

  const use = (move: Move, cell: Point): void =>
    void round.play(isOpen(game.cell(cell.x, cell.y)) ? "chord" : move, cell);
  const gestures = useGestures((gesture, { clientX, clientY }) => {
    const { left, top } = (ground.current as HTMLElement).getBoundingClientRect();
    const cell = within({
      x: Math.floor((clientX - left) / shown.side),
      y: Math.floor((clientY - top) / shown.side),
    });
    setCursor(cell);
    if (gesture === "primary") use(tool, cell);
    else void round.play(gesture === "middle" ? "chord" : "toggleFlag", cell);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, move] = [stepsByKey[event.key], movesByKey[event.key.toLowerCase()]];
    if (step) visit(within({ x: cursor.x + step[0], y: cursor.y + step[1] }), 1);
    else if (move) void round.play(move, cursor);
    else if (event.key === " " || event.key === "Enter") use(tool, cursor);
    else return;
    event.preventDefault();
  };

  const { side, ...rect } = shown;
  const [view, lookOf] = [game.view(rect), looks()];
  const cellAt = (x: number, y: number): JSX.Element => {
    const [cell, index] = [view[(y - rect.y) * rect.width + x - rect.x] as number, y * width + x];
    return drawCell({
      x,
      y,
      cell,
      look: lookOf.get(cell),
      risk: odds?.[index] ?? -1,
      ripple: ripples.get(index),
      hinted: hint?.x === x && hint.y === y,
      atCursor: cursor.x === x && cursor.y === y,
    });
  };
  const [columns, rows] = [range(rect.x, rect.width), range(rect.y, rect.height)];
  return (
    <div
      ref={scroller}
      class={`board ${game.state}`}
      style={{ "--side": `${side}px` }}
      role="grid"
      tabIndex={0}
      inert={isPaused}
      aria-label={tr("Board", "Tablero")}
      aria-colcount={width}
      aria-rowcount={height}
      aria-activedescendant={
        columns.includes(cursor.x) && rows.includes(cursor.y) ? "cursor" : undefined
      }
      onKeyDown={onKeyDown}
    >
      <div
        ref={ground}
        class="ground"
        role="rowgroup"
        style={{ width: width * side, height: height * side }}
        {...gestures}
      >
        {rows.map((y) => (
          <div
            key={y}
            role="row"
            aria-rowindex={y + 1}
            style={{ paddingLeft: rect.x * side, top: y * side }}
          >
            {columns.map((x) => cellAt(x, y))}
          </div>
        ))}
      </div>
    </div>
  );
}

function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => first + offset);
}

/** For a moment after a move, how far from it lies each cell that it opened in the window. */
function useRipples({ opening, game }: Round, shown: BoardWindow): Map<number, number> {
  const [settled, setSettled] = useState(opening);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(opening), RIPPLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [opening]);
  return useMemo(() => {
    const ripples = new Map<number, number>();
    if (!opening || opening === settled) return ripples;
    const { width } = game;
    for (const index of opening.cells) {
      const [dx, dy] = [(index % width) - opening.x, Math.floor(index / width) - opening.y];
      if (Math.abs(dx) < shown.width && Math.abs(dy) < shown.height)
        ripples.set(index, Math.hypot(dx, dy));
    }
    if (ripples.size > MOST_RIPPLES) ripples.clear();
    return ripples;
  }, [opening, settled]);
}
