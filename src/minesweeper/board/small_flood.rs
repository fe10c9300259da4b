//! The flood on a board that fits in eight words, as the three standard ones do. Word `i` holds
//! rows `i` and `i + 8`, so the rows above and below are in the words before and after it.
//!
//! ```text
//! word 0   | row 0 | row  8 |       Each word in turn takes the zeros next to the region, down
//! word 1   | row 1 | row  9 |       and then up (reconstruction by dilation). One such round is
//!   ...                             often enough, and whether it was is the only branch that
//! word 7   | row 7 | row 15 |       depends on the mines.
//! ```
//!
//! Invariant: the last bit of a half is in no plane that is dilated, so nothing shifts across.

use std::array::from_fn;
use std::iter::zip;

use super::bit_grid::{BitGrid, FEWEST_ROWS as ROWS, widen};
use super::flood::Flood;
use crate::minesweeper::Rect;

const WORDS: usize = ROWS / 2;
/// The first cell of each half.
const HALVES: u64 = 1 << 32 | 1;

type Plane = [u64; WORDS];

#[inline]
pub(super) fn fits(board: Rect) -> bool {
    board.width < u32::BITS && board.height <= ROWS as u32
}

impl Flood<'_> {
    /// As [`run`](Self::run), on a board that [`fits`].
    pub(super) fn run_small(self, x: u32, y: u32) -> (u32, Rect) {
        let rows = !(!0 << self.open.bounds().height);
        let (rows, columns) = (rows & 0xFF | rows >> 8 << 32, self.open.strip_mask(0));
        let mut hidden = from_fn(|i| (rows >> i & HALVES) * columns);
        if self.log.is_some() {
            hidden = without(hidden, read(self.open));
        }
        if let Some(flags) = self.flags {
            hidden = without(hidden, read(flags));
        }
        let zeros = without(hidden, dilate(read(self.mines)));

        let mut region = [0; WORDS];
        region[y as usize % WORDS] = 1 << (y / 8 * 32 + x);
        let reached = loop {
            (0..WORDS).for_each(|i| region[i] = near(&region, i) & zeros[i]);
            (0..WORDS).rev().for_each(|i| region[i] = near(&region, i) & zeros[i]);
            let reached = dilate(region);
            if (0..WORDS).fold(0, |left, i| left | reached[i] & zeros[i] & !region[i]) == 0 {
                break reached;
            }
        };

        let opened: Plane = from_fn(|i| reached[i] & hidden[i]);
        let rows: [_; ROWS] = from_fn(|y| u64::from((opened[y % WORDS] >> (y / 8 * 32)) as u32));
        let first = self.open.index(0, 0);
        let open = &mut self.open.words_mut()[first..][..ROWS];
        if let Some(log) = self.log {
            zip(open, rows).for_each(|(open, row)| *open |= row);
            log.add_rows(0, 0, &rows);
        } else {
            open.copy_from_slice(&rows);
        }
        summary(opened)
    }
}

#[inline(always)]
fn read(grid: &BitGrid) -> Plane {
    let rows = &grid.words()[grid.index(0, 0)..][..ROWS];
    from_fn(|i| rows[i] | rows[i + WORDS] << 32)
}

#[inline(always)]
fn without(a: Plane, b: Plane) -> Plane {
    from_fn(|i| a[i] & !b[i])
}

/// The cells together with their eight neighbours.
#[inline(always)]
fn dilate(cells: Plane) -> Plane {
    from_fn(|i| near(&cells, i))
}

/// One word of [`dilate`].
#[inline(always)]
fn near(cells: &Plane, i: usize) -> u64 {
    let above = if i > 0 { cells[i - 1] } else { cells[WORDS - 1] << 32 };
    let below = if i < WORDS - 1 { cells[i + 1] } else { cells[0] >> 32 };
    widen(above | cells[i] | below)
}

/// How many cells there are, and the rectangle around them. There must be some.
fn summary(cells: Plane) -> (u32, Rect) {
    let (mut count, mut columns, mut rows) = (0, 0, 0);
    for (i, word) in cells.into_iter().enumerate() {
        (count, columns) = (count + word.count_ones(), columns | word);
        // The sum carries into the spare bit of each half that has cells.
        rows |= ((word + HALVES * 0x7FFF_FFFF) >> 31 & HALVES) << i;
    }
    let (columns, rows) = ((columns | columns >> 32) as u32, (rows | rows >> 24) as u32);
    let (x, y) = (columns.trailing_zeros(), rows.trailing_zeros());
    (count, Rect { x, y, width: columns.ilog2() + 1 - x, height: rows.ilog2() + 1 - y })
}
