use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Language;

/// Help that keeps a win out of the best times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Aid {
    /// The player asked for a hint.
    Hint,
    /// The player looked at the odds.
    Odds,
    /// A move was undone.
    Undo,
    /// The game was restarted on the same mines.
    Restart,
    /// The layout was given.
    Layout,
    /// The player chose the seed.
    Seed,
    /// The player asked whether a guess was needed.
    MustGuess,
}

impl Aid {
    /// Every kind of help.
    pub const ALL: [Self; 7] = [
        Self::Hint,
        Self::Odds,
        Self::Undo,
        Self::Restart,
        Self::Layout,
        Self::Seed,
        Self::MustGuess,
    ];

    /// What the player used, such as "a hint".
    pub fn describe(self, language: Language) -> &'static str {
        match self {
            Self::Hint => language.pick("a hint", "una pista"),
            Self::Odds => language.pick("the odds", "el cálculo de probabilidades"),
            Self::Undo => language.pick("an undo", "deshacer"),
            Self::Restart => language.pick("a restart", "reiniciar"),
            Self::Layout => language.pick("a given layout", "un tablero dado"),
            Self::Seed => language.pick("a chosen seed", "una semilla elegida"),
            Self::MustGuess => language.pick("\"Must I guess?\"", "«¿Hay que adivinar?»"),
        }
    }
}

impl fmt::Display for Aid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.describe(Language::English))
    }
}
