import "./mastermind.css";

import type { mastermind } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Confetti } from "../shell/Confetti";
import { Back, Button, Stat } from "../shell/controls";
import { counted, formatNumber, tr } from "../shell/language";
import { useLink } from "../shell/link";
import { useSettling } from "../shell/settle";
import { share } from "../shell/share";
import { Code, describeFeedback, Pegs } from "./Code";
import { Entry } from "./Entry";
import { askNewGame } from "./NewGame";
import { Owl } from "./Owl";
import { current, openLink, type Round, start } from "./round";
import { describe, show } from "./variants";

export function Mastermind(): JSX.Element {
  useLink(openLink);
  const round = current();
  const { game } = round;
  const { rules, state, attempts } = game;
  const playing = state === "playing";
  const number = attempts.length + Number(playing);
  useSettling(playing);
  const shareGame = (): void => {
    round.save();
    share(
      "mentemaestra",
      round.link,
      tr(
        "Whoever opens it will look for this same number.",
        "Quien lo abra buscará este mismo número.",
      ),
    );
  };
  return (
    <div class="game mastermind" style={{ "--digits": rules.digits }}>
      <h1>{tr("Mastermind", "Mente maestra")}</h1>
      <div class="keeper">
        <Owl
          mood={
            state === "won" ? "happy" : round.news?.kind === "thinking" ? "thinking" : "watching"
          }
        />
        <p role="status">{speech(round, game)}</p>
      </div>
      <div class="figures">
        <Stat label={tr("Score", "Marcador")}>{formatNumber(round.series.score)}</Stat>
        <Stat label={tr("Attempt", "Intento")}>
          {rules.maxAttempts ? `${number}/${rules.maxAttempts}` : number}
        </Stat>
      </div>
      <div class={`table card ${rules.digits > 5 ? "long" : ""}`}>
        <div class="secret">
          {playing ? (
            <Code
              code={"?".repeat(rules.digits)}
              label={tr("The secret number", "El número secreto")}
            />
          ) : (
            <Code code={show(rules, game.secret)} />
          )}
        </div>
        <History rules={rules} attempts={attempts} isCattle={round.isCattle} />
        {playing ? <Entry round={round} /> : <Again round={round} />}
      </div>
      <div class="options row">
        <Back />
        <Button icon="plus" onClick={askNewGame}>
          {tr("New game", "Partida nueva")}
        </Button>
        <Button icon="share" onClick={shareGame}>
          {tr("Share", "Compartir")}
        </Button>
        <Button icon="flag" disabled={!playing} onClick={() => round.giveUp()}>
          {tr("Give up", "Rendirse")}
        </Button>
      </div>
      {state === "won" && <Confetti />}
    </div>
  );
}

function speech(
  { news, hinted, isCattle }: Round,
  { rules, state, attempts, secret, score }: mastermind.Game,
): string {
  const last = attempts.at(-1);
  if (state === "won") {
    const tries = counted(attempts.length, ["attempt", "attempts"], ["intento", "intentos"]);
    const points = counted(score, ["point", "points"], ["punto", "puntos"]);
    return tr(
      `You guessed it in ${tries}! You earned ${points}.`,
      `¡Lo adivinó en ${tries}! Ganó ${points}.`,
    );
  }
  if (state === "lost")
    return tr(`My number was ${show(rules, secret)}.`, `Mi número era ${show(rules, secret)}.`);
  if (news?.kind === "refusal") return news.message;
  if (news?.kind === "thinking") return tr("Let me think…", "Déjeme pensar…");
  if (hinted)
    return tr(
      `Try ${hinted}. This attempt will earn no points.`,
      `Pruebe ${hinted}. Este intento no dará puntos.`,
    );
  if (last) return `${show(rules, last.guess)}: ${describeFeedback(last.feedback, isCattle)}.`;
  return tr(
    `I have a number of ${describe(rules)}. What is it?`,
    `Tengo un número de ${describe(rules)}. ¿Cuál es?`,
  );
}

function History({
  rules,
  attempts,
  isCattle,
}: Pick<mastermind.Game, "rules" | "attempts"> & Pick<Round, "isCattle">): JSX.Element {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [attempts.length]);
  return (
    <section ref={list} class="history" tabIndex={0} aria-label={tr("Attempts", "Intentos")}>
      {attempts.length === 0 && <Legend isCattle={isCattle} />}
      <ol>
        {attempts.map(({ guess, feedback, points, hinted }) => (
          <li>
            <Code code={show(rules, guess)} />
            <Pegs
              feedback={feedback}
              digits={rules.digits}
              label={describeFeedback(feedback, isCattle)}
            />
            <span class="points">{hinted ? tr("hint", "pista") : `+${formatNumber(points)}`}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Legend({ isCattle }: Pick<Round, "isCattle">): JSX.Element {
  return (
    <div class="legend">
      <p>
        <i class="peg exact" /> {isCattle && <b>{tr("Bull. ", "Toro. ")}</b>}
        {tr("A digit is in its place.", "Un dígito está en su lugar.")}
      </p>
      <p>
        <i class="peg misplaced" /> {isCattle && <b>{tr("Cow. ", "Vaca. ")}</b>}
        {tr("A digit is there, but elsewhere.", "Un dígito está, pero en otro lugar.")}
      </p>
      <p class="soft">
        {tr(
          "The sooner you hit, the more points you earn.",
          "Cuanto antes acierte, más puntos gana.",
        )}
      </p>
    </div>
  );
}

function Again({ round }: { round: Round }): JSX.Element {
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => form.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  return (
    <div ref={form} class="console">
      <Button
        kind="primary"
        icon="play"
        onClick={() => start({ digits: `${round.game.rules.digits}`, ...round.link })}
      >
        {tr("Another number", "Otro número")}
      </Button>
    </div>
  );
}
