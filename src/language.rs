//! English and Spanish. Each text is worded once per language, side by side in a [`tr!`], which does
//! not compile with one of them missing.

use std::fmt;

/// The language of a message or a description. `Display` is always English.
///
/// ```
/// use juegos::Language;
/// use juegos::match3::Level;
///
/// let error = Level::new("Bombón", 77, 7, 1500, 12).unwrap_err();
/// assert_eq!(error.message(Language::Spanish), "el número de filas es 77, pero debe ser de 3 a 32");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Spanish.
    Spanish,
}

impl Language {
    pub(crate) fn pick<T>(self, english: T, spanish: T) -> T {
        match self {
            Self::English => english,
            Self::Spanish => spanish,
        }
    }

    /// A number and the noun that agrees with it. Each language gives its singular and its plural.
    pub(crate) fn counted(self, number: u64, english: [&str; 2], spanish: [&str; 2]) -> String {
        format!("{number} {}", self.pick(english, spanish)[usize::from(number != 1)])
    }
}

/// Formats the English text or the Spanish one. Both take their values from the scope.
macro_rules! tr {
    ($language:expr, $english:literal, $spanish:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Spanish => format!($spanish),
        }
    };
}
pub(crate) use tr;

/// What more than one game has to say.
impl Language {
    pub(crate) fn game_over(self) -> String {
        tr!(self, "the game is over", "la partida terminó")
    }

    pub(crate) fn nothing_to_undo(self) -> String {
        tr!(self, "there is no move to undo", "no hay ninguna jugada que deshacer")
    }

    pub(crate) fn cancelled(self) -> String {
        tr!(self, "the work was cancelled", "el trabajo se canceló")
    }

    pub(crate) fn unknown_name(self, name: &str, known: &[&str]) -> String {
        let known = known.join(", ");
        tr!(
            self,
            "\"{name}\" is not one of {known}",
            "\"{name}\" no es ninguno de estos valores: {known}"
        )
    }

    pub(crate) fn short_buffer(self, capacity: usize, needed: usize) -> String {
        tr!(
            self,
            "the buffer's capacity is {capacity}, but the result needs {needed}",
            "la capacidad del búfer es {capacity}, pero el resultado necesita {needed}",
        )
    }
}

/// A text in both languages, for when the one wanted is not yet known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message([String; 2]);

impl Message {
    #[cold]
    pub(crate) fn new(word: impl Fn(Language) -> String) -> Self {
        // Not `map`, whose machinery would be compiled anew for each of hundreds of messages.
        Self([word(Language::English), word(Language::Spanish)])
    }

    /// The text in one of them.
    pub fn text(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}

/// English, or Spanish under `{:#}`.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text(if f.alternate() { Language::Spanish } else { Language::English }))
    }
}

/// Lets an error that has `message(language)` be the cause of a mistake in a file.
macro_rules! into_message {
    ($error:ty) => {
        impl From<$error> for $crate::language::Message {
            fn from(error: $error) -> Self {
                Self::new(|language| error.message(language))
            }
        }
    };
}
pub(crate) use into_message;
