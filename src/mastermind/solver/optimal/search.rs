//! Depth-first branch and bound over one position.
//!
//! A guess costs one for each secret, plus the totals of its parts. It is dropped as soon as the
//! lower bounds of its parts add up to the total to beat:
//!
//! ```text
//! 40 secrets, to beat 112      parts of     4    12    24     sum + 40
//! from their sizes                          7    23    33       103
//! 9 short: ask each its share              +1    +3    +5
//! what they prove                           7    27    38       112      dropped
//! ```
//!
//! A bound costs far less to raise a little than to make exact, which is why the shortfall is
//! shared out. A part that cannot give its share is solved, and the others are asked for more.

use super::bound::NEVER;
use super::memo::Memo;
use super::part_counts::{self, PartCounts};
use super::position::{Bounds, Plan, Position};
use super::survey::{Prospect, Survey};
use crate::mastermind::lanes::LANES;
use crate::mastermind::solver::pool::{CHUNK, Pool, Rank};
use crate::mastermind::solver::universe::Universe;
use crate::work::{Budget, Meter, Spent};

pub struct Search<'a> {
    pub universe: &'a Universe,
    /// How many guesses are tried in a position: a beam search, whose lower bounds hold only for
    /// the trees that it looks at. With `None` all are tried.
    pub width: Option<usize>,
    pub memo: &'a mut Memo,
    pub budget: Budget,
    pub meter: &'a Meter<'a>,
}

