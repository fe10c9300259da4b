//! What stands out in a level's figures, alone or beside its neighbours'.

use serde::Serialize;

use super::Estimate;
use super::totals::Totals;
use crate::Language;
use crate::match3::Level;

/// A level is impossible for a bot that wins less often.
pub const IMPOSSIBLE: f64 = 0.01;
/// Fewer wins say nothing of the stars.
pub const WINS_TO_JUDGE_STARS: u64 = 10;

/// Something that stands out in a level. They are ordered from the most serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Flag {
    /// Every bot that played wins under 1%, and so does the master, which is called to confirm it.
    Impossible,
    /// Its interval lies 30 points below that of the level before, or 10 points and at under a
    /// quarter of it. A level that meets its target is no cliff: the drop is meant.
    Cliff,
    /// Its interval lies 20 points below those of the levels before and after it.
    Spike,
    /// Its interval lies more than 10 points from its target, or at under a third of it.
    OffTarget,
    /// No win of any bot reached three stars.
    StarsOutOfReach,
    /// Even the weakest bot that played wins at least 95%.
    Trivial,
}

impl Flag {
    /// Its name in JSON and in tables.
    #[must_use]
    pub fn name(self) -> &'static str {
        ["impossible", "cliff", "spike", "off_target", "stars_out_of_reach", "trivial"]
            [self as usize]
    }

    /// Its name in a language, in lower case.
    #[must_use]
    pub fn describe(self, language: Language) -> &'static str {
        match self {
            Self::Impossible => language.pick("impossible", "imposible"),
            Self::Cliff => language.pick("cliff", "precipicio"),
            Self::Spike => language.pick("spike", "pico"),
            Self::OffTarget => language.pick("off target", "lejos de la meta"),
            Self::StarsOutOfReach => language.pick("stars out of reach", "estrellas inalcanzables"),
            Self::Trivial => "trivial",
        }
    }
}

/// `bots` has the games of each bot, from the weakest.
pub fn flags(
    level: &Level,
    bots: &[&Totals],
    before: Option<Estimate>,
    rate: Estimate,
    after: Option<Estimate>,
) -> Vec<Flag> {
    let far_above = |other: Estimate| other.low - rate.high >= 0.2;
    let off_target = level.target_win_rate().map(|target| is_off(rate, target));
    let wins: u64 = bots.iter().map(|totals| totals.win_rate().wins).sum();
    let misses_stars = level.stars().is_some() && bots.iter().all(|totals| totals.starred[1] == 0);
    let raised = [
        (Flag::Trivial, bots[0].win_rate().rate >= 0.95),
        (Flag::Impossible, bots.iter().all(|totals| totals.win_rate().rate < IMPOSSIBLE)),
        (Flag::Spike, before.is_none_or(far_above) && after.is_some_and(far_above)),
        (Flag::Cliff, off_target != Some(false) && before.is_some_and(|b| is_cliff(b, rate))),
        (Flag::OffTarget, off_target == Some(true)),
        (Flag::StarsOutOfReach, misses_stars && wins >= WINS_TO_JUDGE_STARS),
    ];
    raised.into_iter().filter_map(|(flag, is_raised)| is_raised.then_some(flag)).collect()
}

/// A level that meets its target is as hard as it was meant to be.
pub fn concerns(level: &Level, flags: &[Flag]) -> Vec<Flag> {
    let is_meant = level.target_win_rate().is_some() && !flags.contains(&Flag::OffTarget);
    let mut concerns = flags.to_vec();
    concerns.retain(|flag| !is_meant || matches!(flag, Flag::Impossible | Flag::StarsOutOfReach));
    concerns.sort();
    concerns
}

fn is_cliff(before: Estimate, rate: Estimate) -> bool {
    let drop = before.low - rate.high;
    drop >= 0.3 || drop >= 0.1 && rate.high < before.low / 4.0
}

pub fn is_off(rate: Estimate, target: f64) -> bool {
    rate.low - target > 0.1 || target - rate.high > 0.1 || rate.high < target / 3.0
}
