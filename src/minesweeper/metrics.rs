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
        let zeros = self.grid().far_cells();
        let mut lone = zeros.far_cells();
        lone.words_mut()
            .iter_mut()
            .zip(self.grid().words())
            .for_each(|(word, mines)| *word &= !mines);
        let openings = count_regions(zeros);
        Metrics { bbbv: openings + lone.count(), openings, islands: count_regions(lone) }
    }
}

/// Erases one region after another, by the same flood that opens cells.
fn count_regions(mut cells: BitGrid) -> u32 {
    let (mut regions, mut queue) = (0, VecDeque::new());
    for strip in 0..cells.strips() {
        for y in 0..cells.bounds().height {
            while let word @ 1.. = cells.words()[cells.index(strip, y)] {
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
