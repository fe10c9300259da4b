//! Every valid code of a game that has few enough to list.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use super::pool::{Pool, Rank};
use super::symmetry::{Symmetry, appear_in_order};
use crate::mastermind::digits::{Digits, MAX_LEN, SYMBOLS};
use crate::mastermind::lanes::class;
use crate::mastermind::scoring::score;
use crate::mastermind::{Error, Feedback, Rules};

pub struct Universe {
    rules: Rules,
    digits: Vec<Digits>,
    codes: Vec<u64>,
    /// By the symbols that are interchangeable in them.
    pools: Vec<OnceLock<Pool>>,
}

impl Universe {
    /// Among so few secrets, looking for a [perfect guess](Self::perfect_guess) beats any kernel.
    pub const HANDFUL: usize = 8;

    pub fn new(rules: Rules, limit: u64) -> Result<Self, Error> {
        let count = rules.code_count();
        if count > limit {
            return Err(Error::TooManyCodes { count, limit });
        }
        let digits: Vec<_> = rules.codes().collect();
        let codes = digits.iter().map(Digits::code).collect();
        let pools = (0..1 << SYMBOLS).map(|_| OnceLock::new()).collect();
        Ok(Self { rules, digits, codes, pools })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn ranks(&self) -> Range<Rank> {
        0..self.codes.len() as Rank
    }

    #[inline]
    pub fn code(&self, rank: Rank) -> u64 {
        self.codes[rank as usize]
    }

    #[inline]
    pub fn digits(&self, rank: Rank) -> &Digits {
        &self.digits[rank as usize]
    }

    pub fn digits_of(&self, ranks: &[Rank]) -> impl ExactSizeIterator<Item = &Digits> {
        ranks.iter().map(|&rank| self.digits(rank))
    }

    /// The number of feedbacks. The last [`class`] is the winning one.
    pub fn classes(&self) -> usize {
        let digits = self.rules.digits() as u8;
        usize::from(class(digits, digits)) + 1
    }

    #[inline]
    pub fn feedback(&self, secret: Rank, guess: Rank) -> Feedback {
        score(self.code(secret), self.code(guess), self.rules.digits())
    }

    /// The first of the secrets that tells all the others apart. No method has a better guess.
    pub fn perfect_guess(&self, secrets: &[Rank]) -> Option<Rank> {
        secrets.iter().copied().find(|&guess| {
            let mut seen = [0u32; MAX_LEN + 1];
            let is_new = |&secret: &Rank| {
                let answer = self.feedback(secret, guess);
                let exacts = &mut seen[usize::from(answer.present)];
                *exacts ^= 1 << answer.exact;
                *exacts >> answer.exact & 1 == 1
            };
            secrets.len() <= 2 || secrets.iter().all(is_new)
        })
    }

    /// Guesses among which are all that `symmetry` keeps, to be weighed against so many secrets.
    /// Sifting them pays only for many; for few, a pool that many positions share is quicker.
    pub fn pool(&self, symmetry: &Symmetry, secrets: usize) -> Cow<'_, Pool> {
        let many_pools_fit = self.codes.len() <= 40_000;
        let alike = if many_pools_fit { symmetry.most_alike() } else { symmetry.unplayed() };
        // A lone symbol has nothing to be interchanged with.
        let alike = if alike.count_ones() < 2 { 0 } else { alike };
        let shared = self.pools[usize::from(alike)].get_or_init(|| {
            self.pool_of(self.ranks().filter(|&rank| appear_in_order(self.digits(rank), alike)))
        });
        if secrets < 300 || !symmetry.moves_positions() {
            return Cow::Borrowed(shared);
        }
        let guesses = shared.ranks().iter().copied();
        Cow::Owned(self.pool_of(guesses.filter(|&rank| symmetry.keeps(self.digits(rank)))))
    }

    /// The guesses must be ascending.
    pub fn pool_of(&self, guesses: impl Iterator<Item = Rank>) -> Pool {
        let (ranks, digits) = guesses.map(|rank| (rank, *self.digits(rank))).unzip();
        Pool::new(self.rules.digits(), ranks, digits)
    }

    /// Sorts the secrets by their answer to a guess, by counting sort.
    pub fn split(&self, secrets: &[Rank], guess: Rank) -> Split {
        let class_of = |&secret: &Rank| {
            let Feedback { present, exact } = self.feedback(secret, guess);
            class(present, exact)
        };
        let classes: Vec<_> = secrets.iter().map(class_of).collect();
        let mut starts = vec![0; self.classes()];
        classes.iter().for_each(|&class| starts[usize::from(class)] += 1);
        (1..starts.len()).for_each(|class| starts[class] += starts[class - 1]);
        let mut sorted = vec![0; secrets.len()];
        for (&secret, &class) in secrets.iter().zip(&classes).rev() {
            starts[usize::from(class)] -= 1;
            sorted[starts[usize::from(class)]] = secret;
        }
        Split { sorted, starts }
    }
}

/// Secrets, grouped by their answer to one guess.
pub struct Split {
    sorted: Vec<Rank>,
    /// Where each class starts.
    starts: Vec<usize>,
}

impl Split {
    /// The secrets that each answer leaves, in their old order. The guess itself is in none.
    pub fn parts(&self) -> impl Iterator<Item = &[Rank]> {
        let parts = self.starts.windows(2).map(|ends| &self.sorted[ends[0]..ends[1]]);
        parts.filter(|part| !part.is_empty())
    }
}
