mod code_set;
mod game;
mod rules;
mod scoring;
mod series;
mod solver;
mod strategy;

pub(super) use self::rules::JuegosMastermindRules;
use super::common::{Failure, JuegosStatus::*, language};
use crate::mastermind::Error;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::TooManyCodes { .. }
            | Error::TooManyRemain { .. }
            | Error::Undecided
            | Error::Uncounted => JUEGOS_OVER_BUDGET,
            Error::NoStrategy { proven: false, .. } => JUEGOS_OVER_BUDGET,
            Error::NoStrategy { proven: true, .. } => JUEGOS_CONTRADICTION,
            Error::Contradiction => JUEGOS_CONTRADICTION,
            Error::Cancelled => JUEGOS_CANCELLED,
            Error::Digits(_)
            | Error::NoSuchClue { .. }
            | Error::Symbols(_)
            | Error::TooFewSymbols { .. }
            | Error::NoAttempts
            | Error::NotADigit(_)
            | Error::NotFeedback(_)
            | Error::UnknownName { .. }
            | Error::LeadingZero
            | Error::Symbol { .. }
            | Error::Repeated(_)
            | Error::Length { .. }
            | Error::AttemptZero
            | Error::Feedback { .. } => JUEGOS_OUT_OF_RANGE,
            Error::GameOver => JUEGOS_GAME_OVER,
            Error::ShortBuffer { .. } => JUEGOS_SHORT_BUFFER,
            Error::File(ref error) => error.kind().into(),
        };
        Self::new(status, error.message(language()))
    }
}

/// A bad code is the programmer's mistake in most calls, but the player's in a guess.
fn refused_guess(error: Error) -> Failure {
    match error {
        Error::GameOver => error.into(),
        _ => Failure::new(JUEGOS_ILLEGAL_MOVE, error.message(language())),
    }
}
