//! A whole game's search, shared among threads.
//!
//! ```text
//! opening 0012    part   part   part  …      Each part is a task, with its own memo and its own
//! opening 0123    part   part   part  …      share of the budget. Tasks meet only between rounds,
//! opening 0011    part   part   part  …      so no result depends on how many threads run them.
//! ```
//!
//! Rounds of two sorts take turns, with equal budgets. A beam of growing width lowers the total of
//! the best tree. A full search raises the lower bound of every opening to a common goal.

use std::sync::{Mutex, PoisonError};

use super::bound::NEVER;
use super::memo::Memo;
use super::position::{Bounds, Plan, Position};
use super::search::Search;
use super::survey::Survey;
use crate::mastermind::solver::pool::Rank;
use crate::mastermind::solver::universe::Universe;
use crate::work::{Budget, Meter};

/// The bounds of `game` once they meet or the budget is spent. A first tree is looked for anyway.
pub fn search(universe: &Universe, game: Position, mut budget: u64, meter: &Meter) -> Bounds {
    let guesses = universe.pool(game.symmetry, usize::MAX);
    let survey = Survey::new(universe, &guesses, game, (NEVER, None), meter);
    let splits: Vec<_> = (survey.prospects.iter().map(|prospect| prospect.guess))
        .map(|g| (g, universe.split(game.secrets, g), game.symmetry.after(universe.digits(g))))
        .collect();
    let memo_per_secret = Memo::CAPACITY / game.secrets.len() / splits.len().max(1);
    let openings = splits.iter().map(|(guess, split, symmetry)| {
        let parts = split.parts().map(|secrets| game.part(secrets, symmetry)).map(|position| {
            let memo = Memo::new(memo_per_secret * position.secrets.len());
            let mut bounds = position.bounds();
            position.settle_handful(universe, &mut bounds);
            Part { position, bounds, memo }
        });
        Opening { guess: *guess, secrets: game.len(), parts: parts.collect() }
    });
    let mut rounds = Rounds { universe, meter, openings: openings.collect() };

    rounds.widen(1, 1, &mut { u64::MAX });
    let (mut width, mut contenders) = (1, Rounds::CONTENDERS);
    while budget > 0 && !rounds.bounds().meet() && !meter.is_cancelled() {
        let (total_before, budget_before) = (rounds.bounds().plan.total, budget);
        rounds.widen(width, contenders, &mut budget);
        let total = rounds.bounds().plan.total;
        let helps = width < Rounds::NARROW || total < total_before;
        let mut allowance = if helps { budget.min(budget_before - budget) } else { budget };
        budget -= allowance;
        rounds.prove(&mut allowance);
        // An opening that trails by 1% is given up at once, and by less as the beam widens.
        contenders = rounds.contenders_within(total + total / 100 / width as u64);
        width *= 2;
    }
    rounds.bounds()
}

struct Rounds<'a> {
    universe: &'a Universe,
    meter: &'a Meter<'a>,
    /// The most promising first.
    openings: Vec<Opening<'a>>,
}

impl Rounds<'_> {
    /// The most openings for which trees are grown. The others are only refuted.
    const CONTENDERS: usize = 4;
    /// A narrower beam may find nothing new, where a wider one will.
    const NARROW: usize = 8;

    fn bounds(&self) -> Bounds {
        let all = self.openings.iter().map(Opening::bounds);
        let lower = all.clone().map(|bounds| bounds.lower).min().unwrap_or(NEVER);
        let plan = all.map(|bounds| bounds.plan).min_by_key(|plan| plan.total);
        Bounds { lower, plan: plan.unwrap_or(Plan::NONE) }
    }

    fn contenders_within(&self, total: u64) -> usize {
        let contenders = self.openings.iter().take(Self::CONTENDERS);
        contenders.filter(|opening| opening.bounds().plan.total <= total).count()
    }

    fn widen(&mut self, width: usize, contenders: usize, budget: &mut u64) {
        let parts = self.openings.iter_mut().take(contenders).flat_map(|first| &mut first.parts);
        let tasks = parts.map(|part| Task { part, width: Some(width), limit: NEVER });
        run(tasks.collect(), self.universe, budget, self.meter);
        self.openings.sort_by_key(|opening| opening.bounds().plan.total);
    }

    /// The goal rises by about 2% a round, so that the bound is good whenever the budget ends.
    fn prove(&mut self, budget: &mut u64) {
        while *budget > 0 && !self.bounds().meet() && !self.meter.is_cancelled() {
            let Bounds { lower, plan } = self.bounds();
            let goal = plan.total.min(lower + lower.div_ceil(50));
            let tasks = self.openings.iter_mut().flat_map(|opening| opening.tasks(goal));
            run(tasks.collect(), self.universe, budget, self.meter);
        }
    }
}

