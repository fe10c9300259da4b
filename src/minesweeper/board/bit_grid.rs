//! A set of cells, one bit each.

use crate::minesweeper::Rect;

/// So many rows can be read at once, however few the board has.
pub(super) const FEWEST_ROWS: usize = 16;

/// The board is cut into strips 64 cells wide. A word is one row of a strip, and a strip's words
/// are consecutive. A border of zero words gives every word its eight neighbours.
///
/// ```text
///  0   0    0    0       Memory runs down each column in turn, and bit 0 is a word's leftmost
///  0  y=0  y=0   0       cell. So the words above and below are 1 away, and those beside are
///  0  y=1  y=1   0       `stride` away. Bits off the board are always 0.
///  0   0    0    0
///    x<64 x<128
/// ```
#[derive(Clone, Debug, Eq)]
pub struct BitGrid {
    bounds: Rect,
    stride: usize,
    words: Vec<u64>,
    blank: bool,
}

impl PartialEq for BitGrid {
    fn eq(&self, other: &Self) -> bool {
        self.bounds == other.bounds && self.words == other.words
    }
}

impl BitGrid {
    pub fn new(bounds: Rect) -> Self {
        let stride = bounds.height as usize + 2;
        let len = (bounds.width.div_ceil(64) as usize + 2) * stride;
        let words = vec![0; len.max(stride + 1 + FEWEST_ROWS)];
        Self { bounds, stride, words, blank: true }
    }

    /// Whether nothing was written since it was made or cleared, so that it need not be read.
    #[inline]
    pub fn is_blank(&self) -> bool {
        self.blank
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
        self.blank = true;
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    #[inline]
    pub fn strips(&self) -> u32 {
        self.bounds.width.div_ceil(64)
    }

    /// The bits of a strip that lie on the board.
    #[inline]
    pub fn strip_mask(&self, strip: u32) -> u64 {
        u64::MAX >> (64 * (strip + 1)).saturating_sub(self.bounds.width)
    }

    #[inline]
    pub fn index(&self, strip: u32, y: u32) -> usize {
        (strip as usize + 1) * self.stride + y as usize + 1
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub fn words_mut(&mut self) -> &mut [u64] {
        self.blank = false;
        &mut self.words
    }

    #[inline]
    pub fn get(&self, x: u32, y: u32) -> bool {
        !self.blank && self.words[self.index(x / 64, y)] >> (x % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, x: u32, y: u32, value: bool) {
        debug_assert!(self.bounds.contains(x, y));
        let index = self.index(x / 64, y);
        let word = &mut self.words_mut()[index];
        *word = *word & !(1 << (x % 64)) | u64::from(value) << (x % 64);
    }

    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// How many cells of the 3x3 square around (x, y) are in the set.
    pub fn count_around(&self, x: u32, y: u32) -> u8 {
        self.bounds.around(x, y).cells().map(|(x, y)| u8::from(self.get(x, y))).sum()
    }

    /// Whether the 3x3 square around (x, y) holds a cell of the set.
    #[inline(always)]
    pub fn is_near(&self, x: u32, y: u32) -> bool {
        let tall = |index: usize| self.words[index - 1..][..3].iter().fold(0, |all, row| all | row);
        let index = self.index(x / 64, y);
        tall(index) & widen(1 << (x % 64)) != 0
            || x.is_multiple_of(64) && tall(index - self.stride) >> 63 != 0
            || x % 64 == 63 && tall(index + self.stride) & 1 != 0
    }

    /// A word as its cells see it: what lies to their left, under them and to their right.
    #[inline]
    pub fn left_centre_right(&self, index: usize) -> [u64; 3] {
        let (left, right) = (self.words[index - self.stride], self.words[index + self.stride]);
        let word = self.words[index];
        [word << 1 | left >> 63, word, word >> 1 | right << 63]
    }

    /// The cells of the board that are neither in the set nor next to it.
    pub fn far_cells(&self) -> Self {
        let mut far = Self::new(self.bounds);
        for strip in 0..self.strips() {
            let top = self.index(strip, 0);
            self.far_cells_from(
                strip,
                0,
                &mut far.words_mut()[top..][..self.bounds.height as usize],
            );
        }
        far
    }

    /// The [`far_cells`](Self::far_cells) of a strip, from the row `top` down.
    #[inline(always)]
    pub fn far_cells_from(&self, strip: u32, top: u32, out: &mut [u64]) {
        let (index, on_board) = (self.index(strip, top), self.strip_mask(strip));
        let left = self.above_on_below(index - self.stride, out.len());
        let centre = self.above_on_below(index, out.len());
        let right = self.above_on_below(index + self.stride, out.len());
        for y in 0..out.len() {
            let tall = |rows: [&[u64]; 3]| rows[0][y] | rows[1][y] | rows[2][y];
            out[y] = on_board & !(widen(tall(centre)) | tall(left) >> 63 | tall(right) << 63);
        }
    }

    /// Three slices of one length, so that a loop over them checks no bounds.
    #[inline(always)]
    fn above_on_below(&self, index: usize, len: usize) -> [&[u64]; 3] {
        let words = &self.words[index - 1..][..len + 2];
        [&words[..len], &words[1..][..len], &words[2..][..len]]
    }
}

/// The cells of a word together with those beside them.
#[inline(always)]
pub(super) fn widen(word: u64) -> u64 {
    word | word << 1 | word >> 1
}
