//! Match-3 worlds: a path of levels, each with its objectives.

mod analysis;
mod best_scores;
mod bitboard;
mod board;
mod built_in;
mod campaign;
mod color;
mod description;
mod engine;
mod episode;
mod error;
mod event;
mod files;
mod findings;
mod game;
mod level;
mod objective;
mod piece;
mod progress;
mod rows;
mod sheet;
mod terrain;
mod warning;
mod world;

pub use analysis::{
    Analysis, AnalyzeOptions, Bot, BotReport, Change, Estimate, Flag, Lacked, LevelReport,
    Percentiles, PlayTestError, PlayerModel, Reach, TuneOptions, TunedLevel, Tuning, TuningReport,
};
pub use board::Board;
pub use campaign::{Campaign, Standing};
pub use color::Color;
pub use error::Error;
pub use event::{Action, Event, Move, Outcome, Step};
pub use game::{Game, LegalMoves};
pub use level::{Fields, Level, LevelDefinition};
pub use objective::{Objective, ObjectiveDefinition, ObjectiveKind};
pub use piece::{Combo, Piece};
pub use terrain::{Ground, Terrain};
pub use warning::Warning;
pub use world::{World, WorldDefinition};
