//! A set of cells in `N` words.

use std::ops::{
    Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr, Sub,
};

use crate::random::Random;
use crate::simd::Simd;

/// Runs one stage of a move. Narrow planes stay in registers from stage to stage. Wide ones cannot,
/// so there each stage is compiled once and apart: V8 hardly optimises a function of all of them.
#[inline(always)]
pub fn stage<const N: usize, T>(work: impl FnOnce() -> T) -> T {
    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        Simd::narrow().run(work)
    }
    if N > 8 { apart(work) } else { work() }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    #[inline(always)]
    pub fn single(index: u32) -> Self {
        Self::from_fn(|word| u64::from(word == index as usize / 64) << (index % 64))
    }

    /// Every index under `end`.
    pub fn below(end: u32) -> Self {
        let ones = |word: usize| end.saturating_sub(64 * word as u32).min(64);
        Self::from_fn(|word| ((1u128 << ones(word)) - 1) as u64)
    }

    #[inline(always)]
    fn from_fn(mut word: impl FnMut(usize) -> u64) -> Self {
        let mut bits = Self::EMPTY;
        for index in 0..N {
            bits.0[index] = word(index);
        }
        bits
    }

    #[inline(always)]
    pub fn word(&self, index: usize) -> u64 {
        self.0[index]
    }

    #[inline(always)]
    pub fn word_mut(&mut self, index: usize) -> &mut u64 {
        &mut self.0[index]
    }

    #[inline(always)]
    pub fn has(&self, index: u32) -> bool {
        self.0[index as usize / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().fold(0, |count, word| count + word.count_ones())
    }

    /// This set, or else the empty one, without a branch.
    #[inline(always)]
    pub fn when(self, condition: bool) -> Self {
        Self::from_fn(|word| self.0[word] & u64::from(condition).wrapping_neg())
    }

    #[inline(always)]
    pub fn first(self) -> Option<u32> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word as u32 + self.0[word].trailing_zeros())
    }

    /// The member with `rank` lower ones.
    #[inline(always)]
    pub fn nth(self, mut rank: u32) -> Option<u32> {
        for (start, mut word) in (0..).step_by(64).zip(self.0) {
            if rank < word.count_ones() {
                (0..rank).for_each(|_| word &= word - 1);
                return Some(start + word.trailing_zeros());
            }
            rank -= word.count_ones();
        }
        None
    }

    /// One of the members, all equally likely. An empty set takes no draw.
    pub fn draw(self, random: &mut Random) -> Option<u32> {
        (!self.is_empty()).then(|| self.nth(random.below(self.count().into()) as u32))?
    }

    /// The members, from the lowest.
    #[inline(always)]
    pub fn members(self) -> impl Iterator<Item = u32> {
        (0..N).flat_map(move |word| {
            crate::bits::ones(self.0[word]).map(move |bit| (word * 64 + bit) as u32)
        })
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident $assigning:ident $assign:ident),*) => {$(
        impl<const N: usize> $operator for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|word| self.0[word].$method(other.0[word]))
            }
        }

        impl<const N: usize> $assigning for Bits<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = (*self).$method(other);
            }
        }
    )*};
}
wordwise!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);

impl<const N: usize> FromIterator<u32> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = u32>>(members: I) -> Self {
        let mut bits = Self::EMPTY;
        members.into_iter().for_each(|index| bits.0[index as usize / 64] |= 1 << (index % 64));
        bits
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|word| !self.0[word])
    }
}

/// By 1 to 63.
impl<const N: usize> Shl<u32> for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        let carried = |word: usize| {
            if word > 0 { self.0[word - 1].wrapping_shr(by.wrapping_neg()) } else { 0 }
        };
        Self::from_fn(|word| self.0[word].wrapping_shl(by) | carried(word))
    }
}

/// By 1 to 63. Bit `c` of the result tells of cell `c + by`.
impl<const N: usize> Shr<u32> for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        let carried = |word: usize| {
            if word + 1 < N { self.0[word + 1].wrapping_shl(by.wrapping_neg()) } else { 0 }
        };
        Self::from_fn(|word| self.0[word].wrapping_shr(by) | carried(word))
    }
}

/// As one long number.
impl<const N: usize> Add for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let mut sum = 0u128;
        Self::from_fn(|word| {
            sum = (sum >> 64) + u128::from(self.0[word]) + u128::from(other.0[word]);
            sum as u64
        })
    }
}

impl<const N: usize> Sub for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        !(!self + other)
    }
}
