// A second tap must not land on what the first one brought up. So for a moment after controls come
// or go, the page takes no press; and one who keeps tapping the same place prolongs that moment.

import { useLayoutEffect } from "preact/hooks";

const MILLISECONDS = 450;
const FINGER_PIXELS = 40;

const { classList } = document.documentElement;
let timer: number | undefined;
let lastPress = { x: 0, y: 0 };

function settle(): void {
  classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("settling"), MILLISECONDS);
}

/** Takes no press for a moment after `controls` changes, or the component goes. */
export function useSettling(...controls: unknown[]): void {
  useLayoutEffect(() => settle, controls);
}

/** Likewise when the component comes. */
export function useSettlingAlways(): void {
  useLayoutEffect(settle, []);
  useSettling();
}

function swallow(event: Event): void {
  if (!classList.contains("settling")) return;
  if (event instanceof PointerEvent) {
    const isRepeat = Math.hypot(event.x - lastPress.x, event.y - lastPress.y) < FINGER_PIXELS;
    if (isRepeat) settle();
  } else if (event instanceof KeyboardEvent) {
    if (event.key === "Tab") return classList.remove("settling");
    const isTyping = (event.target as Element).matches("input, textarea");
    if (isTyping || (event.key !== " " && event.key !== "Enter")) return;
    settle();
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const type of ["pointerdown", "mousedown", "keydown", "keyup"])
  addEventListener(type, swallow, { capture: true });
addEventListener("pointerup", ({ x, y }) => (lastPress = { x, y }), { capture: true });
