mod analysis;
mod campaign;
mod events;
mod game;
mod level;
mod pieces;
mod world;

use juegos::match3::Error;
use juegos::{Misfit, Mistake};
use wasm_bindgen::JsValue;

use crate::common::{Failure, Status, ToJs, language, list, object};

impl ToJs for Mistake<Error> {
    fn to_js(&self) -> JsValue {
        object! { key: self.key, cause: self.cause.message(language()) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        use Error::*;
        let message = error.message(language());
        let mistakes = list(if let Invalid(mistakes) = &error { &mistakes[..] } else { &[] });
        let status = match error.first() {
            Misfit(self::Misfit::Missing | self::Misfit::Shape(_)) | KeyNotTaken { .. } => {
                Status::WrongType
            }
            Name(_) | NulInField | RepeatedField(_) => Status::InvalidText,
            UnknownLetter(_) | RaggedBoard { .. } | BoardHasLine { .. } | StrayMark { .. } => {
                Status::BadFormat
            }
            UnknownGround { .. } | RaggedTerrain { .. } | DeadTerrain | DeadBoard => {
                Status::BadFormat
            }
            MissingPiece { .. } | MisplacedPiece { .. } | RepeatedId(_) | Unsound(_) => {
                Status::BadFormat
            }
            NotAdjacent(_) | NoLine(_) | NoPiece { .. } => Status::IllegalMove,
            Covered { .. } | NoSpecial { .. } | NoRoom { .. } => Status::IllegalMove,
            GameOver => Status::GameOver,
            NothingToUndo | NothingToRedo | Locked(_) | OtherLevel(_) => Status::WrongState,
            Cancelled => Status::Cancelled,
            File(error) => error.kind().into(),
            _ => Status::OutOfRange,
        };
        Self::with_mistakes(status, &message, mistakes)
    }
}
