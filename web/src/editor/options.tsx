// A form is a list of keys of one of the library's definitions, each with its label and its type.

import { match3 } from "juegos";
import type { JSX } from "preact";

import { Field } from "../shell/controls";
import { tr } from "../shell/language";
import { Check, Entry, Reason, useRefusal } from "./Entry";

interface InputProps<V> {
  /** Two for a pair. */
  labels: string[];
  value: V;
  /** May throw. */
  set: (value: V) => void;
}

export type Input<V> = (props: InputProps<V>) => JSX.Element;

export type Option<T> = {
  [Key in keyof T]-?: [key: Key, input: Input<T[Key]>, ...labels: string[]];
}[keyof T];

interface Props<T> {
  of: T;
  /** A false one does not apply. */
  options: (Option<T> | false)[];
  onChange: (change: Partial<T>) => void;
}

export function Options<T>({ of, options, onChange }: Props<T>): JSX.Element {
  return (
    <>
      {(options.filter(Boolean) as [keyof T, Input<unknown>, ...string[]][]).map(
        ([key, Input, ...labels]) => (
          <Input
            key={key}
            labels={labels}
            value={of[key]}
            set={(value) => onChange({ [key]: value } as Partial<T>)}
          />
        ),
      )}
    </>
  );
}

type Maybe<V> = V | null | undefined;
type Look = Pick<Parameters<typeof Entry>[0], "kind" | "waits">;

function typed<V, Shown = V>(
  look: Look,
  read: (...texts: string[]) => V,
  show: (value: NonNullable<Shown>) => unknown[] = (value) => [value],
) {
  return ({ labels, value, set }: Omit<InputProps<V>, "value"> & { value: Maybe<Shown> }) => (
    <Entry
      {...look}
      labels={labels}
      texts={value === null || value === undefined ? [] : show(value).map(String)}
      onEnter={(texts) => set(read(...texts))}
    />
  );
}

function numberOf(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new Error(
    tr(
      "type a whole number, of up to nine digits",
      "escriba un número entero, de hasta nueve cifras",
    ),
  );
}

function rateOf(text: string): number {
  const percent = Number(text.replace(",", ".").replace("%", "").trim() || NaN);
  if (percent >= 0 && percent <= 100) return percent / 100;
  throw new Error(tr("type a percentage from 0 to 100", "escriba un porcentaje de 0 a 100"));
}

function pairOf(one = "", other = ""): [number, number] {
  if (one.trim() && other.trim()) return [numberOf(one), numberOf(other)];
  throw new Error(tr("fill in both, or neither", "llene los dos, o ninguno"));
}

const orNone =
  <V,>(read: (...texts: string[]) => V) =>
  (...texts: string[]): V | null =>
    texts.join("").trim() ? read(...texts) : null;

const asPercent = (rate: number): number[] => [Number((rate * 100).toFixed(4))];

export const text = typed({ kind: "wide" }, String);
export const notes = typed({ kind: "multiline" }, String);
export const whole = typed({ kind: "numeric" }, numberOf);
/** Half of what is being typed would cut the board, so it waits for all of it. */
export const side = typed({ kind: "numeric", waits: true }, numberOf);
export const percent = typed({ kind: "decimal" }, rateOf, asPercent);
export const optionalText = typed({ kind: "wide" }, orNone(String));
export const optionalWhole = typed({ kind: "numeric" }, orNone(numberOf));
export const optionalPercent = typed({ kind: "decimal" }, orNone(rateOf), asPercent);
export const pair = typed<[number, number], readonly number[]>(
  { kind: "numeric" },
  pairOf,
  (pair) => [...pair],
);
export const optionalPair = typed<[number, number] | null, readonly number[]>(
  { kind: "numeric" },
  orNone(pairOf),
  (pair) => [...pair],
);

export function Flag({ labels, value, set }: InputProps<boolean>): JSX.Element {
  return <Check label={labels.join()} checked={value} onChange={set} />;
}

export const colors = (): [match3.Color, string][] =>
  match3.COLORS.map((color) => [color, match3.describeColor(color)]);

/** One of a list. */
export function oneOf<V>(choices: () => (readonly [V, string])[]): Input<V> {
  return function Select({ labels, value, set }) {
    const [all, [reason, tryTo]] = [choices(), useRefusal(value)];
    return (
      <div class="entry">
        <Field label={labels.join()}>
          <select
            value={all.findIndex(([choice]) => choice === value)}
            onChange={({ currentTarget }) =>
              tryTo(() => set(all[currentTarget.selectedIndex]?.[0] as V))
            }
          >
            {all.map(([, name], index) => (
              <option value={index}>{name}</option>
            ))}
          </select>
        </Field>
        <Reason text={reason} />
      </div>
    );
  };
}

/** Any of a list. */
export function anyOf<V>(
  choices: () => (readonly [V, string])[],
): (props: Omit<InputProps<V[]>, "value"> & { value: readonly V[] }) => JSX.Element {
  return ({ labels, value, set }) => (
    <fieldset class="full checks">
      <legend>{labels.join()}</legend>
      {choices().map(([choice, name]) => (
        <Check
          label={name}
          checked={value.includes(choice)}
          onChange={(on) => set(on ? [...value, choice] : value.filter((one) => one !== choice))}
        />
      ))}
    </fieldset>
  );
}
