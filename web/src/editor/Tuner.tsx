import { match3 } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { Background } from "../shell/background";
import { Button, Choice } from "../shell/controls";
import { ask } from "../shell/Dialog";
import { formatNumber, formatPercent, tr } from "../shell/language";
import { messageOf } from "../shell/notices";
import { useSettling } from "../shell/settle";
import type { Jobs, Plan } from "./bots.worker";
import { asPartOf, editLevel, present } from "./draft";
import { Reason } from "./Entry";
import { BOTS, tuningBot, yardstick } from "./measures";
import { merged } from "./merge";
import { Flag, optionalPair, Options, percent } from "./options";

const background = new Background<Jobs>("bots.worker.js");

export function askToTune(chosen: string): void {
  void ask(tr("Tune to a target", "Ajustar a una meta"), (close) => (
    <Tuner chosen={chosen} onDone={() => close()} />
  ));
}

/** The levels to tune, by their keys, as they were when it began. */
interface Task {
  levels: [key: string, level: match3.Level][];
  plan: Plan;
}

/** Each level is stored as soon as it is done, so stopping loses only the one in hand. */
async function tune(task: Task, tell: (line: string) => void): Promise<void> {
  const levels = task.levels.map(([, level]) => level);
  for (const [only, [key, before]] of task.levels.entries()) {
    const [tuned, result] = await background.run("tune", levels, { ...task.plan, only });
    const [after, now] = [new match3.Level(tuned), present().levels[key]];
    try {
      asPartOf(task, () =>
        editLevel(key, merged<match3.LevelOptions | undefined>(before, after, now) ?? {}),
      );
      tell(account(before, after, result));
    } catch {
      tell(
        `${before.name}: ${tr("left alone, since it was edited meanwhile", "se dejó como está, porque se editó mientras tanto")}.`,
      );
    }
  }
}

function Progress({ task, onDone }: { task: Task; onDone: () => void }): JSX.Element {
  const [lines, setLines] = useState<string[]>([]);
  const [isBusy, setBusy] = useState(true);
  const [reason, setReason] = useState<string>();
  useSettling(isBusy);
  useLayoutEffect(() => {
    tune(task, (line) => setLines((lines) => [...lines, line]))
      .catch((error) => setReason(messageOf(error)))
      .finally(() => setBusy(false));
    return () => background.cancel();
  }, []);
  const stop = (): void => {
    background.cancel();
    setBusy(false);
  };
  const [done, all] = [lines.length, task.levels.length];
  const count = tr(`Levels done: ${done} of ${all}.`, `Niveles listos: ${done} de ${all}.`);
  return (
    <>
      <p role="status">
        {count} {isBusy && tr("The bots are playing…", "Los bots están jugando…")}
      </p>
      <progress max={all} value={done} aria-label={count} />
      <ul class="lines tuned" tabIndex={0} ref={(list) => list?.scrollTo(0, list.scrollHeight)}>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      <Reason text={reason} />
      <Button kind="primary" onClick={isBusy ? stop : onDone}>
        {isBusy
          ? tr("Stop and keep what is done", "Parar y conservar lo hecho")
          : tr("Done", "Listo")}
      </Button>
    </>
  );
}

function Tuner({ chosen, onDone }: { chosen: string; onDone: () => void }): JSX.Element {
  const [plan, setPlan] = useState({
    isWhole: false,
    target: present().levels[chosen]?.targetWinRate ?? 0.6,
    first: 0.9,
    last: 0.35,
    change: "moves" as "moves" | "goals",
    moves: null as [number, number] | null,
    bot: yardstick(),
    stars: false,
  });
  const set = (change: Partial<typeof plan>): void => setPlan((plan) => ({ ...plan, ...change }));
  const [task, setTask] = useState<Task>();
  useSettling(task);
  if (task) return <Progress task={task} onDone={onDone} />;

  const begin = (): void => {
    const refused = document.querySelector<HTMLElement>("dialog [aria-invalid=true]");
    if (refused) return refused.focus();
    const { isWhole, target, first, last, ...how } = plan;
    const { order, levels } = present();
    // A target given here is for this once: the level's own is hidden from the tuner, and stays.
    const toTune = (level: match3.Level): match3.Level =>
      isWhole ? level : new match3.Level({ ...level, targetWinRate: null });
    tuningBot.set(plan.bot);
    setTask({
      levels: order
        .filter((key) => isWhole || key === chosen)
        .map((key) => [key, toTune(levels[key] as match3.Level)]),
      plan: { ...how, winRate: isWhole ? [first, last] : target },
    });
  };
  const { isWhole } = plan;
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
      <div class="entries halves">
        <Options
          of={plan}
          onChange={set}
          options={[
            !isWhole && ["target", percent, tr("Target win rate, %", "Meta de victorias, %")],
            isWhole && ["first", percent, tr("First level, %", "Primer nivel, %")],
            isWhole && ["last", percent, tr("Last level, %", "Último nivel, %")],
            ["stars", Flag, tr("Set the stars too", "Calcular también las estrellas")],
            plan.change === "moves" && [
              "moves",
              optionalPair,
              tr("Fewest moves", "Mínimo de jugadas"),
              tr("Most moves", "Máximo de jugadas"),
            ],
          ]}
        />
      </div>
      {isWhole && (
        <p class="soft">
          {tr(
            "A level with a target of its own keeps it, and a fixed one does not change.",
            "Un nivel con meta propia la conserva, y uno fijo no cambia.",
          )}
        </p>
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
        options={BOTS.map((bot) => [bot, match3.describeBot(bot)])}
      />
      <Button kind="primary" icon="tune" onClick={begin}>
        {tr("Tune", "Ajustar")}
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
    level.colors,
    ...(level.starScores ?? [0, 0]),
    ...level.objectives.map(({ count }) => count ?? 0),
  ];
  const names = [
    tr("moves", "jugadas"),
    tr("score", "puntos"),
    tr("colours", "colores"),
    tr("2 stars", "2 estrellas"),
    tr("3 stars", "3 estrellas"),
    ...before.objectives.map((objective) => objective.label()),
  ];
  const changes = numbers(before).flatMap((old, index) => {
    const now = numbers(after)[index] ?? old;
    return now === old ? [] : `${names[index]} ${formatNumber(old)} → ${formatNumber(now)}`;
  });
  const [won, wanted] = [formatPercent(winRate), formatPercent(target ?? 0)];
  const verdict = {
    nearest: tr(`target ${wanted}`, `meta ${wanted}`),
    tooEasy: tr(`too easy for ${wanted}`, `demasiado fácil para el ${wanted}`),
    tooHard: tr(`too hard for ${wanted}`, `demasiado difícil para el ${wanted}`),
    tooCoarse: tr(
      `as near to ${wanted} as whole numbers get`,
      `lo más cerca del ${wanted} que dan los números enteros`,
    ),
    kept: tr("it is fixed", "es fijo"),
  }[reach];
  return `${after.name}: ${changes.join(", ") || tr("unchanged", "igual")}; ${tr(`${won} won`, `gana el ${won}`)}, ${verdict}.`;
}
