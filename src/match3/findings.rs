//! The mistakes of a definition, gathered so that one run tells them all.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Error;
use crate::file::reading;
use crate::mistake::{MAX_MISTAKES, below};
use crate::{Misfit, Mistake};

#[derive(Default)]
pub(super) struct Findings(Vec<Mistake<Error>>);

impl Findings {
    /// What `check` makes, unless it finds anything. It gives `None` only when it has.
    pub fn gather<T>(check: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, Error> {
        let mut found = Self::default();
        check(&mut found).filter(|_| found.0.is_empty()).ok_or(Error::Invalid(found.0))
    }

    /// A definition, with stand-ins for the values that could not be read.
    pub fn read<T: DeserializeOwned>(&mut self, tree: &Value) -> Option<T> {
        let (definition, mistakes) = reading::read_around(tree);
        self.0.extend(mistakes.into_iter().map(Mistake::cast));
        definition
    }

    pub fn add(&mut self, key: &str, cause: impl Into<Error>) {
        self.extend(vec![Mistake::new(key, cause)]);
    }

    /// From C a negative number arrives as a huge one, so those are refused unless a file has them.
    pub fn add_huge(&mut self, key: &str, amount: u32) {
        let name = key.rsplit('.').next().unwrap_or(key).into();
        self.add(key, Error::ProbablyNegative { key: name, amount });
    }

    pub fn note<T>(&mut self, key: &str, result: Result<T, impl Into<Error>>) -> Option<T> {
        result.map_err(|cause| self.add(key, cause)).ok()
    }

    /// Checks what is under a key.
    pub fn inside<T>(&mut self, key: impl Display, check: impl FnOnce(&mut Self) -> T) -> T {
        let mut inner = Self::default();
        let checked = check(&mut inner);
        self.extend(inner.0.into_iter().map(|mistake| mistake.inside(&key)).collect());
        checked
    }

    /// Whether there are more than will be told, so that checking may stop.
    pub fn is_full(&self) -> bool {
        self.0.len() > MAX_MISTAKES
    }

    fn extend(&mut self, mut mistakes: Vec<Mistake<Error>>) {
        mistakes.retain(|new| !self.0.iter().any(|told| follows_from(new, told)));
        self.0.extend(mistakes);
        self.0.truncate(MAX_MISTAKES + 1);
    }
}

/// Whether a mistake may be only the echo of a value that could not be read: a fault of its
/// stand-in, or the lack of a key beside it, such as the one that it misspells.
fn follows_from(new: &Mistake<Error>, told: &Mistake<Error>) -> bool {
    let table = |key: &str| key.rsplit_once('.').map(|(table, _)| table.to_owned());
    let Error::Misfit(unread) = &told.cause else { return false };
    let is_lack = new.cause == Error::Misfit(Misfit::Missing) && *unread != Misfit::Missing;
    below(&new.key, &told.key).or(below(&told.key, &new.key)).is_some()
        || is_lack && table(&new.key) == table(&told.key)
}
