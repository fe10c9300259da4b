//! Finding the moves, the colours or the goals with which a level is won as often as asked.

use super::flags::is_off;
use super::totals::{Sample, Totals};
use super::{Bot, Change, PlayerModel, Reach};
use crate::WinRate;
use crate::match3::{Level, LevelDefinition, Rule};
use crate::work::Meter;

/// The most moves that a level without a range is given, unless it already has more.
const MOST_MOVES: u32 = 500;
/// Three colours cascade so wildly that no level is given them.
const COLORS: [u32; 2] = [4, 8];
/// A rate this near meets its target.
pub const TOLERANCE: f64 = 0.05;
/// Enough games to dismiss a try that is far from its target.
const GLANCE: u64 = 128;
/// Goals are scaled by 2 to a power within this, which spans every `u32`.
const MAX_POWER: f64 = 32.0;
/// Powers closer than this give practically the same level.
const POWER_STEP: f64 = 1.0 / 256.0;
/// If whole counts miss a target by more than this, the score alone makes up the difference.
const COARSE_MISS: f64 = 0.03;
/// Goals are not changed to come this much nearer.
const NO_GAIN: f64 = 0.005;

/// A version of a level, and how it did.
#[derive(Clone)]
pub struct Try {
    pub level: Level,
    /// What the search says of its target: whether this version meets it, or else why none did.
    pub reach: Reach,
    rate: WinRate,
    theme: Theme,
}

/// What a level is about: what most of its losses lack. Goals that cannot all be scaled together
/// are never scaled so as to move it down this list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Theme {
    /// An objective that asks for all of an obstacle.
    Clearing,
    /// An objective with a count.
    Counting,
    Scoring,
}

impl Theme {
    fn of(level: &Level, totals: &Totals) -> Self {
        let (objectives, losses) = (level.objectives(), totals.losses());
        let lacked = objectives.iter().zip(&totals.lacked.objectives);
        let uncleared = lacked.filter(|(objective, _)| objective.count() == 0);
        // A handful of losses shows nothing, and then the objectives speak for themselves.
        let is_most = |some: u64| 2 * some > losses || 25 * losses < totals.win_rate().games;
        match uncleared.map(|(_, &losses)| losses).reduce(|sum, losses| sum + losses) {
            Some(uncleared) if is_most(uncleared) => Self::Clearing,
            _ if !objectives.is_empty() && is_most(losses - totals.lacked_only_score) => {
                Self::Counting
            }
            _ => Self::Scoring,
        }
    }
}

/// The search for one level. Every try plays the same seeds, the method of common random numbers,
/// so that luck does not tell two apart.
pub struct Fitter<'a> {
    pub target: f64,
    pub sample: &'a Sample,
    /// With it, rates are people's and not the bot's.
    pub players: Option<&'a PlayerModel>,
    pub meter: &'a Meter<'a>,
}

/// Whether a rate meets a target, as far as its games can tell.
pub fn meets(rate: WinRate, target: f64) -> bool {
    let is_near =
        (rate.rate - target).abs() <= TOLERANCE || (rate.low..=rate.high).contains(&target);
    is_near && !is_off(rate.into(), target) && (rate.wins > 0 || target == 0.0)
}

