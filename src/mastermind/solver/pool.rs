//! The guesses worth weighing, laid out for each kernel when it first asks.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::symmetry::{Symbols, symbols_of};
use crate::mastermind::digits::{Digits, SYMBOLS};
use crate::mastermind::lanes::{Blocks, Probe};

/// A code's place among all the valid ones, in ascending order.
pub type Rank = u32;

/// Guesses in ascending order.
#[derive(Clone)]
pub struct Pool {
    length: u32,
    ranks: Vec<Rank>,
    digits: Vec<Digits>,
    blocks: OnceLock<Blocks>,
    families: OnceLock<Vec<Family>>,
    bits: OnceLock<Vec<Bits>>,
}

/// The guesses that are anagrams of each other.
#[derive(Clone)]
pub struct Family {
    pub ranks: Vec<Rank>,
    pub blocks: Blocks,
    /// Its lowest member.
    pub probe: Probe,
    pub symbols: Symbols,
}

/// One bit for each of [`CHUNK`] guesses.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Bits(pub [u64; CHUNK / 64]);

pub const CHUNK: usize = 512;

impl Pool {
    pub fn new(length: u32, ranks: Vec<Rank>, digits: Vec<Digits>) -> Self {
        debug_assert!(ranks.is_sorted());
        let (blocks, families, bits) = Default::default();
        Self { length, ranks, digits, blocks, families, bits }
    }

    pub fn ranks(&self) -> &[Rank] {
        &self.ranks
    }

    /// A byte for each guess.
    pub fn blocks(&self) -> &Blocks {
        self.blocks.get_or_init(|| Blocks::new(self.length, self.digits.iter().map(Digits::code)))
    }

    /// In the order of their lowest members.
    pub fn families(&self) -> &[Family] {
        self.families.get_or_init(|| {
            let (mut by_counts, mut families) = (HashMap::new(), Vec::<Vec<usize>>::new());
            for (index, code) in self.digits.iter().enumerate() {
                let family = *by_counts.entry(code.counts()).or_insert(families.len());
                families.resize(families.len().max(family + 1), Vec::new());
                families[family].push(index);
            }
            let family = |members: Vec<usize>| Family {
                ranks: members.iter().map(|&index| self.ranks[index]).collect(),
                blocks: Blocks::new(
                    self.length,
                    members.iter().map(|&index| self.digits[index].code()),
                ),
                probe: Probe::new(self.digits[members[0]]),
                symbols: symbols_of(&self.digits[members[0]]),
            };
            families.into_iter().map(family).collect()
        })
    }

    /// For each chunk of guesses and each [feature](features), the guesses that have it.
    pub fn bits(&self) -> impl Iterator<Item = &[Bits]> {
        let rows = 2 * self.length as usize * SYMBOLS;
        let bits = self.bits.get_or_init(|| {
            let mut bits = vec![Bits::default(); self.ranks.len().div_ceil(CHUNK) * rows];
            for (index, code) in self.digits.iter().enumerate() {
                for row in features(code).flatten() {
                    bits[index / CHUNK * rows + row].0[index % CHUNK / 64] |= 1 << (index % 64);
                }
            }
            bits
        });
        bits.chunks(rows)
    }
}

/// For each digit of a code, the numbers of two features: "a 7 in this position" and "a second 7
/// anywhere". Two codes share `exact` features of the first sort, and `present` of the second.
#[inline]
pub fn features(code: &Digits) -> impl Iterator<Item = [usize; 2]> {
    code.iter().enumerate().map(|(position, &digit)| {
        let earlier = code[..position].iter().filter(|&&other| other == digit).count();
        [2 * position, 2 * earlier + 1].map(|row| row * SYMBOLS + usize::from(digit))
    })
}
