//! What an analysis tells. As JSON, it is what `jugar mundo analyze --json` prints.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Bot, Estimate, Flag, PlayerModel};
use crate::WinRate;

/// How hard the levels of a world are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Analysis {
    /// The world's name.
    pub name: String,
    /// One for each level asked for, in the order of the world.
    pub levels: Vec<LevelReport>,
    /// How people's rates were estimated, if play-tests were given.
    pub players: Option<PlayerModel>,
}

/// How the bots did on one level, and what stands out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelReport {
    /// Its place in the world, from 1.
    pub number: u32,
    /// Its name.
    pub name: String,
    /// Its limit on moves.
    pub max_moves: u32,
    /// Its target, if it has one.
    pub target_win_rate: Option<f64>,
    /// What stands out.
    pub flags: Vec<Flag>,
    /// The flags that need attention, the most serious first. Of a level that meets its target,
    /// those that only say how hard it is do not.
    pub concerns: Vec<Flag>,
    /// The greedy bot's rate, or else that of the strongest asked for. The flags go by it, unless
    /// there is one of `players`.
    pub win_rate: WinRate,
    /// The rate that the flags of the level before go by.
    pub previous_win_rate: Option<f64>,
    /// Each bot asked for, and the master if it was called to confirm that the level is impossible.
    /// It then stops at its first win, so its rate is only a hint.
    pub bots: BTreeMap<Bot, BotReport>,
    /// People's rate, if play-tests were given.
    pub players: Option<Estimate>,
    /// A heat map of the losses behind `win_rate`, by rows from the top: for each cell but holes, the
    /// share of them in which it still held an obstacle that an unfinished objective asked for.
    /// There is none if no cell did.
    pub unfinished: Option<Vec<Vec<Option<f64>>>>,
    /// The level's warnings, in English.
    pub warnings: Vec<String>,
}

impl LevelReport {
    /// The rate that the flags go by.
    #[must_use]
    pub fn rate(&self) -> f64 {
        self.players.map_or(self.win_rate.rate, |players| players.win_rate)
    }
}

/// How one bot did on one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[non_exhaustive]
pub struct BotReport {
    /// The share of games won, from 0 to 1.
    pub win_rate: f64,
    /// The low end of its 95% Wilson interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// The games played.
    pub games: u64,
    /// The games won.
    pub wins: u64,
    /// The games that a win takes on average, if it ever won.
    pub expected_attempts: Option<f64>,
    /// The moves left when the goals were met, on average, if it ever won.
    pub moves_to_spare: Option<f64>,
    /// The share of losses that 5 more moves would win, if it ever lost.
    pub saved_by_extra_moves: Option<f64>,
    /// The final score.
    pub score: Percentiles,
    /// What the losses fell short of.
    pub lacked: Lacked,
}

/// Percentiles of a score, to three significant digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct Percentiles {
    /// The 10th.
    pub p10: u64,
    /// The median.
    pub p50: u64,
    /// The 90th.
    pub p90: u64,
}

/// How many losses fell short of each goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[non_exhaustive]
pub struct Lacked {
    /// Of the minimum score.
    pub score: u64,
    /// Of each objective.
    pub objectives: Vec<u64>,
}
