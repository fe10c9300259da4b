mod best_times;
mod game;
mod layout;
mod rules;
mod solver;
mod statistics;

use juegos::minesweeper::Error;

use crate::common::{Failure, Status, language};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match &error {
            Error::ImpossiblePosition => Status::Contradiction,
            Error::OverBudget(_) | Error::NoGuessBudget(_) => Status::OverBudget,
            Error::Cancelled => Status::Cancelled,
            Error::GameOver => Status::GameOver,
            Error::Name(_) => Status::InvalidText,
            Error::MinesLaid
            | Error::Paused
            | Error::NotWon
            | Error::Aided(_)
            | Error::NothingToUndo => Status::WrongState,
            Error::File(error) => error.kind().into(),
            _ => Status::OutOfRange,
        };
        Self::new(status, &error.message(language()))
    }
}
