//! Playing many games and keeping only counts, which add up the same in any order.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Bot, BotReport, Lacked, Percentiles};
use crate::match3::engine::Engine;
use crate::match3::{Action, Level};
use crate::random::Random;
use crate::work::Meter;
use crate::{State, WinRate};

/// Games are handed to threads this many at a time, but the master's one by one.
pub const GAMES_PER_TASK: u64 = 32;
const EXTRA_MOVES: Action = Action::ExtraMoves(5);

/// The games that a bot is to play.
#[derive(Clone)]
pub struct Sample {
    pub bot: Bot,
    pub seed: u64,
    pub numbers: Range<u64>,
    /// Whether each loss is mapped, and played on with extra moves.
    pub studies_losses: bool,
}

impl Sample {
    pub fn new(bot: Bot, games: Option<u32>, seed: u64) -> Self {
        let numbers = 0..games.unwrap_or(bot.default_games()).into();
        Self { bot, seed, numbers, studies_losses: false }
    }

    pub fn games(&self) -> u64 {
        self.numbers.end - self.numbers.start
    }

    pub fn play(&self, level: &Level, meter: &Meter) -> Totals {
        let per_task = if self.bot == Bot::Master { 1 } else { GAMES_PER_TASK };
        let play_task = |meter: &Meter, mut totals: Totals, task: u64| {
            let (first, mut engine) = (self.numbers.start + task * per_task, None);
            let numbers = first..self.numbers.end.min(first + per_task);
            meter.advance(numbers.end - first);
            for number in numbers {
                let (deal, mut random) = Random::for_game(self.seed, number);
                engine.iter_mut().for_each(|engine: &mut Engine| engine.deal(deal));
                let engine = engine.get_or_insert_with(|| Engine::new(level, deal));
                let moves = self.play_out(engine, &mut random, meter);
                totals.count(engine, moves);
                if self.studies_losses && engine.state() == State::Lost {
                    totals.map_loss(engine);
                    if engine.check(EXTRA_MOVES).is_ok() {
                        engine.act(EXTRA_MOVES);
                        self.play_out(engine, &mut random, meter);
                        totals.saved += u64::from(engine.state() == State::Won);
                    }
                }
            }
            totals
        };
        meter.fold(self.games().div_ceil(per_task), Totals::default, play_task, Totals::plus)
    }

    /// Plays to the end, and returns the moves that the goals took.
    fn play_out(&self, engine: &mut Engine, random: &mut Random, meter: &Meter) -> u32 {
        let mut moves = 0;
        while let Some(swap) = self.bot.pick(engine, random).filter(|_| !meter.is_cancelled()) {
            moves += u32::from(!engine.objectives_met());
            engine.swap(swap);
        }
        moves
    }
}

#[derive(Default)]
pub struct Totals {
    games: u64,
    /// By the number of moves that they took.
    pub wins: BTreeMap<u32, u64>,
    /// The wins that reached two stars, and three.
    pub starred: [u64; 2],
    /// By final score, cut to three digits so that there are only so many.
    scores: BTreeMap<u64, u64>,
    /// The same, of the wins alone.
    winning_scores: BTreeMap<u64, u64>,
    pub lacked: Lacked,
    /// The losses that had completed every objective.
    pub lacked_only_score: u64,
    /// The losses that extra moves won.
    saved: u64,
    /// For each cell, row after row, the losses that left it unfinished.
    unfinished: Vec<u64>,
}

impl Totals {
    fn count(&mut self, ended: &Engine, moves: u32) {
        let (level, scoreboard) = (ended.level(), ended.scoreboard());
        let unit = 10u64.pow(scoreboard.score.max(1).ilog10().saturating_sub(2));
        let score = scoreboard.score / unit * unit;
        self.games += 1;
        *self.scores.entry(score).or_default() += 1;
        self.lacked.objectives.resize(level.objectives().len(), 0);
        if ended.state() == State::Won {
            *self.winning_scores.entry(score).or_default() += 1;
            *self.wins.entry(moves).or_default() += 1;
            let stars = level.stars_for(scoreboard.score) as usize;
            self.starred[..stars - 1].iter_mut().for_each(|wins| *wins += 1);
            return;
        }
        self.lacked.score += u64::from(scoreboard.score < level.min_score().into());
        self.lacked_only_score += u64::from(scoreboard.wanted == 0);
        for (lacked, (done, asked)) in self.lacked.objectives.iter_mut().zip(ended.progress()) {
            *lacked += u64::from(done < asked);
        }
    }

