//! Erasing connected cells from a grid, one 64x64 tile at a time. Inside a tile it is a scanline
//! fill: a sweep runs down or up for as long as each row loses cells, and notes where to turn back.
//!
//! ```text
//! a a . . . . . .      a  the sweep down, from the top left
//! a . . b b . . c      b  a sweep up, from a turn that a noted
//! a . . . b . . c      c  another
//! a a a a a a a a      .  not in the grid
//! ```
//!
//! Invariant: a cell that is left beside an erased one is next in the running sweep, or is one of
//! the `turns`, or lies in an inlet of the queue.

use std::collections::VecDeque;
use std::iter::zip;

use super::bit_grid::{BitGrid, widen};
use crate::minesweeper::Rect;

/// The first and the last row or column of a tile.
pub(super) const FIRST: u64 = 1;
pub(super) const LAST: u64 = 1 << 63;

/// Where a square of 64x64 cells lies, counted in such squares.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub strip: u32,
    pub band: u32,
}

impl Tile {
    /// How many of its rows lie on the board.
    #[inline]
    pub fn height(self, board: Rect) -> usize {
        (board.height - self.band * 64).min(64) as usize
    }

    #[inline]
    pub fn of(self, grid: &BitGrid) -> &[u64] {
        &grid.words()[grid.index(self.strip, self.band * 64)..][..self.height(grid.bounds())]
    }

    #[inline]
    pub fn of_mut(self, grid: &mut BitGrid) -> &mut [u64] {
        let (top, height) = (grid.index(self.strip, self.band * 64), self.height(grid.bounds()));
        &mut grid.words_mut()[top..][..height]
    }
}

/// Cells where a flood enters a tile: every crossing of some rows and some columns.
#[derive(Clone, Copy, Debug)]
pub struct Inlet {
    pub(super) tile: Tile,
    pub(super) rows: u64,
    pub(super) columns: u64,
}

impl Inlet {
    pub fn cell(x: u32, y: u32) -> Self {
        let tile = Tile { strip: x / 64, band: y / 64 };
        Self { tile, rows: 1 << (y % 64), columns: 1 << (x % 64) }
    }

    /// Erases the cells of its tile that connect to it, and queues the inlets of other tiles.
    #[inline(always)]
    pub fn erase(self, grid: &mut BitGrid, queue: &mut VecDeque<Self>) {
        let board = grid.bounds();
        let cells = self.tile.of_mut(grid);
        let end = cells.len().min(self.rows.ilog2() as usize + 1);
        let start = end.min(self.rows.trailing_zeros() as usize);
        let (turns, mut due) = (&mut [0; 64], 0);
        for (y, (row, turn)) in zip(start..end, zip(&cells[start..end], &mut turns[start..end])) {
            *turn = row & self.columns & (self.rows >> y & 1).wrapping_neg();
            due |= u64::from(*turn != 0) << y;
        }
        if due == 0 {
            return;
        }
        let last = cells.len() - 1;
        let (top, bottom) = (cells[0], cells[last]);
        let mut eraser = Eraser { cells, turns, due: [due, 0], left: 0, right: 0 };
        eraser.run();

        let (top, bottom) = (top ^ eraser.cells[0], bottom ^ eraser.cells[last]);
        let mut spill = |dx, dy, rows: u64, columns: u64| {
            let strip = self.tile.strip.wrapping_add_signed(dx);
            let band = self.tile.band.wrapping_add_signed(dy);
            let on_board = strip < board.width.div_ceil(64) && band < board.height.div_ceil(64);
            if rows != 0 && columns != 0 && on_board {
                let inlet = Self { tile: Tile { strip, band }, rows, columns };
                // A strip is finished first, since its words are consecutive.
                if dx == 0 { queue.push_front(inlet) } else { queue.push_back(inlet) }
            }
        };
        spill(0, -1, LAST, widen(top));
        spill(0, 1, FIRST, widen(bottom));
        spill(-1, 0, widen(eraser.left), LAST);
        spill(1, 0, widen(eraser.right), FIRST);
        if (top | bottom) & (FIRST | LAST) != 0 {
            spill(-1, -1, LAST, top << 63);
            spill(1, -1, LAST, top >> 63);
            spill(-1, 1, FIRST, bottom << 63);
            spill(1, 1, FIRST, bottom >> 63);
        }
    }
}

