//! Falls and slides, of pieces and of the obstacles that move as they do.

use super::bits::Bits;
use super::planes::lowered;
use super::shape::Shape;

/// Lets what is on the `loose` cells fall into their `gaps`, past holes, until it rests. `lower` is
/// given each set of things to move down a row. Returns the cells then empty.
///
/// One addition finds everything that has a gap below it: the carry runs from the gap up the
/// column, clearing each cell, until a stop or the guard bit ends it.
///
/// ```text
///   bottom to top    R . G X B # Y      X is a hole, # a stop
///   passable         1 1 1 1 1 0 1
///   + gaps           0 1 0 0 0 0 0
///   =                1 0 0 0 0 1 1      G and B fall
/// ```
///
/// Those go down a row, and it is done again. Chess programs find a rook's reach by the same trick,
/// with a borrow: <https://www.chessprogramming.org/Subtracting_a_Rook_from_a_Blocking_Piece>.
#[inline(always)]
pub fn fall<const N: usize>(
    loose: Bits<N>,
    holes: Option<Bits<N>>,
    gaps: Bits<N>,
    mut lower: impl FnMut(Bits<N>),
) -> Bits<N> {
    let (passable, mut things) = (loose | holes.unwrap_or(Bits::EMPTY), loose ^ gaps);
    loop {
        let mut moving = things & !(passable + (loose ^ things));
        if moving.is_empty() {
            debug_assert!((things & !loose).is_empty(), "nothing rests in a hole or a stop");
            debug_assert_eq!((loose ^ things).count(), gaps.count(), "nothing falls onto another");
            return loose ^ things;
        }
        // What enters a hole goes on at once.
        loop {
            lower(moving);
            things = lowered(things, moving);
            match holes {
                Some(holes) if !(things & holes).is_empty() => moving = things & holes,
                _ => break,
            }
        }
    }
}

/// The next slide, as its two cells: into the first gap, by rows from the top, with one of `things`
/// diagonally above it. The one on the left goes first.
#[inline(never)]
pub fn next_slide<const N: usize>(
    things: Bits<N>,
    gaps: Bits<N>,
    shape: &Shape<N>,
) -> Option<[u32; 2]> {
    let stride = shape.stride();
    let (from_left, from_right) = (gaps & things << (stride - 1), gaps & things >> (stride + 1));
    let to = (from_left | from_right).members().min_by_key(|&index| shape.cell(index).1)?;
    Some([if from_left.has(to) { to + 1 - stride } else { to + 1 + stride }, to])
}
