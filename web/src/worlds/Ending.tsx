import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { objectiveImage } from "../candy/obstacles";
import { Confetti } from "../shell/Confetti";
import { Button } from "../shell/controls";
import { Dialog } from "../shell/Dialog";
import { counted, formatNumber, tr } from "../shell/language";
import type { Setting } from "./Play";
import { Stars, starsOn } from "./Stars";
import { EXTRA_MOVES, type Table } from "./table";

interface Props {
  table: Table;
  setting: Setting;
  onAgain: () => void;
}

export function Ending({ table, setting, onAgain }: Props): JSX.Element | null {
  const [isClosed, setClosed] = useState(false);
  const { state, score, level, stars, boostersUsed } = table.game;
  const { best, next, back } = setting;
  const won = state === "won";
  if (isClosed) return null;
  return (
    <>
      {won && <Confetti />}
      <Dialog
        title={
          won
            ? tr("Level passed!", "¡Nivel superado!")
            : tr("Out of moves", "Se acabaron las jugadas")
        }
        onClose={() => setClosed(true)}
      >
        <div class="ending">
          <Stars won={stars} of={starsOn(level)} />
          <b>{counted(score, ["point", "points"], ["punto", "puntos"])}</b>
          {won && best && (
            <p class="soft">
              {best > score
                ? `${tr("Your best", "Su récord")}: ${formatNumber(best)}`
                : tr("That is your best!", "¡Es su récord!")}
            </p>
          )}
          {won && boostersUsed > 0 && (
            <p class="soft">{tr("With a booster.", "Con un potenciador.")}</p>
          )}
          {!won && <Lacking table={table} />}
        </div>
        <div class="actions ending-actions">
          {won && (
            <a class="button primary" href={next ?? back}>
              {next ? tr("Next level", "Siguiente nivel") : tr("Continue", "Continuar")}
            </a>
          )}
          <Button kind={won ? undefined : "primary"} icon="restart" onClick={onAgain}>
            {tr("Play again", "Jugar otra vez")}
          </Button>
          {!won && table.hasBooster && (
            <Button
              icon="plus"
              onClick={() => table.act({ kind: "extraMoves", moves: EXTRA_MOVES })}
            >
              {tr(`Go on with ${EXTRA_MOVES} moves`, `Seguir con ${EXTRA_MOVES} jugadas`)}
            </Button>
          )}
          {(next || !won) && (
            <a class="button" href={back}>
              {tr("Back", "Volver")}
            </a>
          )}
        </div>
      </Dialog>
    </>
  );
}

function Lacking({ table: { game, goals } }: { table: Table }): JSX.Element {
  const { objectives, minScore } = game.level;
  const points = minScore - Number(game.score);
  return (
    <>
      <p class="soft">{tr("Still needed:", "Le faltó:")}</p>
      {points > 0 && <p>{counted(points, ["point", "points"], ["punto", "puntos"])}</p>}
      {objectives.map((objective, index) => {
        const { done = 0, asked = 0 } = goals[index] ?? {};
        return (
          done < asked && (
            <p class="row">
              <img src={objectiveImage(objective, game.level)} alt="" width="30" />
              {objective.label()}: {formatNumber(asked - done)}
            </p>
          )
        );
      })}
    </>
  );
}
