//! People's win rates, from the bots': a logistic regression fitted to play-tests.
//!
//! ```text
//!   logit(people) = offset + Σ weight(bot) × logit(0.02 + 0.96 × rate(bot))
//! ```
//!
//! The bots' rates are drawn in from 0 and 1, where one lucky game would move a logit most. No
//! weight is negative, so what is easier for every bot is never harder for people. The fit is by
//! Newton's method, and the error by leave-one-out cross-validation.

use std::array::from_fn;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Bot;
use super::play_tests::PlayTest;
use crate::WinRate;

/// One number for the offset, and one for each usual bot.
const TERMS: usize = 4;
type Terms = [f64; TERMS];

/// Where play-tests say nothing, the fit stays near these terms. `PULL` is one over their variance.
const PRIOR: Terms = [0.0, 0.3, 0.3, 0.3];
const PULL: f64 = 1.0;
/// Each level suits people a little differently, so no level counts for more attempts than this.
const MOST_ATTEMPTS: f64 = 300.0;
const NEWTON_STEPS: usize = 25;
/// Beyond this many levels, they are left out in as many groups.
const MOST_FOLDS: usize = 50;

/// A win rate, from 0 to 1, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Estimate {
    /// The likeliest rate.
    pub win_rate: f64,
    /// The low end.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

impl From<WinRate> for Estimate {
    fn from(WinRate { rate, low, high, .. }: WinRate) -> Self {
        Self { win_rate: rate, low, high }
    }
}

/// How people's rates follow the bots': their log-odds are `offset` plus the bots', weighted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[non_exhaustive]
pub struct PlayerModel {
    /// The levels that were play-tested.
    pub levels: u32,
    /// Their attempts in all.
    pub attempts: u64,
    /// By how much it misses a tested level's rate, on average, when fitted without that level. The
    /// luck of the play-tests is part of it.
    pub error: f64,
    /// Above 0, people do better than the weights say.
    pub offset: f64,
    /// How much each bot's rate tells.
    pub weights: BTreeMap<Bot, f64>,
    #[serde(skip)]
    fit: Fit,
    /// The variance, in log-odds, of what sets a level apart from what the bots tell of it.
    #[serde(skip)]
    scatter: f64,
}

impl PlayerModel {
    /// `rates` has the usual bots' on the level of each test. `None` if there are none.
    pub(super) fn fit(tests: &[PlayTest], rates: Vec<[WinRate; 3]>) -> Option<Self> {
        rates.first()?;
        let points = Vec::from_iter(tests.iter().zip(rates).map(|(t, bots)| Point::new(t, bots)));
        let folds = points.len().min(MOST_FOLDS);
        let (mut misses, mut excess, mut exposure) = (0.0, 0.0, 0.0);
        for fold in 0..folds {
            let others = points.iter().enumerate().filter(|(place, _)| place % folds != fold);
            let fit = Fit::of(&Vec::from_iter(others.map(|(_, point)| point)));
            for point in points.iter().skip(fold).step_by(folds) {
                let rate = logistic(dot(fit.terms, point.terms));
                let (miss, slope) = (point.rate - rate, rate * (1.0 - rate));
                // The method of moments: miss² ≈ slope / attempts + slope² × scatter.
                misses += miss.abs();
                excess += point.weight * (miss * miss - slope / point.attempts);
                exposure += point.weight * slope * slope;
            }
        }
        let fit = Fit::of(&Vec::from_iter(&points));
        Some(Self {
            levels: tests.len() as u32,
            attempts: PlayTest::attempts_in(tests),
            error: misses / points.len() as f64,
            offset: fit.terms[0],
            weights: Bot::USUAL.into_iter().zip(fit.terms[1..].iter().copied()).collect(),
            fit,
            scatter: (excess / exposure).max(0.0),
        })
    }

