import { mastermind } from "juegos";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button, Choice, Field } from "../shell/controls";
import { ask } from "../shell/Dialog";
import { tr } from "../shell/language";
import { current, start } from "./round";
import { describe, rulesOf, variants } from "./variants";

export function askNewGame(): void {
  void ask(tr("New game", "Partida nueva"), (close) => <NewGame close={close} />);
}

function NewGame({ close }: { close: () => void }): JSX.Element {
  const round = current();
  const [rules, setRules] = useState(round.link.rules ?? "default");
  const [digits, setDigits] = useState(`${round.game.rules.digits}`);
  const [attempts, setAttempts] = useState(round.link.attempts ?? "");
  const [keepScore, setKeepScore] = useState(true);
  const link = { rules, ...(rules === "default" && { digits }), ...(attempts && { attempts }) };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        start(link, { keepScore });
        close();
      }}
    >
      <Choice<string>
        label={tr("Rules", "Reglas")}
        options={variants()}
        value={rules}
        onChange={setRules}
      />
      {rules === "default" && (
        <Field label={tr("Digits", "Dígitos")}>
          <input
            type="range"
            min={mastermind.MIN_DIGITS}
            max={mastermind.MAX_DIGITS}
            value={digits}
            onInput={(event) => setDigits(event.currentTarget.value)}
          />
        </Field>
      )}
      <p>
        <b>{describe(rulesOf(link))}.</b>
      </p>
      <Choice
        label={tr("Attempts", "Intentos")}
        options={[
          ["", tr("No limit", "Sin límite")],
          ...["6", "10", "20"].map((limit) => [limit, limit] as const),
        ]}
        value={attempts}
        onChange={setAttempts}
      />
      {round.series.score > 0n && (
        <Choice
          label={tr("Score", "Marcador")}
          options={[
            [true, tr("Carry it on", "Seguir sumando")],
            [false, tr("Start from zero", "Empezar de cero")],
          ]}
          value={keepScore}
          onChange={setKeepScore}
        />
      )}
      <div class="actions">
        {round.isUnderWay && (
          <span class="soft">
            {tr("You will leave the game under way.", "Dejará la partida en curso.")}
          </span>
        )}
        <Button kind="primary" icon="play" type="submit">
          {tr("Play", "Jugar")}
        </Button>
      </div>
    </form>
  );
}
