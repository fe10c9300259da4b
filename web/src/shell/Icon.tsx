import type { JSX } from "preact";

/** Strokes on a 24x24 grid. */
const strokes = {
  back: "M14 5l-7 7 7 7",
  next: "M10 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  zoomIn: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M8 10.5h5",
  undo: "M8 4L4 9l5 4M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M16 4l4 5-5 4M20 9H10a5.5 5.5 0 000 11h3",
  restart: "M19 4v5h-5M18.5 9A7.5 7.5 0 1019 14",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  share: "M10 14a4 4 0 006 0l3-3a4.2 4.2 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4.2 4.2 0 006 6l1-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  shovel: "M17 3l4 4M19 5l-9 9M8 10l6 6-3 3c-2 2-5 2-7 1-1-2-1-5 1-7z",
  odds: "M18 5L6 19M7 5a2 2 0 100 4 2 2 0 000-4M17 15a2 2 0 100 4 2 2 0 000-4",
  die: "M5 5h14v14H5zM9 9v.1M15 15v.1M12 12v.1",
  review: "M4 4v5h5M4.5 9A8 8 0 114 13M12 8v4l3 2",
  clock: "M12 4a8 8 0 100 16 8 8 0 000-16M12 8v4l3 2",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3 1 5 3.5 5M17 6h3.5c0 3-1 5-3.5 5M12 15v5M8 20h8",
  help: "M8.5 9a3.5 3.5 0 115.5 2.9c-1.2.8-2 1.3-2 2.6M12 19v.1",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  tune: "M4 7h7M17 7h3M4 17h3M13 17h7M14 4v6M10 14v6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  hammer: "M11 3l9 9-4 4-9-9zM11 11l-8 8 2 2 8-8",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M19 5l-1.4 1.4M6.4 17.6L5 19",
  moon: "M20 14A8.3 8.3 0 1110 4a6.5 6.5 0 0010 10z",
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
