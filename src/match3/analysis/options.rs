//! What an analysis and a tuning are asked to do. Every option has a default.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize};

use super::Bot;
use crate::file::json_text::{json_tree, tree_of};
use crate::match3::error::in_range;
use crate::match3::findings::Findings;
use crate::match3::level::{MAX_MOVES, check_win_rate};
use crate::match3::{Error, World};

/// The options of [`World::analyze`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct AnalyzeOptions {
    /// Who plays: by default, all but the master.
    pub bots: Vec<Bot>,
    /// The games of each level and bot: by default 2,000, or 100 for the master.
    pub games: Option<u32>,
    /// The same seed gives the same games.
    pub seed: u64,
    /// The levels to report, by index from 0: by default, all.
    pub levels: Option<Vec<u32>>,
    /// The field in which play-tested levels have their attempts. With it and `wins`, people's
    /// rates are estimated, for which the three usual bots play.
    pub attempts: Option<String>,
    /// The field in which they have their wins.
    pub wins: Option<String>,
}

impl Default for AnalyzeOptions {
    fn default() -> Self {
        let bots = Bot::USUAL.into();
        Self { bots, games: None, seed: 0, levels: None, attempts: None, wins: None }
    }
}

impl AnalyzeOptions {
    /// Reads them from any of serde's formats. Keys are taken in any letter case.
    ///
    /// # Errors
    /// [`Error::Invalid`], with every mistake and its key.
    pub fn read<'de>(source: impl Deserializer<'de>) -> Result<Self, Error> {
        let tree = tree_of(source)?;
        Findings::gather(|found| found.read(&tree))
    }

    /// As [`read`](Self::read), from JSON.
    ///
    /// # Errors
    /// If the text is not JSON, and as [`read`](Self::read).
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::read(json_tree(text)?)
    }
}

/// What tuning changes to reach a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Change {
    /// The limit on moves. Where a range of moves does not reach the target, the number of colours
    /// is tried, and then the goals.
    #[default]
    Moves,
    /// The minimum score and the objectives' counts, in proportion.
    Goals,
}

/// The options of [`World::tune`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct TuneOptions {
    /// Whose rate is brought to the target: by default, the greedy bot's.
    pub bot: Bot,
    /// The games of each try, and of the final measure: by default 2,000, or 100 for the master.
    pub games: Option<u32>,
    /// The same seed gives the same games.
    pub seed: u64,
    /// The levels to tune, by index from 0: by default, all.
    pub levels: Option<Vec<u32>>,
    /// Tunes just this one of them, as a whole run would. It lets a caller go level by level.
    pub only: Option<u32>,
    /// The target of levels that have none: a ramp from the first of `levels` to the last.
    pub win_rate: Option<[f64; 2]>,
    /// What is changed: by default, the moves.
    pub change: Change,
    /// The fewest and the most moves, for levels that have no `move_range`.
    pub moves: Option<[u32; 2]>,
    /// Also sets the stars of every level that is not fixed: two for the better half of the bot's
    /// wins, and three for the best fifth.
    pub stars: bool,
    /// The field in which play-tested levels have their attempts. With it and `wins`, the targets
    /// are people's rates.
    pub attempts: Option<String>,
    /// The field in which they have their wins.
    pub wins: Option<String>,
}

impl Default for TuneOptions {
    fn default() -> Self {
        Self {
            bot: Bot::Greedy,
            games: None,
            seed: 0,
            levels: None,
            only: None,
            win_rate: None,
            change: Change::Moves,
            moves: None,
            stars: false,
            attempts: None,
            wins: None,
        }
    }
}

impl TuneOptions {
    /// Reads them from any of serde's formats. Keys are taken in any letter case.
    ///
    /// # Errors
    /// [`Error::Invalid`], with every mistake and its key.
    pub fn read<'de>(source: impl Deserializer<'de>) -> Result<Self, Error> {
        let tree = tree_of(source)?;
        Findings::gather(|found| found.read(&tree))
    }

    /// As [`read`](Self::read), from JSON.
    ///
    /// # Errors
    /// If the text is not JSON, and as [`read`](Self::read).
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::read(json_tree(text)?)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.win_rate.into_iter().flatten().try_for_each(check_win_rate)?;
        if let Some([fewest, most]) = self.moves {
            in_range("moves", most, in_range("moves", fewest, 1, MAX_MOVES)?, MAX_MOVES)?;
        }
        if self.games == Some(0) { Err(Error::NothingToPlay) } else { Ok(()) }
    }
}

impl World {
    /// The indices that the option `levels` names, ascending.
    pub(super) fn chosen(&self, levels: Option<&[u32]>) -> Result<Vec<usize>, Error> {
        let Some(levels) = levels else { return Ok(Vec::from_iter(0..self.levels().len())) };
        let indices = BTreeSet::from_iter(levels.iter().map(|&index| index as usize));
        indices.into_iter().map(|index| self.check_index(index).map(|()| index)).collect()
    }
}
