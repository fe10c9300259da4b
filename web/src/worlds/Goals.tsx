import type { match3 } from "juegos";
import type { JSX } from "preact";

import { objectiveImage } from "../candy/obstacles";
import { Stat } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { formatNumber, tr } from "../shell/language";
import { Star } from "./Stars";
import type { Table } from "./table";

/** The moves, the score on its way to the stars, and what each objective still lacks. */
export function Goals({ table, level }: { table: Table; level: match3.Level }): JSX.Element {
  const score = Number(table.score);
  const marks = [level.minScore, ...(level.starScores ?? [])];
  // Only a win earns stars, so one that no score stands for waits for it, and a loss has none.
  const state = table.isStill ? table.game.state : "playing";
  const isLit = (mark: number): boolean =>
    score >= mark && (state === "won" || (state === "playing" && mark > 0));
  const share = (points: number): string =>
    `${Math.min(100, (100 * points) / Math.max(1, ...marks))}%`;
  return (
    <section class="card goals" aria-label={tr("Goals", "Metas")}>
      <div class={table.movesLeft <= 3 ? "moves few" : "moves"}>
        <Stat label={tr("Moves", "Jugadas")}>
          <span key={table.movesLeft}>{formatNumber(table.movesLeft)}</span>
        </Stat>
      </div>
      <div class="score">
        <p>
          <span class="soft">{tr("Score", "Puntos")}</span> <b>{formatNumber(score)}</b>
          {level.minScore > 0 && <span class="soft"> / {formatNumber(level.minScore)}</span>}
        </p>
        <div class="meter">
          <i style={{ width: share(score) }} />
          {marks.map((mark) => (
            <span style={{ left: share(mark) }} title={formatNumber(mark)}>
              <Star lit={isLit(mark)} />
            </span>
          ))}
        </div>
      </div>
      {level.objectives.length > 0 && (
        <ul>
          {level.objectives.map((objective, index) => {
            const { done = 0, asked = 0 } = table.goals[index] ?? {};
            return (
              <li class={done < asked ? undefined : "done"}>
                <img key={done} src={objectiveImage(objective, level)} alt="" />
                <b>
                  {formatNumber(done)}/{formatNumber(asked)}
                  {done >= asked && <Icon name="check" />}
                </b>
                <small>{objective.label()}</small>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
