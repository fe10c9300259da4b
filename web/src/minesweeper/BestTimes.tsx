import type { minesweeper } from "juegos";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button, Field, Stat } from "../shell/controls";
import { ask } from "../shell/Dialog";
import { formatNumber, language, tr } from "../shell/language";
import { messageOf } from "../shell/notices";
import { describe } from "./boards";
import { current } from "./round";
import { statistics } from "./statistics";
import { bestTimes, type Entry, entryOf, formatSeconds, rename } from "./times";

const SHOWN = 10;

export function showBestTimes(): void {
  void ask(tr("Best times", "Mejores tiempos"), () => <BestTimes />);
}

function BestTimes(): JSX.Element {
  const { game } = current();
  const [entry, table] = [entryOf(game), bestTimes()];
  const boards = new Map(
    [game, ...table.all(), ...statistics().all()].map(({ rules }) => [describe(rules), rules]),
  );
  const [board, setBoard] = useState(describe(game.rules));
  const [, setName] = useState("");
  const own = board === describe(game.rules) ? entry?.place : undefined;
  const rules = boards.get(board) ?? game.rules;
  const times = table.forRules(rules);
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
      <Results {...statistics().forRules(rules)} />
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
            ({ name, milliseconds, date, bbbv }, index) =>
              (index < SHOWN || index + 1 === own) && (
                <li aria-current={index + 1 === own}>
                  <b>{index + 1}</b>
                  <bdi>{name}</bdi>
                  {formatSeconds(milliseconds)}
                  {date !== null && <small>{`3BV ${bbbv ?? "?"} · ${formatDate(date)}`}</small>}
                </li>
              ),
          )}
        </ol>
      )}
    </>
  );
}

function formatDate(seconds: bigint): string {
  return new Date(Number(seconds) * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
}

function Results(results: minesweeper.Results): JSX.Element {
  const { games, wins, streak, bestStreak, lossesByLuck, lossesByMistake } = results;
  const rate = results.bestBbbvPerSecond.toLocaleString(language(), { maximumFractionDigits: 2 });
  return (
    <div class="results">
      <Stat label={tr("Won", "Ganadas")}>{`${wins}/${games}`}</Stat>
      <Stat label={tr("Streak", "Racha")}>{formatNumber(streak)}</Stat>
      <Stat label={tr("Best streak", "Mejor racha")}>{formatNumber(bestStreak)}</Stat>
      <Stat label={tr("Best 3BV/s", "Mejor 3BV/s")}>{rate}</Stat>
      <Stat label={tr("Lost to luck", "Mala suerte")}>{formatNumber(lossesByLuck)}</Stat>
      <Stat label={tr("Lost to mistakes", "Por errores")}>{formatNumber(lossesByMistake)}</Stat>
    </div>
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
