// #/editor?level=3   the third level of the draft
// #/editor/probar    the game that tries one out

import "./editor.css";

import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { Button } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { formatPercent, tr } from "../shell/language";
import { go, href, route } from "../shell/route";
import { shareLevel } from "../worlds/links";
import { Play } from "../worlds/Play";
import { deal, gameSlot } from "../worlds/saved";
import { Curve } from "./Curve";
import { type Draft, past, present, travel, undone } from "./draft";
import { Details, Numbers } from "./LevelForm";
import { LevelList } from "./LevelList";
import { type Measure, useMeasures } from "./measures";
import { Objectives } from "./Objectives";
import { Painter } from "./Painter";
import { Rates } from "./Rates";
import { Toolbar } from "./Toolbar";
import { askToTune } from "./Tuner";

const TRIAL = "probar";

function choose(index: number): void {
  if (index >= 0) go(href("editor", { level: index + 1 }), { replace: true });
}

const travelThrough = (drafts: Draft[]): void => choose(travel(drafts));

export function Editor(): JSX.Element {
  const { path, parameters } = route();
  const wanted = Math.trunc(Number(parameters.get("level"))) || 1;
  const chosen = Math.max(0, Math.min(wanted, present().levels.length) - 1);
  const trial = path[1] === TRIAL && gameSlot(TRIAL).value;
  if (trial)
    return (
      <Play setting={{ name: TRIAL, back: href("editor", { level: chosen + 1 }) }} kept={trial} />
    );
  return <Desk chosen={chosen} />;
}

function Desk({ chosen }: { chosen: number }): JSX.Element {
  const { levels } = present();
  const measures = useMeasures(levels, chosen);
  const [level, measure] = [levels[chosen], measures[chosen]];
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || document.querySelector("dialog, .typing :focus")) return;
      event.preventDefault();
      travelThrough(key === "y" || event.shiftKey ? undone : past);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <div class="editor">
      <h1 class="unseen">{tr("World editor", "Editor de mundos")}</h1>
      <Toolbar onReplaced={() => choose(0)} />
      <LevelList levels={levels} measures={measures} chosen={chosen} onChoose={choose} />
      <div class="stack level" key={chosen}>
        <LevelBar level={level} index={chosen} measure={measure} />
        {level && (
          <>
            <Numbers level={level} index={chosen} />
            <Painter level={level} index={chosen} />
            <Objectives level={level} index={chosen} />
            <Details level={level} index={chosen} />
          </>
        )}
      </div>
      {level && measure && (
        <div class="stack analysis">
          <Rates level={level} measure={measure}>
            <Button icon="tune" onClick={() => askToTune(chosen)}>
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
    go(href(`editor/${TRIAL}`, { level: index + 1 }));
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
          <Button kind="primary" icon="play" onClick={() => play(level)}>
            {tr("Play", "Jugar")}
          </Button>
        </>
      )}
    </div>
  );
}
