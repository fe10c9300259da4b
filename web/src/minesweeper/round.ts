// The game in hand, and all that the player can do to it.

import { JuegosError, minesweeper, randomSeed } from "juegos";

import { Background } from "../shell/background";
import { confirm } from "../shell/Dialog";
import { language, tr } from "../shell/language";
import { type Link, linkIn, numberIn, sameLink } from "../shell/link";
import { withNote } from "../shell/note";
import { attempt, messageOf, notify } from "../shell/notices";
import { redraw } from "../shell/redraw";
import { Stored } from "../shell/storage";
import { linkOf, rulesOf } from "./boards";
import type { SolverJobs } from "./solver.worker";
import { count } from "./statistics";
import { record } from "./times";

export type Move = "reveal" | "chord" | "toggleFlag" | "toggleQuestion";

export interface Point {
  x: number;
  y: number;
}

// One each, so that the odds and a hint do not abandon each other.
const solver = new Background<SolverJobs>("solver.worker.js");
const oddsSolver = new Background<SolverJobs>("solver.worker.js");

export class Round {
  /** What `solver` is working on. */
  awaited?: "mines" | "hint";
  hint?: minesweeper.Hint;
  mustGuess?: boolean;
  showsOdds = false;
  /** After a move the last ones stay, so that the shading does not blink, until the new ones come. */
  odds?: Float64Array;
  awaitsOdds = false;
  /** The last move that opened cells. */
  opening?: Point & { cells: Uint32Array };
  /** What a click does to a hidden cell. */
  tool: Move = "reveal";
  /** The moves that can be taken back: those after the first cell opened. */
  undoable = 0;
  /** While the player steps through the finished game: which move, and the board that it met. */
  step?: { number: number; before: Round };
  /** For such a board, which is only looked at. */
  #isPast = false;
  #reviewed?: { language: string; review: minesweeper.Review };

  constructor(
    public game: minesweeper.Game,
    /** It gains `x` and `y` when the mines are laid, since they avoid the first cell opened. */
    public link: Link,
  ) {}

  static of(link: Link): Round {
    return new Round(new minesweeper.Game(rulesOf(link), numberIn(link, "seed")), link);
  }

  get isUnderWay(): boolean {
    return this.game.isStarted && this.game.state === "playing";
  }

  get firstCell(): Point | undefined {
    const { link } = this;
    return "x" in link
      ? { x: Number(numberIn(link, "x")), y: Number(numberIn(link, "y")) }
      : undefined;
  }

  get canUndo(): boolean {
    return (
      this.undoable > 0 &&
      this.game.state !== "won" &&
      !this.step &&
      !this.game.isPaused &&
      this.awaited !== "mines"
    );
  }

  get takesMoves(): boolean {
    const { state, isPaused } = this.game;
    return state === "playing" && !isPaused && this.awaited !== "mines" && !this.#isPast;
  }

  /** Once the game is over. */
  get review(): minesweeper.Review | undefined {
    if (this.game.state === "playing") return undefined;
    if (this.#reviewed?.language !== language())
      this.#reviewed = { language: language(), review: this.game.review() };
    return this.#reviewed.review;
  }

  /** Shows the board before one of the review's moves, with its odds; without a number, the end. */
  async stepTo(number?: number): Promise<void> {
    const made = number === undefined ? undefined : this.review?.moves[number];
    oddsSolver.cancel();
    this.step?.before.game.free();
    this.step = undefined;
    redraw();
    if (!made || number === undefined) return;
    const before = new Round(this.game.rewound(made.index), this.link);
    [before.#isPast, before.hint] = [true, { ...made, risk: made.risk ?? 0 }];
    this.step = { number, before };
    if (made.risk !== null)
      before.odds = await this.#answer(oddsSolver.run("odds", before.game.toText()));
  }

  save(): void {
    saved.save(this);
  }

  async play(move: Move, cell: Point): Promise<void> {
    if (!this.takesMoves) return;
    const { game } = this;
    const { isStarted } = game;
    if (move === "toggleFlag" || move === "toggleQuestion") {
      const before = game.cell(cell.x, cell.y);
      game[move](cell.x, cell.y);
      if (game.cell(cell.x, cell.y) !== before) this.undoable++;
      return this.save();
    }
    // Once the mines are laid, the start rule holds only at the cell that they were laid around.
    const isLaid = isStarted || game.layout() !== null;
    const { x, y } = isLaid && !isStarted ? (this.firstCell ?? cell) : cell;
    const laysMines = move === "reveal" && !isLaid && game.cell(x, y) !== minesweeper.Cell.flag;
    if (laysMines && game.rules.start === "noGuess") {
      const text = await this.#await("mines", solver.run("begin", game.toText(), x, y));
      if (text === undefined) return;
      this.game = minesweeper.Game.fromText(text);
    } else if (game[move](x, y).changed.width === 0) {
      return;
    }
    if (laysMines) this.link = { ...this.link, x: `${x}`, y: `${y}` };
    this.undoable = isStarted ? this.undoable + 1 : 0;
    if (this.game.state !== "playing") attempt(() => count(this.game));
    if (this.game.state === "won" && !this.game.aid) attempt(() => record(this.game));
    this.#changed({ x, y, cells: this.game.lastOpened() });
  }

  undo(): void {
    if (!this.canUndo) return;
    this.game.undo();
    this.undoable--;
    this.#changed();
  }

  async restart(): Promise<void> {
    if (!(await mayLeave(tr("Restart", "Reiniciar"))) || current() !== this) return;
    this.game.restart();
    this.undoable = 0;
    this.#changed();
    if (this.firstCell) await this.play("reveal", this.firstCell);
  }

  pause(paused: boolean): void {
    if (!this.isUnderWay || this.game.isPaused === paused) return;
    this.game.isPaused = paused;
    saved.save(this);
  }

  async askHint(): Promise<void> {
    if (!this.takesMoves) return;
    this.hint = await this.#await("hint", solver.run("hint", this.game.toText()));
    if (this.hint) this.#aided("hint");
  }

  async askMustGuess(): Promise<void> {
    if (!this.takesMoves) return;
    this.hint = undefined;
    this.mustGuess = await this.#await("hint", solver.run("mustGuess", this.game.toText()));
    if (this.mustGuess !== undefined) this.#aided("mustGuess");
  }

  toggleOdds(): void {
    if (!this.takesMoves) return;
    this.showsOdds = !this.showsOdds;
    void this.#updateOdds();
    redraw();
  }

  async #updateOdds(): Promise<void> {
    oddsSolver.cancel();
    this.awaitsOdds = this.showsOdds && this.game.state === "playing";
    this.odds = this.awaitsOdds
      ? await this.#answer(oddsSolver.run("odds", this.game.toText()))
      : undefined;
    this.awaitsOdds = false;
    if (this.odds) this.#aided("odds");
    else this.showsOdds = false;
  }

  /** The solver worked on a copy, so the game itself has not noted the help. */
  #aided(aid: minesweeper.Aid): void {
    if (this.game.aid) return;
    this.game.addAid(aid);
    saved.save(this);
  }