const DOWN: usize = 0;
const UP: usize = 1;

struct Eraser<'a> {
    cells: &'a mut [u64],
    /// For each row, the cells where a sweep is to begin.
    turns: &'a mut [u64; 64],
    /// The rows where a sweep is to begin, by its direction.
    due: [u64; 2],
    /// The rows that have lost their first cell, and their last.
    left: u64,
    right: u64,
}

impl Eraser<'_> {
    #[inline(always)]
    fn run(&mut self) {
        while self.due[DOWN] | self.due[UP] != 0 {
            while self.due[DOWN] != 0 {
                self.sweep::<DOWN>(self.due[DOWN].trailing_zeros() as usize);
            }
            while self.due[UP] != 0 {
                self.sweep::<UP>(self.due[UP].ilog2() as usize);
            }
        }
    }

    /// Sweeps from the first of the rows that are due, in the order of its `WAY`.
    #[inline(always)]
    fn sweep<const WAY: usize>(&mut self, mut y: usize) {
        let step = if WAY == DOWN { 1 } else { -1 };
        let mut behind = self.cells.get(y.wrapping_add_signed(-step)).copied().unwrap_or(0);
        let seeds = self.turns[y] & self.cells[y];
        let mut beside = widen(seeds);
        // A straight corridor needs no filling, and away from the sides it leaves nothing to note.
        if self.due[WAY] == 1 << y && seeds != 0 && beside & behind | seeds & (FIRST | LAST) == 0 {
            while let Some(row) = self.cells.get_mut(y).filter(|row| **row & beside == seeds) {
                *row ^= seeds;
                (behind, y) = (*row, y.wrapping_add_signed(step));
            }
        }
        while let Some(row) = self.cells.get_mut(y) {
            // On open ground whole rows go, and then the next need not wait for this one's filling.
            if behind == 0 && is_all_seeded(beside, *row) {
                let erased = std::mem::take(row);
                self.left |= (erased & 1) << y;
                self.right |= (erased >> 63) << y;
                (beside, y) = (widen(erased), y.wrapping_add_signed(step));
                continue;
            }
            let seeds = (beside | self.turns[y % 64]) & *row;
            if seeds == 0 {
                self.due[WAY] &= if WAY == DOWN { !1 << y } else { !(!0 << y) };
                return;
            }
            let erased = fill_runs(seeds, *row);
            *row ^= erased;
            beside = widen(erased);
            self.left |= (erased & 1) << y;
            self.right |= (erased >> 63) << y;
            if beside & behind != 0 {
                let back = y.wrapping_add_signed(-step) % 64;
                self.turns[back] |= beside & behind;
                self.due[1 - WAY] |= 1 << back;
            }
            (behind, y) = (*row, y.wrapping_add_signed(step));
        }
        self.due[WAY] = 0;
    }
}

/// Whether `row` has runs, and each holds a seed. A carry from its first cell leaves one that has none.
#[inline(always)]
fn is_all_seeded(seeds: u64, row: u64) -> bool {
    let (sum, carried) = (row & !seeds).overflowing_add(row & !(row << 1));
    (sum & !row == 0) & !carried & (row != 0)
}

/// The runs of `row` that hold a seed.
///
/// ```text
/// row    0 1 1 1 1 0 1 1
/// seeds  0 0 0 1 0 0 0 0
/// runs   0 1 1 1 1 0 0 0
/// ```
#[inline(always)]
fn fill_runs(seeds: u64, row: u64) -> u64 {
    debug_assert_eq!(seeds & !row, 0);
    // A carry fills towards the high bits; doubling steps (Kogge-Stone) towards the low ones.
    let upward = row & !row.wrapping_add(seeds);
    let (mut downward, mut path) = (seeds, row);
    for step in [1, 2, 4, 8, 16, 32] {
        // Two steps pass the three cells around a mine, which is nearly always enough.
        if step == 4 && (downward | upward) >> 1 & row & !(downward | upward) == 0 {
            break;
        }
        downward |= downward >> step & path;
        path &= path >> step;
    }
    downward | upward
}
