import { match3 } from "juegos";
import type { JSX } from "preact";

import { formatPercent, tr } from "../shell/language";
import type { WorldProps } from "./LevelList";
import { BOTS, flagsOf, rateOf, yardstick } from "./measures";

/** With more levels, only the chosen one gets a dot. */
const MOST_DOTS = 60;
const MOST_LABELS = 12;

/** Each bot's win rate along the world. Places are percentages, so it fits any width. */
export function Curve({ levels, measures, chosen, onChoose }: WorldProps): JSX.Element {
  const x = (index: number): number => (100 * (index + 0.5)) / levels.length;
  const y = (rate: number): number => 100 * (1 - rate);
  const labelStep = Math.ceil(levels.length / (levels.length > 99 ? MOST_LABELS / 2 : MOST_LABELS));
  const onClick = ({ currentTarget, clientX }: JSX.TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onChoose(Math.floor(((clientX - left) / width) * levels.length));
  };
  const line = (bot: match3.Bot): string =>
    measures
      .flatMap((measure, index) => {
        const report = rateOf(measure, bot);
        return report ? `${x(index)},${y(report.winRate)}` : [];
      })
      .join(" ");

  return (
    <section class="card stack curve" aria-busy={measures.some(({ isFresh }) => !isFresh)}>
      <h2>{tr("The world's curve", "La curva del mundo")}</h2>
      <svg
        role="img"
        aria-label={tr(
          "Each bot's win rate, level by level",
          "Victorias de cada bot, nivel por nivel",
        )}
        onClick={onClick}
      >
        <rect x={`${x(chosen - 0.5)}%`} width={`${100 / levels.length}%`} height="100%" rx="6" />
        {[0, 0.5, 1].map((rate) => (
          <>
            <line x2="100%" y1={`${y(rate)}%`} y2={`${y(rate)}%`} />
            <text x="-5" y={`${y(rate)}%`} dy="4" text-anchor="end">
              {formatPercent(rate)}
            </text>
          </>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {BOTS.map((bot) => (
            <polyline class={bot} points={line(bot)} />
          ))}
        </svg>
        {measures.map((measure, index) => {
          const [cx, target] = [`${x(index)}%`, levels[index]?.targetWinRate ?? null];
          const isDotted = levels.length <= MOST_DOTS || index === chosen;
          return (
            <>
              {index % labelStep === 0 && (
                <text x={cx} y="100%" dy="18" text-anchor="middle">
                  {index + 1}
                </text>
              )}
              {isDotted && target !== null && (
                <circle class="target" cx={cx} cy={`${y(target)}%`} r="7" />
              )}
              {isDotted &&
                BOTS.map((bot) => {
                  const report = rateOf(measure, bot);
                  const look = bot === yardstick() && flagsOf(measure).length > 0 ? "flagged" : bot;
                  return (
                    report && (
                      <circle
                        class={look}
                        cx={cx}
                        cy={`${y(report.winRate)}%`}
                        r={bot === yardstick() ? 4.5 : 2.5}
                      />
                    )
                  );
                })}
            </>
          );
        })}
      </svg>
      <p class="row legend">
        {BOTS.map((bot) => (
          <span class={bot}>{match3.describeBot(bot)}</span>
        ))}
        <span class="target">{tr("target", "meta")}</span>
      </p>
    </section>
  );
}
