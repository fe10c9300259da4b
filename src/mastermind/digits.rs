//! Codes as sequences of decimal digits.

use std::ops::{Deref, DerefMut};

/// The shortest code.
pub const MIN_DIGITS: u32 = 2;
/// The longest code: the most digits that always fit a `u64`.
pub const MAX_DIGITS: u32 = 19;

pub(super) const MAX_LEN: usize = MAX_DIGITS as usize;
pub(super) const SYMBOLS: usize = 10;

pub(super) const POWERS_OF_TEN: [u64; MAX_LEN + 1] = {
    let mut powers = [1; MAX_LEN + 1];
    let mut exponent = 1;
    while exponent <= MAX_LEN {
        powers[exponent] = powers[exponent - 1] * 10;
        exponent += 1;
    }
    powers
};

/// A code's digits, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Digits {
    digits: [u8; MAX_LEN],
    len: u8,
}

impl Digits {
    pub fn new(mut code: u64, len: u32) -> Self {
        let mut digits = [0; MAX_LEN];
        for digit in digits[..len as usize].iter_mut().rev() {
            *digit = (code % 10) as u8;
            code /= 10;
        }
        Self { digits, len: len as u8 }
    }

    pub fn code(&self) -> u64 {
        self.iter().fold(0, |code, &digit| code * 10 + u64::from(digit))
    }

    /// How often each symbol occurs.
    #[inline]
    pub fn counts(&self) -> [u8; SYMBOLS] {
        let mut counts = [0; SYMBOLS];
        for &digit in self.iter() {
            counts[usize::from(digit)] += 1;
        }
        counts
    }
}

impl Deref for Digits {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.digits[..usize::from(self.len)]
    }
}

impl DerefMut for Digits {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.digits[..usize::from(self.len)]
    }
}
