// #/editor?level=3&key=…   the level of the draft that has that key, or else the third
// #/editor/probar          the game that tries one out

import "./editor.css";
import "./rates.css";

import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { Button, Tool } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { useKeys } from "../shell/keys";
import { formatPercent, tr } from "../shell/language";
import { go, href, route } from "../shell/route";
import { shareLevel } from "../worlds/links";
import { Play } from "../worlds/Play";
import { deal, gameSlot } from "../worlds/saved";
import { Curve } from "./Curve";
import { editLevel, past, present, type Step, travel, undone } from "./draft";
import { type Change, Details, Numbers, Rules } from "./LevelForm";
import { LevelList } from "./LevelList";
import { type Measure, useMeasures } from "./measures";
import { Objectives } from "./Objectives";
import { Obstacles } from "./Obstacles";
import { Painter } from "./Painter";
import { Rates } from "./Rates";
import { Toolbar } from "./Toolbar";
import { askToTune } from "./Tuner";

const TRIAL = "probar";

function addressOf(path: string, index: number): string {
  return href(path, { level: index + 1, key: present().order[index] ?? "" });
}

function choose(index: number): void {
  if (index >= 0) go(addressOf("editor", index), { replace: true });
}

const travelThrough = (steps: Step[]): void => {
  const key = travel(steps);
  if (key) choose(present().order.indexOf(key));
};

export function Editor(): JSX.Element {
  const [{ path, parameters }, { order }] = [route(), present()];
  const byKey = order.indexOf(parameters.get("key") ?? "");
  const number = Math.trunc(Number(parameters.get("level"))) || 1;
  const chosen = byKey >= 0 ? byKey : Math.max(0, Math.min(number, order.length) - 1);
  const trial = path[1] === TRIAL && gameSlot(TRIAL).value;
  if (trial)
    return <Play setting={{ name: TRIAL, back: addressOf("editor", chosen) }} kept={trial} />;
  return <Desk chosen={chosen} />;
}

function Desk({ chosen }: { chosen: number }): JSX.Element {
  const draft = present();
  const [key = "", { levels, measures }] = [draft.order[chosen], useMeasures(draft, chosen)];
  const [level, measure] = [levels[chosen], measures[chosen]];
  useLayoutEffect(() => {
    if (location.hash !== addressOf("editor", chosen)) choose(chosen);
  });
  const redo = (): void => travelThrough(undone);
  useKeys({ "ctrl+z": () => travelThrough(past), "ctrl+y": redo, "ctrl+shift+z": redo });
  const props = level && { level, onChange: (change: Change) => editLevel(key, change) };

  return (
    <div class="editor">
      <h1 class="unseen">{tr("World editor", "Editor de mundos")}</h1>
      <Toolbar onReplaced={() => choose(0)} />
      <LevelList levels={levels} measures={measures} chosen={chosen} onChoose={choose} />
      <div class="stack level" key={key}>
        <LevelBar level={level} index={chosen} measure={measure} />
        {props && (
          <>
            <Numbers {...props} />
            <Painter {...props} heat={measure?.isFresh ? measure.curve?.unfinished : undefined} />
            <Obstacles {...props} />
            <Objectives {...props} />
            <Rules {...props} />
            <Details {...props} />
          </>
        )}
      </div>
      {level && measure && (
        <div class="stack analysis">
          <Rates level={level} measure={measure}>
            <Button icon="tune" onClick={() => askToTune(key)}>
              {tr("Tune to a target", "Ajustar a una meta")}
            </Button>
          </Rates>
          <Curve levels={levels} measures={measures} chosen={chosen} onChoose={choose} />
        </div>
      )}
    </div>
  );
}

/** Stays in sight, so that on a phone too an edit shows what it did to the win rate. */
function LevelBar({
  level,
  index,
  measure,
}: {
  level?: match3.Level;
  index: number;
  measure?: Measure;
}): JSX.Element {
  const play = (level: match3.Level): void => {
    gameSlot(TRIAL).save(deal(level));
    go(addressOf(`editor/${TRIAL}`, index));
    scrollTo(0, 0);
  };
  return (
    <div class="card level-bar">
      <h2>
        {level ? tr(`Level ${index + 1}`, `Nivel ${index + 1}`) : tr("No levels", "Sin niveles")}
        {measure?.curve && (
          <small title={tr("Win rate", "Victorias")}>
            <Icon name="trophy" />
            {formatPercent(measure.curve.winRate.rate)}
          </small>
        )}
      </h2>
      <Button
        icon="undo"
        label={tr("Undo", "Deshacer")}
        disabled={past.length === 0}
        onClick={() => travelThrough(past)}
      />
      <Button
        icon="redo"
        label={tr("Redo", "Rehacer")}
        disabled={undone.length === 0}
        onClick={() => travelThrough(undone)}
      />
      {level && (
        <>
          <Button
            icon="share"
            label={tr("Share the level", "Compartir el nivel")}
            onClick={() => shareLevel(level)}
          />
          <Tool kind="primary" icon="play" name={tr("Play", "Jugar")} onClick={() => play(level)} />
        </>
      )}
    </div>
  );
}
