//! The two counts of one guess, and the points that they earn.
//!
//! A pair is scored without a loop over its digits, by SIMD within a register (SWAR, as in
//! <https://www.chessprogramming.org/SIMD_and_SWAR_Techniques>). A table gives each four digits of
//! a code in two forms:
//!
//! ```text
//!                 a byte a digit         six bits a symbol:  9 8 7 6 5 4 3 2 1 0
//! secret 4192         4 1 9 2                                1 0 0 0 0 1 0 1 1 0
//! guess  3942         3 9 4 2                                1 0 0 0 0 1 1 1 0 0
//!                xor  ≠ ≠ ≠ 0                       surplus  0 0 0 0 0 0 0 0 1 0
//!                     exact = 4 - 3                          present = 4 - 1
//! ```

use super::checks::{check_digits, check_fits};
use super::digits::POWERS_OF_TEN;
use super::{Error, Feedback, MIN_DIGITS};

/// Scores `guess` against `secret`. Shorter numbers are padded with zeros.
///
/// # Errors
/// If `digits` is not 2 to 19, or either number is longer.
#[inline(always)]
pub fn score_guess(secret: u64, guess: u64, digits: u32) -> Result<Feedback, Error> {
    // The usual game is small enough to inline only if all else is kept apart.
    let is_short = (MIN_DIGITS..=CHUNK_DIGITS).contains(&digits);
    if is_short && secret.max(guess) < POWERS_OF_TEN[digits as usize].min(CHUNK as u64) {
        return Ok(score_chunks::<1>(secret, guess, digits));
    }
    check_and_score(secret, guess, digits)
}

#[inline(never)]
fn check_and_score(secret: u64, guess: u64, digits: u32) -> Result<Feedback, Error> {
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
    /// One digit per byte.
    digits: [u32; CHUNK],
}

#[cfg(not(target_family = "wasm"))]
static CHUNKS: Chunks = chunks();
/// Made on first use, which is quicker than downloading it.
#[cfg(target_family = "wasm")]
static CHUNKS: std::sync::LazyLock<Chunks> = std::sync::LazyLock::new(chunks);

const fn chunks() -> Chunks {
    let mut chunks = Chunks { counts: [0; CHUNK], digits: [0; CHUNK] };
    let mut step = 0;
    while step < CHUNK * 4 {
        let (chunk, place) = (step / 4, step % 4);
        let digit = chunk / POWERS_OF_TEN[place] as usize % 10;
        chunks.counts[chunk] += 1 << (6 * digit);
        chunks.digits[chunk] |= (digit as u32) << (8 * place);
        step += 1;
    }
    chunks
}

/// [`score_guess`] for codes already known to fit.
#[inline(always)]
pub(super) fn score(secret: u64, guess: u64, digits: u32) -> Feedback {
    if digits <= CHUNK_DIGITS {
        return score_chunks::<1>(secret, guess, digits);
    }
    score_long(secret, guess, digits)
}

fn score_long(secret: u64, guess: u64, digits: u32) -> Feedback {
    match digits {
        ..=8 => score_chunks::<2>(secret, guess, digits),
        9..=12 => score_chunks::<3>(secret, guess, digits),
        _ => score_chunks::<5>(secret, guess, digits),
    }
}

#[inline(always)]
fn score_chunks<const N: u32>(secret: u64, guess: u64, digits: u32) -> Feedback {
    let (mut codes, mut in_secret, mut in_guess, mut differing) = ([secret, guess], 0, 0, 0u32);
    for left in (0..N).rev() {
        let [s, g] = codes.map(|code| if left > 0 { code % CHUNK as u64 } else { code } as usize);
        codes = codes.map(|code| code / CHUNK as u64);
        in_secret += CHUNKS.counts[s];
        in_guess += CHUNKS.counts[g];
        // A byte that differs carries a 1 into its high half.
        differing += ((CHUNKS.digits[s] ^ CHUNKS.digits[g]) + 0x0F0F_0F0F) & 0x1010_1010;
    }
    // The product's top byte is the sum of all four.
    let mismatches = (differing >> 4).wrapping_mul(0x0101_0101) >> 24;
    // Both codes got the same padding of zeros, so it is in neither count.
    let digits = digits as u8;
    Feedback { present: digits - surplus(in_secret, in_guess), exact: digits - mismatches as u8 }
}

/// How far each of the [`FIELDS`] of `a` exceeds that of `b`, added up. For 3 and 2:
///
/// ```text
/// a | guard   1 00011
/// minus b     1 00001    the guard survives if a >= b, and no borrow leaves the field
/// keep        0 11111    the guard minus itself shifted to the lowest bit
/// ```
#[inline(always)]
fn surplus(a: u64, b: u64) -> u8 {
    let guards = FIELDS << 5;
    debug_assert_eq!((a | b) & guards, 0, "a count is at most 20, so its guard bit is free");
    let differences = (a | guards) - b;
    let survivors = differences & guards;
    let keep = survivors - (survivors >> 5);
    // The product's top six bits are the sum of all ten fields.
    ((differences & keep).wrapping_mul(FIELDS << 4) >> 58) as u8
}
