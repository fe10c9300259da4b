//! Where cells lie in a bit set: each column from the bottom up, then a guard bit that keeps lines
//! and falls from running into the next column. A board of three rows has a stride of 4:
//!
//! ```text
//!   3  7 11   guards, never set
//!   2  6 10   y = 0
//!   1  5  9
//!   0  4  8
//! ```
//!
//! This is the layout of John Tromp's Connect Four solver, as Dominikus Herzberg explains it in
//! <https://github.com/denkspuren/BitboardC4/blob/035b6c2/BitboardDesign.md>.

use std::ops::Range;

use super::bits::Bits;
use crate::match3::rows::MAX_SIDE;

/// The words of a plane that holds any board.
pub const MAX_WORDS: usize = words_for(MAX_SIDE, MAX_SIDE);

pub const fn words_for(rows: u32, columns: u32) -> usize {
    ((rows + 1) * columns).div_ceil(64) as usize
}

#[derive(Clone, Copy, Debug)]
pub struct Shape<const N: usize> {
    pub rows: u32,
    pub columns: u32,
    /// The whole rectangle, holes included.
    pub cells: Bits<N>,
    pub bottoms: Bits<N>,
}

impl<const N: usize> Shape<N> {
    pub fn new(rows: u32, columns: u32) -> Self {
        debug_assert!(words_for(rows, columns) <= N, "the planes hold the board and its guards");
        let spread = |all, column| all | Bits::single(column * (rows + 1));
        let bottoms = (0..columns).fold(Bits::EMPTY, spread);
        Self { rows, columns, cells: (bottoms << rows) - bottoms, bottoms }
    }

    /// The step from a cell to the one on its right. The step up is 1.
    #[inline]
    pub fn stride(&self) -> u32 {
        self.rows + 1
    }

    #[inline]
    pub fn index(&self, (x, y): (u32, u32)) -> u32 {
        x * self.stride() + self.rows - 1 - y
    }

    #[inline]
    pub fn cell(&self, index: u32) -> (u32, u32) {
        (index / self.stride(), self.rows - 1 - index % self.stride())
    }

    /// The cells up to `across` columns and `along` rows away from one.
    pub fn around(&self, index: u32, across: u32, along: u32) -> Bits<N> {
        let (x, y) = self.cell(index);
        let span = |at: u32, reach: u32| at.saturating_sub(reach)..at + reach + 1;
        self.rectangle(span(x, across), span(y, along))
    }

    /// The cells of the board in these columns and rows.
    ///
    /// A difference of two bits is the run of ones between them, and one subtraction makes that run
    /// in every column: `10000 - 00010 = 01110`.
    pub fn rectangle(&self, columns: Range<u32>, rows: Range<u32>) -> Bits<N> {
        let left_of = |x: u32| Bits::below(x * self.stride());
        let bottoms = self.bottoms & left_of(columns.end) & !left_of(columns.start);
        let (low, high) = (self.rows.saturating_sub(rows.end), self.rows - rows.start);
        // Shifts start at 1, so the difference is made a row too high.
        ((bottoms << (high + 1)) - (bottoms << (low + 1))) >> 1
    }

    /// The four cells of each square that has one of these at its bottom left.
    #[inline(always)]
    pub fn squares_from(&self, corners: Bits<N>) -> Bits<N> {
        let left = corners | corners << 1;
        left | left << self.stride()
    }

    /// The cells that share a side with one of `cells`. It may also set guard bits.
    #[inline(always)]
    pub fn beside(&self, cells: Bits<N>) -> Bits<N> {
        cells << 1 | cells >> 1 | cells << self.stride() | cells >> self.stride()
    }

    /// All of `cells` that is side-connected to `group`, a part of it, by growing that until it stops.
    #[inline(always)]
    pub fn flood(&self, mut group: Bits<N>, cells: Bits<N>) -> Bits<N> {
        loop {
            let upright = (group | group << 1 | group >> 1) & cells;
            let grown = (upright | upright << self.stride() | upright >> self.stride()) & cells;
            if grown == cells || grown == group {
                return grown;
            }
            group = grown;
        }
    }

    /// Takes the first side-connected group out of `cells`, and returns it.
    #[inline]
    pub fn take_group(&self, cells: &mut Bits<N>) -> Option<Bits<N>> {
        let group = self.flood(Bits::single(cells.first()?), *cells);
        *cells ^= group;
        Some(group)
    }
}
