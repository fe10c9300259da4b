import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button, Field } from "../shell/controls";
import { ask } from "../shell/Dialog";
import { tr } from "../shell/language";
import { messageOf } from "../shell/notices";
import { describe } from "./boards";
import { current } from "./round";
import { bestTimes, type Entry, entryOf, formatSeconds, rename } from "./times";

const SHOWN = 10;

export function showBestTimes(): void {
  void ask(tr("Best times", "Mejores tiempos"), () => <BestTimes />);
}

function BestTimes(): JSX.Element {
  const { game } = current();
  const [entry, table] = [entryOf(game), bestTimes()];
  const boards = new Map([game, ...table.all()].map(({ rules }) => [describe(rules), rules]));
  const [board, setBoard] = useState(describe(game.rules));
  const [, setName] = useState("");
  const own = board === describe(game.rules) ? entry?.place : undefined;
  const times = table.forRules(boards.get(board) ?? game.rules);
  return (
    <>
      {entry && <Signature entry={entry} onChange={setName} />}
      <Field label={tr("Board", "Tablero")}>
        <select value={board} onChange={(event) => setBoard(event.currentTarget.value)}>
          {[...boards.keys()].map((name) => (
            <option>{name}</option>
          ))}
        </select>
      </Field>
      {times.length === 0 ? (
        <p class="soft">
          {tr(
            "None yet. Win without help to get in here.",
            "Aún no hay ninguno. Gane sin ayudas para entrar aquí.",
          )}
        </p>
      ) : (
        <ol class="best-times">
          {times.map(
            ({ name, milliseconds }, index) =>
              (index < SHOWN || index + 1 === own) && (
                <li aria-current={index + 1 === own}>
                  <b>{index + 1}</b>
                  <bdi>{name}</bdi>
                  {formatSeconds(milliseconds)}
                </li>
              ),
          )}
        </ol>
      )}
    </>
  );
}

function Signature({
  entry,
  onChange,
}: {
  entry: Entry;
  onChange: (name: string) => void;
}): JSX.Element {
  const [name, setName] = useState(entry.time.name);
  const [fault, setFault] = useState("");
  const sign = (event: Event): void => {
    event.preventDefault();
    try {
      rename(entry, name);
      setFault("");
      onChange(name);
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <form class="signature" onSubmit={sign}>
      <Field label={tr("Your name", "Su nombre")}>
        <input
          value={name}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <Button kind="primary" type="submit">
        {tr("Sign", "Firmar")}
      </Button>
      {fault && (
        <p class="error" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