    fn map_loss(&mut self, lost: &Engine) {
        let level = lost.level();
        let lacking =
            level.objectives().iter().zip(lost.progress()).filter(|(_, (done, all))| done < all);
        let asked =
            Vec::from_iter(lacking.filter_map(|(it, _)| level.obstacle_kind(it.obstacle()?)));
        if !asked.is_empty() {
            self.unfinished.resize((level.rows() * level.columns()) as usize, 0);
            for (index, losses) in (0..).zip(&mut self.unfinished) {
                let cell = (index % level.columns(), index / level.columns());
                let obstacles = lost.obstacles_at(cell);
                *losses += u64::from(asked.iter().any(|&kind| obstacles.of_kind(kind).is_some()));
            }
        }
    }

    pub fn plus(mut self, other: Self) -> Self {
        self.games += other.games;
        add_counts(&mut self.wins, other.wins);
        self.starred = [0, 1].map(|star| self.starred[star] + other.starred[star]);
        add_counts(&mut self.scores, other.scores);
        add_counts(&mut self.winning_scores, other.winning_scores);
        self.lacked.score += other.lacked.score;
        add_each(&mut self.lacked.objectives, other.lacked.objectives);
        self.lacked_only_score += other.lacked_only_score;
        self.saved += other.saved;
        add_each(&mut self.unfinished, other.unfinished);
        self
    }

    pub fn win_rate(&self) -> WinRate {
        self.win_rate_within(u32::MAX)
    }

    /// The rate if only `limit` moves were allowed.
    pub fn win_rate_within(&self, limit: u32) -> WinRate {
        WinRate::new(self.games.max(1), self.wins.range(..=limit).map(|(_, wins)| wins).sum())
    }

    pub fn losses(&self) -> u64 {
        self.games - self.win_rate().wins
    }

    /// The score that this share of the wins fall below.
    pub fn winning_score(&self, share: f64) -> u64 {
        quantile(&self.winning_scores, share)
    }

    pub fn report(&self, level: &Level) -> BotReport {
        let WinRate { games, wins, rate, low, high } = self.win_rate();
        let mean = |sum: u64, count: u64| (count > 0).then(|| sum as f64 / count as f64);
        let spare = |(moves, wins): (&u32, &u64)| u64::from(level.max_moves() - moves) * wins;
        let [p10, p50, p90] = [0.1, 0.5, 0.9].map(|share| quantile(&self.scores, share));
        BotReport {
            win_rate: rate,
            low,
            high,
            games,
            wins,
            expected_attempts: mean(games, wins),
            moves_to_spare: mean(self.wins.iter().map(spare).sum(), wins),
            saved_by_extra_moves: mean(self.saved, self.losses()),
            score: Percentiles { p10, p50, p90 },
            lacked: self.lacked.clone(),
        }
    }

    pub fn heat_map(&self, level: &Level) -> Option<Vec<Vec<Option<f64>>>> {
        self.unfinished.iter().find(|&&losses| losses > 0)?;
        let (holes, losses) = (&level.layout().holes, self.losses() as f64);
        let share = |x, y| {
            let unfinished = self.unfinished[(y * level.columns() + x) as usize];
            (!holes.contains((x, y))).then_some(unfinished as f64 / losses)
        };
        let row = |y| Vec::from_iter((0..level.columns()).map(|x| share(x, y)));
        Some((0..level.rows()).map(row).collect())
    }
}

fn add_counts<K: Ord>(sums: &mut BTreeMap<K, u64>, more: BTreeMap<K, u64>) {
    more.into_iter().for_each(|(key, count)| *sums.entry(key).or_default() += count);
}

fn add_each(sums: &mut Vec<u64>, more: Vec<u64>) {
    sums.resize(sums.len().max(more.len()), 0);
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

fn quantile(scores: &BTreeMap<u64, u64>, share: f64) -> u64 {
    let (total, mut below) = (scores.values().sum::<u64>() as f64, 0);
    let reaches = |&(_, games): &(&u64, &u64)| {
        below += games;
        below as f64 / total >= share
    };
    scores.iter().find(reaches).map_or(0, |(&score, _)| score)
}
