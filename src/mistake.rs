//! What is wrong with a definition, and under which key.

use crate::Language;
use crate::language::Message;

/// How many mistakes one refusal tells.
pub(crate) const MAX_MISTAKES: usize = 100;

/// One thing that is wrong with a definition.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake<Cause = Message> {
    /// The way to the wrong value, with items counted from 1, as in `objective.2.color`.
    pub key: String,
    /// What is wrong with it.
    pub cause: Cause,
}

impl<Cause> Mistake<Cause> {
    pub(crate) fn new(key: impl ToString, cause: impl Into<Cause>) -> Self {
        Self { key: key.to_string(), cause: cause.into() }
    }

    /// The same mistake, as the table or list that has it under `outer` sees it.
    pub(crate) fn inside(self, outer: impl ToString) -> Self {
        let dot = if self.key.is_empty() { "" } else { "." };
        Self { key: outer.to_string() + dot + &self.key, ..self }
    }

    pub(crate) fn cast<Other: From<Cause>>(self) -> Mistake<Other> {
        Mistake::new(self.key, self.cause)
    }

    /// The key and then the cause, unless that already begins with it.
    pub(crate) fn message(&self, language: Language) -> String
    where
        Cause: Clone + Into<Message>,
    {
        let (key, cause) = (crate::text::excerpt(&self.key), self.cause.clone().into());
        let cause = cause.text(language);
        let is_named = key.is_empty() || cause.starts_with(&format!("{key} "));
        if is_named { cause.into() } else { format!("{key}: {cause}") }
    }
}

/// What follows `outer` in a key: nothing for `outer` itself, and `None` for a key outside it.
pub(crate) fn below<'a>(key: &'a str, outer: &str) -> Option<&'a str> {
    let rest = key.strip_prefix(outer)?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix('.') }
}

pub(crate) trait Blame<T> {
    /// Puts a failure under a key.
    fn blame(self, key: &str) -> Result<T, Mistake>;
}

impl<T, E: Into<Message>> Blame<T> for Result<T, E> {
    fn blame(self, key: &str) -> Result<T, Mistake> {
        self.map_err(|cause| Mistake::new(key, cause))
    }
}
