//! The keys of a saved game.

use serde::{Deserialize, Serialize};

use crate::file::stored::as_text;
use crate::match3::LevelDefinition;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub world: Option<String>,
    pub board: String,
    pub terrain: Option<String>,
    #[serde(serialize_with = "as_text")]
    pub score: u64,
    pub moves_left: u32,
    #[serde(default)]
    pub extra_moves: u32,
    #[serde(default)]
    pub boosters: u32,
    /// What each objective lacks.
    pub explosions_left: Vec<u32>,
    #[serde(serialize_with = "as_text")]
    pub seed: u64,
    /// The seed of the first board.
    pub first_seed: Option<String>,
    #[serde(default)]
    pub history: Vec<String>,
    /// Where the history begins, for a game that was resumed from an older format.
    pub start: Option<Box<Record>>,
    pub level: Option<LevelDefinition>,
}
