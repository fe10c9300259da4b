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

/** Stands in a draft for a slot with no digit. */
export const GAP = "_";
const MOST_REMEMBERED = 1000;

const solver = new Background<HintJobs>("hint.worker.js");

export class Round {
  /** The guess being typed, as on screen. */
  draft = "";
  /** The slot that the next digit goes in. */
  cursor = 0;
  /** The hint for this attempt, as on screen. */
  hinted?: string;
  /** The seeds of the secrets that have paid into this score. */
  paid: string[] = [];
  /** What happened since the last attempt. */
  news?: { kind: "thinking" } | { kind: "refusal"; message: string };

  constructor(
    public series: mastermind.Series,
    readonly link: Link,
  ) {}

  /** The game of a link, after those of `earlier`, whose score it carries on. */
  static of(link: Link, earlier?: Round): Round {
    const [rules, series] = [rulesOf(link), earlier?.series.clone() ?? new mastermind.Series()];
    series.start(rules, new mastermind.Game(rules, numberIn(link, "seed")).secret);
    return Object.assign(new Round(series, link), { paid: earlier?.known ?? [] });
  }

  /** The seeds of the secrets that the player knows something of. */
  get known(): string[] {
    const isKnown = this.isUnderWay || this.series.state !== "playing";
    const own = isKnown && this.link.seed ? [`${BigInt(this.link.seed)}`] : [];
    return [...this.paid, ...own].slice(-MOST_REMEMBERED);
  }

  get game(): mastermind.Game {
    const game = this.series.game();
    if (!game) throw new Error(tr("the series has no game", "la serie no tiene partida"));
    return game;
  }

  /** Whether its pegs are called bulls and cows. */
  get isCattle(): boolean {
    return this.link.rules === "bulls-and-cows";
  }

  get isUnderWay(): boolean {
    return this.series.state === "playing" && this.series.attempts.length > 0;
  }

  save(): void {
    saved.save(this);
  }

  type(draft: string, cursor: number): void {
    const { digits } = this.game.rules;
    this.draft = draft.slice(0, digits).replace(/_+$/, "");
    this.cursor = Math.max(0, Math.min(cursor, digits));
    if (this.news?.kind === "refusal") this.news = undefined;
    redraw();
  }

  guess(): void {
    solver.cancel();
    try {
      const { rules } = this.game;
      if (this.draft.padEnd(rules.digits, GAP).includes(GAP))
        throw new Error(tr("put a digit in every slot", "ponga un dígito en cada hueco"));
      this.series.guess(read(rules, this.draft));
      [this.draft, this.cursor, this.hinted, this.news] = ["", 0, undefined, undefined];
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
      [this.hinted, this.news] = [show(this.game.rules, code), undefined];
      this.type(this.hinted, Infinity);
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
    const { hinted, paid, ...link } = linkIn(text);
    const round = new Round(mastermind.Series.fromText(text), link);
    [round.hinted, round.paid] = [hinted, paid?.split(" ") ?? []];
    round.type(hinted ?? "", hinted?.length ?? 0); // This also refuses a series with no game.
    return round;
  },
  write: ({ series, link, hinted, paid }) =>
    withNote(series.toText(), { ...link, hinted, paid: paid.join(" ") || undefined }),
});

let first: Round | undefined;

export function current(): Round {
  return saved.value ?? (first ??= Round.of({ digits: "4", seed: `${randomSeed()}` }));
}

/** Starts a game by the rules of a link, with a fresh secret. */
export function start(rules: Link, { keepScore = true } = {}): void {
  begin(Round.of({ ...rules, seed: `${randomSeed()}` }, keepScore ? current() : undefined));
}

export async function openLink(link: Link): Promise<void> {
  const shared = Round.of(link); // A bad link is refused before anything is asked.
  const { isUnderWay, known } = current();
  if (sameLink(link, current().link)) return;
  const isKnown = known.includes(`${numberIn(link, "seed")}`);
  const cost = isKnown
    ? tr(
        "You have played this number already, so your score would start from zero.",
        "Ya jugó este número, así que su marcador empezaría de cero.",
      )
    : tr(
        "You will leave the one you are playing, but keep your points.",
        "Dejará la que está jugando, pero conservará sus puntos.",
      );
  const title = tr("Open the link's game?", "¿Abrir la partida del enlace?");
  if ((isKnown || isUnderWay) && !(await confirm(title, cost, tr("Open", "Abrir")))) return;
  begin(isKnown ? shared : Round.of(link, current()));
}

function begin(round: Round): void {
  solver.cancel();
  saved.save(round);
}
