import { match3 } from "juegos";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { Button } from "../shell/controls";
import { ask, confirm } from "../shell/Dialog";
import { tr } from "../shell/language";
import { attempt, messageOf } from "../shell/notices";
import { changeProgress } from "../worlds/saved";
import { type Draft, draft, draftOf, edit, newDraft, present, worldOf } from "./draft";
import { downloadAs, FILE_TYPES, openFile } from "./files";
import { Options, text } from "./options";

function tell(title: string, lines: string[]): Promise<unknown> {
  return ask(title, () => (
    <ul class="lines" tabIndex={0}>
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  ));
}

const replacing = (): string =>
  tr(
    `It takes the place of “${present().name}”. Undo brings that back until you reload the page; to keep it, download it first.`,
    `Ocupará el lugar de «${present().name}». Deshacer lo recupera mientras no recargue la página; para conservarlo, descárguelo antes.`,
  );

export function Toolbar({ onReplaced }: { onReplaced: () => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const replace = (next: Draft): void => {
    edit({ sheet: undefined, ...next });
    onReplaced();
  };

  const start = async (): Promise<void> => {
    const next = await ask<Draft>(tr("New world", "Mundo nuevo"), (answer) => (
      <>
        {draft.value && <p>{replacing()}</p>}
        <Button kind="primary" onClick={() => answer(newDraft())}>
          {tr("From scratch", "Desde cero")}
        </Button>
        {match3.World.BUILT_IN.map((name) => match3.World.builtIn(name)).map((world) => (
          <Button icon="copy" onClick={() => answer(draftOf(world))}>
            {tr(`Copy of ${world.name}`, `Copia de ${world.name}`)}
          </Button>
        ))}
      </>
    ));
    if (!next) return;
    replace(next);
    // Or it would inherit what version 0.1 filed under its name.
    changeProgress(worldOf(next), (campaign) => campaign.reset());
  };

  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    try {
      const [next, warnings] = await openFile(file);
      if (
        draft.value &&
        !(await confirm(
          tr(`Open “${next.name}”?`, `¿Abrir «${next.name}»?`),
          replacing(),
          tr("Open", "Abrir"),
        ))
      )
        return;
      replace(next);
      if (warnings.length > 0)
        await tell(tr("Opened, with warnings", "Se abrió, con avisos"), warnings);
    } catch (error) {
      await tell(
        tr("It could not be opened", "No se pudo abrir"),
        (error instanceof Error ? error.message : messageOf(error)).split("\n"),
      );
    }
  };

  return (
    <section class="card toolbar" aria-label={tr("World", "Mundo")}>
      <Options
        key={present().id}
        of={{ name: present().name }}
        options={[["name", text, tr("World name", "Nombre del mundo")]]}
        onChange={({ name = "" }) => edit({ name: new match3.World(name).name })}
      />
      <Button icon="plus" onClick={start}>
        {tr("New", "Nuevo")}
      </Button>
      <Button icon="open" onClick={() => picker.current?.click()}>
        {tr("Open", "Abrir")}
      </Button>
      <input
        ref={picker}
        type="file"
        accept={FILE_TYPES}
        hidden
        onChange={({ currentTarget }) => open(currentTarget)}
      />
      {(["toml", "csv"] as const).map((ending) => (
        <Button
          icon="download"
          label={`${tr("Download", "Descargar")} ${ending.toUpperCase()}`}
          onClick={() => attempt(() => downloadAs(present(), ending))}
        >
          {ending.toUpperCase()}
        </Button>
      ))}
    </section>
  );
}
