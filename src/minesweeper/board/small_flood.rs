//! The flood on a board that fits in two AVX2 vectors, as the three standard ones do. The region
//! grows by a cell in every direction at once until it stops changing (reconstruction by dilation),
//! so only the end of that loop is a branch that depends on the mines.
//!
//! ```text
//! . . . . 1      o o o . 1      o o o o 1      o  reached
//! . o . . 1  ->  o o o . 1  ->  o o o o 1      .  a zero not reached yet
//! 1 1 1 1 2      o o o 1 2      o o o o 2
//! ```

use std::arch::x86_64::__m256i;

use pulp::cast;
use pulp::x86::V3;

use super::bit_grid::FEWEST_ROWS as ROWS;
use super::flood::Flood;
use crate::minesweeper::Rect;

/// A set of cells, a 32-bit lane per row: the upper eight rows, then the lower eight.
type Plane = [__m256i; 2];

const ROW_NUMBERS: Plane = cast([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15u32]);

/// Written with intrinsics, because the compiler does not keep plain loops over rows in vectors.
#[derive(Clone, Copy)]
pub(super) struct SmallFlood(V3);

impl SmallFlood {
    /// `None` if the board or the CPU does not suit it.
    #[inline]
    pub fn for_board(board: Rect) -> Option<Self> {
        let fits = board.width <= u32::BITS && board.height <= ROWS as u32;
        V3::try_new().filter(|_| fits).map(Self)
    }

    /// As [`Flood::run`].
    #[inline(always)]
    pub fn run(self, flood: Flood<'_>, x: u32, y: u32) -> (u32, Rect) {
        let Flood { mines, flags, open, log } = flood;
        let V3 { avx, avx2, .. } = self.0;
        self.0.vectorize(
            #[inline(always)]
            move || {
                let (board, first) = (mines.bounds(), mines.index(0, 0));
                let all = |row: u32| [avx._mm256_set1_epi32(row as i32); 2];
                let rows =
                    each(all(board.height), ROW_NUMBERS, |a, b| avx2._mm256_cmpgt_epi32(a, b));
                let mut hidden = self.and(rows, all(u32::MAX >> (32 - board.width)));
                if log.is_some() {
                    hidden = self.without(hidden, self.read(&open.words()[first..]));
                }
                if let Some(flags) = flags {
                    hidden = self.without(hidden, self.read(&flags.words()[first..]));
                }
                let zeros = self.without(hidden, self.dilate(self.read(&mines.words()[first..])));

                let row = each(all(y), ROW_NUMBERS, |a, b| avx2._mm256_cmpeq_epi32(a, b));
                let mut region = self.and(row, all(1 << x));
                let reached = loop {
                    let reached = self.dilate(region);
                    let [upper, lower] = self.and(reached, self.without(zeros, region));
                    let gained = avx2._mm256_or_si256(upper, lower);
                    if avx._mm256_testz_si256(gained, gained) == 1 {
                        break reached;
                    }
                    region = self.and(reached, zeros);
                };

                let opened = self.and(reached, hidden);
                let words = cast::<_, [u32; ROWS]>(opened).map(u64::from);
                let open = &mut open.words_mut()[first..][..ROWS];
                if let Some(log) = log {
                    open.iter_mut().zip(words).for_each(|(open, word)| *open |= word);
                    log.add_rows(0, 0, &words);
                } else {
                    open.copy_from_slice(&words);
                }
                self.summary(opened)
            },
        )
    }

    /// The low halves of the first sixteen words.
    #[inline(always)]
    fn read(self, words: &[u64]) -> Plane {
        let mut rows = [0; ROWS];
        rows.iter_mut().zip(&words[..ROWS]).for_each(|(row, &word)| *row = word as u32);
        cast(rows)
    }

    #[inline(always)]
    fn and(self, a: Plane, b: Plane) -> Plane {
        each(a, b, |a, b| self.0.avx2._mm256_and_si256(a, b))
    }

    #[inline(always)]
    fn or(self, a: Plane, b: Plane) -> Plane {
        each(a, b, |a, b| self.0.avx2._mm256_or_si256(a, b))
    }

    #[inline(always)]
    fn without(self, a: Plane, b: Plane) -> Plane {
        each(a, b, |a, b| self.0.avx2._mm256_andnot_si256(b, a))
    }

    /// The cells together with their eight neighbours.
    #[inline(always)]
    fn dilate(self, cells: Plane) -> Plane {
        let (avx2, [upper, lower]) = (self.0.avx2, cells);
        // Lanes only shift within half a vector, so each half is joined to the one beside it.
        let before = avx2._mm256_permute2x128_si256::<0x08>(upper, upper);
        let middle = avx2._mm256_permute2x128_si256::<0x21>(upper, lower);
        let after = avx2._mm256_permute2x128_si256::<0x81>(lower, lower);
        let above = each(cells, [before, middle], |a, b| avx2._mm256_alignr_epi8::<12>(a, b));
        let below = each([middle, after], cells, |a, b| avx2._mm256_alignr_epi8::<4>(a, b));
        let tall = self.or(self.or(cells, above), below);
        let left = each(tall, tall, |row, _| avx2._mm256_srli_epi32::<1>(row));
        let right = each(tall, tall, |row, _| avx2._mm256_slli_epi32::<1>(row));
        self.or(self.or(tall, left), right)
    }

    /// How many cells there are, and the rectangle around them. There must be some.
    #[inline(always)]
    fn summary(self, cells: Plane) -> (u32, Rect) {
        let V3 { avx, avx2, .. } = self.0;
        let pairs: [u64; ROWS / 2] = cast(cells);
        let count = pairs.iter().map(|pair| pair.count_ones()).sum();
        let columns = pairs.iter().fold(0, |columns, pair| columns | pair);
        let columns = (columns | columns >> 32) as u32;
        let [upper, lower] = each(cells, cast([0u32; ROWS]), |a, b| avx2._mm256_cmpeq_epi32(a, b));
        let empty = avx._mm256_movemask_ps(cast(upper)) | avx._mm256_movemask_ps(cast(lower)) << 8;
        let rows = !empty as u16;
        let (x, y) = (columns.trailing_zeros(), rows.trailing_zeros());
        (count, Rect { x, y, width: columns.ilog2() + 1 - x, height: rows.ilog2() + 1 - y })
    }
}

#[inline(always)]
fn each(a: Plane, b: Plane, combine: impl Fn(__m256i, __m256i) -> __m256i) -> Plane {
    [combine(a[0], b[0]), combine(a[1], b[1])]
}
