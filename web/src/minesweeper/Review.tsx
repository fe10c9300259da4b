// Stepping through a finished game.

import { minesweeper } from "juegos";
import type { JSX } from "preact";

import { Button } from "../shell/controls";
import { useKeys } from "../shell/keys";
import { tr } from "../shell/language";
import { roundRisk } from "./Cell";
import type { Round } from "./round";

export function describeStep({ moves }: minesweeper.Review, number: number): string {
  const { x, y, risk, leastRisk, verdict } = moves[number] as minesweeper.ReviewedMove;
  const move = tr(
    `Move ${number + 1} of ${moves.length}, column ${x + 1}, row ${y + 1}`,
    `Jugada ${number + 1} de ${moves.length}, columna ${x + 1}, fila ${y + 1}`,
  );
  const [taken, least] = [roundRisk(risk ?? 0), roundRisk(leastRisk ?? 0)];
  const risks = tr(`, ${taken}% (least ${least}%)`, `, ${taken}\u00a0% (mínimo: ${least}\u00a0%)`);
  return `${move}: ${minesweeper.describeVerdict(verdict)}${risk ? risks : ""}.`;
}

export function Steps({ round, number }: { round: Round; number: number }): JSX.Element {
  const moves = round.review?.moves ?? [];
  const mistakes = moves.flatMap(({ verdict }, at) =>
    verdict === "needlessGuess" || verdict === "blunder" ? [at] : [],
  );
  const go = (to?: number) => (): void => {
    if (to !== undefined && moves[to]) void round.stepTo(to);
  };
  const [back, next] = [go(number - 1), go(number + 1)];
  const toMistake = go(mistakes.find((at) => at > number) ?? mistakes[0]);
  const leave = (): void => void round.stepTo();
  useKeys({ ",": back, ".": next, m: toMistake, escape: leave });
  return (
    <>
      <Button
        icon="back"
        label={tr("Previous move", "Jugada anterior")}
        disabled={number === 0}
        onClick={back}
      />
      <Button
        icon="next"
        label={tr("Next move", "Jugada siguiente")}
        disabled={number === moves.length - 1}
        onClick={next}
      />
      <Button icon="warning" disabled={mistakes.length === 0} onClick={toMistake}>
        {tr("Next mistake", "Próximo error")}
      </Button>
      <Button icon="close" label={tr("End the review", "Terminar el repaso")} onClick={leave} />
    </>
  );
}
