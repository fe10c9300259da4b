// Keeps the bots' reports up with the draft, a level at a time, the chosen one first.
//
//   the curve   the greedy bot on a level and its two neighbours, which is all that cliffs and spikes depend on
//   the bots    all three on the level alone; the expert makes this several times slower

import { match3 } from "juegos";
import { useEffect, useRef } from "preact/hooks";

import { Background } from "../shell/background";
import { tr } from "../shell/language";
import { messageOf, notify } from "../shell/notices";
import { redraw } from "../shell/redraw";
import type { Jobs } from "./bots.worker";

type Levels = readonly match3.Level[];

export interface Measure {
  curve?: match3.LevelReport;
  bots?: match3.LevelReport;
  /** Whether both are of the level as it is now. Until then, those from before the edit stand in. */
  isFresh: boolean;
}

const background = new Background<Jobs>("bots.worker.js");
const curves = new WeakMap<match3.Level, { neighbours: unknown[]; report?: match3.LevelReport }>();
const reports = new WeakMap<match3.Level, match3.LevelReport | undefined>();

function hasCurve(levels: Levels, level: match3.Level, index: number): boolean {
  const { neighbours } = curves.get(level) ?? {};
  return !!neighbours && neighbours[0] === levels[index - 1] && neighbours[1] === levels[index + 1];
}

async function measure(levels: Levels, chosen: number): Promise<void> {
  // A long list is slow to draw, so it is drawn less often: every tenth of a second for a hundred levels.
  let due: number | undefined;
  const show = (): void => {
    due ??= setTimeout(() => {
      due = undefined;
      redraw();
    }, levels.length);
  };
  const curve = async (level: match3.Level, index: number): Promise<void> => {
    if (hasCurve(levels, level, index)) return;
    const first = Math.max(0, index - 1);
    const around = await background.run("analyze", levels.slice(first, index + 2), ["greedy"]);
    curves.set(level, {
      neighbours: [levels[index - 1], levels[index + 1]],
      report: around[index - first],
    });
    show();
  };
  const bots = async (level: match3.Level): Promise<void> => {
    if (reports.has(level)) return;
    reports.set(level, (await background.run("analyze", [level], match3.BOTS))[0]);
    show();
  };
  const level = levels[chosen];
  if (level)
    await curve(level, chosen)
      .then(redraw)
      .then(() => bots(level))
      .then(redraw);
  for (const [index, level] of levels.entries()) await curve(level, index);
  for (const level of levels) await bots(level);
}

export function useMeasures(levels: Levels, chosen: number): Measure[] {
  useEffect(() => {
    measure(levels, chosen).catch((error) => notify(messageOf(error)));
    return () => background.cancel();
  }, [levels, chosen]);

  const shown = useRef<Measure[]>([]);
  const before = shown.current.length === levels.length ? shown.current : [];
  shown.current = levels.map((level, index) => ({
    curve: curves.get(level)?.report ?? before[index]?.curve,
    bots: reports.get(level) ?? before[index]?.bots,
    isFresh: reports.has(level) && hasCurve(levels, level, index),
  }));
  return shown.current;
}

export function rateOf({ curve, bots }: Measure, bot: match3.Bot): match3.BotReport | undefined {
  return (bot === "greedy" ? curve : bots)?.bots.find((report) => report.bot === bot);
}

/** What stands out, in words. */
export function flagsOf({ curve, bots }: Measure): string[] {
  return [
    bots?.trivial &&
      tr("Trivial: even random moves win it.", "Trivial: se gana hasta jugando al azar."),
    bots?.impossible &&
      tr("Impossible: not even the expert wins it.", "Imposible: ni el experto lo gana."),
    curve?.cliff &&
      tr(
        "Cliff: far harder than the level before.",
        "Precipicio: mucho más difícil que el anterior.",
      ),
    curve?.spike &&
      tr("Spike: harder than the levels beside it.", "Pico: más difícil que sus vecinos."),
    curve?.offTarget && tr("Off its target win rate.", "Lejos de su meta de victorias."),
  ].filter((flag) => typeof flag === "string");
}
