//! Mastermind with numbers ("Mente maestra").
//!
//! A code is a `u64` read as decimal digits and padded with zeros to the game's length.

mod checks;
mod code_set;
mod digits;
mod episode;
mod error;
mod feedback;
mod game;
mod lanes;
mod rules;
mod saved;
mod scoring;
mod series;
mod solver;

pub use code_set::{CodeSet, Tally};
pub use digits::{MAX_DIGITS, MIN_DIGITS};
pub use error::Error;
pub use feedback::Feedback;
pub use game::{Attempt, Game};
pub use rules::Rules;
pub use scoring::{attempt_points, score_guess};
pub use series::Series;
pub use solver::{Clue, Method, Solver, Strategy, Tree, Verdict};
