import "./minesweeper.css";

import { minesweeper } from "juegos";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Confetti } from "../shell/Confetti";
import { Back, Button, Choice, Stat, Tool } from "../shell/controls";
import { Icon, type IconName } from "../shell/Icon";
import { useKeys } from "../shell/keys";
import { formatNumber, tr } from "../shell/language";
import { useLink } from "../shell/link";
import { redraw } from "../shell/redraw";
import { useSettling } from "../shell/settle";
import { share } from "../shell/share";
import { showBestTimes } from "./BestTimes";
import { Board } from "./Board";
import { describe } from "./boards";
import { describeRisk } from "./Cell";
import { showHelp } from "./Help";
import { Mole } from "./Mole";
import { askNewGame } from "./NewGame";
import { describeStep, Steps } from "./Review";
import { current, type Move, openLink, type Round, startAgain } from "./round";
import { type Entry, entryOf, formatSeconds } from "./times";

export function Minesweeper(): JSX.Element {
  useLink(openLink);
  usePauseWhenAway();
  const round = current();
  const { game, step } = round;
  const { state, isPaused } = game;
  const entry = entryOf(game);
  useSettling(state, isPaused, !step);
  useKeys({
    h: () => round.askHint(),
    g: () => round.askMustGuess(),
    v: () => startReview(round),
    o: () => round.toggleOdds(),
    u: () => round.undo(),
    p: () => round.pause(!isPaused),
    n: startAgain,
  });
  const shareBoard = (): void => {
    round.save();
    share(
      "buscaminas",
      round.link,
      "x" in round.link
        ? tr(
            "Whoever opens it will play this same board, from the same first cell.",
            "Quien lo abra jugará este mismo tablero, desde la misma primera casilla.",
          )
        : tr(
            "Whoever opens it will get the same mines by starting on the same cell.",
            "Quien lo abra tendrá las mismas minas si empieza por la misma casilla.",
          ),
    );
  };

  return (
    <div class="game minesweeper">
      <div class="heading">
        <h1>{tr("Minesweeper", "Buscaminas")}</h1>
        <p class="soft">{describe(game.rules)}</p>
      </div>
      <div class="figures">
        <Stat label={tr("Mines", "Minas")}>{formatNumber(game.minesLeft)}</Stat>
        <button
          class="gardener"
          aria-label={tr("Another board", "Otro tablero")}
          title={tr("Another board", "Otro tablero")}
          onClick={startAgain}
        >
          <Mole state={state} />
        </button>
        <Clock game={game} />
      </div>
      <div class="options row">
        <Back />
        <Button icon="plus" onClick={askNewGame}>
          {tr("New game", "Partida nueva")}
        </Button>
        <Button icon="trophy" label={tr("Best times", "Mejores tiempos")} onClick={showBestTimes} />
        <Button icon="share" label={tr("Share", "Compartir")} onClick={shareBoard} />
        <Button icon="help" label={tr("How to play", "Cómo se juega")} onClick={showHelp} />
      </div>
      <Board key={`${round.link.seed} ${describe(game.rules)}`} round={step?.before ?? round} />
      {isPaused && <Resume round={round} />}
      <p class={`news ${step ? "step" : state}`} role="status">
        {news(round, entry)}
      </p>
      <div class="shed row">
        {step ? <Steps round={round} number={step.number} /> : <Shed round={round} entry={entry} />}
      </div>
      {state === "won" && <Confetti />}
    </div>
  );
}

/** It begins at the last move, which is the one that a loser asks about. */
function startReview(round: Round): void {
  if (round.review) void round.stepTo(round.review.moves.length - 1);
}

function Shed({ round, entry }: { round: Round; entry: Entry | undefined }): JSX.Element {
  const { game, takesMoves } = round;
  const { state, isPaused } = game;
  return (
    <>
      {state === "playing" ? (
        <Choice
          label={tr("On touching a cell", "Al tocar una casilla")}
          options={tools()}
          value={round.tool}
          onChange={(tool) => {
            round.tool = tool;
            redraw();
          }}
        />
      ) : (
        <Button kind="primary" icon="play" onClick={startAgain}>
          {tr("Play again", "Jugar otra vez")}
        </Button>
      )}
      {state !== "playing" && (
        <Tool icon="review" name={tr("Review", "Repasar")} onClick={() => startReview(round)} />
      )}
      {entry && (
        <Tool icon="edit" name={tr("Add my name", "Poner mi nombre")} onClick={showBestTimes} />
      )}
      {state === "playing" && (
        <>
          <Tool
            icon="hint"
            name={tr("Hint", "Pista")}
            disabled={!takesMoves}
            onClick={() => round.askHint()}
          />
          <Tool
            icon="die"
            name={tr("Must I guess?", "¿Hay que adivinar?")}
            disabled={!takesMoves}
            onClick={() => round.askMustGuess()}
          />
          <Tool
            icon="odds"
            name={tr("Odds", "Riesgos")}
            disabled={!takesMoves}
            aria-pressed={round.showsOdds}
            onClick={() => round.toggleOdds()}
          />
          <Tool
            icon="pause"
            name={tr("Pause", "Pausa")}
            disabled={!round.isUnderWay}
            aria-pressed={isPaused}
            onClick={() => round.pause(!isPaused)}
          />
        </>
      )}
      {state !== "won" && (
        <>
          <Tool
            icon="undo"
            name={tr("Undo", "Deshacer")}
            disabled={!round.canUndo}
            onClick={() => round.undo()}
          />
          <Tool
            icon="restart"
            name={tr("Restart", "Reiniciar")}
            disabled={!game.isStarted}
            onClick={() => round.restart()}
          />
        </>
      )}
    </>
  );
}

