//! Finding the secret from clues: by enumeration where the codes are few, by search at any length.

mod anagrams;
mod climb;
mod clue;
mod method;
mod multisets;
mod one_step;
mod optimal;
mod part_sizes;
mod placement;
mod pool;
mod search;
mod strategy;
mod symmetry;
mod tree;
mod universe;

pub use self::clue::{Clue, Verdict};
pub use self::method::Method;
use self::one_step::Judge;
use self::search::CodeSearch;
pub use self::strategy::Strategy;
use self::symmetry::Symmetry;
pub use self::tree::Tree;
use self::universe::Universe;
use super::checks::check_fits;
use super::digits::Digits;
use super::{Error, Feedback, Rules};
use crate::work::{Meter, Spent, Work};

/// The clues to a secret, and what follows from them.
///
/// ```
/// use juegos::Work;
/// use juegos::mastermind::{Rules, Solver, Verdict, score_guess};
///
/// let secret = 31_415_926;
/// let mut solver = Solver::new(Rules::new(8)?, 1);
/// while let Verdict::Code(guess) = solver.next_guess(Work::new())? {
///     if guess == secret {
///         break;
///     }
///     solver.add_clue(guess, score_guess(secret, guess, 8)?)?;
/// }
/// assert!(solver.clues().len() < 12);
/// # Ok::<(), juegos::mastermind::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
    clues: Vec<Clue>,
    seed: u64,
    budget: u64,
}

impl Solver {
    /// The most codes that are listed: those that remain, or all for [`best_guess`](Self::best_guess).
    pub const MAX_CODES: u64 = 1_000_000;
    /// The steps that a search may take unless told otherwise: some seconds' worth.
    pub const DEFAULT_BUDGET: u64 = 200_000_000;
    /// Up to here, weighing every guess against every code is quicker than sampling.
    const FEW_CODES: u64 = 20_000;
    /// So many pairs of guess and secret are weighed in about the time that threads take to start.
    const FEW_PAIRS: u64 = 4_000_000;

    /// A solver with no clues. The same seed, clues and budget give the same answers anywhere.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, clues: Vec::new(), seed, budget: Self::DEFAULT_BUDGET }
    }

    /// The rules of the game being solved.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The steps that one search may take.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// Sets the steps that one search may take before it gives up as undecided.
    pub fn set_budget(&mut self, budget: u64) {
        self.budget = budget;
    }

    /// The clues, in the order in which they were added.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Adds a clue. It is not checked against the others. Its guess need not be a possible secret:
    /// it may repeat a digit, begin with 0 or hold any symbol, whatever the rules.
    ///
    /// # Errors
    /// If the guess is too long, or `exact <= present <= digits` does not hold.
    pub fn add_clue(&mut self, guess: u64, feedback: Feedback) -> Result<(), Error> {
        check_fits(guess, self.rules.digits())?;
        feedback.check(self.rules.digits())?;
        self.clues.push(Clue { guess, feedback });
        Ok(())
    }

    /// Takes a clue back.
    ///
    /// # Errors
    /// If there is none at `index`.
    pub fn remove_clue(&mut self, index: usize) -> Result<Clue, Error> {
        let count = self.clues.len();
        if index < count {
            Ok(self.clues.remove(index))
        } else {
            Err(Error::NoSuchClue { index, count })
        }
    }

    /// How many codes agree with all the clues.
    ///
    /// # Errors
    /// As [`remaining_codes`](Self::remaining_codes).
    pub fn remaining(&self) -> Result<u64, Error> {
        Ok(self.remaining_codes(Work::new())?.len() as u64)
    }

    /// The codes that agree with all the clues, in ascending order, at any length. The budget
    /// applies only if the rules allow more than [`MAX_CODES`](Self::MAX_CODES) codes.
    ///
    /// # Errors
    /// If more than that many remain, the budget runs out or it is cancelled.
    pub fn remaining_codes(&self, work: Work) -> Result<Vec<u64>, Error> {
        let limit = Self::MAX_CODES;
        let budget = if self.rules.code_count() <= limit { u64::MAX } else { self.budget };
        let list = |meter: &Meter| self.search().list(limit as usize + 1, budget, meter);
        match work.with_threads(1).run(self.budget, list).ok_or(Error::Cancelled)? {
            Ok(codes) if codes.len() as u64 > limit => Err(Error::TooManyRemain { limit }),
            Ok(codes) => Ok(codes),
            Err(Spent) => Err(Error::Uncounted),
        }
    }

    /// The best of all valid codes by a method. Ties go to one that can be the secret, then to the
    /// lowest, and it is never undecided. But [`Method::Optimal`] gives any of the best guesses,
    /// within the budget, which is enough once about 300 codes remain.
    ///
    /// # Errors
    /// If the rules allow more than [`MAX_CODES`](Self::MAX_CODES) codes, or it is cancelled.
    pub fn best_guess(&self, method: Method, work: Work) -> Result<Verdict, Error> {
        let total = if method.measure().is_some() { self.rules.code_count() } else { self.budget };
        let work = work.begin(total).ok_or(Error::Cancelled)?;
        let (rules, universe) = (self.rules, &Universe::new(self.rules, Self::MAX_CODES)?);
        let agrees = |code| self.clues.iter().all(|clue| clue.allows(code, rules));
        let secrets: Vec<_> = universe.ranks().filter(|&r| agrees(universe.code(r))).collect();
        let guesses = self.clues.iter().map(|clue| Digits::new(clue.guess, rules.digits()));
        let symmetry = guesses.fold(Symmetry::new(rules), |before, guess| before.after(&guess));
        let guess = match method.measure() {
            Some(measure) => work
                .on_caller_if(secrets.len() as u64 * rules.code_count() <= Self::FEW_PAIRS)
                .run(total, |meter| {
                    Judge { universe, measure, reports: true }
                        .best_guess(&secrets, &symmetry, meter)
                }),
            None => work.with_threads(1).run(total, |meter| {
                optimal::guess(universe, &secrets, &symmetry, self.budget, meter)
            }),
        };
        Ok(match guess.ok_or(Error::Cancelled)? {
            Some(guess) => Verdict::Code(universe.code(guess)),
            None if secrets.is_empty() => Verdict::Contradiction,
            None => Verdict::Undecided,
        })
    }

    /// A code that agrees with all the clues, at any length.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn consistent_code(&self, work: Work) -> Result<Verdict, Error> {
        work.with_threads(1)
            .run(self.budget, |meter| self.search().any_code(self.budget, meter))
            .ok_or(Error::Cancelled)
    }

    /// A most informative guess, at any length. It need not be a possible secret.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn next_guess(&self, work: Work) -> Result<Verdict, Error> {
        if self.rules.code_count() <= Self::FEW_CODES {
            return self.best_guess(Method::Entropy, work);
        }
        let verdict =
            work.run(self.budget, |meter| match self.search().sample(self.budget, meter) {
                Ok(samples) => Verdict::Code(
                    climb::most_informative(self.rules, &samples, self.seed, meter).code(),
                ),
                Err(verdict) => verdict,
            });
        verdict.ok_or(Error::Cancelled)
    }

    fn search(&self) -> CodeSearch<'_> {
        CodeSearch::new(self.rules, &self.clues, self.seed)
    }
}
