//! Match-3 worlds: a path of levels, each with its objectives.

mod action;
mod analysis;
mod best_scores;
mod bitboard;
mod board;
mod built_in;
mod campaign;
mod cells;
mod color;
mod description;
mod engine;
mod episode;
mod error;
mod event;
mod files;
mod findings;
mod game;
mod layout;
mod level;
mod objective;
mod obstacle;
mod piece;
mod point;
mod progress;
mod rows;
mod sheet;
mod tally;
mod terrain;
mod warning;
mod words;
mod world;

pub use action::{Action, Move};
pub use analysis::{
    Analysis, AnalyzeOptions, Bot, BotReport, Change, Estimate, Flag, Lacked, LevelReport,
    Percentiles, PlayTestError, PlayerModel, Reach, TuneOptions, TunedLevel, Tuning, TuningReport,
};
pub use board::Board;
pub use campaign::{Campaign, Standing};
pub use cells::Cells;
pub use color::Color;
pub use episode::{PoolOptions, Reward};
pub use error::Error;
pub use event::{Event, Outcome, Step};
pub use game::{Game, LegalMoves};
pub use level::{Fields, Level, LevelDefinition};
pub use objective::{Objective, ObjectiveDefinition, ObjectiveKind};
pub use obstacle::{Cause, Motion, Obstacle, ObstacleDefinition, ObstacleKind, Obstacles, Place};
pub use piece::{Combo, Piece, Special};
pub use sheet::{Cell, Sheet, SheetColumn};
pub use terrain::{Ground, Terrain};
pub use warning::Warning;
pub use words::Rule;
pub use world::{World, WorldDefinition};
