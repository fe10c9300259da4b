//! How hard levels are for bots, and what that says of people.
//!
//! ```text
//!   analyze  flags  report        tune  fit  stars     the two jobs, and what they tell
//!   options  play_tests  players                       what is asked; from bots' rates to people's
//!   totals                                             many games of one level
//!   bot  look_ahead  master                            one move
//! ```

mod analyze;
mod bot;
mod fit;
mod flags;
mod look_ahead;
mod master;
mod options;
mod play_tests;
mod players;
mod report;
mod stars;
mod totals;
mod tune;

pub use self::bot::Bot;
pub use self::flags::Flag;
pub use self::options::{AnalyzeOptions, Change, TuneOptions};
pub use self::play_tests::PlayTestError;
pub use self::players::{Estimate, PlayerModel};
pub use self::report::{Analysis, BotReport, Lacked, LevelReport, Percentiles};
pub use self::tune::{Reach, TunedLevel, Tuning, TuningReport};
