import "./dialog.css";

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "./controls";
import { tr } from "./language";
import { redraw } from "./redraw";
import { useSettlingAlways } from "./settle";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. Going to another page closes it. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useSettlingAlways();
  useLayoutEffect(() => {
    const dialog = element.current;
    const close = (): void => dialog?.close();
    dialog?.showModal();
    addEventListener("hashchange", close);
    return () => {
      removeEventListener("hashchange", close);
      // Closing it, rather than just removing it, gives the focus back.
      close();
    };
  }, []);
  return (
    <dialog ref={element} class="card" aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
      <Button
        class="dialog-close"
        kind="quiet"
        icon="close"
        label={tr("Close", "Cerrar")}
        onClick={onClose}
      />
    </dialog>
  );
}

let question: JSX.Element | undefined;

/** Shows a dialog above any page, and gives what its content answers, or nothing if it is closed. */
export function ask<T>(
  title: string,
  content: (answer: (value?: T) => void) => ComponentChildren,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const answer = (value?: T): void => {
      if (question === dialog) question = undefined;
      redraw();
      resolve(value);
    };
    const dialog = (
      <Dialog key={answer} title={title} onClose={() => answer()}>
        {content(answer)}
      </Dialog>
    );
    question = dialog;
    redraw();
  });
}

/** Asks before something is lost. `action` labels the button that goes ahead. */
export async function confirm(title: string, text: string, action: string): Promise<boolean> {
  const agreed = await ask<boolean>(title, (answer) => (
    <>
      <p>{text}</p>
      <div class="actions">
        <Button onClick={() => answer(false)}>{tr("Cancel", "Cancelar")}</Button>
        <Button kind="primary" onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </>
  ));
  return agreed ?? false;
}

export function Questions(): JSX.Element {
  return <>{question}</>;
}
