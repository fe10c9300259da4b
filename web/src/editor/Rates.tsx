import { match3 } from "juegos";
import type { ComponentChildren, JSX } from "preact";

import { formatNumber, formatPercent, tr } from "../shell/language";
import { flagsOf, type Measure, rateOf } from "./measures";

interface Props {
  level: match3.Level;
  measure: Measure;
  children: ComponentChildren;
}

export function Rates({ level, measure, children }: Props): JSX.Element {
  const greedy = measure.isFresh ? rateOf(measure, "greedy") : undefined;
  return (
    <section class="card stack rates" aria-busy={!measure.isFresh}>
      <h2>{tr("The bots' win rates", "Victorias de los bots")}</h2>
      <dl>
        {match3.BOTS.map((bot) => {
          const winRate = rateOf(measure, bot)?.winRate;
          return (
            <div class={bot}>
              <dt>{match3.describeBot(bot)}</dt>
              <dd class="bar" aria-hidden="true">
                <i style={{ width: `${100 * (winRate?.rate ?? 0)}%` }} />
                {bot === "greedy" && level.targetWinRate !== null && (
                  <u style={{ left: `${100 * level.targetWinRate}%` }} />
                )}
              </dd>
              <dd
                title={
                  winRate &&
                  `${formatPercent(winRate.low, 1)} – ${formatPercent(winRate.high, 1)}, n = ${winRate.games}`
                }
              >
                {winRate ? formatPercent(winRate.rate) : "…"}
              </dd>
            </div>
          );
        })}
      </dl>
      {flagsOf(measure).map((flag) => (
        <p class="flag">{flag}</p>
      ))}
      <p class="soft remarks">
        {greedy ? remarks(level, greedy) : tr("The bots are playing…", "Los bots están jugando…")}
      </p>
      {children}
    </section>
  );
}

function remarks(
  level: match3.Level,
  { bot, winRate, movesToSpare, lackedScore, lackedObjectives }: match3.BotReport,
): string {
  const [name, games, low, high] = [
    match3.describeBot(bot),
    formatNumber(winRate.games),
    formatPercent(winRate.low),
    formatPercent(winRate.high),
  ];
  const spare = movesToSpare !== null && formatNumber(Math.round(movesToSpare * 10) / 10);
  const goals = [tr("score", "puntos"), ...level.objectives.map((objective) => objective.label())];
  const lacked = [lackedScore, ...lackedObjectives]
    .flatMap((losses, goal) =>
      losses
        ? `${goals[goal]} ${formatPercent(Number(losses) / Number(winRate.games - winRate.wins))}`
        : [],
    )
    .join(", ");
  return [
    tr(
      `Over ${games} games, the ${name} bot wins ${low} to ${high}.`,
      `En ${games} partidas, el bot ${name} gana del ${low} al ${high}.`,
    ),
    spare && tr(`It has ${spare} moves to spare.`, `Le sobran ${spare} jugadas.`),
    lacked && tr(`Its losses lacked: ${lacked}.`, `Al perder le faltó: ${lacked}.`),
  ]
    .filter(Boolean)
    .join(" ");
}
