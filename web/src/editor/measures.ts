// Keeps the bots' reports up with the draft, a level at a time, the chosen one first.
//
//   the curve   one bot on a level and its two neighbours, which is all that cliffs and spikes depend on
//   the bots    all three on the level alone; the expert makes this several times slower

import type { match3 } from "juegos";
import { useEffect, useMemo } from "preact/hooks";

import { Background } from "../shell/background";
import { tr } from "../shell/language";
import { messageOf, notify } from "../shell/notices";
import { Preference } from "../shell/preference";
import { redraw } from "../shell/redraw";
import type { Jobs } from "./bots.worker";
import { type Draft, levelsOf } from "./draft";

type Levels = readonly match3.Level[];

export interface Measure {
  curve?: match3.LevelReport;
  bots?: match3.LevelReport;
  /** Whether both are of the level as it is now. Until then, those from before the edit stand in. */
  isFresh: boolean;
}

/** The master is too slow to follow the typing. */
export const BOTS = ["random", "greedy", "expert"] as const;

/** The bot that the curve and the targets go by: the one that tuned last. */
export const tuningBot = new Preference("bot", BOTS);
export const yardstick = (): (typeof BOTS)[number] => tuningBot.value ?? "greedy";

const background = new Background<Jobs>("bots.worker.js");
const curves = new WeakMap<match3.Level, { basis: unknown[]; report?: match3.LevelReport }>();
const reports = new WeakMap<match3.Level, match3.LevelReport | undefined>();
/** What was last shown of each level, by its key. */
let shown = new Map<string, Measure>();

const basisOf = (levels: Levels, index: number): unknown[] => [
  levels[index - 1],
  levels[index + 1],
  yardstick(),
];

function hasCurve(levels: Levels, level: match3.Level, index: number): boolean {
  const basis = curves.get(level)?.basis;
  return basisOf(levels, index).every((part, place) => basis && basis[place] === part);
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
    const basis = basisOf(levels, index);
    const around = levels.slice(first, index + 2);
    curves.set(level, {
      basis,
      report: await background.run("analyze", around, index - first, [yardstick()]),
    });
    show();
  };
  const bots = async (level: match3.Level): Promise<void> => {
    if (reports.has(level)) return;
    reports.set(level, await background.run("analyze", [level], 0, BOTS));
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

export function useMeasures(draft: Draft, chosen: number): { levels: Levels; measures: Measure[] } {
  const levels = useMemo(() => levelsOf(draft), [draft]);
  useEffect(() => {
    measure(levels, chosen).catch((error) => notify(messageOf(error)));
    return () => background.cancel();
  }, [levels, chosen, yardstick()]);

  const entries = levels.map((level, index): [string, Measure] => {
    const key = draft.order[index] as string;
    const curve = curves.get(level)?.report ?? shown.get(key)?.curve;
    const bots = reports.get(level) ?? shown.get(key)?.bots;
    return [key, { curve, bots, isFresh: reports.has(level) && hasCurve(levels, level, index) }];
  });
  shown = new Map(entries);
  return { levels, measures: [...shown.values()] };
}

export function rateOf({ curve, bots }: Measure, bot: match3.Bot): match3.BotReport | undefined {
  return (bot === yardstick() ? curve : bots)?.bots[bot];
}

/** What stands out, in words. */
export function flagsOf({ curve, bots }: Measure): string[] {
  const words: Record<match3.Flag, [match3.LevelReport | undefined, string]> = {
    trivial: [
      bots,
      tr("Trivial: even random moves win it.", "Trivial: se gana hasta jugando al azar."),
    ],
    impossible: [
      bots,
      tr("Impossible: not even the best bot wins it.", "Imposible: ni el mejor bot lo gana."),
    ],
    cliff: [
      curve,
      tr(
        "Cliff: far harder than the level before.",
        "Precipicio: mucho más difícil que el anterior.",
      ),
    ],
    spike: [
      curve,
      tr("Spike: harder than the levels beside it.", "Pico: más difícil que sus vecinos."),
    ],
    offTarget: [curve, tr("Off its target win rate.", "Lejos de su meta de victorias.")],
    starsOutOfReach: [
      bots,
      tr("No win reaches all its stars.", "Ninguna victoria alcanza todas sus estrellas."),
    ],
  };
  return Object.entries(words).flatMap(([flag, [report, text]]) =>
    report?.flags.includes(flag as match3.Flag) ? text : [],
  );
}
