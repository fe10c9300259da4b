import "./play.css";

import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";

import { Button, Tool } from "../shell/controls";
import { confirm } from "../shell/Dialog";
import { useKeys } from "../shell/keys";
import { tr } from "../shell/language";
import { Board } from "./Board";
import { Ending } from "./Ending";
import { Goals } from "./Goals";
import { Novelty, showHelp } from "./help";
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
  /** Deals the level, where a campaign must know the game for its own. */
  start?: (seed?: bigint) => Deal;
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
  const undo = (): void => table.undo();
  useKeys({ u: undo, "ctrl+z": undo, h: () => table.hint(), escape: () => table.putDown() });

  const start = (seed?: bigint): void => slot.save(setting.start?.(seed) ?? deal(level, seed));
  const restart = async (): Promise<void> => {
    const [title, action] = [tr("Start again?", "¿Empezar de nuevo?"), tr("Restart", "Reiniciar")];
    const text = tr(
      "The moves of this game will be lost.",
      "Se perderán las jugadas de esta partida.",
    );
    if (!isUnderWay(kept) || (await confirm(title, text, action))) start(seed);
  };
  const again = (): void => start(setting.seed);
  const isOver = table.isStill && game.state !== "playing";
  const noBooster = isOver || !table.hasBooster;

  return (
    <div
      class={`game play scene ${table.isAiming ? "aiming" : ""}`}
      data-world={setting.name}
      aria-busy={!table.isStill}
    >
      <Scenery />
      <Title
        back={setting.back}
        text={setting.number ? `${setting.number}. ${level.name}` : level.name}
      >
        <Button
          icon="help"
          label={tr("How to play", "Cómo se juega")}
          onClick={() => showHelp(level)}
        />
        <Button
          icon="share"
          label={tr("Share", "Compartir")}
          onClick={() => shareGame(level, seed)}
        />
      </Title>
      <Goals table={table} level={level} />
      <Novelty level={level} />
      <Board table={table} />
      <section class="card tools" aria-label={tr("Aids", "Ayudas")}>
        <Tool
          icon="hint"
          name={tr("Hint", "Pista")}
          disabled={isOver}
          onClick={() => table.hint()}
        />
        <Tool
          icon="undo"
          name={tr("Undo", "Deshacer")}
          disabled={game.history().length === 0}
          onClick={undo}
        />
        <Tool icon="restart" name={tr("Restart", "Reiniciar")} onClick={restart} />
        <p class="soft">
          {table.isAiming
            ? tr("Choose where to strike", "Elija dónde golpear")
            : table.hasBooster
              ? tr("One booster a game", "Un potenciador por partida")
              : tr("Your booster is spent", "Ya usó su potenciador")}
        </p>
        <Tool
          icon="hammer"
          name={tr("Hammer", "Martillo")}
          disabled={noBooster}
          aria-pressed={table.isAiming}
          onClick={() => table.aim()}
        />
        <Tool
          icon="shuffle"
          name={tr("Shuffle", "Barajar")}
          disabled={noBooster}
          onClick={() => table.act({ kind: "shuffle" })}
        />
        <Tool
          icon="plus"
          name={tr(`${EXTRA_MOVES} moves`, `${EXTRA_MOVES} jugadas`)}
          disabled={game.state === "won" || !table.hasBooster}
          onClick={() => table.act({ kind: "extraMoves", moves: EXTRA_MOVES })}
        />
      </section>
      <p class="unseen" role="status">
        {table.news}
      </p>
      {isOver && <Ending table={table} setting={setting} onAgain={again} />}
    </div>
  );
}
