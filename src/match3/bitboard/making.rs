//! The special pieces that a wave's explosions leave, at most one each.
//!
//! ```text
//!   a run           R R R R R
//!   its middles     . 1 1 1 .
//!   second cell     . 1 . . .      the first of two or more middles
//!   third cell      . . 1 . .      the second of three or more
//! ```

use super::arena::Arena;
use super::bits::Bits;
use super::grid::{Grid, with_ends};
use super::shape::Shape;
use crate::match3::{Color, Piece};

/// The strongest first.
const MADE: [fn(Color) -> Piece; 5] =
    [|_| Piece::Bomb, Piece::Wrapped, Piece::ColumnStriped, Piece::RowStriped, Piece::Flyer];

/// An explosion that holds one of the `swapped` cells leaves its piece there.
#[inline(always)]
pub fn specials_made<const N: usize>(
    grid: &Grid<N>,
    lines: Bits<N>,
    swapped: Bits<N>,
    covered: Bits<N>,
    arena: &Arena<N>,
) -> Grid<N> {
    let shape = &arena.shape;
    let [upright, sideways] = [Runs::along(grid, 1), Runs::along(grid, shape.stride())];
    let crossings = upright.cells & sideways.cells;
    let squares = if arena.squares { grid.square_corners(shape) } else { Bits::EMPTY };
    if (upright.fours | sideways.fours | crossings | squares).is_empty() {
        return Grid::BLANK;
    }
    let spots = [upright.fives | sideways.fives, crossings, sideways.fours, upright.fours, squares];
    place(grid, lines, spots, swapped, covered, shape)
}

struct Runs<const N: usize> {
    cells: Bits<N>,
    /// The second cell of each run of four or more.
    fours: Bits<N>,
    /// The third cell of each run of five or more.
    fives: Bits<N>,
}

impl<const N: usize> Runs<N> {
    #[inline(always)]
    fn along(grid: &Grid<N>, step: u32) -> Self {
        let middles = grid.middles(step);
        let fours = middles & middles >> step & !(middles << step);
        Self { cells: with_ends(middles, step), fours, fives: fours << step & middles >> step }
    }
}

/// `spots` are where each piece of [`MADE`] may go.
#[inline(never)]
fn place<const N: usize>(
    grid: &Grid<N>,
    mut lines: Bits<N>,
    spots: [Bits<N>; 5],
    swapped: Bits<N>,
    covered: Bits<N>,
    shape: &Shape<N>,
) -> Grid<N> {
    let mut made = Grid::BLANK;
    for (spots, piece) in spots.into_iter().zip(MADE) {
        while let Some(spot) = (spots & lines).first() {
            let color = grid.color(spot);
            let explosion = shape.flood(Bits::single(spot), grid.of_color(color, lines));
            let choices = [explosion & swapped, Bits::single(spot), explosion];
            if let Some(cell) = choices.into_iter().find_map(|cells| (cells & !covered).first()) {
                made.put(Bits::single(cell), piece(color));
            }
            lines ^= explosion;
        }
    }
    made
}
