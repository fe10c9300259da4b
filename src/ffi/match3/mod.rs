mod actions;
mod analysis;
mod campaign;
mod color;
mod edits;
mod events;
mod files;
mod game;
mod goals;
mod handles;
mod json;
mod level;
mod level_design;
mod level_extras;
mod objective;
mod obstacles;
mod piece;
mod sheets;
mod steps;
mod store;
mod tuning;
mod warnings;
mod world;

pub(super) use self::handles::JuegosLevel;
pub(super) use self::store::store;
use super::common::{Failure, JuegosStatus::*, language};
use crate::Misfit;
use crate::match3::Error;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let message = error.message(language());
        let status = match error.first() {
            Error::Name(_) | Error::NulInField | Error::RepeatedField(_) => JUEGOS_INVALID_TEXT,
            Error::UnknownColor(_)
            | Error::UnknownLetter(_)
            | Error::RaggedBoard { .. }
            | Error::BoardHasLine { .. }
            | Error::StrayMark { .. }
            | Error::UnknownGround { .. }
            | Error::RaggedTerrain { .. }
            | Error::DeadTerrain
            | Error::Unsound(_)
            | Error::MissingPiece { .. }
            | Error::MisplacedPiece { .. }
            | Error::UnknownKind(_)
            | Error::RepeatedId(_)
            | Error::Invalid(_)
            | Error::KeyNotTaken { .. }
            | Error::Misfit(Misfit::Missing | Misfit::Shape(_))
            | Error::DeadBoard => JUEGOS_BAD_FORMAT,
            Error::NotAdjacent(_)
            | Error::NoLine(_)
            | Error::NoPiece { .. }
            | Error::Covered { .. }
            | Error::NoSpecial { .. }
            | Error::NoRoom { .. } => JUEGOS_ILLEGAL_MOVE,
            Error::GameOver => JUEGOS_GAME_OVER,
            Error::NothingToUndo
            | Error::NothingToRedo
            | Error::Locked(_)
            | Error::OtherLevel(_) => JUEGOS_WRONG_STATE,
            Error::Cancelled => JUEGOS_CANCELLED,
            Error::OutOfRange { .. }
            | Error::ProbablyNegative { .. }
            | Error::Misfit(Misfit::Value(_))
            | Error::TerrainSize { .. }
            | Error::NoObstacle(_)
            | Error::NoSuchObstacle { .. }
            | Error::ForeignColor(_)
            | Error::StarOrder { .. }
            | Error::UnknownWorld { .. }
            | Error::NothingToPlay
            | Error::WinRate(_)
            | Error::PlayTests(_)
            | Error::BoardSize { .. }
            | Error::OffBoard { .. }
            | Error::TooManyColors { .. }
            | Error::NoSuchLevel { .. }
            | Error::NoSuchObjective { .. } => JUEGOS_OUT_OF_RANGE,
            Error::File(ref error) => error.kind().into(),
        };
        Self::new(status, message)
    }
}
