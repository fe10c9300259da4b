import { match3 } from "juegos";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Background } from "../shell/background";
import { Button, Choice } from "../shell/controls";
import { ask } from "../shell/Dialog";
import { formatNumber, formatPercent, tr } from "../shell/language";
import { messageOf } from "../shell/notices";
import type { Jobs } from "./bots.worker";
import { edit, present } from "./draft";
import { Check, Entry, percentOf, rateOfPercent, Reason } from "./Entry";

const background = new Background<Jobs>("bots.worker.js");

export function askToTune(chosen: number): void {
  void ask(tr("Tune to a target", "Ajustar a una meta"), (close) => (
    <Tuner chosen={chosen} onDone={() => close()} />
  ));
}

function Tuner({ chosen, onDone }: { chosen: number; onDone: () => void }): JSX.Element {
  const [plan, setPlan] = useState({
    isWhole: false,
    target: present().levels[chosen]?.targetWinRate ?? 0.6,
    first: 0.9,
    last: 0.35,
    change: "moves" as "moves" | "goals",
    bot: "greedy" as match3.Bot,
    stars: false,
  });
  const set = (change: Partial<typeof plan>): void => setPlan((plan) => ({ ...plan, ...change }));
  const [outcome, setOutcome] = useState<{ isBusy?: boolean; reason?: string; lines?: string[] }>(
    {},
  );
  useEffect(() => () => background.cancel(), []);

  const tune = async (): Promise<void> => {
    const refused = document.querySelector<HTMLElement>("dialog [aria-invalid=true]");
    if (refused) return refused.focus();
    const { isWhole, target, first, last, ...how } = plan;
    const { levels } = present();
    const start = isWhole ? 0 : chosen;
    const before = isWhole
      ? levels
      : levels
          .slice(chosen, chosen + 1)
          .map((level) => new match3.Level({ ...level, targetWinRate: target }));
    setOutcome({ isBusy: true });
    try {
      const tuned = await background.run("tune", before, {
        ...how,
        winRate: [first, last],
        seed: 0,
      });
      if (present().levels !== levels)
        throw new Error(tr("the world changed meanwhile", "el mundo cambió mientras tanto"));
      const after = tuned.levels.map((level) => new match3.Level(level));
      edit({ levels: levels.toSpliced(start, after.length, ...after) });
      setOutcome({
        lines: tuned.results.map((result, index) =>
          account(before[index] as match3.Level, after[index] as match3.Level, result),
        ),
      });
    } catch (error) {
      setOutcome({ reason: messageOf(error) });
    }
  };

  if (outcome.lines) {
    return (
      <>
        <ul class="lines" tabIndex={0} ref={(list) => list?.focus()}>
          {outcome.lines.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
        <Button kind="primary" onClick={onDone}>
          {tr("Done", "Listo")}
        </Button>
      </>
    );
  }
  const percent = (label: string, key: "target" | "first" | "last"): JSX.Element => (
    <Entry
      key={key}
      numeric
      step="any"
      label={`${label}, %`}
      value={percentOf(plan[key])}
      onEnter={(text) => set({ [key]: rateOfPercent(text) })}
    />
  );
  return (
    <>
      <Choice
        label={tr("What", "Qué")}
        value={plan.isWhole}
        onChange={(isWhole) => set({ isWhole })}
        options={[
          [false, tr("This level", "Este nivel")],
          [true, tr("Every level", "Todos los niveles")],
        ]}
      />
      {plan.isWhole ? (
        <div class="entries">
          {percent(tr("First level", "Primer nivel"), "first")}
          {percent(tr("Last level", "Último nivel"), "last")}
          <p class="soft full">
            {tr(
              "A level with a target of its own keeps it, and a fixed one does not change.",
              "Un nivel con meta propia la conserva, y uno fijo no cambia.",
            )}
          </p>
        </div>
      ) : (
        percent(tr("Target win rate", "Meta de victorias"), "target")
      )}
      <Choice
        label={tr("By changing", "Cambiando")}
        value={plan.change}
        onChange={(change: typeof plan.change) => set({ change })}
        options={[
          ["moves", tr("The moves", "Las jugadas")],
          ["goals", tr("Score and objectives", "Puntos y objetivos")],
        ]}
      />
      <Choice
        label="Bot"
        value={plan.bot}
        onChange={(bot) => set({ bot })}
        options={match3.BOTS.map((bot) => [bot, match3.describeBot(bot)])}
      />
      <Check
        label={tr("Set the stars too", "Calcular también las estrellas")}
        checked={plan.stars}
        onChange={(stars) => set({ stars })}
      />
      <Reason text={outcome.reason} />
      <Button kind="primary" icon="tune" aria-busy={outcome.isBusy} onClick={tune}>
        {outcome.isBusy
          ? tr("The bots are playing…", "Los bots están jugando…")
          : tr("Tune", "Ajustar")}
      </Button>
    </>
  );
}

/** Such as "Mojito: moves 12 → 48; 83% won, target 80%." */
function account(
  before: match3.Level,
  after: match3.Level,
  { reach, target, winRate }: match3.TunedLevel,
): string {
  const numbers = (level: match3.Level): number[] => [
    level.maxMoves,
    level.minScore,
    ...level.objectives.map(({ count }) => count),
  ];
  const names = [
    tr("moves", "jugadas"),
    tr("score", "puntos"),
    ...before.objectives.map((objective) => objective.label()),
  ];
  const changes = numbers(before).flatMap((old, index) => {
    const now = numbers(after)[index] ?? old;
    return now === old ? [] : `${names[index]} ${formatNumber(old)} → ${formatNumber(now)}`;
  });
  const [won, wanted] = [formatPercent(winRate.rate), formatPercent(target)];
  const verdict = {
    nearest: tr(`target ${wanted}`, `meta ${wanted}`),
    tooEasy: tr(`too easy for ${wanted}`, `demasiado fácil para el ${wanted}`),
    tooHard: tr(`too hard for ${wanted}`, `demasiado difícil para el ${wanted}`),
    kept: tr("it is fixed", "es fijo"),
  }[reach];
  return `${after.name}: ${changes.join(", ") || tr("unchanged", "igual")}; ${tr(`${won} won`, `gana el ${won}`)}, ${verdict}.`;
}
