//! Opening a zero and all that follows from it, in two passes. The first finds the zeros that
//! connect to it: it follows them up and down a strip, and a FIFO queue carries it from strip to
//! strip. The second opens those zeros and their neighbours, once for each tile.
//!
//! ```text
//! entered         erased          opened
//! 0 0 . . 0       . . . . 0       o o o . .      0  a hidden zero
//! 0 0 . . 0  ->   . . . . 0  ->   o o o . .      o  open
//! . . . . 0       . . . . 0       o o o . .
//! ```
//!
//! Invariant: between the passes, a tile that was entered holds in `open` its hidden zeros that are
//! not reached yet, and in the log what was open before. Touching fresh memory costs more than
//! flooding it, so there is no other copy, and blank grids are neither read nor logged.

use std::collections::VecDeque;
use std::iter::zip;

use super::bit_grid::{BitGrid, widen};
use super::log::Log;
use super::tile::{FIRST, Inlet, LAST, Tile};
use crate::minesweeper::Rect;
use crate::simd::Simd;

pub struct Flood<'a> {
    pub mines: &'a BitGrid,
    pub flags: Option<&'a BitGrid>,
    pub open: &'a mut BitGrid,
    /// `None` if nothing is open.
    pub log: Option<&'a mut Log>,
}

/// The rows of a tile, between two empty ones.
type Padded = [u64; 66];

/// A tile that the flood has entered.
struct Entered {
    tile: Tile,
    /// Where its patch begins in the log.
    patch: usize,
    /// The cells of its edges that lie next to zeros reached in other tiles.
    top: u64,
    bottom: u64,
    left: u64,
    right: u64,
}

impl Entered {
    #[inline]
    fn note(&mut self, inlet: Inlet) {
        match (inlet.rows, inlet.columns) {
            (FIRST, columns) => self.top |= columns,
            (LAST, columns) => self.bottom |= columns,
            (rows, FIRST) => self.left |= rows,
            (rows, _) => self.right |= rows,
        }
    }
}

