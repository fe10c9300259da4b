//! Changing levels so that each is won as often as its target says.

use serde::Serialize;

use super::fit::{Fitter, TOLERANCE, meets};
use super::play_tests::PlayTest;
use super::totals::{GAMES_PER_TASK, Sample};
use super::{Bot, Change, Estimate, PlayerModel, TuneOptions, stars};
use crate::match3::{Error, Level, World};
use crate::work::Meter;
use crate::{Language, WinRate, Work};

/// A tuned world.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The whole world, changed in nothing but what the report tells.
    pub world: World,
    /// What was done.
    pub report: TuningReport,
}

/// What tuning did. As JSON, it is what `jugar mundo tune --json` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TuningReport {
    /// The world's name.
    pub name: String,
    /// Who played.
    pub bot: Bot,
    /// One for each level asked for, in the order of the world.
    pub levels: Vec<TunedLevel>,
    /// How people's rates were estimated, if play-tests were given.
    pub players: Option<PlayerModel>,
}

/// One level after tuning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[non_exhaustive]
pub struct TunedLevel {
    /// Its place in the world, from 1.
    pub number: u32,
    /// Its name.
    pub name: String,
    /// The win rate asked for, if any was.
    pub target: Option<f64>,
    /// Whether it meets the target, or else why not.
    pub reach: Reach,
    /// False if the target was sought and missed.
    pub reachable: bool,
    /// False if it is fixed or has no target.
    pub tuned: bool,
    /// Its limit on moves.
    pub max_moves: u32,
    /// Its number of colours.
    pub colors: u32,
    /// Its minimum score.
    pub min_score: u32,
    /// Each objective's count, or 0 if it has none.
    pub counts: Vec<u32>,
    /// Its scores for two stars and three.
    pub stars: Option<[u32; 2]>,
    /// The bot's rate, on games that had no part in reaching it.
    pub win_rate: f64,
    /// The low end of its 95% Wilson interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// Those games.
    pub games: u64,
    /// The wins among them.
    pub wins: u64,
    /// People's rate, if play-tests were given.
    pub players: Option<Estimate>,
}

/// Whether tuning gave a level its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reach {
    /// It did, within 5 points or the luck of the games.
    Nearest,
    /// All that may be changed leaves it won too often.
    TooEasy,
    /// All that may be changed leaves it won too seldom.
    TooHard,
    /// One move, colour or count more or less steps over the target. It got the nearer side.
    TooCoarse,
    /// It is fixed or has no target, so its moves and goals stay as they were.
    Kept,
}

impl Reach {
    /// A few words for it, in lower case.
    #[must_use]
    pub fn describe(self, language: Language) -> &'static str {
        match self {
            Self::Nearest => language.pick("on target", "en la meta"),
            Self::TooEasy => language.pick("too easy", "demasiado fácil"),
            Self::TooHard => language.pick("too hard", "demasiado difícil"),
            Self::TooCoarse => language.pick("between two steps", "entre dos pasos"),
            Self::Kept => language.pick("left alone", "sin tocar"),
        }
    }
}

impl World {
    /// Tunes a copy of the world. A level that is fixed or has no target is only measured.
    ///
    /// ```
    /// use juegos::Work;
    /// use juegos::match3::{Change, TuneOptions, World};
    ///
    /// let world = World::built_in("goma")?;
    /// let (win_rate, games) = (Some([0.5, 0.3]), Some(200));
    /// let options = TuneOptions { win_rate, games, change: Change::Goals, ..Default::default() };
    /// let tuned = world.tune(&options, Work::new())?.world;
    /// assert!(tuned.levels()[0].min_score() > world.levels()[0].min_score());
    /// # Ok::<(), juegos::match3::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are no games, a win rate is not from 0 to 1, the range of moves is not valid, a level
    /// asked for does not exist, the play-tests are wrong or too few, or it is cancelled.
    pub fn tune(&self, options: &TuneOptions, work: Work) -> Result<Tuning, Error> {
        options.check()?;
        let targets = self.targets(options)?;
        let tests = PlayTest::read_all(self, &options.attempts, &options.wins)?;
        let sample = Sample::new(options.bot, options.games, options.seed);

        // How many tries a level takes is not known beforehand.
        let tries = if options.change == Change::Goals { 8 } else { 2 };
        let bots = if tests.is_empty() { 1 } else { Bot::USUAL.len() };
        let total = sample.games() * (bots * (tests.len() + tries * targets.len())) as u64;
        let done = work.on_caller_if(total <= GAMES_PER_TASK).run(total, |meter| {
            let rates = meter.map(tests.len(), |meter, test| {
                usual_rates(&self.levels()[tests[test].index], options, meter)
            });
            let players = PlayerModel::fit(&tests, rates);
            let tuner = Tuner { options, sample: &sample, players: players.as_ref() };
            let levels = meter.map(targets.len(), |meter, place| {
                let (index, target) = targets[place];
                tuner.tune(index, &self.levels()[index], target, meter)
            });
            (players, levels)
        });
        let (players, tuned) = done.ok_or(Error::Cancelled)?;
        let (mut world, mut levels) = (self.clone(), Vec::new());
        for ((index, _), tuned) in targets.into_iter().zip(tuned) {
            let (level, report) = tuned?;
            world.levels_mut()[index] = level;
            levels.push(report);
        }
        let report = TuningReport { name: self.name().into(), bot: options.bot, levels, players };
        Ok(Tuning { world, report })
    }

