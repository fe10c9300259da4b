import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Button } from "../shell/controls";
import { tr } from "../shell/language";
import type { Round } from "./round";
import { keysOf, show } from "./variants";

/**
 * The guess being made, and its keypad. An unseen text box takes the keyboard, pasting and screen
 * readers; the digit at its cursor is kept selected, so that typing replaces it.
 */
export function Entry({ round }: { round: Round }): JSX.Element {
  const { rules, attempts } = round.game;
  const [keys, { draft }] = [keysOf(rules), round];
  const box = useRef<HTMLInputElement>(null);
  const [wanted, setCursor] = useState(0);
  const cursor = Math.max(0, Math.min(wanted, draft.length));

  const change = (text: string, place: number): void => {
    const digits = (part: string): string => [...part].filter((key) => keys.includes(key)).join("");
    round.type(digits(text).slice(0, rules.digits));
    setCursor(digits(text.slice(0, place)).length);
    box.current?.focus({ preventScroll: true });
  };
  const press = (key: string): void =>
    change(draft.slice(0, cursor) + key + draft.slice(cursor + 1), cursor + 1);
  const erase = (): void => {
    const place = Math.max(0, Math.min(cursor, draft.length - 1));
    change(draft.slice(0, place) + draft.slice(place + 1), place);
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const last = attempts.at(-1);
    if (event.key === "ArrowLeft") setCursor(cursor - 1);
    else if (event.key === "ArrowRight") setCursor(cursor + 1);
    else if (event.key === "Home") setCursor(0);
    else if (event.key === "End") setCursor(draft.length);
    else if (event.key === "ArrowUp" && last) change(show(rules, last.guess), 0);
    else return;
    event.preventDefault();
  };

  useLayoutEffect(() => box.current?.setSelectionRange(cursor, cursor + 1));
  useEffect(() => {
    if (round.news?.kind === "hint") change(draft, draft.length);
  }, [round.news]);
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
            onClick={() => change(draft, index)}
          >
            {draft[index] && (
              <span key={draft[index]} class="ball" data-digit={draft[index]}>
                {draft[index]}
              </span>
            )}
          </span>
        ))}
      </div>
      <div class="keypad">
        {[...keys].map((key) => (
          <button type="button" class="ball" data-digit={key} onClick={() => press(key)}>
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
