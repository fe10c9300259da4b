// The game in hand, and all that the player can do to it.

import { mastermind, randomSeed } from "juegos";

import { Background } from "../shell/background";
import { confirm } from "../shell/Dialog";
import { tr } from "../shell/language";
import { type Link, linkIn, numberIn, sameLink } from "../shell/link";
import { withNote } from "../shell/note";
import { messageOf } from "../shell/notices";
import { redraw } from "../shell/redraw";
import { Stored } from "../shell/storage";
import type { HintJobs } from "./hint.worker";
import { read, rulesOf, show } from "./variants";

const solver = new Background<HintJobs>("hint.worker.js");

export class Round {
  /** The guess being typed, as on screen. */
  draft = "";
  /** What happened since the last attempt. */
  news?:
    { kind: "thinking" } | { kind: "hint"; code: string } | { kind: "refusal"; message: string };

  constructor(
    public series: mastermind.Series,
    readonly link: Link,
  ) {}

  /** The game of a link, after those of `earlier`, whose score it carries on. */
  static of(link: Link, earlier?: mastermind.Series): Round {
    const [rules, series] = [rulesOf(link), earlier?.clone() ?? new mastermind.Series()];
    series.start(rules, new mastermind.Game(rules, numberIn(link, "seed")).secret);
    return new Round(series, link);
  }

  get game(): mastermind.Game {
    const game = this.series.game();
    if (!game) throw new Error(tr("the series has no game", "la serie no tiene partida"));
    return game;
  }

  get isUnderWay(): boolean {
    return this.series.state === "playing" && this.series.attempts.length > 0;
  }

  type(draft: string): void {
    this.draft = draft;
    if (this.news?.kind === "refusal") this.news = undefined;
    redraw();
  }

  guess(): void {
    solver.cancel();
    try {
      this.series.guess(read(this.game.rules, this.draft));
      [this.draft, this.news] = ["", undefined];
      saved.save(this);
    } catch (error) {
      this.news = { kind: "refusal", message: messageOf(error) };
      redraw();
    }
  }

  async hint(): Promise<void> {
    this.news = { kind: "thinking" };
    redraw();
    try {
      const { code, text } = await solver.run("hint", this.series.toText());
      if (current() !== this) return;
      this.series = mastermind.Series.fromText(text);
      this.draft = show(this.game.rules, code);
      this.news = { kind: "hint", code: this.draft };
      saved.save(this);
    } catch (error) {
      this.news = { kind: "refusal", message: messageOf(error) };
      redraw();
    }
  }

  async giveUp(): Promise<void> {
    const agreed = await confirm(
      tr("Give up?", "¿Se rinde?"),
      tr("You will see my number and keep your points.", "Verá mi número y conservará sus puntos."),
      tr("I give up", "Me rindo"),
    );
    if (!agreed || current() !== this) return;
    solver.cancel();
    this.series.giveUp();
    saved.save(this);
  }
}

const saved = new Stored<Round>({
  name: "mastermind-series",
  title: () => tr("Mastermind game", "Partida de Mente maestra"),
  read(text) {
    const round = new Round(mastermind.Series.fromText(text), linkIn(text));
    round.game.free(); // A series with no game is refused here, and not at every drawing.
    return round;
  },
  write: ({ series, link }) => withNote(series.toText(), link),
});

let first: Round | undefined;

export function current(): Round {
  return saved.value ?? (first ??= Round.of({ digits: "4", seed: `${randomSeed()}` }));
}

/** Starts a game by the rules of a link, with a fresh secret. */
export function start(rules: Link, { keepScore = true } = {}): void {
  begin(Round.of({ ...rules, seed: `${randomSeed()}` }, keepScore ? current().series : undefined));
}

export async function openLink(link: Link): Promise<void> {
  const shared = (): Round => Round.of(link, current().series);
  shared(); // A bad link is refused before anything is asked.
  if (current().isUnderWay) {
    if (sameLink(link, current().link)) return;
    const agreed = await confirm(
      tr("Open the link's game?", "¿Abrir la partida del enlace?"),
      tr(
        "You will leave the one you are playing, but keep your points.",
        "Dejará la que está jugando, pero conservará sus puntos.",
      ),
      tr("Open", "Abrir"),
    );
    if (!agreed) return;
  }
  begin(shared());
}

function begin(round: Round): void {
  solver.cancel();
  saved.save(round);
}
