//! What the player has opened and marked.

use super::bit_grid::BitGrid;
use super::flood::Flood;
use super::log::Log;
use crate::minesweeper::Rect;
use crate::simd::Simd;

/// What the player has written on a hidden cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    Flag,
    Question,
}

#[derive(Clone, Debug)]
pub struct Board {
    /// An open cell that holds a mine is one that exploded.
    pub open: BitGrid,
    pub flags: BitGrid,
    pub flag_count: u32,
    /// Made with the first. No rule reads them, so they stay under cells that open and return on undo.
    pub questions: Option<BitGrid>,
}

impl Board {
    pub fn new(bounds: Rect) -> Self {
        let empty = || BitGrid::new(bounds);
        Self { open: empty(), flags: empty(), flag_count: 0, questions: None }
    }

    #[inline]
    pub fn can_open(&self, x: u32, y: u32) -> bool {
        !self.open.get(x, y) && !self.flags.get(x, y)
    }

    /// Opens a hidden cell and, if it is a zero, all that follows from it. Returns how many cells
    /// opened, and the rectangle around them.
    #[inline(always)]
    pub fn open(&mut self, x: u32, y: u32, mines: &BitGrid, log: &mut Log) -> (u32, Rect) {
        if !mines.is_near(x, y) {
            return self.flood(x, y, mines, log);
        }
        self.open.set(x, y, true);
        log.add_rows(x / 64, y, &[1 << (x % 64)]);
        (1, Rect::cell(x, y))
    }

    #[inline(always)]
    fn flood(&mut self, x: u32, y: u32, mines: &BitGrid, log: &mut Log) -> (u32, Rect) {
        let flags = (self.flag_count > 0).then_some(&self.flags);
        let log = log.unless_first(&self.open);
        let flood = Flood { mines, flags, open: &mut self.open, log };
        #[cfg(target_arch = "x86_64")]
        if let Some(small) = super::small_flood::SmallFlood::for_board(mines.bounds()) {
            return small.run(flood, x, y);
        }
        flood.run(x, y, Simd::narrow())
    }

    pub fn mark(&self, x: u32, y: u32) -> Mark {
        if self.flags.get(x, y) {
            Mark::Flag
        } else if self.questions.as_ref().is_some_and(|questions| questions.get(x, y)) {
            Mark::Question
        } else {
            Mark::None
        }
    }

    pub fn set_mark(&mut self, x: u32, y: u32, mark: Mark) {
        self.flag_count -= u32::from(self.flags.get(x, y));
        self.flag_count += u32::from(mark == Mark::Flag);
        self.flags.set(x, y, mark == Mark::Flag);
        if mark == Mark::Question || self.questions.is_some() {
            let questions = self.questions.get_or_insert_with(|| BitGrid::new(self.open.bounds()));
            questions.set(x, y, mark == Mark::Question);
        }
    }
}