impl Search<'_> {
    /// Up to so many secrets, the number of a guess's parts bounds it nearly as well as their sizes.
    const FEW: u64 = 40;
    /// Guesses ordered by that number often tie, so a beam takes this many times more of them.
    const TIES: usize = 6;
    /// The steps that any piece of work costs, besides those for its size.
    const OVERHEAD: usize = 32;
    /// Progress goes by so many steps at a time, because all threads share its counter.
    const STRIDE: u64 = 1 << 14;

    /// Tightens `bounds` until they meet, or the lower one reaches `limit`. If the budget runs out
    /// first, they still hold, and keep any better tree that was found.
    pub fn tighten(
        &mut self,
        position: Position,
        bounds: &mut Bounds,
        limit: u64,
    ) -> Result<(), Spent> {
        if bounds.meet() || bounds.lower >= limit {
            return Ok(());
        }
        let limit = limit.min(bounds.plan.total).min(position.ceiling());
        let mut contest = Contest { limit, lowest_loser: NEVER, bounds };
        let symmetry = position.symmetry.among(self.universe.digits_of(position.secrets));
        let position = Position { symmetry: &symmetry, ..position };
        let pool = self.universe.pool(&symmetry, position.secrets.len());
        if position.len() <= Self::FEW && self.universe.rules().digits() <= part_counts::MAX_DIGITS
        {
            self.try_by_merit(position, &pool, &mut contest)?;
        } else {
            self.try_by_estimate(position, &pool, &mut contest)?;
        }
        let lower = Some(contest.lowest_loser).filter(|&lower| lower < position.ceiling());
        bounds.lower = lower.unwrap_or(NEVER).max(bounds.lower).min(bounds.plan.total);
        debug_assert!(bounds.meet() || bounds.lower >= limit);
        self.memo.insert(position, bounds.clone());
        Ok(())
    }

    /// Improves new `bounds` with what takes no search.
    fn recall(&self, position: Position, bounds: &mut Bounds) {
        position.settle_handful(self.universe, bounds);
        if !bounds.meet()
            && let Some(known) = self.memo.get(position)
        {
            *bounds = Bounds { lower: known.lower.max(bounds.lower), plan: known.plan.clone() };
        }
    }

    /// Each part of `n` secrets costs `2n - 1` or more, which makes `3 * secrets - merit` in all.
    fn try_by_merit(
        &mut self,
        mut position: Position,
        pool: &Pool,
        contest: &mut Contest,
    ) -> Result<(), Spent> {
        self.spend(pool.ranks().len().div_ceil(CHUNK) * (position.secrets.len() + 4))?;
        let counts = PartCounts::new(self.universe, pool, position.secrets);
        let best = counts.best();
        position.branches = position.branches.min(best);
        let mut tries = self.width.map_or(usize::MAX, |width| width.saturating_mul(Self::TIES));
        for merit in (2..=best).rev() {
            for guess in counts.with_merit(merit).map(|place| pool.ranks()[place]) {
                if tries == 0 || !contest.admits(3 * position.len() - u64::from(merit)) {
                    return Ok(());
                }
                if position.symmetry.keeps(self.universe.digits(guess)) {
                    tries -= 1;
                    contest.record(self.try_guess(position, guess, contest.limit)?);
                }
            }
        }
        Ok(())
    }

    fn try_by_estimate(
        &mut self,
        mut position: Position,
        pool: &Pool,
        contest: &mut Contest,
    ) -> Result<(), Spent> {
        self.spend(pool.ranks().len().div_ceil(LANES) * (position.secrets.len() + Self::OVERHEAD))?;
        let survey =
            Survey::new(self.universe, pool, position, (contest.limit, self.width), self.meter);
        position.branches = survey.branches;
        contest.admits(survey.lowest_refused);
        for Prospect { guess, bound, .. } in survey.prospects {
            if contest.admits(bound.into()) && position.symmetry.keeps(self.universe.digits(guess))
            {
                contest.record(self.try_guess(position, guess, contest.limit)?);
            }
        }
        Ok(())
    }

    /// The best tree that begins with `guess`, or else a bound of `limit` or more.
    fn try_guess(&mut self, position: Position, guess: Rank, limit: u64) -> Result<Bounds, Spent> {
        self.spend(2 * position.secrets.len())?;
        let split = self.universe.split(position.secrets, guess);
        let symmetry = position.symmetry.after(self.universe.digits(guess));
        let parts = split.parts().map(|secrets| position.part(secrets, &symmetry));
        let mut parts: Vec<_> = parts.map(|part| (part, part.bounds())).collect();
        let mut lower = position.len() + parts.iter().map(|part| part.1.lower).sum::<u64>();
        for (part, bounds) in &mut parts {
            if lower < limit {
                lower -= bounds.lower;
                self.recall(*part, bounds);
                lower += bounds.lower;
            }
        }

        let mut open: Vec<_> = parts.iter_mut().filter(|part| !part.1.meet()).collect();
        open.sort_by_key(|part| part.0.len());
        while lower < limit && !open.is_empty() {
            let mut unasked: u64 = open.iter().map(|part| part.0.len()).sum();
            for (part, bounds) in &mut open {
                let share = (limit.saturating_sub(lower) * part.len()).div_ceil(unasked);
                unasked -= part.len();
                lower -= bounds.lower;
                self.tighten(*part, bounds, bounds.lower + share)?;
                lower += bounds.lower;
            }
            open.retain(|part| !part.1.meet());
        }
        if lower >= limit {
            return Ok(Bounds::at_least(lower));
        }
        let next = parts.into_iter().map(|part| part.1.plan).collect();
        Ok(Bounds::exactly(Plan { guess, total: lower, next: Some(next) }))
    }

    fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        if self.meter.is_cancelled() {
            return Err(Spent);
        }
        let before = self.budget.0;
        let spent = self.budget.spend(steps + Self::OVERHEAD);
        let strides = before / Self::STRIDE - self.budget.0 / Self::STRIDE;
        if strides > 0 {
            self.meter.advance(strides * Self::STRIDE);
        }
        spent
    }
}

/// The contest among the guesses of one position.
struct Contest<'a> {
    /// The total to beat.
    limit: u64,
    /// The lowest bound of the guesses that could not.
    lowest_loser: u64,
    bounds: &'a mut Bounds,
}

impl Contest<'_> {
    /// Whether a guess with this lower bound may still win.
    fn admits(&mut self, bound: u64) -> bool {
        let bound = bound.max(self.bounds.lower);
        if bound >= self.limit {
            self.lowest_loser = self.lowest_loser.min(bound);
        }
        bound < self.limit
    }

    fn record(&mut self, result: Bounds) {
        if self.admits(result.lower) {
            (self.limit, self.bounds.plan) = (result.lower, result.plan);
        }
    }
}
