//! Serde's complaints, in both languages.

use std::fmt::Display;

use serde::de::{self, Expected, Unexpected};
use serde_json::Value;

use crate::file::worded;
use crate::language::{Message, into_message, tr};
use crate::text::excerpt;
use crate::{Language, Mistake};

/// Why a value does not fit the shape of its definition.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
pub enum Misfit {
    /// A key that is needed is absent.
    Missing,
    /// A key is unknown or repeated, or its value is of another type.
    Shape(Message),
    /// A number is too large for its type, or a word is none of the choices.
    Value(Message),
}
into_message!(Misfit);

impl Misfit {
    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Missing => tr!(language, "a value is needed", "falta el valor"),
            Self::Shape(message) | Self::Value(message) => message.text(language).into(),
        }
    }
}

/// A misfit on its way out of the reader, which adds to its key at each step.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message(Language::English))]
pub(super) struct Failure(pub Mistake<Misfit>);

impl Failure {
    pub fn here(misfit: Misfit) -> Self {
        Self(Mistake::new("", misfit))
    }

    pub fn inside(self, outer: impl ToString) -> Self {
        Self(self.0.inside(outer))
    }
}

pub(super) fn is_not(found: &Value, expected: &Message) -> Message {
    Message::new(|language| {
        let found = match found {
            Value::Array(_) => tr!(language, "a list", "una lista"),
            Value::Object(_) => tr!(language, "a table", "una tabla"),
            Value::String(text) => format!("\"{}\"", excerpt(text)),
            other => other.to_string(),
        };
        let expected = expected.text(language);
        tr!(language, "{found} is not {expected}", "{found} no es {expected}")
    })
}

impl de::Error for Failure {
    /// A [`Message`] shows its Spanish under `{:#}`, which is how it crosses serde.
    fn custom<T: Display>(cause: T) -> Self {
        Self::here(Misfit::Value(worded!("{cause}", "{cause:#}")))
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::here(Misfit::Shape(worded!(
            "the value is of another type",
            "el valor es de otro tipo"
        )))
    }

    fn unknown_variant(word: &str, choices: &'static [&'static str]) -> Self {
        let (word, choices) = (excerpt(word), choices.join(", "));
        Self::custom(worded!(
            "\"{word}\" is not one of {choices}",
            "\"{word}\" no es ninguno de estos valores: {choices}",
        ))
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        let known = known.join(", ");
        Self::here(Misfit::Shape(worded!(
            "there is no such key; use {known}",
            "no existe esa clave; use {known}",
        )))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::here(Misfit::Missing).inside(key)
    }

    fn duplicate_field(key: &'static str) -> Self {
        let cause = worded!("the key is written twice", "la clave está escrita dos veces");
        Self::here(Misfit::Shape(cause)).inside(key)
    }
}
