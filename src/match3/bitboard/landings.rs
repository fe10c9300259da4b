//! What each candy would find if it were swapped, for every swap at once and without making any.
//!
//! Take the upright swap of `c` and `o`. The candy `c` lands among the capitals, and `o` among the
//! small letters. Each lines up with the two ahead of it (`a`), or across with two of those near
//! (`n`) and far (`f`), or makes a square with a corner (`k`) and the two cells beside that. A sideways
//! swap is the same picture, mirrored on its diagonal.
//!
//! ```text
//!       A
//!     K A K
//!   F N o N F
//!   f n c n f
//!     k a k
//!       a
//! ```
//!
//! Every such question is a chain of "these two cells have the same colour", for which
//! [`Grid::same`] gives a plane. Shifting brings the answer to the bit of `c`: in `plane >> k` that
//! bit tells of the cell `c + k`, and in `plane << k` of `c - k`. So no colour is looked at by itself,
//! and the cost is the same for three colours as for eight.

use super::bits::{Bits, stage};
use super::grid::Grid;
use super::shape::Shape;

/// What one of the two candies finds. Each set holds the swaps, by their first cell, for which that
/// neighbour has the candy's colour.
#[derive(Clone, Copy)]
pub struct Landing<const N: usize> {
    /// Both cells straight ahead.
    pub ahead: Bits<N>,
    /// The next cell to each side: the one after it in the order of cells, then the one before.
    pub near: [Bits<N>; 2],
    /// Each of those, and the cell beyond it too.
    pub far: [Bits<N>; 2],
    /// The other three cells of a square, on either side.
    pub square: Bits<N>,
}

impl<const N: usize> Landing<N> {
    /// The swaps that line up three across the direction of the move.
    #[inline]
    pub fn across(&self) -> Bits<N> {
        (self.near[0] & self.near[1]) | self.far[0] | self.far[1]
    }

    #[inline]
    pub fn lines_up(&self) -> Bits<N> {
        self.ahead | self.across()
    }
}

/// The landings of `c` and of `o`, for upright swaps and then for sideways ones.
#[inline(always)]
pub fn landings<const N: usize>(grid: &Grid<N>, shape: &Shape<N>) -> [[Landing<N>; 2]; 2] {
    let stride = shape.stride();
    let (upright, sideways) = ((1, grid.same(1)), (stride, grid.same(stride)));
    // The two diagonals, `/` and `\`, of the square whose bottom left is the cell.
    let diagonals = (grid.same(stride + 1), grid.same(stride - 1) >> 1);
    [
        landings_along(grid, upright, sideways, diagonals),
        landings_along(grid, sideways, upright, diagonals),
    ]
}

/// Each axis comes as its step and its pairs of equal neighbours.
#[inline(always)]
fn landings_along<const N: usize>(
    grid: &Grid<N>,
    (along, pairs_along): (u32, Bits<N>),
    (across, pairs_across): (u32, Bits<N>),
    (rising, falling): (Bits<N>, Bits<N>),
) -> [Landing<N>; 2] {
    stage::<N, _>(
        #[inline(always)]
        || {
            // c = the first A. One cell back, it is the first a = o.
            let skips_one = grid.same_but_one(along);
            // n = f, on each side. One cell on, it is N = F.
            let outer_pairs = [pairs_across >> across, pairs_across << across << across];
            // c = N and o = n, on each side.
            let (near_c, near_o) = ([rising, falling << across], [falling, rising << across]);
            // The first A = K, on each side, told at that A. The same goes for a = k.
            let corners = [pairs_across, pairs_across << across];
            [
                Landing {
                    ahead: skips_one & pairs_along >> along >> along,
                    near: near_c,
                    far: [near_c[0] & outer_pairs[0] >> along, near_c[1] & outer_pairs[1] >> along],
                    square: skips_one
                        & with_corner(
                            near_c,
                            [corners[0] >> along >> along, corners[1] >> along >> along],
                        ),
                },
                Landing {
                    ahead: (skips_one & pairs_along << along) << along,
                    near: near_o,
                    far: [near_o[0] & outer_pairs[0], near_o[1] & outer_pairs[1]],
                    square: skips_one << along
                        & with_corner(near_o, [corners[0] << along, corners[1] << along]),
                },
            ]
        },
    )
}

#[inline]
fn with_corner<const N: usize>(near: [Bits<N>; 2], corners: [Bits<N>; 2]) -> Bits<N> {
    (near[0] & corners[0]) | (near[1] & corners[1])
}
