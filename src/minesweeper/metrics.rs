//! How much clicking a layout takes.

use std::collections::VecDeque;

use super::Layout;
use super::board::{BitGrid, Inlet};

/// The usual measures of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Metrics {
    /// 3BV, the fewest clicks that clear it: the openings plus the safe cells that touch no zero.
    pub bbbv: u32,
    /// The 8-connected regions of zeros.
    pub openings: u32,
    /// The 8-connected groups of safe cells that touch no zero.
    pub islands: u32,
}

impl Layout {
    /// 3BV, openings and islands, in time linear in the area.
    pub fn metrics(&self) -> Metrics {
        let (zeros, lone) = self.zeros_and_lone_cells();
        let openings = count_regions(zeros, |_| 0);
        Metrics { bbbv: openings + lone.count(), openings, islands: count_regions(lone, |_| 0) }
    }

    /// The 3BV that is still to be cleared. An opening is, while any of its zeros is hidden.
    pub(super) fn bbbv_left(&self, open: &BitGrid) -> u32 {
        let (zeros, mut lone) = self.zeros_and_lone_cells();
        take_out(&mut lone, open);
        lone.count() + count_regions(zeros, |index| open.words()[index])
    }

    fn zeros_and_lone_cells(&self) -> (BitGrid, BitGrid) {
        let zeros = self.grid().far_cells();
        let mut lone = zeros.far_cells();
        take_out(&mut lone, self.grid());
        (zeros, lone)
    }
}

fn take_out(cells: &mut BitGrid, others: &BitGrid) {
    cells.words_mut().iter_mut().zip(others.words()).for_each(|(word, others)| *word &= !others);
}

/// Erases one region after another, by the same flood that opens cells. One that lies wholly in
/// the words of `done` is not counted.
fn count_regions(mut cells: BitGrid, done: impl Fn(usize) -> u64) -> u32 {
    let (mut regions, mut queue) = (0, VecDeque::new());
    for strip in 0..cells.strips() {
        for y in 0..cells.bounds().height {
            let index = cells.index(strip, y);
            while let word @ 1.. = cells.words()[index] & !done(index) {
                regions += 1;
                queue.push_back(Inlet::cell(strip * 64 + word.trailing_zeros(), y));
                while let Some(inlet) = queue.pop_front() {
                    inlet.erase(&mut cells, &mut queue);
                }
            }
        }
    }
    regions
}