impl Fitter<'_> {
    pub fn fit(&self, level: &Level, change: Change, range: Option<[u32; 2]>) -> Try {
        let within = |[fewest, most]: [u32; 2]| level.max_moves().clamp(fewest, most);
        let level = &with_moves(level, range.map_or(level.max_moves(), within));
        match (change, range) {
            (Change::Goals, _) => self.fit_goals(level),
            (Change::Moves, Some(range)) => self.fit_within(level, range),
            (Change::Moves, None) => {
                let found = self.fit_moves(level, [1, MOST_MOVES.max(level.max_moves())]);
                // Hundreds of moves are of no use where they do not even reach the target.
                if found.reach == Reach::TooHard {
                    Try { level: level.clone(), ..found }
                } else {
                    found
                }
            }
        }
    }

    /// The moves, then the colours, then the goals: each only if those before do not reach.
    fn fit_within(&self, level: &Level, range: [u32; 2]) -> Try {
        let mut tries = vec![self.fit_moves(level, range)];
        let way = tries[0].reach;
        let mut colors = level.colors();
        while matches!(way, Reach::TooEasy | Reach::TooHard) && tries[tries.len() - 1].reach == way
        {
            colors = if way == Reach::TooEasy { colors + 1 } else { colors - 1 };
            let recolored = edited(level, |definition| definition.colors = colors);
            let Some(level) = recolored.filter(|_| (COLORS[0]..=COLORS[1]).contains(&colors))
            else {
                break;
            };
            tries.push(self.fit_moves(&level, range));
        }
        tries.sort_by(|a, b| self.miss(a).total_cmp(&self.miss(b)));
        let with_goals = tries.iter().map(|tried| self.fit_goals(&tried.level));
        let mut all = tries.iter().cloned().chain(with_goals);
        all.find(|tried| tried.reach == Reach::Nearest).unwrap_or_else(|| tries[0].clone())
    }

    fn fit_moves(&self, level: &Level, [fewest, most]: [u32; 2]) -> Try {
        if self.players.is_none() && self.sample.bot == Bot::Master {
            let moves = |factor: f64| (f64::from(level.max_moves()) / factor).round() as u32;
            let scale = |factor| Some(with_moves(level, moves(factor).clamp(fewest, most)));
            let start = self.try_in(self.sample.games(), level.clone());
            return self.nearest(self.bracket(&start, scale), &start);
        }
        // The others play the same whatever the limit, so one set of long games gives every rate.
        let long = edited(level, |definition| {
            definition.max_moves = most;
            definition.rules.retain(|&rule| rule != Rule::PlayOn);
        });
        let totals = self.play(long.as_ref().unwrap_or(level), self.sample.games());
        let limits = Vec::from_iter(fewest..=most);
        let enough = limits.partition_point(|&limit| !self.is_easy(self.rate(&totals, limit)));
        // Where none is enough, no more moves are given than add any wins.
        let best = self.rate(&totals, most).wins;
        let fewest_of_best = limits.partition_point(|&limit| self.rate(&totals, limit).wins < best);
        let harder = enough.checked_sub(1).map(|place| place.min(fewest_of_best));
        let harder = harder.map(|place| if best == 0 { level.max_moves() } else { limits[place] });
        let tried = |limit| Try {
            level: with_moves(level, limit),
            reach: Reach::Nearest,
            rate: self.rate(&totals, limit),
            theme: Theme::Clearing,
        };
        self.nearest([limits.get(enough).copied().map(tried), harder.map(tried)], &tried(most))
    }

    /// The score and the counts are scaled together, and then the score alone if whole counts are
    /// too coarse. Goals that are out of reach stay as they were.
    fn fit_goals(&self, level: &Level) -> Try {
        let start = self.try_in(self.sample.games(), level.clone());
        let all_follow = level.objectives().iter().all(|objective| objective.count() > 0);
        let mut found = self.bracket(&start, |factor| scaled(level, factor, factor));
        if !all_follow && found.iter().flatten().any(|end| end.theme > start.theme) {
            found = [Some(start.clone()).filter(|start| self.is_easy(start.rate)), None];
        }
        let is_coarse = found.iter().flatten().all(|end| self.miss(end) > COARSE_MISS);
        if let Some(easier) = found[0].clone().filter(|_| is_coarse && all_follow) {
            let finer = self.bracket(&easier, |factor| scaled(&easier.level, factor, 1.0));
            let finer = self.nearest(finer, &easier);
            if finer.reach == Reach::Nearest && finer.theme <= easier.theme.max(start.theme) {
                found[0] = Some(finer);
            }
        }
        let found = self.nearest(found, &start);
        let is_beyond = matches!(found.reach, Reach::TooEasy | Reach::TooHard);
        let is_no_better = self.miss(&start) <= self.miss(&found) + NO_GAIN;
        if is_beyond || is_no_better { Try { reach: found.reach, ..start } } else { found }
    }

    /// The nearest level that is won often enough and the nearest that is not, where there is one.
    /// The factor, which makes a level harder, is doubled or halved from 1 until it has both, and
    /// then its power is bisected. A factor that gives no valid level counts as too hard.
    ///
    /// ```text
    ///   factor    1      2      4      2.83   2.38   ...
    ///   found     easy   easy   hard   hard   easy
    /// ```
    fn bracket(&self, start: &Try, scale: impl Fn(f64) -> Option<Level>) -> [Option<Try>; 2] {
        let (mut ends, games): ([Option<Try>; 2], _) = (Default::default(), self.sample.games());
        let (mut power, mut low, mut high) = (0.0, -MAX_POWER, MAX_POWER);
        while high - low > POWER_STEP && !self.meter.is_cancelled() {
            debug_assert!(low < power && power < high, "each try narrows the bracket");
            let is_easy = scale(f64::exp2(power)).is_some_and(|level| {
                let known =
                    ends.iter().flatten().chain([start]).find(|end| end.level == level).cloned();
                let tried = known.unwrap_or_else(|| self.try_near(level));
                let is_easy = self.is_easy(tried.rate);
                ends[usize::from(!is_easy)] = Some(tried);
                is_easy
            });
            *(if is_easy { &mut low } else { &mut high }) = power;
            power = ((low + high) / 2.0).clamp(power - 1.0, power + 1.0);
        }
        let measured =
            |end: Try| if end.rate.games < games { self.try_in(games, end.level) } else { end };
        ends.map(|end| end.map(measured))
    }

    /// The better end of a bracket, or `start` if it has none.
    fn nearest(&self, ends: [Option<Try>; 2], start: &Try) -> Try {
        let why_not = match &ends {
            [Some(_), Some(_)] => Reach::TooCoarse,
            [Some(_), None] => Reach::TooEasy,
            [None, _] => Reach::TooHard,
        };
        let found = ends.into_iter().flatten().min_by(|a, b| self.miss(a).total_cmp(&self.miss(b)));
        let found = found.unwrap_or_else(|| start.clone());
        let reach = if meets(found.rate, self.target) { Reach::Nearest } else { why_not };
        Try { reach, ..found }
    }

    /// Plays all the games only if the level may be near the target.
    fn try_near(&self, level: Level) -> Try {
        let games = self.sample.games();
        let glance = self.try_in(GLANCE.min(games), level);
        let is_far = (glance.rate.rate - self.target).abs() > glance.rate.high - glance.rate.low;
        if is_far || games <= GLANCE { glance } else { self.try_in(games, glance.level) }
    }

    fn try_in(&self, games: u64, level: Level) -> Try {
        let totals = self.play(&level, games);
        let theme = Theme::of(&level, &totals[totals.len() / 2]);
        Try { rate: self.rate(&totals, u32::MAX), level, reach: Reach::Nearest, theme }
    }

    /// The games of the bot, or of each usual one if the rates are people's.
    fn play(&self, level: &Level, games: u64) -> Vec<Totals> {
        let bots = if self.players.is_some() { &Bot::USUAL[..] } else { &[self.sample.bot] };
        let play = |&bot| Sample { bot, numbers: 0..games, ..*self.sample }.play(level, self.meter);
        bots.iter().map(play).collect()
    }

    fn rate(&self, totals: &[Totals], limit: u32) -> WinRate {
        let own = |bot: usize| totals[bot].win_rate_within(limit);
        self.players.map_or_else(|| own(0), |model| model.as_games([0, 1, 2].map(own)))
    }

    fn is_easy(&self, rate: WinRate) -> bool {
        rate.rate >= self.target && rate.wins > 0
    }

    /// A level that is never won is the worst answer to any target above 0.
    fn miss(&self, Try { rate, .. }: &Try) -> f64 {
        if rate.wins == 0 && self.target > 0.0 { 1.0 } else { (rate.rate - self.target).abs() }
    }
}

/// `None` if the change makes the level invalid.
fn edited(level: &Level, change: impl FnOnce(&mut LevelDefinition)) -> Option<Level> {
    let mut level = level.clone();
    level.edit(change).ok().map(|()| level)
}

fn with_moves(level: &Level, moves: u32) -> Level {
    edited(level, |definition| definition.max_moves = moves).unwrap_or_else(|| level.clone())
}

/// The level with its minimum score, in tens, and its counts multiplied. Each count is rounded at
/// another fraction, so that equal ones go up one at a time.
fn scaled(level: &Level, score_factor: f64, count_factor: f64) -> Option<Level> {
    edited(level, |definition| {
        if score_factor != 1.0 {
            let tens = (f64::from(definition.min_score) * score_factor / 10.0).round();
            definition.min_score = (10.0 * tens) as u32;
        }
        let objectives = definition.objectives.len() as f64;
        for (index, objective) in definition.objectives.iter_mut().enumerate() {
            let rounding = (index as f64 + 0.5) / objectives;
            for count in objective.count.iter_mut().chain(&mut objective.explosions) {
                *count = ((f64::from(*count) * count_factor + rounding) as u32).max(1);
            }
        }
    })
}
