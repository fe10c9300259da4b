//! How a guess is judged, by the sizes of the parts into which it splits the possible secrets.

use std::sync::LazyLock;

use crate::mastermind::Error;
use crate::spelling::spelled;

/// A way to choose the next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The smallest worst case.
    Knuth,
    /// The most different feedbacks.
    MostParts,
    /// The fewest codes left on average.
    ExpectedSize,
    /// The most information.
    Entropy,
    /// The fewest guesses in total, to the end of the game. The others look one guess ahead.
    Optimal,
}
spelled!(Method {
    Knuth = "knuth",
    MostParts = "most-parts",
    ExpectedSize = "expected-size",
    Entropy = "entropy",
    Optimal = "optimal",
});

/// The methods that look one guess ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    WorstCase,
    Repeats,
    Squares,
    Bits,
}

impl Method {
    pub(super) fn measure(self) -> Option<Measure> {
        match self {
            Self::Knuth => Some(Measure::WorstCase),
            Self::MostParts => Some(Measure::Repeats),
            Self::ExpectedSize => Some(Measure::Squares),
            Self::Entropy => Some(Measure::Bits),
            Self::Optimal => None,
        }
    }
}

impl Measure {
    /// Adds a part to the cost of each lane's guess. Lower is better.
    #[inline(always)]
    pub fn add_part(self, costs: &mut [u64], sizes: &[u32]) {
        let lanes = costs.iter_mut().zip(sizes.iter().map(|&size| u64::from(size)));
        match self {
            Self::WorstCase => lanes.for_each(|(cost, size)| *cost = size.max(*cost)),
            Self::Repeats => {
                lanes.for_each(|(cost, size)| *cost = cost.wrapping_add(size.saturating_sub(1)))
            }
            Self::Squares => {
                lanes.for_each(|(cost, size)| *cost = cost.wrapping_add(size.wrapping_mul(size)))
            }
            Self::Bits => lanes.for_each(|(cost, size)| *cost += bits_to_tell_apart(size as u32)),
        }
    }

    /// The cost of a guess that tells all `codes` apart, which none can beat.
    pub fn perfect_cost(self, codes: usize) -> u64 {
        match self {
            Self::WorstCase => 1,
            Self::Squares => codes as u64,
            Self::Repeats | Self::Bits => 0,
        }
    }
}

/// One bit, in the fixed point that makes entropies compare alike on every machine.
pub(super) const BIT: u64 = 1 << 32;

/// `n * log2(n)`.
#[inline(always)]
pub(super) fn bits_to_tell_apart(n: u32) -> u64 {
    static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..4096).map(n_log_n).collect());
    SMALL.get(n as usize).copied().unwrap_or_else(|| n_log_n(n))
}

/// Squaring the mantissa doubles the logarithm, and so brings out its bits one by one.
#[cold]
fn n_log_n(n: u32) -> u64 {
    let Some(whole) = n.checked_ilog2() else { return 0 };
    let (mut mantissa, mut log) = (u128::from(n) << (62 - whole), u64::from(whole));
    for _ in 0..BIT.ilog2() {
        mantissa = (mantissa * mantissa) >> 62;
        let carry = mantissa >> 63;
        (mantissa, log) = (mantissa >> carry, log << 1 | carry as u64);
    }
    u64::from(n) * log
}