impl Flood<'_> {
    /// Floods from a hidden zero. Returns how many cells opened, and the rectangle around them.
    #[inline(never)]
    pub fn run(mut self, x: u32, y: u32, simd: Simd) -> (u32, Rect) {
        simd.run(
            #[inline(always)]
            || {
                let (start, mut queue) = (Inlet::cell(x, y), VecDeque::new());
                let zeros = &mut [0; 66];
                let first = self.enter(start.tile, zeros);
                start.erase(self.open, &mut queue);
                if queue.is_empty() {
                    return self.open_tile(&first, zeros);
                }

                let bands = self.open.bounds().height.div_ceil(64);
                let number = |tile: Tile| (tile.strip * bands + tile.band) as usize;
                let mut tiles = vec![first];
                // Each tile's place in `tiles`, from 1.
                let mut places = vec![0u32; (self.open.strips() * bands) as usize];
                places[number(start.tile)] = 1;
                while let Some(inlet) = queue.pop_front() {
                    let place = &mut places[number(inlet.tile)];
                    if *place == 0 {
                        tiles.push(self.enter(inlet.tile, zeros));
                        *place = tiles.len() as u32;
                    }
                    tiles[*place as usize - 1].note(inlet);
                    inlet.erase(self.open, &mut queue);
                }

                // In the order of memory.
                tiles.sort_unstable_by_key(|entered| number(entered.tile));
                let (mut count, mut around) = (0, Rect::default());
                for entered in &tiles {
                    self.find_zeros(entered.tile, entered.patch, zeros);
                    if let (opened @ 1.., rect) = self.open_tile(entered, zeros) {
                        (count, around) = (count + opened, around.union(rect));
                    }
                }
                (count, around)
            },
        )
    }

    #[inline(always)]
    fn enter(&mut self, tile: Tile, zeros: &mut Padded) -> Entered {
        let patch = self
            .log
            .as_mut()
            .map_or(0, |log| log.add_rows(tile.strip, tile.band * 64, tile.of(self.open)));
        self.find_zeros(tile, patch, zeros);
        let open = tile.of_mut(self.open);
        open.copy_from_slice(&zeros[1..=open.len()]);
        Entered { tile, patch, top: 0, bottom: 0, left: 0, right: 0 }
    }

    /// The zeros that the flood may open.
    #[inline(always)]
    fn find_zeros(&self, tile: Tile, patch: usize, zeros: &mut Padded) {
        let height = tile.height(self.open.bounds());
        self.mines.far_cells_from(tile.strip, tile.band * 64, &mut zeros[1..=height]);
        self.keep_hidden(tile, patch, &mut zeros[1..=height]);
        zeros[height + 1] = 0;
    }

    /// Removes what is flagged, or was open before the flood.
    #[inline(always)]
    fn keep_hidden(&self, tile: Tile, patch: usize, rows: &mut [u64]) {
        if let Some(log) = &self.log {
            remove(rows, log.rows(patch, rows.len()));
        }
        if let Some(flags) = self.flags {
            remove(rows, tile.of(flags));
        }
    }

    /// Leaves in `open` what is open now, and in the log what is new.
    #[inline(always)]
    fn open_tile(&mut self, entered: &Entered, zeros: &mut Padded) -> (u32, Rect) {
        let &Entered { tile, patch, top, bottom, left, right } = entered;
        let on_board = self.open.strip_mask(tile.strip);
        let height = tile.height(self.open.bounds());
        let reached = &mut zeros[..height + 2];
        remove(&mut reached[1..], tile.of(self.open));

        let new = &mut [0; 64][..height];
        let tall = zip(zip(&*reached, &reached[1..]), &reached[2..]).map(|((a, b), c)| a | b | c);
        zip(&mut *new, tall).for_each(|(new, tall)| *new = widen(tall) & on_board);
        if left | right != 0 {
            for (y, new) in new.iter_mut().enumerate() {
                *new |= left >> y & FIRST | right >> y << 63;
            }
        }
        new[0] |= top & on_board;
        new[height - 1] |= bottom & on_board;
        self.keep_hidden(tile, patch, new);

        let open = tile.of_mut(self.open);
        open.copy_from_slice(new);
        if let Some(log) = &mut self.log {
            for (open, logged) in zip(open, log.rows_mut(patch, height)) {
                (*open, *logged) = (*open | *logged, *open);
            }
        }
        summary(tile, new)
    }
}

/// How many cells there are, and the rectangle around them if there are some.
#[inline(always)]
fn summary(tile: Tile, rows: &[u64]) -> (u32, Rect) {
    let Some(first) = rows.iter().position(|&row| row != 0) else { return (0, Rect::default()) };
    let height = rows[first..].iter().rposition(|&row| row != 0).unwrap_or(0) as u32 + 1;
    let count = rows.iter().map(|row| u64::from(row.count_ones())).sum::<u64>();
    let columns = rows.iter().fold(0, |columns, row| columns | row);
    let (left, y) = (columns.trailing_zeros(), tile.band * 64 + first as u32);
    (count as u32, Rect { x: tile.strip * 64 + left, y, width: columns.ilog2() + 1 - left, height })
}

#[inline(always)]
fn remove(rows: &mut [u64], cells: &[u64]) {
    zip(rows, cells).for_each(|(row, cells)| *row &= !cells);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::minesweeper::{Layout, Rules, StartRule};

    #[test]
    fn every_vector_path_opens_the_same_cells() {
        for seed in 0..20 {
            let rules = Rules::new(150, 140, 100 * seed, StartRule::Opening).unwrap();
            let layout = Layout::generate(rules, 70, 70, seed.into()).unwrap();
            let mut flags = BitGrid::new(rules.bounds());
            (0..140).step_by(3).for_each(|y| flags.set(63 + y % 2, y, true));
            let opened_by = |simd| {
                let (mines, mut open) = (layout.grid(), BitGrid::new(rules.bounds()));
                let (flags, mut log) = (Some(&flags), (seed % 2 == 0).then(Log::new));
                (Flood { mines, flags, open: &mut open, log: log.as_mut() }.run(70, 70, simd), open)
            };
            assert!(Simd::available().all(|simd| opened_by(simd) == opened_by(Simd::Portable)));
        }
    }
}
