//! Finding the moves or the goals with which a bot wins a level as often as asked.

use std::ops::Range;

use super::Bot;
use super::totals::Totals;
use crate::WinRate;
use crate::match3::{Error, Level, Objective};
use crate::work::Meter;

pub const MOVE_CAP: u32 = 500;
/// Enough games to dismiss a try that is far from its target.
const GLANCE: u64 = 128;
/// Goals are scaled by 2 to a power within this, which spans every `u32`.
const MAX_POWER: f64 = 32.0;
/// Powers closer than this give practically the same level.
const POWER_STEP: f64 = 1.0 / 256.0;
/// If whole counts miss a target by more than this, the score alone makes up the difference.
const COARSE_MISS: f64 = 0.03;

/// Whether tuning gave a level its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reach {
    /// It has the limit, or the goals, whose rate is nearest to the target.
    Nearest,
    /// Even with one move it is won too often, and it gets one. Or its goals are to change, and
    /// it has no score or count to raise.
    TooEasy,
    /// Even with [`MOVE_CAP`](crate::match3::Tuning::MOVE_CAP) moves, or with the least goals, it
    /// is won too seldom. It stays as it was.
    TooHard,
    /// It is fixed or has no target, so its moves and goals stay as they were.
    Kept,
}

/// A bot and its games. Every try plays the same seeds, the method of common random numbers, so
/// that luck does not tell two apart.
pub struct Fitter<'a> {
    pub bot: Bot,
    pub games: u64,
    pub seed: u64,
    pub meter: &'a Meter<'a>,
}

impl Fitter<'_> {
    pub fn play(&self, level: &Level, games: Range<u64>) -> Totals {
        Totals::of(level, self.bot, games, self.seed, self.meter)
    }

    /// A bot plays the same whatever the limit, so one set of long games gives the rate for every
    /// limit at once.
    pub fn fit_moves(&self, level: &Level, target: f64) -> Result<(Reach, Level), Error> {
        let (before, mut level) = (level.max_moves(), level.clone());
        level.set_max_moves(MOVE_CAP)?;
        let totals = self.play(&level, 0..self.games);
        let miss = |limit: u32| (totals.win_rate(limit).rate - target).abs();
        let (reach, max_moves) = if falls_short(totals.win_rate(MOVE_CAP), target) {
            (Reach::TooHard, before)
        } else if totals.win_rate(1).low > target {
            (Reach::TooEasy, 1)
        } else {
            let limits = [1].into_iter().chain(totals.wins.keys().copied());
            (Reach::Nearest, limits.min_by(|&a, &b| miss(a).total_cmp(&miss(b))).unwrap_or(1))
        };
        level.set_max_moves(max_moves).map(|()| (reach, level))
    }

    /// A bot plays for the goals, so each scale takes games of its own.
    pub fn fit_goals(&self, level: &Level, target: f64) -> Result<(Reach, Level), Error> {
        let [easier, harder] = self.bracket(target, |factor| scaled(level, factor, factor))?;
        let reach = match (&easier, &harder) {
            (None, Some((_, rate))) if falls_short(*rate, target) => Reach::TooHard,
            (Some((_, rate)), None) if rate.low > target => Reach::TooEasy,
            _ => Reach::Nearest,
        };
        let miss = |(_, rate): &(Level, WinRate)| (rate.rate - target).abs();
        let mut tries = Vec::from_iter(easier.iter().cloned().chain(harder));
        if let Some((easier, _)) = easier.filter(|_| tries.iter().all(|t| miss(t) > COARSE_MISS)) {
            let finer = self.bracket(target, |factor| scaled(&easier, factor, 1.0))?;
            tries.extend(finer.into_iter().flatten());
        }
        let nearest = tries.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        let fitted = nearest.filter(|_| reach == Reach::Nearest).map(|(level, _)| level);
        Ok((reach, fitted.unwrap_or_else(|| level.clone())))
    }

    /// The nearest level that is won often enough and the nearest that is not, where there is one.
    /// The factor is doubled or halved from 1 until it has both, and then its power is bisected.
    ///
    /// ```text
    ///   factor    1      2      4      2.83   2.38   ...
    ///   found     easy   easy   hard   hard   easy
    /// ```
    fn bracket(
        &self,
        target: f64,
        scale: impl Fn(f64) -> Result<Level, Error>,
    ) -> Result<[Option<(Level, WinRate)>; 2], Error> {
        let mut ends: [Option<(Level, WinRate)>; 2] = [None, None];
        let (mut power, mut low, mut high) = (0.0, -MAX_POWER, MAX_POWER);
        while high - low > POWER_STEP && !self.meter.is_cancelled() {
            debug_assert!(low < power && power < high, "each try narrows the bracket");
            let level = scale(f64::exp2(power))?;
            let known = ends.iter().flatten().find(|end| end.0 == level).map(|end| end.1);
            let rate = known.unwrap_or_else(|| self.rate_near(&level, target));
            let is_easy = rate.rate >= target && rate.wins > 0;
            ends[usize::from(!is_easy)] = Some((level, rate));
            *(if is_easy { &mut low } else { &mut high }) = power;
            power = ((low + high) / 2.0).clamp(power - 1.0, power + 1.0);
        }
        for (level, rate) in ends.iter_mut().flatten().filter(|end| end.1.games < self.games) {
            *rate = self.rate(level, self.games);
        }
        Ok(ends)
    }

    /// The rate, from all the games only if it may be near the target.
    fn rate_near(&self, level: &Level, target: f64) -> WinRate {
        let glance = self.rate(level, GLANCE.min(self.games));
        let is_far = (glance.rate - target).abs() > glance.high - glance.low;
        if is_far || glance.games == self.games { glance } else { self.rate(level, self.games) }
    }

    fn rate(&self, level: &Level, games: u64) -> WinRate {
        self.play(level, 0..games).win_rate(level.max_moves())
    }
}

fn falls_short(rate: WinRate, target: f64) -> bool {
    rate.high < target || rate.wins == 0 && target > 0.0
}

/// The level with its minimum score, in tens, and its counts multiplied. Each count is rounded at
/// another fraction, so that equal ones go up one at a time.
fn scaled(level: &Level, score_factor: f64, count_factor: f64) -> Result<Level, Error> {
    let mut scaled = level.clone();
    if score_factor != 1.0 {
        let tens = (f64::from(level.min_score()) * score_factor / 10.0).round();
        scaled.set_min_score((10.0 * tens) as u32)?;
    }
    for (index, &goal) in level.objectives().iter().enumerate() {
        let rounding = (index as f64 + 0.5) / level.objectives().len() as f64;
        let count = ((f64::from(goal.count()) * count_factor + rounding) as u32).max(1);
        let goal = Objective::of_kind(goal.kind(), goal.color(), count, goal.bonus())?;
        scaled.set_objective(index, goal)?;
    }
    Ok(scaled)
}
