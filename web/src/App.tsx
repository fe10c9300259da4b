import type { FunctionComponent, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";

import { Editor } from "./editor/Editor";
import { Home } from "./home/Home";
import { Mastermind } from "./mastermind/Mastermind";
import { Minesweeper } from "./minesweeper/Minesweeper";
import { Questions } from "./shell/Dialog";
import { Header } from "./shell/Header";
import { tr } from "./shell/language";
import { messageOf, Notices } from "./shell/notices";
import { useRedraws } from "./shell/redraw";
import { route } from "./shell/route";
import { type Section, sections } from "./shell/sections";
import { Worlds } from "./worlds/Worlds";

const pages: Record<Section["path"], FunctionComponent> = {
  mentemaestra: Mastermind,
  buscaminas: Minesweeper,
  mundos: Worlds,
  editor: Editor,
};

export function App(): JSX.Element {
  useRedraws();
  const section = sections().find(({ path }) => path === route().path[0]);
  useEffect(() => {
    document.title = section ? `${section.name} · Juegos` : "Juegos";
  }, [section?.name]);
  return (
    <div class="app" data-section={section?.path}>
      <Header current={section} />
      <Page key={section?.path} content={section ? pages[section.path] : Home} />
      <Notices />
      <Questions />
    </div>
  );
}

/** A page that fails says so, and leaves the others within reach. */
function Page({ content: Content }: { content: FunctionComponent }): JSX.Element {
  const [error] = useErrorBoundary((error) => reportError(error));
  return (
    <main>
      {error ? (
        <p class="card" role="alert">
          {tr("This page failed", "Esta página falló")}: {messageOf(error)}
        </p>
      ) : (
        <Content />
      )}
    </main>
  );
}
