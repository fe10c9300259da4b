//! Having the bots play a world.

use std::collections::{BTreeMap, BTreeSet};

use super::flags::{IMPOSSIBLE, concerns, flags};
use super::play_tests::PlayTest;
use super::totals::{GAMES_PER_TASK, Sample, Totals};
use super::{Analysis, AnalyzeOptions, Bot, Estimate, LevelReport, PlayerModel};
use crate::match3::{Error, Level, World};
use crate::work::Meter;
use crate::{Language, WinRate, Work};

/// To confirm that a level is impossible, the master plays until it wins, or this many games.
const GAMES_TO_CONFIRM: usize = 20;

impl World {
    /// Has bots play the levels, and tells how hard each is.
    ///
    /// ```
    /// use juegos::Work;
    /// use juegos::match3::{AnalyzeOptions, Bot, World};
    ///
    /// let options = AnalyzeOptions { games: Some(100), ..Default::default() };
    /// let analysis = World::built_in("goma")?.analyze(&options, Work::new())?;
    /// assert!(analysis.levels[0].bots[&Bot::Greedy].win_rate > 0.8);
    /// # Ok::<(), juegos::match3::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are no bots or no games, a level asked for does not exist, the play-tests are wrong
    /// or too few, or it is cancelled.
    pub fn analyze(&self, options: &AnalyzeOptions, work: Work) -> Result<Analysis, Error> {
        if options.bots.is_empty() || options.games == Some(0) {
            return Err(Error::NothingToPlay);
        }
        let chosen = self.chosen(options.levels.as_deref())?;
        let tests = PlayTest::read_all(self, &options.attempts, &options.wins)?;
        let mut bots = BTreeSet::from_iter(options.bots.iter().copied());
        bots.extend(Bot::USUAL.iter().filter(|_| !tests.is_empty()));

        // Neighbours are played too, so that the flags are those of a full run.
        let around = |&index: &usize| index.saturating_sub(1)..self.levels().len().min(index + 2);
        let indices = chosen.iter().flat_map(around).chain(tests.iter().map(|test| test.index));
        let indices = Vec::from_iter(BTreeSet::from_iter(indices));
        let games: u64 = bots.iter().map(|&bot| Sample::new(bot, options.games, 0).games()).sum();
        let total = games * indices.len() as u64;
        let played = work.on_caller_if(total <= GAMES_PER_TASK).run(total, |meter| {
            meter.map(indices.len(), |meter, place| {
                Played::of(&self.levels()[indices[place]], &bots, options, meter)
            })
        });
        let played = BTreeMap::from_iter(indices.into_iter().zip(played.ok_or(Error::Cancelled)?));

        let rates = tests.iter().map(|test| played[&test.index].usual_rates());
        let players = PlayerModel::fit(&tests, rates.collect());
        let report = |index: usize| {
            let before = index.checked_sub(1).map(|before| &played[&before]);
            played[&index].report(index, [before, played.get(&(index + 1))], players.as_ref())
        };
        let levels = chosen.into_iter().map(report).collect();
        Ok(Analysis { name: self.name().into(), levels, players })
    }
}

/// All the games of a level.
struct Played<'a> {
    level: &'a Level,
    bots: BTreeMap<Bot, Totals>,
    /// The one that the flags and the heat map go by.
    main: Bot,
}

impl<'a> Played<'a> {
    fn of(level: &'a Level, bots: &BTreeSet<Bot>, options: &AnalyzeOptions, meter: &Meter) -> Self {
        let sample =
            |bot| Sample { studies_losses: true, ..Sample::new(bot, options.games, options.seed) };
        let main = bots.get(&Bot::Greedy).or(bots.last()).copied().unwrap_or(Bot::Greedy);
        let mut bots =
            BTreeMap::from_iter(bots.iter().map(|&bot| (bot, sample(bot).play(level, meter))));
        let seems_impossible = bots.values().all(|totals| totals.win_rate().rate < IMPOSSIBLE);
        if seems_impossible && !bots.contains_key(&Bot::Master) {
            let (master, mut totals) = (sample(Bot::Master), Totals::default());
            for number in master.numbers.clone().take(GAMES_TO_CONFIRM) {
                if totals.wins.is_empty() {
                    totals = totals
                        .plus(Sample { numbers: number..number + 1, ..master }.play(level, meter));
                }
            }
            bots.insert(Bot::Master, totals);
        }
        Self { level, bots, main }
    }

    fn usual_rates(&self) -> [WinRate; 3] {
        Bot::USUAL.map(|bot| self.bots[&bot].win_rate())
    }

    /// The rate that the flags go by.
    fn rate(&self, players: Option<&PlayerModel>) -> Estimate {
        match players {
            Some(model) => model.estimate(self.usual_rates()),
            None => self.bots[&self.main].win_rate().into(),
        }
    }

    fn report(
        &self,
        index: usize,
        neighbours: [Option<&Self>; 2],
        players: Option<&PlayerModel>,
    ) -> LevelReport {
        let (level, main, rate) = (self.level, &self.bots[&self.main], self.rate(players));
        let [before, after] = neighbours.map(|played| Some(played?.rate(players)));
        let flags = flags(level, &Vec::from_iter(self.bots.values()), before, rate, after);
        LevelReport {
            number: index as u32 + 1,
            name: level.name().into(),
            max_moves: level.max_moves(),
            target_win_rate: level.target_win_rate(),
            concerns: concerns(level, &flags),
            flags,
            win_rate: main.win_rate(),
            previous_win_rate: before.map(|before| before.win_rate),
            bots: self.bots.iter().map(|(&bot, totals)| (bot, totals.report(level))).collect(),
            players: players.map(|_| rate),
            unfinished: main.heat_map(level),
            warnings: level.warnings().iter().map(|w| w.message(Language::English)).collect(),
        }
    }
}
