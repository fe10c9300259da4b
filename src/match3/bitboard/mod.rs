//! A board as planes of bits, and the rules that need nothing but a board: no objective and no score.
//!
//! A plane, or *bitboard*, has a bit for each cell, so that a few shifts and masks answer a question
//! for every cell at once. All is written once for planes of `N` words. What a move runs through is
//! `inline(always)`, because only inlined code gets the vector instructions chosen at run time.
//!
//! Cells are always taken in one order: columns from the left, each from the bottom up. Dealing,
//! refilling, shuffling and the list of legal moves follow it, so it is part of what a seed means.
//!
//! ```text
//!   survey                                           judges a level without playing it
//!   deal  gravity  making  blast  moves  landings    the rules
//!   grid  slots  arena                               the pieces, the obstacles, what never changes
//!   planes  shape  bits                              numbers in cells, and sets of cells
//! ```

mod arena;
mod bits;
mod blast;
mod deal;
mod gravity;
mod grid;
mod landings;
mod making;
mod moves;
mod planes;
mod shape;
mod slots;
mod survey;

pub use self::arena::Arena;
pub use self::bits::{Bits, stage};
pub use self::blast::{Blast, Chain, Strike};
pub use self::deal::Dealer;
pub use self::gravity::{fall, next_slide};
pub use self::grid::Grid;
pub use self::landings::{Landing, landings};
pub use self::making::specials_made;
pub use self::moves::{Moves, Swap, Way, swappers};
pub use self::shape::{MAX_WORDS, Shape, words_for};
pub use self::slots::Slots;
pub use self::survey::Survey;
