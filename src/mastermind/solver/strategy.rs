//! A method played against every secret.

use super::method::Method;
use super::one_step::Judge;
use super::optimal;
use super::pool::Rank;
use super::symmetry::Symmetry;
use super::tree::{Node, Tree};
use super::universe::Universe;
use crate::Work;
use crate::mastermind::{Error, Rules};
use crate::work::Meter;

/// How a method does over all the secrets of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// The guesses summed over every secret.
    pub total: u64,
    /// How many games are won in 1, 2, 3... guesses.
    pub distribution: Vec<u64>,
    /// The guesses themselves.
    pub tree: Tree,
    /// No strategy has a lower total. Only [`Method::Optimal`] works to raise it, and its bound is
    /// for the strategies that keep to the limit on attempts.
    pub lower_bound: u64,
}

impl Strategy {
    /// The most codes for which a strategy is built.
    pub const MAX_CODES: u64 = 1_000_000;
    /// The steps that [`build`](Self::build) allows [`Method::Optimal`]: about a minute of one core.
    pub const DEFAULT_BUDGET: u64 = 4_000_000_000;
    /// A strategy for so many is built in about the time that threads take to start.
    const FEW_CODES: u64 = 500;

    /// Plays [`Solver::best_guess`](super::Solver::best_guess) against every secret. Any limit on
    /// attempts is ignored, and progress counts the secrets found. But [`Method::Optimal`] is
    /// [`optimal`](Self::optimal) with the default budget.
    ///
    /// # Errors
    /// If the rules allow more than [`MAX_CODES`](Self::MAX_CODES) codes, or it is cancelled.
    pub fn build(rules: Rules, method: Method, work: Work) -> Result<Self, Error> {
        let Some(measure) = method.measure() else {
            return Self::optimal(rules, Self::DEFAULT_BUDGET, work);
        };
        let work = work.begin(rules.code_count()).ok_or(Error::Cancelled)?;
        let universe = &Universe::new(rules, Self::MAX_CODES)?;
        let work = work.on_caller_if(rules.code_count() <= Self::FEW_CODES);
        let (judge, secrets) = (Judge { universe, measure, reports: false }, universe.ranks());
        let root = work.run(rules.code_count(), |meter| {
            grow(&judge, &Vec::from_iter(secrets), &Symmetry::new(rules), meter)
        });
        let root = root.flatten().ok_or(Error::Cancelled)?;
        Ok(Self::new(rules, root, optimal::lower_bound(universe)))
    }

    /// The strategy with the fewest guesses in total, among those that keep to the rules' limit on
    /// attempts. If `budget` runs out before that [is proven](Self::is_proven), it gives the best
    /// that it found. The budget and the progress count steps, so the result is the same anywhere.
    ///
    /// ```
    /// use juegos::Work;
    /// use juegos::mastermind::{Rules, Strategy};
    ///
    /// let in_five = Rules::CLASSIC.with_max_attempts(Some(5))?;
    /// let strategy = Strategy::optimal(in_five, Strategy::DEFAULT_BUDGET, Work::new())?;
    /// assert_eq!((strategy.total, strategy.is_proven()), (5626, true));
    /// # Ok::<(), juegos::mastermind::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`build`](Self::build), or if no strategy within the limit exists or was found.
    pub fn optimal(rules: Rules, budget: u64, work: Work) -> Result<Self, Error> {
        let work = work.begin(budget).ok_or(Error::Cancelled)?;
        let universe = &Universe::new(rules, Self::MAX_CODES)?;
        let work = work.on_caller_if(rules.code_count() <= Self::FEW_CODES);
        let found = work.run(budget, |meter| optimal::tree(universe, budget, meter));
        let (root, lower_bound) = found.ok_or(Error::Cancelled)??;
        Ok(Self::new(rules, root, lower_bound))
    }

    /// Whether it is proven that no strategy has a lower total.
    pub fn is_proven(&self) -> bool {
        self.total == self.lower_bound
    }

    fn new(rules: Rules, root: Node, lower_bound: u64) -> Self {
        let tree = Tree::new(rules, root);
        debug_assert_eq!(tree.distribution().iter().sum::<u64>(), rules.code_count());
        Self { total: tree.total(), distribution: tree.distribution().to_vec(), tree, lower_bound }
    }
}

/// The tree that finds each of `secrets`, unless it is cancelled.
fn grow(judge: &Judge, secrets: &[Rank], symmetry: &Symmetry, meter: &Meter) -> Option<Node> {
    let universe = judge.universe;
    let guess = judge.best_guess(secrets, symmetry, meter).filter(|_| !meter.is_cancelled())?;
    meter.advance(secrets.contains(&guess).into());
    let split = universe.split(secrets, guess);
    let parts: Vec<_> = split.parts().collect();
    let symmetry = symmetry.after(universe.digits(guess));
    let branches = meter.map(parts.len(), |meter, number| {
        let part = parts[number];
        Some((universe.feedback(part[0], guess), grow(judge, part, &symmetry, meter)?))
    });
    Some(Node::new(universe.code(guess), branches.into_iter().collect::<Option<_>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::solver::method::Measure;

    /// From outside, a job that ran to its end and one that stopped both look cancelled.
    #[test]
    fn a_cancelled_strategy_leaves_most_secrets_unplayed() {
        let universe = &Universe::new(Rules::new(5).unwrap(), Strategy::MAX_CODES).unwrap();
        for threads in [1, 3] {
            let (mut reports, mut played) = (0, u64::MAX);
            let work = Work::new().with_threads(threads).with_progress(|_, _| {
                reports += 1;
                reports == 1
            });
            work.run(90_000, |meter| {
                let judge = Judge { universe, measure: Measure::Bits, reports: false };
                let secrets = Vec::from_iter(universe.ranks());
                grow(&judge, &secrets, &Symmetry::new(universe.rules()), meter);
                played = meter.done();
            });
            assert!(played < 45_000, "{played}");
        }
    }
}
