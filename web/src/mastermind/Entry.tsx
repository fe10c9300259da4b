import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../shell/controls";
import { tr } from "../shell/language";
import { GAP, type Round } from "./round";
import { keysOf, show } from "./variants";

/**
 * The guess being made, and its keypad. An unseen text box takes the keyboard, pasting and screen
 * readers; the digit at its cursor is kept selected, so that typing replaces it.
 */
export function Entry({ round }: { round: Round }): JSX.Element {
  const { rules, attempts } = round.game;
  const [keys, { cursor, hinted }] = [keysOf(rules), round];
  const draft = round.draft.padEnd(cursor, GAP);
  const box = useRef<HTMLInputElement>(null);

  const change = (text: string, place: number): void => {
    const kept = (part: string): string =>
      [...part].filter((key) => (keys + GAP).includes(key)).join("");
    round.type(kept(text), kept(text.slice(0, place)).length);
    box.current?.focus({ preventScroll: true });
  };
  const put = (key: string, place: number): string =>
    draft.slice(0, place) + key + draft.slice(place + 1);
  const erase = (): void => {
    const place = (draft[cursor] ?? GAP) === GAP ? Math.max(0, cursor - 1) : cursor;
    change(put(GAP, place), place);
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const { key, ctrlKey, metaKey, currentTarget } = event;
    const last = attempts.at(-1);
    const isOneSlot = Number(currentTarget.selectionEnd) - Number(currentTarget.selectionStart) < 2;
    if (key === "ArrowLeft") round.type(draft, cursor - 1);
    else if (key === "ArrowRight") round.type(draft, cursor + 1);
    else if (key === "Home") round.type(draft, 0);
    else if (key === "End") round.type(draft, round.draft.length);
    else if (key === "ArrowUp" && last) round.type(show(rules, last.guess), 0);
    else if ((key === "Backspace" || key === "Delete") && isOneSlot) erase();
    else if (key.length > 1 || keys.includes(key) || ctrlKey || metaKey) return;
    event.preventDefault();
  };

  useLayoutEffect(() => box.current?.setSelectionRange(cursor, cursor + 1));
  useLayoutEffect(() => {
    if (hinted && !round.news) box.current?.focus({ preventScroll: true });
  }, [hinted, round.news]);
  useLayoutEffect(() => {
    const catchDigit = ({ key }: KeyboardEvent): void => {
      if (/^\d$/.test(key)) box.current?.focus({ preventScroll: true });
    };
    addEventListener("keydown", catchDigit);
    return () => removeEventListener("keydown", catchDigit);
  }, []);

  return (
    <form
      class="console"
      onSubmit={(event) => {
        event.preventDefault();
        round.guess();
      }}
    >
      <div class={`slots code ${round.news?.kind === "refusal" ? "refused" : ""}`}>
        <input
          ref={box}
          aria-label={tr("Your guess", "Su intento")}
          inputMode="none"
          autocomplete="off"
          value={draft}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) =>
            change(currentTarget.value, currentTarget.selectionStart ?? 0)
          }
        />
        {Array.from({ length: rules.digits }, (_, index) => (
          <span
            class={`slot ${index === cursor ? "cursor" : ""}`}
            aria-hidden="true"
            onClick={() => change(draft.padEnd(index, GAP), index)}
          >
            {(draft[index] ?? GAP) !== GAP && (
              <span key={draft[index]} class="ball" data-digit={draft[index]}>
                {draft[index]}
              </span>
            )}
          </span>
        ))}
      </div>
      <div class="keypad">
        {[...keys].map((key) => (
          <button
            type="button"
            class="ball"
            data-digit={key}
            onClick={() => change(put(key, cursor), cursor + 1)}
          >
            {key}
          </button>
        ))}
      </div>
      <div class="row">
        <Button icon="hint" disabled={round.news?.kind === "thinking"} onClick={() => round.hint()}>
          {tr("Hint", "Pista")}
        </Button>
        <Button icon="erase" label={tr("Erase", "Borrar")} onClick={erase} />
        <Button kind="primary" icon="check" type="submit">
          {tr("Guess", "Probar")}
        </Button>
      </div>
    </form>
  );
}
