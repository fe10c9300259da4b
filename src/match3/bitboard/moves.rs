//! Every legal move at once: three sets of cells, for upright swaps, sideways swaps and taps.
//!
//! This is the set-wise move generation of chess programs, which shift all pawns forward and keep
//! those that land on an empty square: <https://www.chessprogramming.org/General_Setwise_Operations>.
//! Here a swap is kept if one of its [landings](mod@super::landings) lines up, or if its specials
//! need no line. Each is marked on its first cell, the lower or the left one:
//!
//! ```text
//!   board        upright      sideways
//!   R R O R      . . . .      . . 1 .      an R takes the place of the O,
//!   O B R G      . . 1 .      . . . .      from below or from the right
//!   Y G Y B      . . . .      . . . .
//! ```

use super::arena::Arena;
use super::bits::{Bits, stage};
use super::grid::Grid;
use super::landings::{Landing, landings};
use super::shape::Shape;
use super::slots::Slots;
use crate::match3::{Motion, Move, ObstacleKind};
use crate::simd::Simd;

/// Where the second cell of a move is: above the first, on its right, or the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Upright,
    Sideways,
    Tap,
}

impl Way {
    pub const ALL: [Self; 3] = [Self::Upright, Self::Sideways, Self::Tap];
}

#[derive(Clone, Copy, Debug)]
pub struct Swap {
    pub cell: u32,
    pub way: Way,
}

impl Swap {
    /// `None` unless the cells, which must be on the board, share a side or are the same.
    #[inline(always)]
    pub fn from_move<const N: usize>(Move { from, to }: Move, shape: &Shape<N>) -> Option<Self> {
        let (across, along) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        (across + along <= 1).then(|| Self {
            cell: shape.index(from).min(shape.index(to)),
            way: Way::ALL[(2 - across - 2 * along) as usize],
        })
    }

    #[inline]
    pub fn to_move<const N: usize>(self, shape: &Shape<N>) -> Move {
        let (x, y) = shape.cell(self.cell);
        let (right, up) = (self.way == Way::Sideways, self.way == Way::Upright);
        Move { from: (x, y), to: (x + u32::from(right), y - u32::from(up)) }
    }

    #[inline]
    pub fn cells<const N: usize>(self, shape: &Shape<N>) -> [u32; 2] {
        [self.cell, self.cell + [1, shape.stride(), 0][self.way as usize]]
    }

    /// The two cells that trade their contents. A tap has none.
    #[inline]
    pub fn traded<const N: usize>(self, shape: &Shape<N>) -> Bits<N> {
        let [first, second] = self.cells(shape);
        Bits::single(first) ^ Bits::single(second)
    }
}

/// The legal moves of a still board, way by way, each in the order of cells.
#[derive(Clone, Copy, Debug)]
pub struct Moves<const N: usize>([Bits<N>; 3]);

impl<const N: usize> Moves<N> {
    pub const NONE: Self = Self([Bits::EMPTY; 3]);

    #[inline(never)]
    pub fn of(grid: &Grid<N>, slots: &Slots<N>, arena: &Arena<N>) -> Self {
        Simd::narrow().run(
            #[inline(always)]
            || Self::in_kernel(grid, slots, arena),
        )
    }

    /// The same, for a caller that has chosen its instructions.
    #[inline(always)]
    pub fn in_kernel(grid: &Grid<N>, slots: &Slots<N>, arena: &Arena<N>) -> Self {
        stage::<N, _>(
            #[inline(always)]
            || {
                let (shape, pieces) = (&arena.shape, grid.pieces() & !slots.covered);
                let swappable = pieces | swappers(slots, arena);
                let mut moves = Self::lining_up(grid, swappable, shape, arena.squares);
                let (specials, bombs) = (grid.specials() & pieces, grid.bombs());
                if specials.is_empty() {
                    return moves;
                }
                let tapped = specials.when(arena.taps);
                for (swaps, step) in moves.0.iter_mut().zip([1, shape.stride()]) {
                    let combos = bombs | bombs >> step | (specials & specials >> step);
                    *swaps |= combos & pieces & pieces >> step;
                    *swaps |= (tapped | tapped >> step) & swappable & swappable >> step;
                }
                moves.0[Way::Tap as usize] = tapped;
                moves
            },
        )
    }

    /// The swaps of two `swappable` cells that make a line. On a board of plain candies, those are all.
    #[inline(always)]
    pub fn lining_up(grid: &Grid<N>, swappable: Bits<N>, shape: &Shape<N>, squares: bool) -> Self {
        stage::<N, _>(
            #[inline(always)]
            || {
                let [upright, sideways] = landings(grid, shape);
                Self([
                    either(&upright, squares) & swappable & swappable >> 1,
                    either(&sideways, squares) & swappable & swappable >> shape.stride(),
                    Bits::EMPTY,
                ])
            },
        )
    }

    /// The first cells of the moves that go one way.
    #[inline]
    pub fn along(&self, way: Way) -> Bits<N> {
        self.0[way as usize]
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        (self.0[0] | self.0[1] | self.0[2]).is_empty()
    }

    #[inline]
    pub fn count(&self) -> u32 {
        let taps = if self.0[2].is_empty() { 0 } else { self.0[2].count() };
        self.0[0].count() + self.0[1].count() + taps
    }

    #[inline]
    pub fn contains(&self, swap: Swap) -> bool {
        self.0[swap.way as usize].has(swap.cell)
    }

    #[inline(always)]
    pub fn nth(&self, rank: u32) -> Option<Swap> {
        // Which of the two swaps it is cannot be predicted, so that takes no branch.
        let upright = self.0[0].count();
        let way = usize::from(rank >= upright);
        let rank = rank - upright * way as u32;
        match self.0[way].nth(rank) {
            Some(cell) => Some(Swap { cell, way: Way::ALL[way] }),
            None => Some(Swap { cell: self.0[2].nth(rank - self.0[1].count())?, way: Way::Tap }),
        }
    }
}

/// The obstacles that may trade places with a piece.
#[inline]
pub fn swappers<const N: usize>(slots: &Slots<N>, arena: &Arena<N>) -> Bits<N> {
    let swaps = |kind: &ObstacleKind| kind.motion == Motion::Swaps;
    if arena.has_movers { slots.cells_where(arena, swaps) } else { Bits::EMPTY }
}

#[inline]
fn either<const N: usize>([first, second]: &[Landing<N>; 2], squares: bool) -> Bits<N> {
    let runs = first.lines_up() | second.lines_up();
    if squares { runs | first.square | second.square } else { runs }
}
