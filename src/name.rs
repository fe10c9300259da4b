//! Names of worlds, levels and players.

use crate::Language;
use crate::language::{into_message, tr};
use crate::text::is_control;

const MAX_CHARS: usize = 100;

/// Why a name was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
pub enum NameError {
    /// Nothing is left after trimming.
    Empty,
    /// It has this many characters.
    TooLong(usize),
    /// It holds this control character.
    Control(char),
}
into_message!(NameError);

impl NameError {
    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        match *self {
            Self::Empty => tr!(
                language,
                "the name is empty; it needs 1 to {MAX_CHARS} characters",
                "el nombre está vacío; necesita de 1 a {MAX_CHARS} caracteres",
            ),
            Self::TooLong(count) => tr!(
                language,
                "the name has {count} characters; the most allowed is {MAX_CHARS}",
                "el nombre tiene {count} caracteres; el máximo es {MAX_CHARS}",
            ),
            Self::Control(control) => {
                let code = u32::from(control);
                tr!(
                    language,
                    "the name holds the control character U+{code:04X}",
                    "el nombre contiene el carácter de control U+{code:04X}",
                )
            }
        }
    }
}

/// The name without the spaces around it, if it is valid.
pub(crate) fn validated(name: &str) -> Result<String, NameError> {
    let name = name.trim();
    match name.chars().count() {
        0 => Err(NameError::Empty),
        count if count > MAX_CHARS => Err(NameError::TooLong(count)),
        _ => match name.chars().find(|&c| is_control(c)) {
            Some(control) => Err(NameError::Control(control)),
            None => Ok(name.to_owned()),
        },
    }
}