function tools(): [Move, JSX.Element][] {
  const named = (icon: IconName, name: string): JSX.Element => (
    <span title={name}>
      <Icon name={icon} />
      <span class="name">{name}</span>
    </span>
  );
  return [
    ["reveal", named("shovel", tr("Open", "Abrir"))],
    ["toggleFlag", named("flag", tr("Flag", "Bandera"))],
    ["toggleQuestion", named("help", tr("Unsure", "Duda"))],
  ];
}

function news(round: Round, entry?: Entry): string {
  const { review, step } = round;
  if (!review) return advice(round);
  return step
    ? describeStep(review, step.number)
    : `${ending(round.game, entry)} ${review.description}`;
}

function ending(game: minesweeper.Game, entry?: Entry): string {
  if (game.state === "lost") return tr("You hit a mine!", "¡Pisó una mina!");
  const time = formatSeconds(game.milliseconds);
  const won = tr(`You won in ${time}!`, `¡Ganó en ${time}!`);
  if (entry)
    return `${won} ${tr(`Number ${entry.place} in the best times.`, `Puesto ${entry.place} de los mejores tiempos.`)}`;
  const aid = game.aid && minesweeper.describeAid(game.aid);
  return aid
    ? `${won} ${tr(`The time does not count, because you used ${aid}.`, `El tiempo no cuenta, porque usó ${aid}.`)}`
    : won;
}

function advice({ game, awaited, hint, mustGuess, showsOdds, awaitsOdds }: Round): string {
  if (awaited === "mines")
    return tr("Looking for a board with no guessing…", "Buscando un tablero sin adivinanzas…");
  if (awaited === "hint" || awaitsOdds) return tr("Working it out…", "Calculando…");
  if (hint) {
    const cell = tr(
      `Try column ${hint.x + 1}, row ${hint.y + 1}`,
      `Pruebe la columna ${hint.x + 1}, fila ${hint.y + 1}`,
    );
    return `${cell}: ${hint.risk === 0 ? tr("it is safe", "es segura") : describeRisk(hint.risk)}.`;
  }
  if (mustGuess !== undefined)
    return mustGuess
      ? tr(
          "Yes, you must guess: no cell is safe.",
          "Sí, hay que adivinar: ninguna casilla es segura.",
        )
      : tr(
          "No need to guess: some cell is safe.",
          "No hay que adivinar: alguna casilla es segura.",
        );
  if (showsOdds)
    return tr(
      "Each cell shows its risk of a mine, in %.",
      "Cada casilla muestra su riesgo de mina, en %.",
    );
  return game.isStarted
    ? ""
    : tr("Open any cell to begin.", "Abra cualquier casilla para empezar.");
}

function Clock({ game }: { game: minesweeper.Game }): JSX.Element {
  const seconds = (): number => Number(game.milliseconds / 1000n);
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(seconds()), 100);
    return () => clearInterval(timer);
  }, [game]);
  const now = seconds();
  return (
    <Stat
      label={tr("Time", "Tiempo")}
    >{`${Math.floor(now / 60)}:${`${now % 60}`.padStart(2, "0")}`}</Stat>
  );
}

/** Holds the focus while the board is out of reach, and then hands it back. */
function Resume({ round }: { round: Round }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = holder.current?.parentElement?.querySelector(".board") as HTMLElement;
    holder.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => queueMicrotask(() => board.focus({ preventScroll: true }));
  }, []);
  return (
    <div ref={holder} class="resume">
      <Button icon="play" onClick={() => round.pause(false)}>
        {tr("Continue", "Continuar")}
      </Button>
    </div>
  );
}

/** Leaving the page or the tab stops the clock, which also saves it. */
function usePauseWhenAway(): void {
  useLayoutEffect(() => {
    const pauseIfHidden = (): void => {
      if (document.hidden) current().pause(true);
    };
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => {
      document.removeEventListener("visibilitychange", pauseIfHidden);
      current().pause(true);
    };
  }, []);
}
