//! What the player sees. Neighbour counts are never stored: they are added up here, 64 at a time.

use super::bit_grid::BitGrid;
use super::marks::Board;
use crate::State;
use crate::bits::spread_to_bytes;
use crate::minesweeper::{Cell, Rect};

pub struct View<'a> {
    /// `None` until the first reveal lays them.
    pub mines: Option<&'a BitGrid>,
    pub board: &'a Board,
    pub state: State,
}

impl View<'_> {
    /// Fills `out` with the cells of `rect`, row by row. Both must have the same, non-zero area.
    pub fn read(&self, rect: Rect, out: &mut [u8]) {
        let right = rect.x + rect.width;
        for (y, row) in (rect.y..).zip(out.chunks_mut(rect.width as usize)) {
            for strip in rect.x / 64..right.div_ceil(64) {
                let (start, end) = (rect.x.max(strip * 64), right.min(strip * 64 + 64));
                let planes = self.planes(self.board.open.index(strip, y));
                let cells = &mut row[(start - rect.x) as usize..(end - rect.x) as usize];
                spread_to_bytes(planes.map(|plane| plane >> (start % 64)), cells);
            }
        }
    }

    /// The bytes of one word's cells, as four planes of bits from the lowest.
    #[inline]
    fn planes(&self, index: usize) -> [u64; 4] {
        let (open, flags) = (self.board.open.words()[index], self.board.flags.words()[index]);
        let mines = self.mines.map_or(0, |mines| mines.words()[index]);
        let mut planes = match self.mines {
            Some(mines) if open != 0 => neighbour_counts(mines, index),
            _ => [0; 4],
        };
        let mut paint = |cells: u64, cell: Cell| {
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane =
                    if cell.to_byte() >> bit & 1 == 1 { *plane | cells } else { *plane & !cells };
            }
        };
        paint(!open, Cell::Hidden);
        if let Some(questions) = &self.board.questions {
            paint(questions.words()[index] & !open, Cell::Question);
        }
        paint(flags, Cell::Flag);
        match self.state {
            State::Playing => {}
            State::Won => paint(mines, Cell::Mine),
            State::Lost => {
                paint(mines & !flags, Cell::Mine);
                paint(mines & open, Cell::Exploded);
                paint(flags & !mines, Cell::WrongFlag);
            }
        }
        planes
    }
}

/// A tree of adders over the eight neighbours of 64 cells.
#[inline]
fn neighbour_counts(mines: &BitGrid, index: usize) -> [u64; 4] {
    let add = |[a, b, c]: [u64; 3]| (a ^ b ^ c, a & b | c & (a ^ b));
    let [left, _, right] = mines.left_centre_right(index);
    let above = add(mines.left_centre_right(index - 1));
    let beside = add([left, right, 0]);
    let below = add(mines.left_centre_right(index + 1));
    let (ones, carry) = add([above.0, beside.0, below.0]);
    let (twos, fours) = add([above.1, beside.1, below.1]);
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
}
