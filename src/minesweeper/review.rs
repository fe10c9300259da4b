//! A game played again beside the solver, which judges each move by what could be known then.

use serde::Serialize;

use super::solver::{Onlooker, Risks};
use super::{Aid, Click, Game, Move, Rect};
use crate::language::tr;
use crate::{Language, State};

/// What a reveal or a chord was, whatever came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It could not hit a mine.
    Safe,
    /// It could, but so could any other. The least risky guess is not always the best.
    ForcedGuess,
    /// It could, and some cell was certainly safe.
    NeedlessGuess,
    /// It was certain to.
    Blunder,
    /// The position was past the solver's budget.
    Unknown,
}

impl Verdict {
    fn of(risks: Option<Risks>) -> Self {
        match risks {
            None => Self::Unknown,
            Some(Risks { taken: 0.0, .. }) => Self::Safe,
            Some(Risks { taken: 1.0, .. }) => Self::Blunder,
            Some(Risks { least: 0.0, .. }) => Self::NeedlessGuess,
            Some(_) => Self::ForcedGuess,
        }
    }

    /// Whether it is a needless guess or a blunder.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess | Self::Blunder)
    }

    /// In a word or two.
    pub fn describe(self, language: Language) -> &'static str {
        match self {
            Self::Safe => language.pick("safe", "jugada segura"),
            Self::ForcedGuess => language.pick("forced guess", "apuesta forzada"),
            Self::NeedlessGuess => language.pick("needless guess", "apuesta innecesaria"),
            Self::Blunder => language.pick("blunder", "error grave"),
            Self::Unknown => language.pick("unknown", "sin calcular"),
        }
    }
}

/// A reveal or a chord that opened something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in [`Game::moves`]. [`Game::rewound`] to it gives the board that it was made on.
    pub index: u32,
    /// A reveal or a chord.
    pub click: Click,
    /// Its column.
    pub x: u32,
    /// Its row.
    pub y: u32,
    /// The game's clock at that moment.
    pub milliseconds: u64,
    /// The probability that it would hit a mine. `None` if the verdict is unknown.
    pub risk: Option<f64>,
    /// That of the safest hidden cell, flagged or not. `None` likewise.
    pub least_risk: Option<f64>,
    /// What those two make of it.
    pub verdict: Verdict,
}

/// How a game was played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Review {
    /// How it stands.
    pub state: State,
    /// Its playing time.
    pub milliseconds: u64,
    /// The board's 3BV, or 0 until the mines are laid.
    pub bbbv: u32,
    /// The part of it that is cleared.
    pub bbbv_done: u32,
    /// That part over the time, or 0 if no time has passed.
    pub bbbv_per_second: f64,
    /// All the moves, marks and idle clicks included.
    pub clicks: u32,
    /// The 3BV that those clicks cleared, for each. Chords can take it past 1.
    pub efficiency: f64,
    /// The probability of surviving every move whose risk is known, a losing one included.
    pub survival: f64,
    /// In order.
    pub moves: Vec<ReviewedMove>,
}

impl Game {
    /// Judges each reveal and chord. Before the game's end, this counts as looking at the odds.
    ///
    /// Each position gets the solver's [`budget`](Self::budget), and the whole game 20 times that.
    pub fn review(&mut self) -> Review {
        if self.is_started() && !self.state().is_over() {
            self.add_aid(Aid::Odds);
        }
        let mut game = self.rewound(0);
        let left = |game: &Game| self.layout().map_or(0, |mines| mines.bbbv_left(&game.board.open));
        let bbbv = self.layout().map_or(0, |layout| layout.metrics().bbbv);
        let (bbbv_done, cleared) = (bbbv - left(self), left(&game) - left(self));
        game.resume(self.layout().cloned(), game.board.clone());
        let moves = self.judge_moves(game);
        let (milliseconds, clicks) = (self.milliseconds(), self.moves().len() as u32);
        let ratio = |a: u32, b: f64| if b > 0.0 { f64::from(a) / b } else { 0.0 };
        Review {
            state: self.state(),
            milliseconds,
            bbbv,
            bbbv_done,
            bbbv_per_second: ratio(bbbv_done, milliseconds as f64 / 1000.0),
            clicks,
            efficiency: ratio(cleared, clicks.into()),
            survival: moves.iter().flat_map(|made| made.risk).map(|risk| 1.0 - risk).product(),
            moves,
        }
    }

