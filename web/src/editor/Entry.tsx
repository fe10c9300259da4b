import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Field } from "../shell/controls";
import { tr } from "../shell/language";
import { messageOf } from "../shell/notices";

const PAUSE_MILLISECONDS = 450;

/** Runs an edit, and keeps the library's reason if it is refused, until `subject` changes. */
export function useRefusal(
  subject: unknown,
): [reason: string | undefined, tryTo: (change: () => void) => boolean] {
  const [refusal, setRefusal] = useState<{ subject: unknown; reason: string }>();
  const tryTo = (change: () => void): boolean => {
    try {
      change();
      setRefusal(undefined);
      return true;
    } catch (error) {
      setRefusal({ subject, reason: messageOf(error) });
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
  label: string;
  value: string | number;
  /** May throw. */
  onEnter: (text: string) => void;
  /** Also enters the text when the typing pauses. */
  live?: boolean;
  numeric?: boolean;
  multiline?: boolean;
  step?: number | "any";
}

/** A text that is entered on Enter or on leaving it. One that is refused stays, with the reason. */
export function Entry({
  label,
  value,
  onEnter,
  live,
  numeric,
  multiline,
  step,
}: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [reason, tryTo] = useRefusal(value);
  const id = useId();
  const enter = useRef(onEnter);
  enter.current = (text) => tryTo(() => onEnter(text)) && setTyped(undefined);
  useLayoutEffect(() => setTyped(undefined), [value]);
  useEffect(() => {
    const timer =
      live && typed ? setTimeout(() => enter.current(typed), PAUSE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [typed]);

  type Typing = JSX.TargetedEvent<HTMLInputElement | HTMLTextAreaElement>;
  const shared = {
    value: typed ?? value,
    "aria-invalid": !!reason,
    "aria-describedby": reason && id,
    onInput: ({ currentTarget }: Typing) => setTyped(currentTarget.value),
    onChange: ({ currentTarget }: Typing) =>
      enter.current(currentTarget.validity.badInput ? "?" : currentTarget.value),
  };
  return (
    <div class={typed === undefined ? "entry" : "entry typing"}>
      <Field label={label}>
        {multiline ? (
          <textarea rows={2} {...shared} />
        ) : (
          <input type={numeric ? "number" : "text"} step={step} {...shared} />
        )}
      </Field>
      <Reason text={reason} id={id} />
    </div>
  );
}

export function numberOf(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new Error(tr("type a whole number, with no sign", "escriba un número entero, sin signo"));
}

export function rateOfPercent(text: string): number {
  const percent = parseFloat(text);
  if (percent >= 0 && percent <= 100) return percent / 100;
  throw new Error(tr("type a percentage from 0 to 100", "escriba un porcentaje de 0 a 100"));
}

export const percentOf = (rate: number): number => Number((rate * 100).toFixed(4));

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
