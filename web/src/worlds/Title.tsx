import type { ComponentChildren, JSX } from "preact";

import { Back } from "../shell/controls";

export function Title({
  back,
  text,
  children,
}: {
  back: string;
  text: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="world-title">
      <Back to={back} />
      <h1>{text}</h1>
      {children}
    </div>
  );
}