    /// Plays this game's moves on `game`, which is its beginning.
    fn judge_moves(&self, mut game: Game) -> Vec<ReviewedMove> {
        let Some(layout) = self.layout() else { return Vec::new() };
        let (mut onlooker, laying) = (Onlooker::new(&game.position()), self.laying_move());
        let mut moves = Vec::new();
        for (index, made @ Move { click, x, y, milliseconds }) in self.moves().enumerate() {
            let reach = match click {
                Click::Chord => self.rules().bounds().around(x, y),
                _ => Rect::cell(x, y),
            };
            let cells: Vec<_> = reach.cells().filter(|&(x, y)| game.board.can_open(x, y)).collect();
            game.replay(made).expect("it was made once");
            if game.last_opened().next().is_none() {
                continue;
            }
            let spared = (laying == Some(index)).then_some(Risks { taken: 0.0, least: 0.0 });
            let risks = spared.or_else(|| onlooker.weigh(&cells));
            let (risk, least_risk) = risks.map(|risks| (risks.taken, risks.least)).unzip();
            let (index, verdict) = (index as u32, Verdict::of(risks));
            moves.push(ReviewedMove {
                index,
                click,
                x,
                y,
                milliseconds,
                risk,
                least_risk,
                verdict,
            });
            onlooker.see(game.last_opened().map(|(x, y)| (x, y, layout.grid().count_around(x, y))));
        }
        moves
    }
}

impl Review {
    /// The move that lost the game.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        self.moves.last().filter(|_| self.state == State::Lost)
    }

    /// One line: why the game was lost, or how well it was played.
    pub fn describe(&self, language: Language) -> String {
        match self.losing_move() {
            Some(losing) => describe_loss(losing, language),
            None => self.describe_play(language),
        }
    }

    fn describe_play(&self, language: Language) -> String {
        let count = |wanted: fn(Verdict) -> bool| {
            self.moves.iter().filter(|made| wanted(made.verdict)).count() as u64
        };
        let [rate, survival] = [self.bbbv_per_second, self.survival];
        let rate = format!("{rate:.2}").replace('.', language.pick(".", ","));
        let (efficiency, survival) = ((self.efficiency * 100.0).round(), percent(survival));
        let (needless, unknown) = (count(Verdict::is_mistake), count(|v| v == Verdict::Unknown));
        let risks = match needless + count(|verdict| verdict == Verdict::ForcedGuess) {
            0 if unknown > 0 => tr!(language, "risks not all known", "riesgos sin calcular"),
            0 => tr!(language, "no guesses", "sin apuestas"),
            guesses => {
                let guesses =
                    language.counted(guesses, ["guess", "guesses"], ["apuesta", "apuestas"]);
                tr!(
                    language,
                    "{guesses} ({needless} needless), {survival}% chance to survive",
                    "{guesses} ({needless} sin necesidad), {survival} % de sobrevivir",
                )
            }
        };
        tr!(
            language,
            "{rate} 3BV/s, {efficiency}% efficiency, {risks}.",
            "{rate} 3BV/s, eficiencia del {efficiency} %, {risks}.",
        )
    }
}

fn describe_loss(losing: &ReviewedMove, language: Language) -> String {
    let [risk, least] = [losing.risk, losing.least_risk].map(|risk| percent(risk.unwrap_or(0.0)));
    match losing.verdict {
        Verdict::ForcedGuess if least < risk => tr!(
            language,
            "Bad luck: you had to guess, and took a {risk}% risk where the least was {least}%.",
            "Mala suerte: había que adivinar; arriesgó un {risk} % y lo mínimo era un {least} %.",
        ),
        Verdict::ForcedGuess => tr!(
            language,
            "Bad luck: you had to guess, and the risk was {risk}%.",
            "Mala suerte: había que adivinar, y el riesgo era del {risk} %.",
        ),
        Verdict::NeedlessGuess => tr!(
            language,
            "A needless guess: you took a {risk}% risk, and there was a safe cell.",
            "Apuesta innecesaria: arriesgó un {risk} % y había una casilla segura.",
        ),
        Verdict::Blunder => tr!(
            language,
            "A blunder: the numbers showed that there was a mine.",
            "Error grave: los números indicaban que ahí había una mina.",
        ),
        _ => tr!(
            language,
            "The position was too intricate to tell whether you had to guess.",
            "La posición era demasiado complicada para saber si había que adivinar.",
        ),
    }
}

/// A probability as a whole percentage. Only a certainty reads as 0 or 100.
pub fn percent(probability: f64) -> u32 {
    let rounded = (probability * 100.0).round() as u32;
    if probability == 0.0 || probability == 1.0 { rounded } else { rounded.clamp(1, 99) }
}
