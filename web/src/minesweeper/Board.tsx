import "./board.css";

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { Button } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { offerFocus, useKeys } from "../shell/keys";
import { tr } from "../shell/language";
import { drawCell, isOpen, looks } from "./Cell";
import type { Move, Point, Round } from "./round";
import { useGestures } from "./useGestures";
import { type BoardWindow, useWindow } from "./useWindow";

const RIPPLE_MILLISECONDS = 900;
/** Each is a layer of its own, so a larger flood just appears. */
const MOST_RIPPLES = 500;
const PAGE = 10;

const ZOOM_STEP = 1.4;

/** The board, of which only a window is in the page. */
export function Board({ round }: { round: Round }): JSX.Element {
  const { game, hint, odds, firstCell } = round;
  const { width, height, isPaused } = game;
  const scroller = useRef<HTMLDivElement>(null);
  const ground = useRef<HTMLDivElement>(null);
  const { shown, more, zoom, canZoomIn, canZoomOut } = useWindow(scroller, round);
  const ripples = useRipples(round, shown);
  const [wanted, setCursor] = useState<Point>();
  const within = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(width - 1, x)),
    y: Math.max(0, Math.min(height - 1, y)),
  });
  const cursor = within(wanted ?? firstCell ?? { x: 0, y: 0 });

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

  const use = (move: Move, cell: Point): void =>
    void round.play(isOpen(game.cell(cell.x, cell.y)) ? "chord" : move, cell);
  const gestures = useGestures((gesture, { clientX, clientY }) => {
    const { left, top } = (ground.current as HTMLElement).getBoundingClientRect();
    const cell = within({
      x: Math.floor((clientX - left) / shown.side),
      y: Math.floor((clientY - top) / shown.side),
    });
    setCursor(cell);
    if (gesture === "primary") use(round.tool, cell);
    else void round.play(gesture === "middle" ? "chord" : "toggleFlag", cell);
  });
  const step = (dx: number, dy: number) => (): void => {
    scroller.current?.focus({ preventScroll: true });
    visit(within({ x: cursor.x + dx, y: cursor.y + dy }), 1);
  };
  const mark = (move: Move) => (): void => {
    step(0, 0)();
    void round.play(move, cursor);
  };
  useKeys({
    arrowleft: step(-1, 0),
    arrowright: step(1, 0),
    arrowup: step(0, -1),
    arrowdown: step(0, 1),
    pageup: step(0, -PAGE),
    pagedown: step(0, PAGE),
    home: step(-Infinity, 0),
    end: step(Infinity, 0),
    f: mark("toggleFlag"),
    "?": mark("toggleQuestion"),
    c: mark("chord"),
    "+": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
  });
  // So that Space and Enter are the board's from the start.
  useLayoutEffect(() => offerFocus(scroller.current), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    use(round.tool, cursor);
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
  const board = (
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
  return (
    <>
      <div class="plot">
        <div class="frame">
          {board}
          {more.map((edge) => (
            <span class={`more ${edge}`}>
              <Icon name={edge} />
            </span>
          ))}
        </div>
      </div>
      {(canZoomOut || canZoomIn) && (
        <div class="zoom row">
          <Button
            icon="zoomOut"
            label={tr("Zoom out", "Alejar")}
            disabled={!canZoomOut}
            onClick={() => zoom(1 / ZOOM_STEP)}
          />
          <Button
            icon="zoomIn"
            label={tr("Zoom in", "Acercar")}
            disabled={!canZoomIn}
            onClick={() => zoom(ZOOM_STEP)}
          />
        </div>
      )}
    </>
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
