import { minesweeper } from "juegos";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button, Choice, Field } from "../shell/controls";
import { ask } from "../shell/Dialog";
import { tr } from "../shell/language";
import { messageOf } from "../shell/notices";
import { checked, MAX_SIDE, startRules } from "./boards";
import { current, start } from "./round";

export function askNewGame(): void {
  void ask(tr("New game", "Partida nueva"), (close) => <NewGame close={close} />);
}

type Draft = Pick<minesweeper.Rules, "width" | "height" | "mines" | "start">;

function NewGame({ close }: { close: () => void }): JSX.Element {
  const [draft, setDraft] = useState<Draft>({ ...current().game.rules });
  const sizes: [minesweeper.Size, string][] = [
    ["small", tr("Small", "Pequeño")],
    ["medium", tr("Medium", "Mediano")],
    ["large", tr("Large", "Grande")],
  ];
  const difficulties: [minesweeper.Difficulty, string][] = [
    ["easy", tr("Easy", "Fácil")],
    ["normal", "Normal"],
    ["hard", tr("Hard", "Difícil")],
  ];
  const [difficulty, setDifficulty] = useState(
    difficulties.find(([one]) => minesFor(one, draft) === draft.mines)?.[0],
  );
  const size = sizes.find(([one]) => {
    const { width, height } = minesweeper.Rules.preset(one, "easy");
    return width === draft.width && height === draft.height;
  });

  /** While a difficulty is chosen, the mines follow the size. */
  const change = (changes: Partial<Draft>, chosen: minesweeper.Difficulty | undefined): void => {
    const next = { ...draft, ...changes };
    setDraft({ ...next, mines: (chosen && minesFor(chosen, next)) ?? next.mines });
    setDifficulty(chosen);
  };
  const number = (key: "width" | "height" | "mines", label: string): JSX.Element => (
    <Field label={label}>
      <input
        type="number"
        required
        min={key === "mines" ? 0 : 1}
        max={key === "mines" ? undefined : MAX_SIDE}
        value={Number.isNaN(draft[key]) ? "" : draft[key]}
        onInput={(event) =>
          change(
            { [key]: event.currentTarget.valueAsNumber },
            key === "mines" ? undefined : difficulty,
          )
        }
      />
    </Field>
  );
  const fault = faultOf(draft);
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        start(checked(draft));
        close();
      }}
    >
      <Choice
        label={tr("Size", "Tamaño")}
        options={sizes}
        value={size?.[0]}
        onChange={(chosen) => {
          const { width, height } = minesweeper.Rules.preset(chosen, "easy");
          change({ width, height }, difficulty ?? "normal");
        }}
      />
      <Choice
        label={tr("Difficulty", "Dificultad")}
        options={difficulties}
        value={difficulty}
        onChange={(chosen) => change({}, chosen)}
      />
      <div class="board-numbers">
        {number("width", tr("Width", "Ancho"))}
        {number("height", tr("Height", "Alto"))}
        {number("mines", tr("Mines", "Minas"))}
      </div>
      <Choice
        label={tr("Start", "Comienzo")}
        options={startRules()}
        value={draft.start}
        onChange={(start) => change({ start }, difficulty)}
      />
      <p class={fault ? "error" : "soft"} role="status">
        {fault ?? promiseOf(draft.start)}
      </p>
      <div class="actions">
        {current().isUnderWay && (
          <span class="soft">
            {tr("You will leave the game under way.", "Dejará la partida en curso.")}
          </span>
        )}
        <Button kind="primary" icon="play" type="submit" disabled={fault !== undefined}>
          {tr("Play", "Jugar")}
        </Button>
      </div>
    </form>
  );
}

/** Nothing while a side is half typed. */
function minesFor(
  difficulty: minesweeper.Difficulty,
  { width, height }: Draft,
): number | undefined {
  const isBoard = faultOf({ width, height, mines: 0, start: "safe" }) === undefined;
  return isBoard ? minesweeper.presetMines(difficulty, width, height) : undefined;
}

function faultOf(draft: Draft): string | undefined {
  try {
    checked(draft);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function promiseOf(start: minesweeper.StartRule): string {
  return {
    safe: tr("The first cell never has a mine.", "La primera casilla nunca tiene mina."),
    opening: tr(
      "Neither the first cell nor its neighbours have a mine.",
      "Ni la primera casilla ni sus vecinas tienen mina.",
    ),
    noGuess: tr(
      "The whole board follows by logic, with no luck.",
      "Todo el tablero se resuelve con lógica, sin suerte.",
    ),
  }[start];
}
