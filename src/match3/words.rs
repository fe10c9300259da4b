//! The choices that a level makes by writing a word.

use super::Error;
use crate::Language;
use crate::file::reading::is_spelling_of;
use crate::language::{Message, tr};
use crate::text::{excerpt, folded};

/// An enum whose every value has an English name, which files use, and a Spanish one. Either is read,
/// in any letter case.
macro_rules! words {
    ($(#[$about:meta])* $type:ident {
        $($(#[$meaning:meta])* $value:ident = $english:literal $spanish:literal,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(typescript, derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$meaning])* #[serde(rename = $english)] $value,)*
        }

        impl $type {
            /// Every value, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// Its name in files.
            #[must_use]
            pub fn name(self) -> &'static str {
                self.describe($crate::Language::English)
            }

            /// Its name in a language, in lower case.
            #[must_use]
            pub fn describe(self, language: $crate::Language) -> &'static str {
                match self {
                    $(Self::$value => language.pick($english, $spanish),)*
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::match3::Error;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::match3::words::choose(word, Self::ALL, Self::describe)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $crate::file::reading::parsed(source)
            }
        }
    };
}
pub(super) use words;

/// The one of `all` that a word names, in either language.
pub(super) fn choose<T: Copy>(
    word: &str,
    all: &[T],
    describe: fn(T, Language) -> &'static str,
) -> Result<T, Error> {
    let is_named = |&value: &T| {
        let names =
            [Language::English, Language::Spanish].map(|language| describe(value, language));
        names.iter().any(|name| is_spelling_of(&folded(word), &folded(name)))
    };
    all.iter().copied().find(is_named).ok_or_else(|| {
        Error::Unsound(Message::new(|language| {
            let known = Vec::from_iter(all.iter().map(|&value| describe(value, language)));
            let (word, known) = (excerpt(word), known.join(", "));
            tr!(
                language,
                "\"{word}\" is not one of: {known}",
                "\"{word}\" no es ninguno de: {known}"
            )
        }))
    })
}

words! {
    /// A rule that a level switches on.
    Rule {
        /// Four pieces of one colour in a 2x2 are a line, and make a flyer.
        Squares = "squares" "cuadros",
        /// A special alone is a move, and so is any swap of one.
        Tap = "tap" "toque",
        /// After a win each move left stripes a candy, and every special fires.
        Finale = "finale" "final",
        /// The level is won or lost only after its last move.
        PlayOn = "play-on" "seguir",
    }
}
