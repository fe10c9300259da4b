//! Minesweeper ("Buscaminas"), with the rules of the Windows game.

mod aid;
mod autoplay;
mod best_times;
mod board;
mod bounds;
mod cell;
mod episode;
mod error;
mod files;
mod game;
mod geometry;
mod layout;
mod metrics;
mod position;
mod review;
mod rules;
mod solver;
mod statistics;

pub use aid::Aid;
pub use autoplay::{autoplay, autoplay_with};
pub use best_times::{BestTime, BestTimes};
pub use cell::Cell;
pub use error::Error;
pub use game::{Click, Game, Move, Reveal};
pub use geometry::{MAX_SIDE, Rect};
pub use layout::Layout;
pub use metrics::Metrics;
pub use position::Position;
pub use review::{Review, ReviewedMove, Verdict, percent};
pub use rules::{Difficulty, Rules, Size, StartRule};
pub use solver::{Effort, Hint, Odds};
pub use statistics::{Results, Statistics};
