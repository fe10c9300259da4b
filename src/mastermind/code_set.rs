//! Many codes, packed once and scored together.

use super::checks::{check_digits, check_fits};
use super::digits::Digits;
use super::lanes::{Blocks, LANES, Probe, class};
use super::{Error, Feedback};
use crate::simd::Simd;

/// Codes of one length, packed so that a guess is scored against all of them at once.
///
/// ```
/// use juegos::mastermind::{CodeSet, Feedback};
///
/// let codes = CodeSet::new(4, &[4192, 1234, 4321])?;
/// let tally = codes.tally(1234)?;
/// assert_eq!(tally.get(Feedback { present: 4, exact: 0 }), 1);
/// # Ok::<(), juegos::mastermind::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CodeSet {
    blocks: Blocks,
    digits: u32,
    simd: Simd,
}

impl CodeSet {
    /// Packs `codes`, padding shorter ones with zeros. Each takes `digits + 10` bytes.
    ///
    /// # Errors
    /// If `digits` is not 2 to 19, or a code is longer.
    pub fn new(digits: u32, codes: &[u64]) -> Result<Self, Error> {
        Self::with_simd(digits, codes, Simd::best())
    }

    fn with_simd(digits: u32, codes: &[u64], simd: Simd) -> Result<Self, Error> {
        check_digits(digits)?;
        codes.iter().try_for_each(|&code| check_fits(code, digits))?;
        Ok(Self { blocks: Blocks::packed_by(simd, digits, codes.iter().copied()), digits, simd })
    }

    /// The length of each code.
    pub fn digits(&self) -> u32 {
        self.digits
    }

    /// The number of codes.
    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    /// Whether there are no codes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Writes the feedback that each code gives to `guess`, in the order of packing.
    ///
    /// # Errors
    /// If `guess` is too long, or `out` is shorter than [`len`](Self::len).
    pub fn score(&self, guess: u64, out: &mut [Feedback]) -> Result<(), Error> {
        let probe = self.probe(guess)?;
        let (capacity, needed) = (out.len(), self.len());
        let out = out.get_mut(..needed).ok_or(Error::ShortBuffer { capacity, needed })?;
        self.simd.run(
            #[inline(always)]
            || {
                for ((block, used), out) in self.blocks.iter().zip(out.chunks_mut(LANES)) {
                    let (present, exact) = probe.score(block);
                    let feedback =
                        |lane: usize| Feedback { present: present.0[lane], exact: exact.0[lane] };
                    match out.first_chunk_mut::<LANES>() {
                        // A fixed length is what lets the compiler interleave whole vectors.
                        Some(whole) => (0..LANES).for_each(|lane| whole[lane] = feedback(lane)),
                        None => (0..used).for_each(|lane| out[lane] = feedback(lane)),
                    }
                }
            },
        );
        Ok(())
    }

    /// Counts the codes by the feedback that they give to `guess`.
    ///
    /// # Errors
    /// If `guess` is too long.
    pub fn tally(&self, guess: u64) -> Result<Tally, Error> {
        let probe = self.probe(guess)?;
        let by_class = self.simd.run(
            #[inline(always)]
            || self.blocks.tally(&probe),
        );
        Ok(Tally { by_class, digits: self.digits })
    }

    pub(crate) fn check_guess(&self, guess: u64) -> Result<(), Error> {
        check_fits(guess, self.digits)
    }

    fn probe(&self, guess: u64) -> Result<Probe, Error> {
        self.check_guess(guess)?;
        Ok(Probe::new(Digits::new(guess, self.digits)))
    }
}

/// How many codes of a [`CodeSet`] give each feedback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    by_class: [u64; 256],
    digits: u32,
}

impl Tally {
    /// The number of codes that give `feedback`.
    pub fn get(&self, feedback: Feedback) -> u64 {
        let class = usize::from(class(feedback.present, feedback.exact));
        feedback.check(self.digits).map_or(0, |()| self.by_class[class])
    }

    /// The feedbacks that some code gives, in ascending order, each with its count.
    pub fn iter(&self) -> impl Iterator<Item = (Feedback, u64)> {
        (0..=self.digits as u8)
            .flat_map(|present| (0..=present).map(move |exact| Feedback { present, exact }))
            .map(|feedback| (feedback, self.get(feedback)))
            .filter(|&(_, count)| count > 0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::mastermind::score_guess;
    use crate::random::Random;

    #[test]
    fn every_vector_path_agrees_with_scoring_one_pair() {
        let mut random = Random::new(1);
        for (digits, len) in (2..=19).flat_map(|d| [0, 1, 63, 64, 65, 8500].map(|len| (d, len))) {
            let guess = random.below(10u64.pow(digits));
            let mut codes: Vec<_> = (0..len).map(|_| random.below(10u64.pow(digits))).collect();
            codes.iter_mut().step_by(50).for_each(|code| *code = guess);
            let expected: Vec<_> =
                codes.iter().map(|&code| score_guess(code, guess, digits).unwrap()).collect();
            let mut counts = BTreeMap::new();
            expected.iter().for_each(|&feedback| *counts.entry(feedback).or_insert(0) += 1);

            for simd in Simd::available() {
                let set = CodeSet::with_simd(digits, &codes, simd).unwrap();
                let mut scored = vec![Feedback::default(); len];
                set.score(guess, &mut scored).unwrap();
                assert_eq!(scored, expected, "{simd:?}");
                assert_eq!(BTreeMap::from_iter(set.tally(guess).unwrap().iter()), counts);
            }
        }
    }
}
