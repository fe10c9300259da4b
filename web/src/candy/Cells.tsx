import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Content, Contents } from "./contents";

type Point = match3.Point;

interface Props {
  contents: Contents;
  label: string;
  /** A cell's own attributes, such as its name. */
  cell: (content: Content, place: Point) => JSX.HTMLAttributes<HTMLDivElement>;
  /** A pointer that is down moves. Places are in cells, with fractions. True ends the gesture. */
  onDrag: (start: Point, now: Point) => boolean;
  /** The pointer that went down on a cell is lifted, or Space or Enter is pressed on one. */
  onRelease: (cell: Point, byKey: boolean) => void;
  /** The gesture turned out to be a scroll. */
  onCancel?: () => void;
  /** An arrow key moves the focus. */
  onArrow?: (move: match3.Move, shifted: boolean) => void;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const cellAt = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export const isSame = (a: Point, b: Point | undefined): boolean => a.x === b?.x && a.y === b.y;

/** A board's cells as the mouse, a finger, the keyboard and a screen reader meet them. */
export function Cells({
  contents: { columns, cells },
  label,
  cell,
  onDrag,
  onRelease,
  onCancel,
  onArrow,
}: Props): JSX.Element {
  const rows = cells.length / columns;
  const [wanted, setCursor] = useState(() => ({
    x:
      Math.max(
        0,
        cells.findIndex(({ isHole }) => !isHole),
      ) % columns,
    y: 0,
  }));
  const start = useRef<Point>();
  const inside = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(x, columns - 0.01)),
    y: Math.max(0, Math.min(y, rows - 0.01)),
  });
  const cursor = cellAt(inside(wanted));

  const placeOf = (event: JSX.TargetedPointerEvent<HTMLElement>): Point => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return inside({
      x: ((event.clientX - left) / width) * columns,
      y: ((event.clientY - top) / height) * rows,
    });
  };
  const onPointerDown = (event: JSX.TargetedPointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    start.current = placeOf(event);
    setCursor(start.current);
  };
  const onPointerMove = (event: JSX.TargetedPointerEvent<HTMLElement>): void => {
    if (event.isPrimary && start.current && onDrag(start.current, placeOf(event)))
      start.current = undefined;
  };
  const onPointerEnd = ({ type, isPrimary }: PointerEvent): void => {
    if (!isPrimary || !start.current) return;
    if (type === "pointerup") onRelease(cellAt(start.current), false);
    else onCancel?.();
    start.current = undefined;
  };
  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    const arrow = ARROWS[event.key];
    if (arrow && !event.altKey && !event.metaKey) {
      const to = cellAt(inside({ x: cursor.x + arrow.x, y: cursor.y + arrow.y }));
      (event.currentTarget.children[to.y]?.children[to.x] as HTMLElement).focus();
      if (!isSame(to, cursor)) onArrow?.({ from: cursor, to }, event.shiftKey);
    } else if (event.key === " " || event.key === "Enter") {
      onRelease(cursor, true);
    } else return;
    event.preventDefault();
  };

  return (
    <div
      class="cells"
      role="grid"
      aria-label={label}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
      onKeyDown={onKeyDown}
    >
      {Array.from({ length: rows }, (_, y) => (
        <div role="row">
          {Array.from({ length: columns }, (_, x) => (
            <div
              role="gridcell"
              tabIndex={isSame({ x, y }, cursor) ? 0 : -1}
              onFocus={() => setCursor({ x, y })}
              {...cell(cells[y * columns + x] as Content, { x, y })}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
