import { useLayoutEffect } from "preact/hooks";

/**
 * A page's keys, which work wherever the focus is, but for a dialog or a box being typed in.
 * They are named in lower case, such as `h`, `escape` and `ctrl+shift+z`.
 */
export function useKeys(actions: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key = "", altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
      const held = ctrlKey || metaKey ? (shiftKey ? "ctrl+shift+" : "ctrl+") : "";
      const action = actions[held + key.toLowerCase()];
      if (!action || altKey || defaultPrevented) return;
      if (document.querySelector("dialog, .typing :focus")) return;
      if (key.startsWith("Arrow") && (event.target as Element).matches("input")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

/** Puts the focus where the keys are wanted. A device with only fingers is spared the ring. */
export function offerFocus(element: HTMLElement | null | undefined): void {
  if (!matchMedia("(pointer: coarse)").matches) element?.focus({ preventScroll: true });
}
