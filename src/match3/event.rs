//! What comes of an action.

use serde::{Serialize, Serializer};

use super::point::{self, Point};
use super::{Color, Combo, Move, Obstacle, Piece};
use crate::State;

/// What an action came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[non_exhaustive]
pub struct Outcome {
    /// How the game stands now.
    pub state: State,
    /// The points earned, bonuses included.
    pub points: u64,
    /// The pieces removed.
    pub candies: u64,
    /// The number of waves.
    pub waves: u32,
    /// Whether the board was reshuffled.
    pub reshuffled: bool,
}

type Cell = (u32, u32);

/// One thing that an action did. Applied in order to the board before it, they give the board after
/// it. Waves count from 1, and what only settles after an edit is wave 0. An `obstacle` is an index
/// in [`Level::obstacle_kinds`](super::Level::obstacle_kinds).
///
/// ```text
/// Swap | Tap | Hammer | ExtraMoves | Strike | Put | Discard… SetObstacle… | TakeMoves
/// each wave:   Hit…   Combo Hit…   Fire Hit…   Flight Hit   Explosion Remove…   Blast Remove…
///              Wear…   Exit…   Make…   Progress… Objective…
///              Fall…   NewCandy… NewObstacle   then, for each Slide, those again
/// Discard Spread Progress, for each kind that spreads
/// Reshuffle Place…   |   Finale Put… and waves from 1 again, MoveBonus, End
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
#[rustfmt::skip]
pub enum Event {
    /// Two pieces, or a piece and an obstacle, trade places.
    Swap(Move),
    /// A special is tapped.
    Tap { #[serde(with = "point")] cell: Cell },
    /// The hammer strikes a cell.
    Hammer { #[serde(with = "point")] cell: Cell },
    /// The player gets this many more moves.
    ExtraMoves { moves: u32 },
    /// An edit hits cells. A `Hit` follows for each.
    Strike,
    /// An edit or the finale puts a piece in place of another.
    Put { #[serde(with = "point")] cell: Cell, piece: Piece },
    /// An edit gives a cell these layers of an obstacle, or takes it away.
    SetObstacle { #[serde(with = "point")] cell: Cell, obstacle: u8, layers: u8 },
    /// An edit takes this many moves.
    TakeMoves { moves: u32 },

    /// The pieces just swapped act together, in wave 1. A `Hit` follows for each cell reached.
    #[serde(serialize_with = "flat")]
    Combo { cells: Move, combo: Combo },
    /// A cell fires as `piece` would. A `Hit` follows for each cell reached, or later a `Flight`.
    Fire { wave: u32, #[serde(with = "point")] cell: Cell, piece: Piece },
    /// A flyer crosses the board. Its `Hit` follows.
    Flight { wave: u32, #[serde(with = "point")] from: Cell, #[serde(with = "point")] to: Cell },
    /// What came before reaches this cell. By itself it changes nothing.
    Hit { wave: u32, #[serde(with = "point")] cell: Cell },
    /// A group of one colour explodes. A `Remove` follows for each of its uncovered `candies`.
    Explosion { wave: u32, color: Color, candies: u32, points: u64 },
    /// The pieces that were hit outside any line go. A `Remove` follows for each.
    Blast { wave: u32, candies: u32, points: u64 },
    /// A piece of the last explosion or blast leaves its cell empty.
    Remove { wave: u32, #[serde(with = "point")] cell: Cell, color: Option<Color> },
    /// An obstacle loses a layer, and has this many left. A block has one for each of its cells.
    Wear { wave: u32, #[serde(with = "point")] cell: Cell, obstacle: u8, layers: u8 },
    /// An obstacle goes out at the foot of its column.
    Exit { wave: u32, #[serde(with = "point")] cell: Cell, obstacle: u8 },
    /// An explosion leaves a special piece on an empty cell.
    Make { wave: u32, #[serde(with = "point")] cell: Cell, piece: Piece },
    /// The objective with this index has now counted `done` of `asked`. Only a [`Step`] has this event.
    Progress { wave: u32, #[serde(serialize_with = "small")] index: usize, done: u32, asked: u32 },
    /// The objective with this index is complete. It pays its bonus the first time.
    Objective {
        wave: u32, #[serde(serialize_with = "small")] index: usize, color: Option<Color>, points: u64,
    },
    /// A piece or an obstacle falls to an empty cell.
    Fall {
        wave: u32, #[serde(with = "point")] from: Cell, #[serde(with = "point")] to: Cell,
        color: Option<Color>,
    },
    /// A piece or an obstacle slides diagonally down to an empty cell.
    Slide {
        wave: u32, #[serde(with = "point")] from: Cell, #[serde(with = "point")] to: Cell,
        color: Option<Color>,
    },
    /// A candy enters from above and lands on an empty cell.
    NewCandy { wave: u32, #[serde(with = "point")] cell: Cell, color: Color },
    /// An obstacle of the supply enters instead, with one layer.
    NewObstacle { wave: u32, #[serde(with = "point")] cell: Cell, obstacle: u8 },

    /// A piece is lost, for no points, since an obstacle is about to take its cell.
    Discard { #[serde(with = "point")] cell: Cell },
    /// An obstacle takes the cell beside it too, with one layer.
    Spread { #[serde(with = "point")] from: Cell, #[serde(with = "point")] to: Cell, obstacle: u8 },
    /// The uncovered pieces are reshuffled. A `Place` follows for every cell that then holds one.
    Reshuffle,
    /// A cell gets its piece after a reshuffle.
    Place { #[serde(with = "point")] cell: Cell, color: Option<Color> },
    /// The level is won with this many moves to spare. A `Put` follows for each, while there are candies.
    Finale { moves: u32 },
    /// The moves to spare after a win pay the level's move bonus.
    MoveBonus { moves: u32, points: u64 },
    /// The level is won or lost.
    #[serde(serialize_with = "end")]
    End(State),
}

/// An [`Event`], with the rest of what it takes to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// What happens.
    pub event: Event,
    /// The piece that is removed, falls, slides, enters, is placed, fires, is made, put or lost.
    pub piece: Option<Piece>,
    /// The obstacle that falls, slides, enters or goes out; or one that wears, spreads or is set, as
    /// it then is.
    pub obstacle: Option<Obstacle>,
    /// For an explosion, its middle cell. For a placed piece, where it was, unless it was dealt anew.
    /// For what enters, where it starts: the first of a column at y = -1 or in the source above it,
    /// and the next one higher.
    #[serde(serialize_with = "point::optional")]
    pub origin: Option<(i32, i32)>,
}

fn flat<S: Serializer>(cells: &Move, &combo: &Combo, out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Flat {
        from: Point<u32>,
        to: Point<u32>,
        combo: Combo,
    }
    let [from, to] = [cells.from, cells.to].map(|(x, y)| Point { x, y });
    Flat { from, to, combo }.serialize(out)
}

fn end<S: Serializer>(&state: &State, out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Named {
        state: State,
    }
    Named { state }.serialize(out)
}

/// A `usize` would be a big integer in JavaScript.
fn small<S: Serializer>(&index: &usize, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_u32(index as u32)
}
