//! What a solver is told, and what it answers.

use crate::mastermind::scoring::score;
use crate::mastermind::{Feedback, Rules};

/// A guess and the feedback that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct Clue {
    /// The code guessed.
    pub guess: u64,
    /// Its two counts.
    pub feedback: Feedback,
}

impl Clue {
    /// Whether `secret` would have given this feedback.
    #[inline]
    pub(super) fn allows(&self, secret: u64, rules: Rules) -> bool {
        score(secret, self.guess, rules.digits()) == self.feedback
    }
}

/// What a search came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Verdict {
    /// The code asked for.
    Code(u64),
    /// It is proven that no code agrees with all the clues.
    Contradiction,
    /// The budget ran out first.
    Undecided,
}
