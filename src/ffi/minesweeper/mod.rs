mod best_times;
mod game;
mod layout;
mod review;
mod rules;
mod solver;
mod statistics;
mod view;

pub(super) use self::rules::rules;
use super::common::{Failure, JuegosStatus::*, language};
use crate::minesweeper::Error;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::ImpossiblePosition => JUEGOS_CONTRADICTION,
            Error::OverBudget(_) | Error::NoGuessBudget(_) => JUEGOS_OVER_BUDGET,
            Error::Cancelled => JUEGOS_CANCELLED,
            Error::Size { .. }
            | Error::UnknownCell(_)
            | Error::UnknownName { .. }
            | Error::NoGames
            | Error::Date(_)
            | Error::Bbbv { .. }
            | Error::TooLargeForMbf { .. }
            | Error::TooManyMines { .. }
            | Error::CellCount { .. }
            | Error::OffBoard { .. }
            | Error::RectOffBoard { .. } => JUEGOS_OUT_OF_RANGE,
            Error::ShortBuffer { .. } => JUEGOS_SHORT_BUFFER,
            Error::GameOver => JUEGOS_GAME_OVER,
            Error::Name(_) => JUEGOS_INVALID_TEXT,
            Error::MinesLaid
            | Error::Paused
            | Error::NotWon
            | Error::Aided(_)
            | Error::NothingToUndo => JUEGOS_WRONG_STATE,
            Error::File(ref error) => error.kind().into(),
        };
        Self::new(status, error.message(language()))
    }
}