    /// The index of each level to tune, and its target.
    fn targets(&self, options: &TuneOptions) -> Result<Vec<(usize, Option<f64>)>, Error> {
        options.only.map_or(Ok(()), |only| self.check_index(only as usize))?;
        let chosen = self.chosen(options.levels.as_deref())?;
        let target = |(place, &index): (usize, &usize)| {
            let along = place as f64 / (chosen.len().max(2) - 1) as f64;
            let ramp = options.win_rate.map(|[first, last]| first * (1.0 - along) + last * along);
            (index, self.levels()[index].target_win_rate().or(ramp))
        };
        let is_asked = |&(index, _): &_| options.only.is_none_or(|only| only as usize == index);
        Ok(chosen.iter().enumerate().map(target).filter(is_asked).collect())
    }
}

fn usual_rates(level: &Level, options: &TuneOptions, meter: &Meter) -> [WinRate; 3] {
    let sample = |bot| fresh(&Sample::new(bot, options.games, options.seed));
    Bot::USUAL.map(|bot| sample(bot).play(level, meter).win_rate())
}

/// As many games again, which have had no part in a search.
fn fresh(sample: &Sample) -> Sample {
    Sample { numbers: sample.games()..2 * sample.games(), ..*sample }
}

struct Tuner<'a> {
    options: &'a TuneOptions,
    sample: &'a Sample,
    players: Option<&'a PlayerModel>,
}

impl Tuner<'_> {
    fn tune(
        &self,
        index: usize,
        original: &Level,
        target: Option<f64>,
        meter: &Meter,
    ) -> Result<(Level, TunedLevel), Error> {
        let Self { options, sample, players } = *self;
        let sought = target.filter(|_| !original.fixed());
        let range = original.definition().move_range.or(options.moves);
        let found = sought.map(|target| {
            Fitter { target, sample, players, meter }.fit(original, options.change, range)
        });
        let mut level = found.as_ref().map_or(original, |found| &found.level).clone();

        let totals = fresh(sample).play(&level, meter);
        let stars = if options.stars && !level.fixed() {
            stars::usual((&level, &totals)).or(level.stars())
        } else if level != *original && level.stars().is_some() {
            stars::refitted((original, &fresh(sample).play(original, meter)), (&level, &totals))
        } else {
            level.stars()
        };
        if stars != level.stars() {
            level.edit(|definition| definition.stars = stars)?;
        }

        let people = players.map(|model| (model, usual_rates(&level, options, meter)));
        let measured = people.map_or(totals.win_rate(), |(model, rates)| model.as_games(rates));
        let reach = sought
            .zip(found)
            .map_or(Reach::Kept, |(target, found)| verdict(found.reach, measured, target));
        let WinRate { games, wins, rate: win_rate, low, high } = totals.win_rate();
        let report = TunedLevel {
            number: index as u32 + 1,
            name: level.name().into(),
            target,
            reach,
            reachable: matches!(reach, Reach::Nearest | Reach::Kept),
            tuned: reach != Reach::Kept,
            max_moves: level.max_moves(),
            colors: level.colors(),
            min_score: level.min_score(),
            counts: level.objectives().iter().map(|objective| objective.count()).collect(),
            stars,
            win_rate,
            low,
            high,
            games,
            wins,
            players: people.map(|(model, rates)| model.estimate(rates)),
        };
        Ok((level, report))
    }
}

/// The fresh games have the last word, so that a verdict never contradicts the rate beside it. They
/// overrule a search that met its target only where their whole interval misses it.
fn verdict(found: Reach, measured: WinRate, target: f64) -> Reach {
    let may_meet = (measured.low - TOLERANCE..=measured.high + TOLERANCE).contains(&target);
    match found {
        _ if meets(measured, target) => Reach::Nearest,
        Reach::Nearest if may_meet => Reach::Nearest,
        Reach::Nearest => Reach::TooCoarse,
        missed => missed,
    }
}
