//! The cells that each move opened, kept for undo.

use std::iter;

use super::bit_grid::BitGrid;
use crate::bits::ones;

/// A sequence of patches. Each is a header that says where it lies, then a word per row.
#[derive(Clone, Debug)]
pub struct Log(Vec<u64>);

/// Stands for a flood on a blank board, which needs no patches: it opened all that was open after it.
const EVERYTHING: u64 = u64::MAX;

impl Log {
    pub fn new() -> Self {
        Self(Vec::with_capacity(64))
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The log for a flood to write in, unless it is the first thing to open.
    #[inline]
    pub(super) fn unless_first(&mut self, open: &BitGrid) -> Option<&mut Self> {
        if open.is_blank() {
            self.0.push(EVERYTHING);
            return None;
        }
        Some(self)
    }

    /// Adds a patch of a strip, from the row `top` down, and returns where it begins.
    #[inline(always)]
    pub(super) fn add_rows(&mut self, strip: u32, top: u32, rows: &[u64]) -> usize {
        let start = self.len();
        self.0.push(u64::from(strip) << 32 | u64::from(top) << 16 | rows.len() as u64);
        self.0.extend_from_slice(rows);
        start
    }

    #[inline]
    pub(super) fn rows(&self, start: usize, rows: usize) -> &[u64] {
        &self.0[start + 1..][..rows]
    }

    #[inline]
    pub(super) fn rows_mut(&mut self, start: usize, rows: usize) -> &mut [u64] {
        &mut self.0[start + 1..][..rows]
    }

    /// The cells that opened from `start` on, where `open` is the grid as it is now.
    pub fn cells<'a>(
        &'a self,
        start: usize,
        open: &'a BitGrid,
    ) -> impl Iterator<Item = (u32, u32)> {
        let (everything, height) = (self.is_everything(start), open.bounds().height as usize);
        let strips = (0..if everything { open.strips() } else { 0 })
            .map(move |strip| (strip, 0, &open.words()[open.index(strip, 0)..][..height]));
        let patches = self.patches(if everything { self.len() } else { start });
        strips.chain(patches).flat_map(|(strip, top, rows)| {
            (top..)
                .zip(rows)
                .flat_map(move |(y, &row)| ones(row).map(move |x| (strip * 64 + x as u32, y)))
        })
    }

    /// Drops the patches from `start` on, and takes their cells out of `open`.
    pub fn rewind(&mut self, start: usize, open: &mut BitGrid) {
        if self.is_everything(start) {
            open.clear();
        } else {
            for (strip, top, rows) in self.patches(start) {
                let index = open.index(strip, top);
                iter::zip(&mut open.words_mut()[index..], rows)
                    .for_each(|(word, row)| *word &= !row);
            }
        }
        self.0.truncate(start);
    }

    fn is_everything(&self, start: usize) -> bool {
        self.0.get(start) == Some(&EVERYTHING)
    }

    /// The strip, the top row and the rows of each patch from `start` on.
    fn patches(&self, start: usize) -> impl Iterator<Item = (u32, u32, &[u64])> {
        let mut rest = &self.0[start..];
        iter::from_fn(move || {
            let header = rest.split_off_first()?;
            let [strip, top, rows] = [32, 16, 0].map(|shift| u32::from((header >> shift) as u16));
            Some((strip, top, rest.split_off(..rows as usize)?))
        })
    }
}
