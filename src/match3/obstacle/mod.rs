//! Obstacles. A kind of obstacle is a row of properties, which the rules ask about; none has code of
//! its own.

mod catalogue;
mod definition;
mod map;
mod name;

use serde::Serialize;

pub(super) use self::catalogue::{catalogued, translated};
pub use self::definition::ObstacleDefinition;
pub(super) use self::map::Map;
pub(super) use self::name::ShortName;
use super::Color;
use super::words::words;

/// The kinds of a level: eight, and the two that `terrain` has letters for.
pub(super) const MAX_KINDS: usize = 10;
pub(super) const MAX_LAYERS: u8 = 7;

words! {
    /// Where an obstacle is, in its cell.
    Place {
        /// Beneath the piece. It can lose a layer only in a wave that removes that piece.
        Under = "under" "debajo",
        /// It covers the piece, which lines up but is not swapped, moved, removed or fired.
        Over = "over" "encima",
        /// In place of a piece.
        Cell = "cell" "casilla",
    }
}

words! {
    /// What takes a layer from an obstacle.
    Cause {
        /// A line runs through its cell.
        Line = "line" "línea",
        /// Its cell shares a side with a cell in a line.
        Beside = "beside" "al lado",
        /// A special, a combo, a flight, a booster or an edit hits its cell.
        Blast = "blast" "golpe",
        /// Its cell shares a side with a piece that a bomb hits for its colour.
        Bomb = "bomb" "bomba",
        /// Its piece is joined, through pieces removed in this wave, to one whose cell has none of
        /// its kind. Such a kind is best drawn the other way round, as jam where it is not.
        Spill = "spill" "derrame",
    }
}

words! {
    /// How an obstacle moves.
    Motion {
        /// It stays, and stops falls.
        Fixed = "fixed" "fijo",
        /// It falls and slides, as pieces do.
        Falls = "falls" "cae",
        /// It also may trade places with a piece.
        Swaps = "swaps" "se cambia",
    }
}

/// A kind of obstacle, with every property settled.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ObstacleKind {
    /// In English, for one of the catalogue.
    pub name: String,
    /// Where it is, in its cell.
    pub place: Place,
    /// It loses one layer in a wave in which any of these reaches it.
    pub hit_by: Vec<Cause>,
    /// The columns and rows of the block that each one takes.
    pub size: [u32; 2],
    /// The only colour whose lines and bombed pieces reach it.
    pub color: Option<Color>,
    /// How it moves.
    pub motion: Motion,
    /// Whether it goes out at the lowest cell of a column.
    pub exits: bool,
    /// Whether it takes a candy beside it, after a move in which it loses no layer.
    pub spreads: bool,
    /// Whether new candies enter below it.
    pub source: bool,
}

impl ObstacleKind {
    /// With every property at its default. A cover that no line wore would explode for ever.
    fn bare(name: &str, place: Place) -> Self {
        Self {
            name: name.into(),
            place,
            hit_by: Vec::from_iter((place == Place::Over).then_some(Cause::Line)),
            size: [1, 1],
            color: None,
            motion: Motion::Fixed,
            exits: false,
            spreads: false,
            source: false,
        }
    }

    #[inline]
    pub(super) fn stops_falls(&self) -> bool {
        self.place != Place::Under && self.motion == Motion::Fixed
    }

    /// The cells that each one takes.
    #[inline]
    pub(super) fn area(&self) -> u32 {
        self.size[0] * self.size[1]
    }
}

/// An obstacle in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Obstacle {
    /// Its index in [`Level::obstacle_kinds`](super::Level::obstacle_kinds).
    pub kind: u8,
    /// 1 to 7. In a step, 0 if it is gone.
    pub layers: u8,
    /// Where this cell lies in the obstacle's block, as (x, y) from its top left.
    #[serde(serialize_with = "super::point::serialize")]
    pub part: (u8, u8),
}

impl Obstacle {
    /// One that takes a single cell.
    #[must_use]
    pub fn new(kind: u8, layers: u8) -> Self {
        Self { kind, layers, part: (0, 0) }
    }
}

/// The obstacles of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Obstacles {
    /// What lies beneath the piece.
    pub under: Option<Obstacle>,
    /// What covers the piece or takes its place.
    pub top: Option<Obstacle>,
}

impl Obstacles {
    /// The same, with this one in the slot of its place. With no layers it leaves the slot empty.
    #[must_use]
    pub fn with(self, place: Place, obstacle: Obstacle) -> Self {
        let slot = (obstacle.layers > 0).then_some(obstacle);
        if place == Place::Under {
            Self { under: slot, ..self }
        } else {
            Self { top: slot, ..self }
        }
    }

    /// The one of a kind, if the cell has it.
    #[must_use]
    pub fn of_kind(self, kind: u8) -> Option<Obstacle> {
        self.under.into_iter().chain(self.top).find(|obstacle| obstacle.kind == kind)
    }
}
