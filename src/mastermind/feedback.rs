//! The answer to a guess.

use std::fmt;

/// The answer to a guess. In pegs, black is `exact` and white is `present - exact`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[repr(C)]
pub struct Feedback {
    /// Digits of the guess found in the secret, in place or not, each used once.
    pub present: u8,
    /// Digits in the right place.
    pub exact: u8,
}

impl Feedback {
    pub(super) fn wins(self, digits: u32) -> bool {
        u32::from(self.exact) == digits
    }
}

/// `present,exact`, which `parse` reads back.
impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.present, self.exact)
    }
}
