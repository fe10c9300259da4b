//! What one cell of a sheet holds.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell of a sheet, with the type that its spreadsheet gave it.
///
/// In JSON it is `null`, `"text"`, `12.375`, `true`, `{"date": "2024-03-01"}`, `{"error": "#REF!"}`
/// or `{"formula": "=A1"}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cell {
    /// `2024-03-01`, `2024-03-01 14:30:00` or `14:30:00`.
    Date(String),
    /// An error value, such as `#REF!`.
    Error(String),
    /// A formula, from its `=`, that has no saved value.
    Formula(String),
    /// True or false.
    #[serde(untagged)]
    Bool(bool),
    /// A number, which is taken as it is.
    #[serde(untagged)]
    Number(f64),
    /// Text, which may spell a number as people do. An empty cell has none.
    #[serde(untagged, deserialize_with = "text_or_null")]
    Text(String),
}

fn text_or_null<'de, D: serde::Deserializer<'de>>(cell: D) -> Result<String, D::Error> {
    Option::deserialize(cell).map(Option::unwrap_or_default)
}

impl Cell {
    /// Whether it has nothing but spaces, or is the NaN that data frames have for nothing.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Text(text) => text.trim().is_empty(),
            Self::Number(number) => number.is_nan(),
            _ => false,
        }
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.trim()) } else { None }
    }
}

/// To the 15 digits that a spreadsheet shows, so that 1.1 times 1000 is whole.
pub(super) fn shown(number: f64) -> f64 {
    if number.fract() == 0.0 { number } else { format!("{number:.14e}").parse().unwrap_or(number) }
}

impl Default for Cell {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Date(text) | Self::Error(text) | Self::Formula(text) => {
                f.pad(text)
            }
            Self::Number(number) => shown(*number).fmt(f),
            Self::Bool(truth) => f.pad(if *truth { "TRUE" } else { "FALSE" }),
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Cell {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}