  /** After any change to the open cells, which outdates the solver's answers. */
  #changed(opening?: Round["opening"]): void {
    solver.cancel();
    [this.opening, this.hint, this.awaited] = [opening, undefined, undefined];
    this.mustGuess = this.step = this.#reviewed = undefined;
    void this.#updateOdds();
    saved.save(this);
  }

  async #await<T>(what: Round["awaited"], job: Promise<T>): Promise<T | undefined> {
    this.awaited = what;
    redraw();
    const answer = await this.#answer(job);
    this.awaited = undefined;
    return answer;
  }

  /** Nothing if the job failed, which the player is told, or another game has begun meanwhile. */
  async #answer<T>(job: Promise<T>): Promise<T | undefined> {
    const advice =
      this.awaited === "mines" ? tr(" Try fewer mines.", " Pruebe con menos minas.") : "";
    const answer = await job.catch((error) => {
      notify(messageOf(error) + (error instanceof JuegosError ? advice : ""));
      return undefined;
    });
    // The caller's own changes come a few turns later.
    setTimeout(redraw);
    return current() === this ? answer : undefined;
  }
}

function countUndoable(game: minesweeper.Game): number {
  const copy = game.clone();
  let count = 0;
  copy.isPaused = false;
  try {
    for (copy.undo(); copy.isStarted; copy.undo()) count++;
  } catch {
    // The rest were made before games kept their moves.
  }
  copy.free();
  return count;
}

const saved = new Stored<Round>({
  name: "minesweeper-game",
  title: () => tr("Minesweeper game", "Partida de Buscaminas"),
  read: (text) => {
    const round = new Round(minesweeper.Game.fromText(text), linkIn(text));
    round.undoable = countUndoable(round.game);
    return round;
  },
  write: ({ game, link }) => withNote(game.toText(), link),
});

let first: Round | undefined;

export function current(): Round {
  return saved.value ?? (first ??= fresh(minesweeper.Rules.preset("small", "easy", "opening")));
}

function fresh(rules: minesweeper.Rules): Round {
  return Round.of(linkOf(rules, randomSeed()));
}

export function start(rules: minesweeper.Rules): void {
  begin(fresh(rules));
}

/** Another board like this one. */
export async function startAgain(): Promise<void> {
  if (await mayLeave(tr("Another board", "Otro tablero"))) start(current().game.rules);
}

export async function openLink(link: Link): Promise<void> {
  const round = Round.of(link);
  const cell = round.firstCell;
  if (cell) round.game.cell(cell.x, cell.y); // One off the board is refused before anything is asked.
  if (current().isUnderWay && sameLink(link, current().link)) return;
  if (!(await mayLeave(tr("Open the link", "Abrir el enlace")))) return;
  round.game.addAid("seed");
  begin(round);
  if (cell) await round.play("reveal", cell);
}

function begin(round: Round): void {
  solver.cancel();
  oddsSolver.cancel();
  saved.save(round);
}

async function mayLeave(action: string): Promise<boolean> {
  return (
    !current().isUnderWay ||
    confirm(
      tr("Leave this game?", "¿Dejar esta partida?"),
      tr("What you have cleared so far will be lost.", "Se perderá lo que lleva despejado."),
      action,
    )
  );
}
