//! What a player or a program does to a game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::in_range;
use super::obstacle::MAX_LAYERS;
use super::{Cells, Error, Level, Piece, point};
use crate::file::worded;
use crate::text::excerpt;

/// A swap of two cells, each as (x, y), or a tap on one. It is written `(2,0)-(2,1)` or `(1,1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// One cell.
    #[serde(with = "point")]
    pub from: (u32, u32),
    /// A cell that shares a side with it; for a tap, the same.
    #[serde(with = "point")]
    pub to: (u32, u32),
}

/// A move, a booster or an edit. Only a move costs a move, and all can be undone.
///
/// How many boosters a player has is up to the program. Edits are for mechanics of the program's own:
/// the board then explodes and settles by the usual rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Action {
    /// A move.
    Swap(Move),
    /// Booster: this many more moves, up to 10,000 in a game. It also revives one that ran out.
    #[serde(with = "moves")]
    ExtraMoves(u32),
    /// Booster: the piece or obstacle at (x, y) is hit, as wave 1. It scores, and can win.
    #[serde(with = "cell")]
    Hammer((u32, u32)),
    /// Booster: the uncovered pieces are reshuffled.
    Shuffle,
    /// Edit: these cells are hit, as a blast of wave 1.
    Hit { cells: Cells },
    /// Edit: a cell that holds a piece gets this one instead.
    Put {
        #[serde(with = "point")]
        cell: (u32, u32),
        piece: Piece,
    },
    /// Edit: a cell gets 0 to 7 layers of the level's [obstacle](super::Level::obstacle_kind) with
    /// this index. So does the rest of its block; a new block has that cell at its top left.
    SetObstacle {
        #[serde(with = "point")]
        cell: (u32, u32),
        obstacle: u8,
        layers: u8,
    },
    /// Edit: this many of the moves left are lost.
    TakeMoves { moves: u32 },
}

impl Action {
    /// Whether it counts in [`Game::boosters_used`](super::Game::boosters_used).
    #[must_use]
    pub fn is_booster(&self) -> bool {
        matches!(self, Self::ExtraMoves(_) | Self::Hammer(_) | Self::Shuffle)
    }
}

impl Level {
    /// The [`Action::SetObstacle`] for one of its obstacles, by name.
    ///
    /// # Errors
    /// If it has no such obstacle, or the layers are more than 7.
    pub fn obstacle_edit(
        &self,
        cell: (u32, u32),
        name: &str,
        layers: u32,
    ) -> Result<Action, Error> {
        let obstacle = self.obstacle_kind(name).ok_or_else(|| Error::NoObstacle(name.into()))?;
        let layers = in_range("layers", layers, 0, MAX_LAYERS.into())? as u8;
        Ok(Action::SetObstacle { cell, obstacle, layers })
    }
}

/// Gives serde a name for the one field of a variant.
macro_rules! named_field {
    ($(#[$how:meta])? $name:ident: $type:ty) => {
        mod $name {
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            #[derive(Serialize, Deserialize)]
            #[serde(deny_unknown_fields)]
            struct Named {
                $(#[$how])?
                $name: $type,
            }

            pub fn serialize<S: Serializer>(&$name: &$type, out: S) -> Result<S::Ok, S::Error> {
                Named { $name }.serialize(out)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<$type, D::Error> {
                Named::deserialize(source).map(|named| named.$name)
            }
        }
    };
}
named_field!(moves: u32);
named_field!(#[serde(with = "crate::match3::point")] cell: (u32, u32));

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from: (x, y), to: (to_x, to_y) } = self;
        write!(f, "({x},{y})")?;
        if self.from == self.to { Ok(()) } else { write!(f, "-({to_x},{to_y})") }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse() {
            Ok(Action::Swap(cells)) => Ok(cells),
            _ => {
                let text = excerpt(text);
                Err(Error::Unsound(worded!(
                    "\"{text}\" is not a move, such as (2,0)-(2,1) or (1,1)",
                    "\"{text}\" no es una jugada, como (2,0)-(2,1) o (1,1)",
                )))
            }
        }
    }
}

/// As a saved game's history has it: a [`Move`], or one of `extra-moves 5`, `hammer (1,1)`, `shuffle`,
/// `hit (0,0) (1,0)`, `put R+ (1,1)`, `obstacle 0 layers 3 (1,1)` and `take-moves 1`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(cells) => cells.fmt(f),
            Self::ExtraMoves(moves) => write!(f, "extra-moves {moves}"),
            Self::Hammer((x, y)) => write!(f, "hammer ({x},{y})"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Hit { cells } => {
                f.write_str("hit")?;
                cells.iter().try_for_each(|(x, y)| write!(f, " ({x},{y})"))
            }
            Self::Put { cell: (x, y), piece } => write!(f, "put {piece} ({x},{y})"),
            Self::SetObstacle { cell: (x, y), obstacle, layers } => {
                write!(f, "obstacle {obstacle} layers {layers} ({x},{y})")
            }
            Self::TakeMoves { moves } => write!(f, "take-moves {moves}"),
        }
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_action(&text.to_lowercase()).ok_or_else(|| {
            let text = excerpt(text);
            Error::Unsound(worded!(
                "\"{text}\" is not a move, a booster or an edit",
                "\"{text}\" no es una jugada, un potenciador ni una edición",
            ))
        })
    }
}

/// Words, and then cells.
fn read_action(text: &str) -> Option<Action> {
    let mut parts = text.split('(');
    let words = Vec::from_iter(parts.next()?.split_whitespace());
    let read_cell = |part: &str| {
        let (x, y) = part.trim_end_matches([' ', '-', '\n']).strip_suffix(')')?.split_once(',')?;
        x.trim().parse().ok().zip(y.trim().parse().ok())
    };
    let cells: Vec<_> = parts.map(read_cell).collect::<Option<_>>()?;
    Some(match (&*words, &*cells) {
        ([], &[from, to] | &[from @ to]) => Action::Swap(Move { from, to }),
        (["extra-moves", moves], []) => Action::ExtraMoves(moves.parse().ok()?),
        (["hammer"], &[cell]) => Action::Hammer(cell),
        (["shuffle"], []) => Action::Shuffle,
        (["hit"], _) => Action::Hit { cells: Cells::new(cells).ok()? },
        (["put", piece], &[cell]) => Action::Put { cell, piece: piece.parse().ok()? },
        (["obstacle", kind, "layers", layers], &[cell]) => {
            Action::SetObstacle { cell, obstacle: kind.parse().ok()?, layers: layers.parse().ok()? }
        }
        (["take-moves", moves], []) => Action::TakeMoves { moves: moves.parse().ok()? },
        _ => return None,
    })
}
