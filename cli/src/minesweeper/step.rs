//! One move of a review, as both modes show it.

use juegos::minesweeper::{Click, Game, Odds, Review, ReviewedMove, percent};

use super::moves::seconds;
use crate::language::{language, tr};

pub fn describe(made: &ReviewedMove) -> String {
    let (x, y, verdict) = (made.x + 1, made.y + 1, made.verdict.describe(language()));
    let click = match made.click {
        Click::Chord => tr!("Chord at {x} {y}", "Alrededor de {x} {y}"),
        _ => tr!("Open {x} {y}", "Abrir {x} {y}"),
    };
    let risks = made.risk.zip(made.least_risk).filter(|&(risk, _)| risk > 0.0);
    let risks = risks.map(|(risk, least)| (percent(risk), percent(least))).map(|(risk, least)| {
        tr!(", {risk}% risk (least {least}%)", ", riesgo del {risk} % (mínimo: {least} %)")
    });
    format!("{click}, {}: {verdict}{}", seconds(made.milliseconds), risks.unwrap_or_default())
}

/// The board on which one of the moves was made.
pub struct Step {
    /// Among the review's moves.
    pub number: usize,
    pub made: ReviewedMove,
    pub game: Game,
    pub odds: Option<Odds>,
    pub caption: String,
}

impl Step {
    /// The last one for any number past the end. `None` if there are no moves.
    pub fn new(game: &Game, review: &Review, number: usize) -> Option<Self> {
        let total = review.moves.len();
        let number = number.min(total.checked_sub(1)?);
        let (made, shown) = (review.moves[number], number + 1);
        let mut game = game.rewound(made.index as usize);
        let caption = format!("{shown}/{total}. {}.", describe(&made));
        Some(Self { number, made, odds: game.odds().ok(), game, caption })
    }

    /// The number of the next mistake, going round.
    pub fn next_mistake(&self, review: &Review) -> Result<usize, String> {
        let mut numbers = (self.number + 1..review.moves.len()).chain(0..=self.number);
        let found = numbers.find(|&number| review.moves[number].verdict.is_mistake());
        found.ok_or_else(|| tr!("There were no mistakes.", "No hubo errores."))
    }
}

pub fn too_early() -> String {
    tr!("The review comes when the game ends.", "El repaso llega al terminar la partida.")
}

pub fn no_moves() -> String {
    tr!("This game has no moves to review.", "Esta partida no tiene jugadas que repasar.")
}
