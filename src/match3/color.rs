//! The colours of candies.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use super::Error;
use crate::Language;
use crate::file::reading;
use crate::text::{folded, printable};

/// The colour of a candy. As integers they count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each name says it")]
pub enum Color {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    White,
    Chocolate,
}

impl Color {
    /// Every colour, in the order of their numbers.
    pub const ALL: [Self; 8] = {
        use Color::*;
        [Red, Orange, Yellow, Green, Blue, Purple, White, Chocolate]
    };

    /// The letter that stands for it on a written board: one of `ROYGBPWC`.
    pub fn letter(self) -> char {
        b"ROYGBPWC"[self as usize].into()
    }

    /// In any letter case.
    pub(super) fn from_letter(letter: char) -> Result<Self, Error> {
        let color =
            Self::ALL.into_iter().find(|color| color.letter().eq_ignore_ascii_case(&letter));
        color.ok_or(Error::UnknownLetter(letter))
    }

    /// The English name, in lower case.
    pub fn name(self) -> &'static str {
        ["red", "orange", "yellow", "green", "blue", "purple", "white", "chocolate"][self as usize]
    }

    /// Its name in a language, in lower case.
    pub fn describe(self, language: Language) -> &'static str {
        let spanish =
            ["rojo", "naranja", "amarillo", "verde", "azul", "morado", "blanco", "chocolate"];
        language.pick(self.name(), spanish[self as usize])
    }

    /// The colour as a member of a set of colours.
    pub(super) fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// From its English or Spanish name, in any letter case.
impl FromStr for Color {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match folded(name).as_str() {
            "anaranjado" => Ok(Self::Orange),
            "purpura" | "violeta" => Ok(Self::Purple),
            word => (Self::ALL.into_iter())
                .find(|color| word == color.name() || word == color.describe(Language::Spanish))
                .ok_or_else(|| Error::UnknownColor(printable(name, 40))),
        }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        reading::parsed(deserializer)
    }
}
