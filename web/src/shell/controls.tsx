import type { ButtonHTMLAttributes, ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

import { Icon, type IconName } from "./Icon";
import { tr } from "./language";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  kind?: "primary" | "quiet";
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  class?: string;
}

export function Button({
  kind,
  icon,
  label,
  children,
  class: extra,
  ...rest
}: ButtonProps): JSX.Element {
  const classes = ["button", kind, children === undefined && "round", extra]
    .filter(Boolean)
    .join(" ");
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button that keeps only its icon where room is short. */
export function Tool({ name, ...rest }: { name: string } & ButtonProps): JSX.Element {
  return (
    <Button class="tool" title={name} {...rest}>
      <span class="name">{name}</span>
    </Button>
  );
}

/** Without `to`, it leads home, and is seen only where the header is not. */
export function Back({ to }: { to?: string }): JSX.Element {
  const label = tr("Back", "Volver");
  return (
    <a
      class={to ? "button round" : "button round way-home"}
      href={to ?? "#/"}
      aria-label={label}
      title={label}
    >
      <Icon name="back" />
    </a>
  );
}

/** An input or a select, with its label. */
export function Field({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, label: ComponentChildren])[];
  value: T | undefined;
  onChange: (value: T) => void;
}

/** One of a few options, all in sight. */
export function Choice<T>({ label, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A figure of a running game, such as its score. */
export function Stat({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <dl class="stat">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </dl>
  );
}
