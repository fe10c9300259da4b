//! The batch kernel: one byte lane per code, so that one instruction serves many codes.
//!
//! The layout is an array of structures of arrays (see Wikipedia, "AoS and SoA"). One block, and
//! the guess 1134 scored against it:
//!
//! ```text
//! lane          4192 1234 1111 ...
//! position 1       4    1    1      = 1 ┐
//! position 2       1    2    1      = 1 │ summed: exact    1  3  2
//! position 3       9    3    1      = 3 │
//! position 4       2    4    1      = 4 ┘
//! count of 1       1    1    4    min 2 ┐
//! count of 3       0    1    0    min 1 │ summed: present  2  3  2
//! count of 4       1    1    0    min 1 ┘
//! ```
//!
//! The planes of the symbols that the guess lacks are not read. No lane looks at another, so these
//! plain loops compile to vector instructions.

use super::digits::{Digits, SYMBOLS};
use crate::simd::Simd;

pub(super) const LANES: usize = 64;

/// One byte for each of 64 codes.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Plane(pub [u8; LANES]);

impl Plane {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn combined(mut self, other: &Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        for (ours, &theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = combine(*ours, theirs);
        }
        self
    }
}

/// Codes in blocks of [`LANES`]. A block is a plane per position, holding the digit there,
/// then a plane per symbol, holding how often it occurs. Spare lanes are 0 in every plane.
#[derive(Clone, Debug)]
pub(super) struct Blocks {
    planes: Vec<Plane>,
    digits: usize,
    len: usize,
}

impl Blocks {
    pub fn new(digits: u32, codes: impl ExactSizeIterator<Item = u64>) -> Self {
        Self::packed_by(Simd::best(), digits, codes)
    }

