import "./notices.css";

import { JuegosError } from "juegos";
import type { JSX } from "preact";

import { Button } from "./controls";
import { capitalised, tr } from "./language";
import { redraw } from "./redraw";

export interface Notice {
  /** A function, so that a notice that stays follows the language. */
  text: () => string;
  actions?: { label: () => string; run: () => void }[];
}

const PASSING_MILLISECONDS = 6000;

const warnings = new Map<string, Notice>();
let passing: string | undefined;
let timer: number | undefined;

/** Says something for a few seconds, in place of whatever was being said. */
export function notify(text: string | undefined): void {
  passing = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(notify, PASSING_MILLISECONDS);
  redraw();
}

/** Shows a notice until it is closed, in place of any with the same id. */
export function warn(id: string, notice: Notice): void {
  warnings.set(id, notice);
  redraw();
}

export function withdraw(id: string): void {
  if (warnings.delete(id)) redraw();
}

/** An error's message as a sentence. */
export function messageOf(error: unknown): string {
  if (error instanceof JuegosError && error.status === "overBudget")
    return tr("That would take too long to work out.", "Calcular eso tardaría demasiado.");
  const text = error instanceof Error ? error.message : String(error);
  return capitalised(text).replace(/[^.?!]$/, "$&.");
}

/** Runs something that the library may refuse, and tells the player why if it does. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    notify(messageOf(error));
    return undefined;
  }
}

export function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label={tr("Notices", "Avisos")}>
      {[...warnings].map(([id, { text, actions }]) => (
        <div key={id} class="notice warning" role="alert">
          <p>{text()}</p>
          {actions?.map(({ label, run }) => (
            <Button onClick={run}>{label()}</Button>
          ))}
          <Button
            icon="close"
            label={tr("Close the notice", "Cerrar el aviso")}
            kind="quiet"
            onClick={() => withdraw(id)}
          />
        </div>
      ))}
      <div role="status">
        {passing && (
          <p key={passing} class="notice passing">
            {passing}
          </p>
        )}
      </div>
    </aside>
  );
}
