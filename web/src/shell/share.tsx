import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button, Field } from "./controls";
import { ask } from "./Dialog";
import { tr } from "./language";
import { addressOf, type Link } from "./link";

/** Shows a link to a page, ready to copy. `text` says what its receiver gets. */
export function share(path: string, link: Link, text: string): void {
  void ask(tr("Share", "Compartir"), () => (
    <Address link={new URL(addressOf(path, link), location.href).href} text={text} />
  ));
}

function Address({ link, text }: { link: string; text: string }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(tr("Link copied.", "Enlace copiado."));
    } catch {
      setOutcome(
        tr(
          "The browser will not copy it: select it above.",
          "El navegador no deja copiarlo: selecciónelo arriba.",
        ),
      );
    }
  };
  return (
    <>
      <p>{text}</p>
      <Field label={tr("Link", "Enlace")}>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <div class="actions">
        <span role="status">{outcome}</span>
        <Button kind="primary" icon="copy" onClick={copy}>
          {tr("Copy", "Copiar")}
        </Button>
      </div>
    </>
  );
}
