//! The guess that tells most about a sample of the possible secrets.
//!
//! Each climb is a run of threshold accepting: it changes the guess a little, and keeps the change
//! unless it costs more than a threshold, which falls to nothing. Early on it can so leave a local
//! minimum. See <https://search.r-project.org/CRAN/refmans/NMOF/html/TAopt.html>.
//!
//! ```text
//! 1123 ──change──> 1423 ──swap──> 1324 ──change──> 1334
//! cost 90          70: kept       74: kept while   88: dropped
//!                                 threshold >= 4
//! ```

use super::method::{BIT, bits_to_tell_apart};
use crate::mastermind::Rules;
use crate::mastermind::digits::Digits;
use crate::mastermind::lanes::{Blocks, Probe, class};
use crate::random::Random;
use crate::simd::Simd;
use crate::work::Meter;

const CLIMBS: usize = 8;
/// Each climb may score this many pairs of guess and sample, in at most so many steps.
const PAIRS: usize = 4_000_000;
const MAX_STEPS: usize = 6000;
/// Hitting the secret saves a whole guess, which is worth about this much information.
const WIN: i64 = 3 * BIT as i64;

/// `samples` must not be empty.
pub fn most_informative(rules: Rules, samples: &[Digits], seed: u64, meter: &Meter) -> Digits {
    let blocks = &Blocks::new(rules.digits(), samples.iter().map(Digits::code));
    // Few samples may be all there are, and then the one that wins matters.
    let sampled = samples.iter().take(256).map(|&sample| (cost(blocks, sample), sample));
    let best_sample = sampled.min().unwrap_or((0, samples[0]));
    if best_sample.0 == -WIN {
        return best_sample.1;
    }
    let climbs = meter.map(CLIMBS, |_, number| {
        let mut random = Random::nth(seed, number as u64);
        let start = if number == 0 { best_sample.1 } else { samples[random.index(samples.len())] };
        Simd::best().run(
            #[inline(always)]
            || climb(rules, blocks, start, &mut random),
        )
    });
    climbs.into_iter().min().unwrap_or(best_sample).1
}

/// The lowest cost met on the way from `start`, and its guess.
#[inline(always)]
fn climb(rules: Rules, blocks: &Blocks, start: Digits, random: &mut Random) -> (i64, Digits) {
    let steps = (PAIRS / blocks.len()).min(MAX_STEPS) as i64;
    let first_threshold = BIT as i64 * blocks.len() as i64 / 50;
    let mut current = (cost(blocks, start), start);
    let mut best = current;
    for left in (0..steps).rev() {
        let (mut guess, position) = (current.1, random.index(start.len()));
        match random.below(3) {
            0 => guess.swap(position, random.index(start.len())),
            _ => guess[position] = random.below(rules.symbols().into()) as u8,
        }
        if guess != current.1 && rules.allows(&guess) {
            let cost = cost(blocks, guess);
            if cost <= current.0 + first_threshold * left / steps {
                current = (cost, guess);
                best = best.min(current);
            }
        }
    }
    debug_assert!(rules.allows(&best.1) && best <= current, "the best is a valid guess");
    best
}

/// The information still lacking after a guess, summed over the samples.
#[inline(always)]
fn cost(blocks: &Blocks, guess: Digits) -> i64 {
    let (sizes, digits) = (blocks.tally(&Probe::new(guess)), guess.len() as u8);
    let win = usize::from(class(digits, digits));
    let lacking =
        sizes[..win].iter().filter(|&&size| size > 1).map(|&size| bits_to_tell_apart(size as u32));
    lacking.sum::<u64>() as i64 - WIN * sizes[win] as i64
}
