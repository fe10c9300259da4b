import { JuegosError } from "juegos";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Field } from "../shell/controls";
import { messageOf } from "../shell/notices";
import { asPartOf } from "./draft";

const PAUSE_MILLISECONDS = 450;

/** A reason stands beside its control, so it needs none of the keys that a file would have. */
function reasonOf(error: unknown): string {
  const causes = error instanceof JuegosError ? error.mistakes.map(({ cause }) => cause) : [];
  return messageOf(causes[0]?.replace(/^[a-z_]+ is (?=\d)/, "it is ") ?? error);
}

/** Runs an edit, and keeps the library's reason if it is refused, until `subject` changes. */
export function useRefusal(
  subject: unknown,
): [reason: string | undefined, tryTo: (change: () => void) => boolean] {
  const [refusal, setRefusal] = useState<{ subject: unknown; reason?: string }>();
  const tryTo = (change: () => void): boolean => {
    try {
      change();
      setRefusal({ subject });
      return true;
    } catch (error) {
      setRefusal({ subject, reason: reasonOf(error) });
      return false;
    }
  };
  return [refusal && refusal.subject === subject ? refusal.reason : undefined, tryTo];
}

export function Reason({
  text,
  id,
}: {
  text: string | undefined;
  id?: string;
}): JSX.Element | null {
  return text ? (
    <p id={id} class="error" role="alert">
      {text}
    </p>
  ) : null;
}

interface Props {
  /** Boxes that make one value, as a pair does, are entered together. */
  labels: string[];
  texts: string[];
  /** May throw. */
  onEnter: (texts: string[]) => void;
  kind: "wide" | "multiline" | "numeric" | "decimal";
  /** A pause in the typing does not enter it. */
  waits?: boolean;
}

/**
 * A text that is entered when the typing pauses, and on leaving it or the page. One that is refused
 * stays, with the reason. Numbers are in text boxes too, which the wheel does not turn.
 */
export function Entry({ labels, texts, onEnter, kind, waits }: Props): JSX.Element {
  const [typed, setTyped] = useState<string[]>();
  const value = JSON.stringify(texts);
  const [reason, tryTo] = useRefusal(value);
  const id = useId();
  const typing = useRef({ isPending: false, isOwnEdit: false, task: {} }).current;

  const enter = (): boolean => {
    if (!typed) return true;
    [typing.isPending, typing.isOwnEdit] = [false, true];
    return tryTo(() => asPartOf(typing.task, () => onEnter(typed)));
  };
  const finish = (): void => {
    if (enter()) setTyped(undefined);
    [typing.isOwnEdit, typing.task] = [false, {}];
  };
  const latest = useRef(enter);
  latest.current = enter;
  const flush = (): unknown => typing.isPending && latest.current();

  useLayoutEffect(() => {
    if (!typing.isOwnEdit && !typing.isPending) setTyped(undefined);
  }, [value]);
  useLayoutEffect(() => void (typing.isOwnEdit = false));
  useLayoutEffect(() => {
    const timer = waits ? undefined : setTimeout(flush, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [typed]);
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", flush);
    return () => {
      document.removeEventListener("visibilitychange", flush);
      flush();
    };
  }, []);

  const shown = typed ?? labels.map((_, index) => texts[index] ?? "");
  const box = (text: string, index: number): JSX.Element => {
    const type = (text: string): void => {
      typing.isPending = true;
      setTyped(shown.with(index, text));
    };
    const shared = {
      value: text,
      "aria-invalid": !!reason,
      "aria-describedby": reason && id,
      onInput: (event: { currentTarget: { value: string } }) => type(event.currentTarget.value),
    };
    if (kind === "multiline") return <textarea rows={2} {...shared} />;
    const onKeyDown = (event: KeyboardEvent): void => {
      const step =
        kind !== "wide" && /^\d+$/.test(text) && { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (step) type(`${Math.max(0, Number(text) + step)}`);
      else if (event.key === "Enter") finish();
    };
    return <input inputMode={kind === "wide" ? "text" : kind} onKeyDown={onKeyDown} {...shared} />;
  };
  return (
    <div
      class={`entry ${labels.length > 1 ? "pair" : kind} ${typed ? "typing" : ""}`}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || finish()
      }
    >
      {labels.map((label, index) => (
        <Field label={label}>{box(shown[index] ?? "", index)}</Field>
      ))}
      <Reason text={reason} id={id} />
    </div>
  );
}

/** `onChange` may throw. */
export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  const [reason, tryTo] = useRefusal(checked);
  return (
    <div class="entry check">
      <label>
        <input
          type="checkbox"
          checked={checked}
          onChange={({ currentTarget }) => tryTo(() => onChange(currentTarget.checked))}
        />
        {label}
      </label>
      <Reason text={reason} />
    </div>
  );
}