    /// People's rate on a level where the usual bots have these.
    pub(super) fn estimate(&self, rates: [WinRate; 3]) -> Estimate {
        let terms = terms_of(rates.map(|bot| bot.rate));
        let odds = dot(self.fit.terms, terms);
        let doubt = dot(terms, solve(self.fit.information, terms));
        let [lows, highs] = [rates.map(|bot| bot.low), rates.map(|bot| bot.high)].map(terms_of);
        let luck = (1..TERMS).map(|bot| self.fit.terms[bot] * (highs[bot] - lows[bot]) / 2.0);
        let margin = (4.0 * (doubt + self.scatter) + luck.map(|l| l * l).sum::<f64>()).sqrt();
        let [win_rate, low, high] = [odds, odds - margin, odds + margin].map(logistic);
        // The model has a floor and a ceiling, past which the bots no longer tell levels apart.
        let low = if rates.iter().all(|bot| bot.rate < 0.02) { 0.0 } else { low };
        let high = if rates.iter().all(|bot| bot.rate > 0.98) { 1.0 } else { high };
        Estimate { win_rate, low, high }
    }

    /// The same, as if people had played as many games as each bot. Its interval is of their luck
    /// alone, which is all that a search can narrow.
    pub(super) fn as_games(&self, rates: [WinRate; 3]) -> WinRate {
        let (games, rate) = (rates[0].games, self.estimate(rates).win_rate);
        let is_ever_won = rates.iter().any(|bot| bot.wins > 0);
        WinRate::new(games, if is_ever_won { (rate * games as f64).round() as u64 } else { 0 })
    }
}

struct Point {
    terms: Terms,
    rate: f64,
    attempts: f64,
    weight: f64,
}

impl Point {
    fn new(test: &PlayTest, bots: [WinRate; 3]) -> Self {
        let attempts = f64::from(test.attempts);
        Self {
            terms: terms_of(bots.map(|bot| bot.rate)),
            rate: f64::from(test.wins) / attempts,
            attempts,
            weight: attempts / (1.0 + attempts / MOST_ATTEMPTS),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Fit {
    terms: Terms,
    /// The inverse of their covariance.
    information: [Terms; TERMS],
}

impl Fit {
    /// While a bot's weight comes out negative, that bot is left out.
    fn of(points: &[&Point]) -> Self {
        let mut used = [1.0; TERMS];
        loop {
            let fit = Self::using(used, points);
            let negative = (1..TERMS).filter(|&bot| used[bot] > 0.0 && fit.terms[bot] < 0.0);
            match negative.min_by(|&a, &b| fit.terms[a].total_cmp(&fit.terms[b])) {
                Some(bot) => used[bot] = 0.0,
                None => return fit,
            }
        }
    }

    /// `used` is 1 for the terms to fit, and 0 for those that stay 0.
    fn using(used: Terms, points: &[&Point]) -> Self {
        let mut fit = Self { terms: [0.0; TERMS], information: [[0.0; TERMS]; TERMS] };
        for _ in 0..NEWTON_STEPS {
            let mut gradient: Terms = from_fn(|i| PULL * (PRIOR[i] - fit.terms[i]) * used[i]);
            // A term that is left out is known to be 0.
            let pull = used.map(|used| if used > 0.0 { PULL } else { 1e12 });
            fit.information = from_fn(|i| from_fn(|j| if i == j { pull[i] } else { 0.0 }));
            for point in points {
                let terms: Terms = from_fn(|i| point.terms[i] * used[i]);
                let rate = logistic(dot(fit.terms, terms));
                add(&mut gradient, point.weight * (point.rate - rate), terms);
                for (row, term) in fit.information.iter_mut().zip(terms) {
                    add(row, point.weight * rate * (1.0 - rate) * term, terms);
                }
            }
            add(&mut fit.terms, 1.0, solve(fit.information, gradient));
        }
        fit
    }
}

fn terms_of(rates: [f64; 3]) -> Terms {
    let [random, greedy, expert] =
        rates.map(|rate| ((0.02 + 0.96 * rate) / (0.98 - 0.96 * rate)).ln());
    [1.0, random, greedy, expert]
}

fn logistic(odds: f64) -> f64 {
    1.0 / (1.0 + (-odds).exp())
}

fn dot(a: Terms, b: Terms) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sums: &mut Terms, factor: f64, more: Terms) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += factor * more);
}

/// Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0.
fn solve(mut matrix: [Terms; TERMS], mut right: Terms) -> Terms {
    for pivot in 0..TERMS {
        let pivot_row = matrix[pivot];
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            add(&mut matrix[row], -factor, pivot_row);
            right[row] -= factor * right[pivot];
        }
    }
    from_fn(|row| right[row] / matrix[row][row])
}
