import "./play.css";

import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { Button } from "../shell/controls";
import { confirm } from "../shell/Dialog";
import { tr } from "../shell/language";
import { Board } from "./Board";
import { Ending } from "./Ending";
import { Goals } from "./Goals";
import { showHelp } from "./help";
import { shareGame } from "./links";
import { type Deal, deal, gameSlot, isUnderWay } from "./saved";
import { Scenery } from "./Scenery";
import { EXTRA_MOVES, Table } from "./table";
import { Title } from "./Title";

/** Where a level is played. */
export interface Setting {
  /** Chooses the scenery, and the entry that keeps the game. */
  name: string;
  back: string;
  /** The only seed to play on, if there is one. */
  seed?: bigint;
  number?: number;
  next?: string;
  best?: bigint | null;
  onWin?: (game: match3.Game) => void;
}

export function Play({ setting, kept }: { setting: Setting; kept: Deal }): JSX.Element {
  const [{ game, seed }, slot] = [kept, gameSlot(setting.name)];
  const level = useMemo(() => game.level, [game]);
  const latest = useRef(setting);
  latest.current = setting;
  const table = useMemo(
    () =>
      new Table(game, () => {
        if (game.state === "won") latest.current.onWin?.(game);
        slot.save(kept);
      }),
    [game],
  );
  useLayoutEffect(() => {
    const onKeyDown = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (altKey || document.querySelector("dialog")) return;
      if (key === (ctrlKey || metaKey ? "z" : "u")) table.undo();
      else if (key === "h" && !ctrlKey && !metaKey) table.hint();
      else if (key === "Escape") table.putDown();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [table]);

  const restart = async (): Promise<void> => {
    const [title, action] = [tr("Start again?", "¿Empezar de nuevo?"), tr("Restart", "Reiniciar")];
    const text = tr(
      "The moves of this game will be lost.",
      "Se perderán las jugadas de esta partida.",
    );
    if (!isUnderWay(kept) || (await confirm(title, text, action))) slot.save(deal(level, seed));
  };
  const again = (): void => slot.save(deal(level, setting.seed));
  const isOver = table.isStill && game.state !== "playing";
  const noBooster = isOver || !table.hasBooster;

  return (
    <div class="stack play">
      <Title
        back={setting.back}
        text={setting.number ? `${setting.number}. ${level.name}` : level.name}
      >
        <Button icon="help" label={tr("How to play", "Cómo se juega")} onClick={showHelp} />
        <Button
          icon="share"
          label={tr("Share", "Compartir")}
          onClick={() => shareGame(level, seed)}
        />
      </Title>
      <div
        class={table.isAiming ? "scene aiming" : "scene"}
        data-world={setting.name}
        aria-busy={!table.isStill}
      >
        <Scenery />
        <Goals table={table} level={level} />
        <Board table={table} />
        <section class="card tools" aria-label={tr("Aids", "Ayudas")}>
          <Button icon="hint" disabled={isOver} onClick={() => table.hint()}>
            {tr("Hint", "Pista")}
          </Button>
          <Button icon="undo" disabled={game.history().length === 0} onClick={() => table.undo()}>
            {tr("Undo", "Deshacer")}
          </Button>
          <Button icon="restart" onClick={restart}>
            {tr("Restart", "Reiniciar")}
          </Button>
          <p class="soft">
            {table.isAiming
              ? tr("Choose where to strike", "Elija dónde golpear")
              : table.hasBooster
                ? tr("One booster a game", "Un potenciador por partida")
                : tr("Your booster is spent", "Ya usó su potenciador")}
          </p>
          <Button
            icon="hammer"
            disabled={noBooster}
            aria-pressed={table.isAiming}
            onClick={() => table.aim()}
          >
            {tr("Hammer", "Martillo")}
          </Button>
          <Button
            icon="shuffle"
            disabled={noBooster}
            onClick={() => table.act({ kind: "shuffle" })}
          >
            {tr("Shuffle", "Barajar")}
          </Button>
          <Button
            icon="plus"
            disabled={game.state === "won" || !table.hasBooster}
            onClick={() => table.act({ kind: "extraMoves", moves: EXTRA_MOVES })}
          >
            {tr(`${EXTRA_MOVES} moves`, `${EXTRA_MOVES} jugadas`)}
          </Button>
        </section>
      </div>
      <p class="unseen" role="status">
        {table.news}
      </p>
      {isOver && <Ending table={table} setting={setting} onAgain={again} />}
    </div>
  );
}
