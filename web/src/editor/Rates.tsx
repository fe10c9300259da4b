import { match3 } from "juegos";
import type { ComponentChildren, JSX } from "preact";

import { formatNumber, formatPercent, tr } from "../shell/language";
import { BOTS, flagsOf, type Measure, rateOf, yardstick } from "./measures";

interface Props {
  level: match3.Level;
  measure: Measure;
  children: ComponentChildren;
}

export function Rates({ level, measure, children }: Props): JSX.Element {
  const report = measure.isFresh ? rateOf(measure, yardstick()) : undefined;
  return (
    <section class="card stack rates" aria-busy={!measure.isFresh}>
      <h2>{tr("The bots' win rates", "Victorias de los bots")}</h2>
      <dl>
        {BOTS.map((bot) => {
          const rate = rateOf(measure, bot);
          return (
            <div class={bot}>
              <dt>{match3.describeBot(bot)}</dt>
              <dd class="bar" aria-hidden="true">
                <i style={{ width: `${100 * (rate?.winRate ?? 0)}%` }} />
                {bot === yardstick() && level.targetWinRate !== null && (
                  <u style={{ left: `${100 * level.targetWinRate}%` }} />
                )}
              </dd>
              <dd
                title={
                  rate &&
                  `${formatPercent(rate.low, 1)} – ${formatPercent(rate.high, 1)}, n = ${rate.games}`
                }
              >
                {rate ? formatPercent(rate.winRate) : "…"}
              </dd>
            </div>
          );
        })}
      </dl>
      {flagsOf(measure).map((flag) => (
        <p class="flag">{flag}</p>
      ))}
      <p class="soft remarks">
        {report ? remarks(level, report) : tr("The bots are playing…", "Los bots están jugando…")}
      </p>
      {children}
    </section>
  );
}

function remarks(level: match3.Level, report: match3.BotReport): string {
  const { movesToSpare, savedByExtraMoves } = report;
  const [name, games] = [match3.describeBot(yardstick()), formatNumber(report.games)];
  const [low, high] = [formatPercent(report.low), formatPercent(report.high)];
  const saved = savedByExtraMoves !== null && formatPercent(savedByExtraMoves);
  const spare = movesToSpare !== null && formatNumber(Math.round(movesToSpare * 10) / 10);
  const goals = [tr("score", "puntos"), ...level.objectives.map((objective) => objective.label())];
  const lacked = [report.lacked.score, ...report.lacked.objectives]
    .flatMap((losses, goal) =>
      losses
        ? `${goals[goal]} ${formatPercent(Number(losses) / Number(report.games - report.wins))}`
        : [],
    )
    .join(", ");
  return [
    tr(
      `Over ${games} games, the ${name} bot wins ${low} to ${high}.`,
      `En ${games} partidas, el bot ${name} gana del ${low} al ${high}.`,
    ),
    spare && tr(`Moves to spare: ${spare}.`, `Jugadas de sobra: ${spare}.`),
    lacked && tr(`Its losses lacked: ${lacked}.`, `Al perder le faltó: ${lacked}.`),
    saved &&
      tr(
        `Five more moves would win ${saved} of them.`,
        `Cinco jugadas más ganarían el ${saved} de esas derrotas.`,
      ),
  ]
    .filter(Boolean)
    .join(" ");
}
