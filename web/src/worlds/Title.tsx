import type { ComponentChildren, JSX } from "preact";

import { Icon } from "../shell/Icon";
import { tr } from "../shell/language";

export function Title({
  back,
  text,
  children,
}: {
  back: string;
  text: string;
  children?: ComponentChildren;
}): JSX.Element {
  const label = tr("Back", "Volver");
  return (
    <div class="world-title">
      <a class="button round" href={back} aria-label={label} title={label}>
        <Icon name="back" />
      </a>
      <h1>{text}</h1>
      {children}
    </div>
  );
}
