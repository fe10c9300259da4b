//! How hard the solver thinks.

use crate::minesweeper::Error;
use crate::spelling::spelled;

/// How much work goes into choosing a guess. Safe cells and odds are the same at any effort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Looks one move past each guess.
    #[default]
    Normal,
    /// Plays on for several moves past the best few. It takes several times as long, and wins a
    /// little more often.
    High,
}
spelled!(Effort { Normal = "normal", High = "high" | "alto" });