struct Opening<'a> {
    guess: Rank,
    secrets: u64,
    parts: Vec<Part<'a>>,
}

impl<'a> Opening<'a> {
    fn bounds(&self) -> Bounds {
        let sum = |of: fn(&Bounds) -> u64| {
            NEVER.min(self.secrets + self.parts.iter().map(|part| of(&part.bounds)).sum::<u64>())
        };
        let next = Some(self.parts.iter().map(|part| part.bounds.plan.clone()).collect());
        let plan = Plan { guess: self.guess, total: sum(|bounds| bounds.plan.total), next };
        Bounds { lower: sum(|bounds| bounds.lower), plan }
    }

    /// Shares what its bound lacks of `goal` among the unsolved parts, by their sizes.
    fn tasks(&mut self, goal: u64) -> impl Iterator<Item = Task<'_, 'a>> {
        let shortfall = goal.saturating_sub(self.bounds().lower);
        let open: Vec<_> = self.parts.iter_mut().filter(|part| !part.bounds.meet()).collect();
        let secrets: u64 = open.iter().map(|part| part.position.len()).sum();
        open.into_iter().filter(move |_| shortfall > 0).map(move |part| {
            let limit = part.bounds.lower + (shortfall * part.position.len()).div_ceil(secrets);
            Task { part, width: None, limit }
        })
    }
}

struct Part<'a> {
    position: Position<'a>,
    bounds: Bounds,
    /// That of the full search.
    memo: Memo,
}

struct Task<'t, 'a> {
    part: &'t mut Part<'a>,
    width: Option<usize>,
    limit: u64,
}

impl Task<'_, '_> {
    /// Whether it ended, and the steps that it took.
    fn run(&mut self, universe: &Universe, steps: u64, meter: &Meter) -> (bool, u64) {
        let Part { position, bounds, memo } = &mut *self.part;
        let (width, true_lower) = (self.width, bounds.lower);
        let memo = if width.is_some() { &mut Memo::new(Memo::CAPACITY / 8) } else { memo };
        let mut search = Search { universe, width, memo, budget: Budget(steps), meter };
        let ended = search.tighten(*position, bounds, self.limit).is_ok();
        if width.is_some() {
            bounds.lower = true_lower;
        }
        (ended, steps - search.budget.0)
    }
}

/// Shares the budget by the tasks' sizes. Those that run short get what the others leave.
fn run(mut tasks: Vec<Task>, universe: &Universe, budget: &mut u64, meter: &Meter) {
    while !tasks.is_empty() && *budget > 0 {
        let per_secret = budget.div_ceil(tasks.iter().map(|task| task.part.position.len()).sum());
        let locked: Vec<_> = tasks.iter_mut().map(Mutex::new).collect();
        let results = meter.map(locked.len(), |meter, number| {
            let mut task = locked[number].lock().unwrap_or_else(PoisonError::into_inner);
            let steps = per_secret.saturating_mul(task.part.position.len());
            task.run(universe, steps, meter)
        });
        *budget = budget.saturating_sub(results.iter().map(|result| result.1).sum());
        let mut ended = results.iter().map(|result| result.0);
        tasks.retain(|_| ended.next() == Some(false));
    }
}
