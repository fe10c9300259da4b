//! The pieces of a board: a colour and a kind in each cell, of three planes each. An empty cell is 0
//! in all six. The kinds are numbered so that each question about them takes two planes at most.
//!
//! ```text
//!              plain  row  column  wrapped  bomb  flyer
//!   plane 0      1     1     1        1      .      .
//!   plane 1      .     1     .        1      1      .
//!   plane 2      .     .     1        1      .      1
//! ```

use super::bits::{Bits, stage};
use super::planes::Planes;
use super::shape::Shape;
use crate::match3::{Board, Color, Piece, Special};

const PLAIN: u8 = 0b001;
const ROW: u8 = 0b011;
const COLUMN: u8 = 0b101;
const WRAPPED: u8 = 0b111;
const BOMB: u8 = 0b010;
const FLYER: u8 = 0b100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<const N: usize> {
    pub colors: Planes<N, 3>,
    pub kinds: Planes<N, 3>,
}

impl<const N: usize> Grid<N> {
    pub const BLANK: Self = Self { colors: Planes::ZERO, kinds: Planes::ZERO };

    pub fn from_board(board: &Board, shape: &Shape<N>) -> Self {
        let mut grid = Self::BLANK;
        for index in shape.cells.members() {
            let (x, y) = shape.cell(index);
            board.piece(x, y).inspect(|&piece| grid.put(Bits::single(index), piece));
        }
        grid
    }

    /// The pieces that can line up.
    #[inline(always)]
    pub fn colored(&self) -> Bits<N> {
        self.kinds.0[0] | self.kinds.0[2]
    }

    #[inline(always)]
    pub fn specials(&self) -> Bits<N> {
        self.kinds.0[1] | self.kinds.0[2]
    }

    #[inline(always)]
    pub fn bombs(&self) -> Bits<N> {
        self.kinds.0[1] & !self.kinds.0[0]
    }

    #[inline(always)]
    pub fn pieces(&self) -> Bits<N> {
        self.kinds.nonzero()
    }

    /// The plain pieces.
    pub fn candies(&self) -> Bits<N> {
        self.pieces() & !self.specials()
    }

    pub fn of_special(&self, special: Special) -> Bits<N> {
        let of_kind = |kind| self.kinds.holding(kind, !Bits::EMPTY);
        match special {
            Special::Striped => of_kind(ROW) | of_kind(COLUMN),
            Special::Wrapped => of_kind(WRAPPED),
            Special::Bomb => of_kind(BOMB),
            Special::Flyer => of_kind(FLYER),
        }
    }

    /// Those of `colored`, which must be pieces with a colour, that have this one.
    #[inline(always)]
    pub fn of_color(&self, color: Color, colored: Bits<N>) -> Bits<N> {
        self.colors.holding(color as u8, colored)
    }

    /// The cell must hold a piece with a colour.
    pub fn color(&self, index: u32) -> Color {
        Color::ALL[usize::from(self.colors.get(index))]
    }

    pub fn piece(&self, index: u32) -> Option<Piece> {
        let color = self.color(index);
        match self.kinds.get(index) {
            PLAIN => Some(Piece::Plain(color)),
            ROW => Some(Piece::RowStriped(color)),
            COLUMN => Some(Piece::ColumnStriped(color)),
            WRAPPED => Some(Piece::Wrapped(color)),
            BOMB => Some(Piece::Bomb),
            FLYER => Some(Piece::Flyer(color)),
            _ => None,
        }
    }

    /// Puts a piece on each of some cells, in place of what they held.
    pub fn put(&mut self, cells: Bits<N>, piece: Piece) {
        let kind = match piece {
            Piece::Plain(_) => PLAIN,
            Piece::RowStriped(_) => ROW,
            Piece::ColumnStriped(_) => COLUMN,
            Piece::Wrapped(_) => WRAPPED,
            Piece::Bomb => BOMB,
            Piece::Flyer(_) => FLYER,
        };
        self.kinds.set(cells, kind);
        self.colors.set(cells, piece.color().map_or(0, |color| color as u8));
    }

    pub fn clear(&mut self, cells: Bits<N>) {
        self.kinds.set(cells, 0);
        self.colors.set(cells, 0);
    }

    /// Makes plain candies of empty cells, whose colours are already there.
    #[inline(always)]
    pub fn add_candies(&mut self, cells: Bits<N>) {
        self.kinds.0[0] |= cells;
    }

    /// Either of the two cells may be empty.
    #[inline(always)]
    pub fn swap(&mut self, both: Bits<N>) {
        self.colors.swap(both);
        self.kinds.swap(both);
    }

    /// The cells with the same colour as the one `step` further on.
    #[inline(always)]
    pub fn same(&self, step: u32) -> Bits<N> {
        stage::<N, _>(
            #[inline(always)]
            || {
                let ([a, b, c], colored) = (self.colors.0, self.colored());
                colored & colored >> step & !((a ^ a >> step) | (b ^ b >> step) | (c ^ c >> step))
            },
        )
    }

    /// The cells with the same colour as the one two steps further on.
    #[inline(always)]
    pub fn same_but_one(&self, step: u32) -> Bits<N> {
        let ([a, b, c], colored) = (self.colors.0, self.colored());
        let differ = (a ^ a >> step >> step) | (b ^ b >> step >> step) | (c ^ c >> step >> step);
        colored & colored >> step >> step & !differ
    }

    /// The cells with their own colour on both sides, one `step` away.
    #[inline(always)]
    pub fn middles(&self, step: u32) -> Bits<N> {
        let pairs = self.same(step);
        pairs & pairs << step
    }

    /// The bottom left cell of each 2x2 of one colour.
    #[inline(always)]
    pub fn square_corners(&self, shape: &Shape<N>) -> Bits<N> {
        let upright = self.same(1);
        upright & upright >> shape.stride() & self.same(shape.stride())
    }

    /// The cells in a line of three or more, and in a square if `squares` are lines.
    #[inline(always)]
    pub fn lines(&self, shape: &Shape<N>, squares: bool) -> Bits<N> {
        stage::<N, _>(
            #[inline(always)]
            || {
                let stride = shape.stride();
                let runs = with_ends(self.middles(1), 1) | with_ends(self.middles(stride), stride);
                if squares { runs | shape.squares_from(self.square_corners(shape)) } else { runs }
            },
        )
    }
}

/// The whole lines that have these middles.
#[inline(always)]
pub fn with_ends<const N: usize>(middles: Bits<N>, step: u32) -> Bits<N> {
    middles | middles << step | middles >> step
}
