import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";

const LONG_PRESS_MILLISECONDS = 380;

export type Gesture = "primary" | "secondary" | "middle";

/** Handlers that make one gesture of a click or a tap, a right click or a long press, and a middle click. */
export function useGestures(
  act: (gesture: Gesture, event: MouseEvent) => void,
): HTMLAttributes<HTMLDivElement> {
  const press = useRef({ touch: false, held: false, timer: 0 });
  const release = (): void => clearTimeout(press.current.timer);
  return {
    onPointerDown(event) {
      release();
      const touch = event.pointerType !== "mouse";
      const hold = (): void => {
        press.current.held = true;
        act("secondary", event);
      };
      press.current = {
        touch,
        // A second finger is a pinch, and no tap.
        held: !event.isPrimary,
        timer: touch && event.isPrimary ? setTimeout(hold, LONG_PRESS_MILLISECONDS) : 0,
      };
    },
    onPointerUp: release,
    // A finger that starts to scroll is cancelled.
    onPointerCancel: release,
    onClick(event) {
      if (!press.current.held) act("primary", event);
    },
    onContextMenu(event) {
      event.preventDefault();
      if (!press.current.touch) act("secondary", event);
    },
    onMouseDown(event) {
      if (event.button !== 1) return;
      event.preventDefault();
      act("middle", event);
    },
  };
}
