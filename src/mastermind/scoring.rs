//! The two counts of one guess, and the points that they earn.
//!
//! A pair is scored without a loop over its digits, by SIMD within a register (SWAR, as in
//! <https://www.chessprogramming.org/SIMD_and_SWAR_Techniques>). A table gives each four digits of
//! a code in two forms:
//!
//! ```text
//!                 a nibble a digit       six bits a symbol:  9 8 7 6 5 4 3 2 1 0
//! secret 4192         4 1 9 2                                1 0 0 0 0 1 0 1 1 0
//! guess  3942         3 9 4 2                                1 0 0 0 0 1 1 1 0 0
//!                xor  ≠ ≠ ≠ 0  exact = 1                min  1 0 0 0 0 1 0 1 0 0  present = 3
//! ```

use super::checks::{check_digits, check_fits};
use super::digits::POWERS_OF_TEN;
use super::{Error, Feedback};

/// Scores `guess` against `secret`. Shorter numbers are padded with zeros.
///
/// # Errors
/// If `digits` is not 2 to 19, or either number is longer.
#[inline]
pub fn score_guess(secret: u64, guess: u64, digits: u32) -> Result<Feedback, Error> {
    check_digits(digits)?;
    check_fits(secret.max(guess), digits)?;
    Ok(score(secret, guess, digits))
}

/// The points of an attempt, counted from 1:
/// `(exact + present) * 9 * 10^(digits - 1) / (2 * digits * attempt)`, rounded down once.
///
/// # Errors
/// If `digits` is not 2 to 19, `attempt` is 0, or `exact <= present <= digits` does not hold.
pub fn attempt_points(digits: u32, attempt: u32, feedback: Feedback) -> Result<u64, Error> {
    check_digits(digits)?;
    feedback.check(digits)?;
    if attempt == 0 {
        return Err(Error::AttemptZero);
    }
    let hits = u128::from(feedback.exact + feedback.present);
    let prize = 9 * u128::from(POWERS_OF_TEN[digits as usize - 1]);
    Ok((hits * prize / (2 * u128::from(digits) * u128::from(attempt))) as u64)
}

const CHUNK: usize = 10_000;
const CHUNK_DIGITS: u32 = 4;
/// The lowest bit of each of ten 6-bit fields, one per symbol.
const FIELDS: u64 = 0x0041_0410_4104_1041;

/// What scoring needs to know of every four-digit chunk.
struct Chunks {
    /// How often each symbol occurs, in [`FIELDS`].
    counts: [u64; CHUNK],
    /// One digit per nibble.
    nibbles: [u16; CHUNK],
}

#[cfg(not(target_family = "wasm"))]
static CHUNKS: Chunks = chunks();
/// Made on first use, which is quicker than downloading it.
#[cfg(target_family = "wasm")]
static CHUNKS: std::sync::LazyLock<Chunks> = std::sync::LazyLock::new(chunks);

const fn chunks() -> Chunks {
    let mut chunks = Chunks { counts: [0; CHUNK], nibbles: [0; CHUNK] };
    let mut step = 0;
    while step < CHUNK * 4 {
        let (chunk, place) = (step / 4, step % 4);
        let digit = chunk / POWERS_OF_TEN[place] as usize % 10;
        chunks.counts[chunk] += 1 << (6 * digit);
        chunks.nibbles[chunk] |= (digit as u16) << (4 * place);
        step += 1;
    }
    chunks
}

/// [`score_guess`] for codes already known to fit.
#[inline]
pub(super) fn score(secret: u64, guess: u64, digits: u32) -> Feedback {
    match digits {
        ..=4 => score_chunks::<1>(secret, guess, digits),
        5..=8 => score_chunks::<2>(secret, guess, digits),
        9..=12 => score_chunks::<3>(secret, guess, digits),
        _ => score_chunks::<5>(secret, guess, digits),
    }
}

#[inline]
fn score_chunks<const N: u32>(mut secret: u64, mut guess: u64, digits: u32) -> Feedback {
    let (mut in_secret, mut in_guess, mut mismatches) = (0, 0, 0u32);
    for _ in 0..N {
        let (s, g) = ((secret % CHUNK as u64) as usize, (guess % CHUNK as u64) as usize);
        (secret, guess) = (secret / CHUNK as u64, guess / CHUNK as u64);
        in_secret += CHUNKS.counts[s];
        in_guess += CHUNKS.counts[g];
        let differences = u32::from(CHUNKS.nibbles[s] ^ CHUNKS.nibbles[g]);
        // A 1 in each nibble that differs. Five chunks cannot overflow a nibble.
        let folded = differences | differences >> 2;
        mismatches += (folded | folded >> 1) & 0x1111;
    }
    let mismatches = (mismatches & 0x0F0F) + (mismatches >> 4 & 0x0F0F);
    let mismatches = (mismatches + (mismatches >> 8)) & 0xFF;
    // Both codes got the same padding of zeros, which matched and must not count.
    let padding = N * CHUNK_DIGITS - digits;
    Feedback {
        present: (sum_of_minima(in_secret, in_guess) - padding) as u8,
        exact: (digits - mismatches) as u8,
    }
}

/// The smaller of each pair of [`FIELDS`], added up. One field, where `a` is 3 and `b` is 2:
///
/// ```text
/// a | guard   1 00011
/// minus b     1 00001    the guard survives if a >= b, and no borrow leaves the field
/// take_b      0 11111    the guard minus itself shifted to the lowest bit
/// ```
#[inline]
fn sum_of_minima(a: u64, b: u64) -> u32 {
    let guards = FIELDS << 5;
    debug_assert_eq!((a | b) & guards, 0, "a count is at most 20, so its guard bit is free");
    let a_is_larger = ((a | guards) - b) & guards;
    let take_b = a_is_larger - (a_is_larger >> 5);
    let minima = a ^ ((a ^ b) & take_b);
    // The product's tenth field is the sum of all ten.
    (minima.wrapping_mul(FIELDS) >> 54) as u32 & 0x3F
}
