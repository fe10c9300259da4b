// A game as the player sees it, which lags behind the library's while an action is animated.

import { JuegosError, type match3 } from "juegos";

import { isSame } from "../candy/Cells";
import { type Contents, contentsNow } from "../candy/contents";
import { counted, tr } from "../shell/language";
import { messageOf, notify } from "../shell/notices";
import { redraw } from "../shell/redraw";
import { hasBooster } from "./saved";
import type { Stage } from "./stage";

export const EXTRA_MOVES = 3;
/** An action that removes more, as on a huge board of few colours, shows only its result. */
const MOST_CANDIES_ANIMATED = 800;

export class Table {
  /** The board as the last action leaves it. */
  contents: Contents;
  score = 0n;
  movesLeft = 0;
  goals: { done: number; asked: number }[] = [];
  isStill = true;
  /** The hammer is in hand. */
  isAiming = false;
  picked: match3.Point | undefined;
  hinted: match3.Move | undefined;
  /** What a screen reader says of the last thing that happened. */
  news = "";
  #stage: Stage | undefined;

  constructor(
    readonly game: match3.Game,
    private readonly onChange: () => void,
  ) {
    this.contents = contentsNow(game);
    this.#catchUp();
  }

  get hasBooster(): boolean {
    return hasBooster(this.game);
  }

  mount(stage: Stage): void {
    this.#stage = stage;
    stage.show(this.contents);
  }

  /** Where a special alone is a move, a finger fires it at once, and a key picks it up first. */
  press(cell: match3.Point, byKey: boolean): void {
    const from = this.picked;
    const { piece, top } = this.contents.cells[cell.y * this.contents.columns + cell.x] ?? {};
    const fires = this.game
      .legalMoves()
      .some((move) => isSame(cell, move.from) && isSame(cell, move.to));
    if (this.isAiming) this.act({ kind: "hammer", cell });
    else if (from && Math.abs(from.x - cell.x) + Math.abs(from.y - cell.y) === 1)
      this.act({ kind: "swap", from, to: cell });
    else if (!this.isStill) this.#stage?.hurry();
    else if (fires && (!byKey || isSame(cell, from)))
      this.act({ kind: "swap", from: cell, to: cell });
    else
      this.picked =
        (top ? top.kind.motion === "swaps" : piece) && !isSame(cell, from) ? cell : undefined;
    redraw();
  }

  act(action: match3.Action): void {
    if (!this.isStill) return this.#stage?.hurry();
    this.putDown();
    let outcome: match3.Outcome;
    try {
      outcome = this.game.play(action);
    } catch (error) {
      if (!(error instanceof JuegosError)) throw error;
      if (action.kind === "hammer")
        return notify(tr("There is nothing to hit there.", "Ahí no hay nada que golpear."));
      if (action.kind !== "swap") return notify(messageOf(error));
      this.news = tr("That is not a move.", "Esa no es una jugada.");
      return this.#stage?.nudge(action);
    }
    this.contents = contentsNow(this.game);
    const left = counted(this.game.movesLeft, ["move", "moves"], ["jugada", "jugadas"]);
    this.news = tr(
      `${outcome.points} points; ${left} left.`,
      `${outcome.points} puntos; tiene ${left} más.`,
    );
    this.onChange();
    if (outcome.candies > MOST_CANDIES_ANIMATED) this.#jump();
    else void this.#animate();
  }

  aim(): void {
    const wasAiming = this.isAiming;
    this.putDown();
    this.isAiming = !wasAiming;
  }

  putDown(): void {
    [this.picked, this.hinted, this.isAiming] = [undefined, undefined, false];
    redraw();
  }

  hint(): void {
    if (!this.isStill || this.game.state !== "playing") return;
    this.putDown();
    this.hinted = this.game.oriented(this.game.hint());
    const [from, to] = [this.hinted.from, this.hinted.to].map(({ x, y }) =>
      tr(`row ${y + 1}, column ${x + 1}`, `fila ${y + 1}, columna ${x + 1}`),
    );
    this.news =
      from === to
        ? tr(`Hint: tap ${from}.`, `Pista: toque la ${from}.`)
        : tr(`Hint: from ${from} to ${to}.`, `Pista: de la ${from} a la ${to}.`);
    this.#stage?.nudge(this.hinted, 2);
  }

  undo(): void {
    if (this.game.history().length === 0) return;
    this.game.undo();
    this.contents = contentsNow(this.game);
    this.news = tr("Move undone.", "Jugada deshecha.");
    this.putDown();
    this.#jump();
    this.onChange();
  }

  #jump(): void {
    this.#catchUp();
    this.#stage?.show(this.contents);
  }

  async #animate(): Promise<void> {
    this.isStill = false;
    if (await this.#stage?.play(this.game.steps(), (event) => this.#count(event))) this.#catchUp();
    redraw();
  }

  #count(event: match3.Event): void {
    if ("points" in event) this.score += event.points;
    if (event.kind === "swap" || event.kind === "tap") this.movesLeft--;
    if (event.kind === "progress") this.goals = this.goals.with(event.index, event);
    const cheer = cheerFor(event);
    if (cheer) this.#stage?.effects.cheer(cheer);
    if (event.kind === "progress" || "points" in event) redraw();
  }

  #catchUp(): void {
    ({ score: this.score, movesLeft: this.movesLeft, objectiveProgress: this.goals } = this.game);
    this.isStill = true;
  }
}

function cheerFor(event: match3.Event): string | undefined {
  if (event.kind === "reshuffle") return tr("Shuffle!", "¡A barajar!");
  if (event.kind === "finale") return tr("Grand finale!", "¡Gran final!");
  if (event.kind === "combo") return tr("Combo!", "¡Combo!");
  if (event.kind === "extraMoves")
    return tr(`${event.moves} more moves!`, `¡${event.moves} jugadas más!`);
  if (event.kind !== "explosion") return undefined;
  return {
    3: tr("Yum!", "¡Qué rico!"),
    5: tr("Scrumptious!", "¡Riquísimo!"),
    7: tr("Unreal!", "¡De locura!"),
  }[event.wave];
}