    pub fn packed_by(
        simd: Simd,
        digits: u32,
        mut codes: impl ExactSizeIterator<Item = u64>,
    ) -> Self {
        let (digits, len) = (digits as usize, codes.len());
        let mut planes = vec![Plane::ZERO; len.div_ceil(LANES) * (digits + SYMBOLS)];
        for block in planes.chunks_mut(digits + SYMBOLS) {
            let (mut lanes, used) = ([0; LANES], codes.len().min(LANES));
            lanes.iter_mut().zip(&mut codes).for_each(|(lane, code)| *lane = code);
            simd.run(
                #[inline(always)]
                || pack(&mut lanes, block),
            );
            if used < LANES {
                block.iter_mut().for_each(|plane| plane.0[used..].fill(0));
            }
        }
        Self { planes, digits, len }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// A block, with the number of lanes that it uses.
    #[inline(always)]
    pub fn block(&self, index: usize) -> (&[Plane], usize) {
        let size = self.digits + SYMBOLS;
        (&self.planes[index * size..][..size], LANES.min(self.len - index * LANES))
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (&[Plane], usize)> {
        (0..self.len.div_ceil(LANES)).map(|index| self.block(index))
    }

    /// How many codes fall in each [`class`].
    #[inline(always)]
    pub fn tally(&self, probe: &Probe) -> [u64; 256] {
        // Comparing pays where the feedbacks are few, 21 at most, and the codes many.
        if self.digits <= 5 && self.len >= 2048 {
            return self.tally_by_comparing(probe);
        }
        // Neighbouring lanes often share a class; two tallies keep them from waiting in line.
        let (mut even, mut odd) = ([0; 256], [0; 256]);
        for (block, used) in self.iter() {
            let classes = probe.classify(block);
            let (pairs, rest) = classes.0[..used].as_chunks::<2>();
            for pair in pairs {
                even[usize::from(pair[0])] += 1;
                odd[usize::from(pair[1])] += 1;
            }
            rest.iter().for_each(|&class| even[usize::from(class)] += 1);
        }
        even.iter_mut().zip(&odd).for_each(|(even, odd)| *even += odd);
        debug_assert_eq!(even.iter().sum::<u64>(), self.len as u64, "spare lanes do not count");
        even
    }

    /// Scores a batch of blocks, then passes over it once for each feedback.
    #[inline(always)]
    fn tally_by_comparing(&self, probe: &Probe) -> [u64; 256] {
        /// Few enough that a lane's count fits a byte, and their sum 16 bits.
        const BATCH: usize = 128;
        let key = |present: u8, exact: u8| present << 3 | exact;
        let (mut tally, mut batch) = ([0; 256], [Plane::ZERO; BATCH]);
        let blocks = self.len.div_ceil(LANES);
        for first in (0..blocks).step_by(BATCH) {
            let batch = &mut batch[..BATCH.min(blocks - first)];
            for (index, keys) in (first..).zip(&mut *batch) {
                let (present, exact) = probe.score(self.block(index).0);
                (0..LANES).for_each(|lane| keys.0[lane] = key(present.0[lane], exact.0[lane]));
            }
            for present in 1..=self.digits as u8 {
                for exact in 0..=present {
                    let counts = occurrences(key(present, exact), batch).0;
                    let count = counts.iter().map(|&count| u16::from(count)).sum::<u16>();
                    tally[usize::from(class(present, exact))] += u64::from(count);
                }
            }
        }
        // Spare lanes have nothing present, so that class is not counted but deduced.
        tally[0] = self.len as u64 - tally.iter().sum::<u64>();
        tally
    }
}

/// Fills a block. Codes are cut into chunks of four digits, which fit the 16-bit lanes where a
/// vector can divide by multiplying.
#[inline(always)]
fn pack(codes: &mut [u64; LANES], block: &mut [Plane]) {
    let (positions, counts) = block.split_at_mut(block.len() - SYMBOLS);
    let mut chunks = [0; LANES];
    for four in positions.rchunks_mut(4) {
        for (chunk, code) in chunks.iter_mut().zip(&mut *codes) {
            (*chunk, *code) = ((*code % 10_000) as u16, *code / 10_000);
        }
        for plane in four.iter_mut().rev() {
            for (digit, chunk) in plane.0.iter_mut().zip(&mut chunks) {
                (*digit, *chunk) = ((*chunk % 10) as u8, *chunk / 10);
            }
        }
    }
    for (symbol, count) in (0..).zip(counts) {
        *count = occurrences(symbol, positions);
    }
}

/// For each lane, how many of the planes hold `byte` there.
#[inline(always)]
fn occurrences(byte: u8, planes: &[Plane]) -> Plane {
    let mut counts = Plane::ZERO;
    for plane in planes {
        // Through `combined`, the portable build would take one byte at a time.
        for lane in 0..LANES {
            counts.0[lane] = counts.0[lane].wrapping_add(u8::from(plane.0[lane] == byte));
        }
    }
    counts
}

/// One code, ready to be scored against blocks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    digits: Digits,
    /// Plane and count of each symbol that occurs: the others add nothing to `present`.
    symbols: [(u8, u8); SYMBOLS],
    distinct: usize,
}

impl Probe {
    pub fn new(digits: Digits) -> Self {
        let mut probe = Self { digits, symbols: [(0, 0); SYMBOLS], distinct: 0 };
        for (plane, count) in (digits.len() as u8..).zip(digits.counts()) {
            if count > 0 {
                probe.symbols[probe.distinct] = (plane, count);
                probe.distinct += 1;
            }
        }
        probe
    }

    /// The `present` and `exact` counts of every lane.
    #[inline(always)]
    pub fn score(&self, block: &[Plane]) -> (Plane, Plane) {
        (self.present(block), self.exact(block))
    }

    #[inline(always)]
    pub fn exact(&self, block: &[Plane]) -> Plane {
        let mut exact = Plane::ZERO;
        for (plane, &digit) in block.iter().zip(self.digits.iter()) {
            exact =
                exact.combined(plane, |sum, theirs| sum.wrapping_add(u8::from(theirs == digit)));
        }
        exact
    }

    #[inline(always)]
    pub fn present(&self, block: &[Plane]) -> Plane {
        let mut present = Plane::ZERO;
        for &(plane, count) in &self.symbols[..self.distinct] {
            let counts = &block[usize::from(plane)];
            present = present.combined(counts, |sum, theirs| sum.wrapping_add(theirs.min(count)));
        }
        present
    }

    /// The [`class`] of every lane's feedback.
    #[inline(always)]
    pub fn classify(&self, block: &[Plane]) -> Plane {
        let (present, exact) = self.score(block);
        present.combined(&exact, class)
    }
}

/// Numbers the feedbacks without gaps, so that the 210 of the longest code fit a byte:
///
/// ```text
/// present,exact   0,0   1,0 1,1   2,0 2,1 2,2   3,0 ...
/// class            0     1   2     3   4   5     6
/// ```
#[inline(always)]
pub(super) fn class(present: u8, exact: u8) -> u8 {
    let present = u16::from(present);
    ((present.wrapping_mul(present.wrapping_add(1)) / 2) as u8).wrapping_add(exact)
}
