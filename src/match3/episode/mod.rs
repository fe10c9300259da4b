//! Match-3 in a batch: an engine with no history, on a level drawn for each game.

mod frame;
mod text;

use std::slice;
use std::sync::Arc;

use self::frame::{DESCRIPTION, FIRST_OBJECTIVE, Frame};
use super::engine::{Engine, Places, properties};
use super::tally::Tally;
use super::{Game, Level};
use crate::batch::{Batch, End, Episode, Error, Shape};
use crate::random::Random;
use crate::{Language, State};

const MAX_LEVELS: usize = 100_000;

/// What a batch pays for a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reward {
    /// The change in the share of the level that is done, where the score and each objective weigh
    /// alike. A win adds 1 and the share of the moves that it spared. So a game returns at most 1
    /// unless it is won, and then 2 to 3.
    #[default]
    Progress,
    /// The move's points, bonuses included. To put off winning then pays.
    Points,
}

/// The choices of [`Batch::match3_pool`].
#[derive(Clone, Copy, Debug, Default)]
pub struct PoolOptions {
    /// What a move earns.
    pub reward: Reward,
    /// The shape of another match-3 batch, to be kept. Otherwise it has the most rows and columns
    /// of any level, taps, obstacles, and four objectives or as many as a level has.
    pub like: Option<Shape>,
}

impl Batch {
    /// Games of one match-3 level, without boosters, that pay [`Reward::Progress`].
    ///
    /// - **Observation:** four planes. The colour: 0 for none, then those of
    ///   [`Color::ALL`](super::Color::ALL) from 1. The piece: 0 none, 1 plain, 2 row-striped,
    ///   3 column-striped, 4 wrapped, 5 bomb, 6 flyer. The terrain: 0 ordinary, 1 hole, 2 jelly,
    ///   3 crate. The layers of that jelly or crate.
    /// - **Obstacles**, if the level lists any: five planes for what is under the piece, and five for
    ///   what is on top. The layers. 1 if an objective waits for it. Its colour, as above. What hits
    ///   it, in bits from the lowest: line, beside, blast, bomb, spill. Its nature, likewise: it is
    ///   under, covers, falls, swaps, exits, spreads, is a source, is part of a block.
    /// - **Counters:** the moves left, the points still needed, and what each objective still needs.
    ///   Then four for each objective: 1 explosions, 2 candies, 3 specials or 4 an obstacle; the
    ///   colour as above, or 1 striped, 2 wrapped, 3 bomb, 4 flyer; what hits it; and its nature.
    /// - **Action:** `y * columns + x` swaps that cell with the one on its right; `rows * columns`
    ///   more, with the one below; and as many more again, on a level with taps, taps it. A move
    ///   that [`Game::swap`] refuses is illegal.
    ///
    /// # Errors
    /// If `games` is not 1 to 2<sup>20</sup>, or they and their buffers need more than 2 GiB.
    pub fn match3(level: &Level, games: usize, seed: u64) -> Result<Self, Error> {
        let like = Some(Frame::tight(level).shape(games));
        Self::match3_pool(
            slice::from_ref(level),
            PoolOptions { like, ..Default::default() },
            games,
            seed,
        )
    }

    /// As [`match3`](Self::match3), where each game draws its level by its seed. A smaller board lies
    /// at the top left, among holes, and the objectives that it lacks are all 0.
    ///
    /// # Errors
    /// As `match3`, or if there are not 1 to 100,000 levels, or one does not fit the shape asked for.
    pub fn match3_pool(
        levels: &[Level],
        options: PoolOptions,
        games: usize,
        seed: u64,
    ) -> Result<Self, Error> {
        if !(1..=MAX_LEVELS).contains(&levels.len()) {
            return Err(Error::Levels { levels: levels.len(), most: MAX_LEVELS });
        }
        let frame = options.like.map_or_else(|| Frame::roomy(levels), Frame::of);
        for (index, level) in levels.iter().enumerate() {
            frame.lack(level).map_or(Ok(()), |lacks| Err(Error::NoRoom { level: index, lacks }))?;
        }
        let pool: Arc<[_]> = levels.iter().map(|level| Entry::new(level, frame)).collect();
        let (engine, reward) = (pool[0].engine.clone(), options.reward);
        let game = Matching { pool, drawn: 0, engine, frame, reward, done: 0.0 };
        Self::new(frame.shape(games), seed, Box::new(game))
    }
}

/// A level, ready to be played and shown.
#[derive(Debug)]
struct Entry {
    engine: Engine,
    places: Places,
    descriptions: Vec<[i64; DESCRIPTION]>,
    /// The share of the level that one of what each objective counts is, and that a point is.
    weights: Vec<f64>,
    point_weight: f64,
}

impl Entry {
    fn new(level: &Level, frame: Frame) -> Self {
        let (layout, engine) = (level.layout(), Engine::new(level, 0));
        let describe = |counter| match Tally::of(counter) {
            Tally::Explosions(color) => [1, 1 + color as u8, 0, 0],
            Tally::Candies(color) => [2, 1 + color as u8, 0, 0],
            Tally::Specials(special) => [3, 1 + special as u8, 0, 0],
            Tally::Obstacles(kind) | Tally::Layers(kind) => {
                let [color, causes, nature] = properties(&layout.kinds[usize::from(kind)]);
                [4, color, causes, nature]
            }
        };
        let descriptions = layout.targets.iter().map(|it| describe(it.counter).map(i64::from));
        let asked = layout.targets.iter().map(|target| target.asked);
        let goals = asked.clone().chain([level.min_score()]).filter(|&asked| asked > 0).count();
        let weight =
            |asked: u32| if asked > 0 { 1.0 / f64::from(asked) / goals as f64 } else { 0.0 };
        Self {
            places: engine.places((frame.rows, frame.columns)),
            engine,
            descriptions: descriptions.collect(),
            weights: asked.map(weight).collect(),
            point_weight: weight(level.min_score()),
        }
    }
}

#[derive(Clone, Debug)]
struct Matching {
    pool: Arc<[Entry]>,
    drawn: usize,
    engine: Engine,
    frame: Frame,
    reward: Reward,
    /// The share of the level that has been paid for.
    done: f64,
}

impl Matching {
    /// Paying the change in this makes a game's return depend only on where it ends.
    fn share_done(&self) -> f64 {
        let Entry { weights, point_weight, .. } = &self.pool[self.drawn];
        let points = self.engine.scoreboard().score.min(self.engine.level().min_score().into());
        let shares =
            self.engine.progress().zip(weights).map(|((done, _), it)| f64::from(done) * it);
        f64::from(points as u32) * point_weight + shares.sum::<f64>()
    }

    fn pay_progress(&mut self, state: State) -> f64 {
        let done = if state == State::Won {
            let (made, allowed) =
                (self.engine.scoreboard().moves_made, self.engine.level().max_moves());
            3.0 - f64::from(made) / f64::from(allowed)
        } else {
            self.share_done()
        };
        done - std::mem::replace(&mut self.done, done)
    }
}

impl Episode for Matching {
    fn deal(&mut self, seed: u64) {
        // From a stream of its own, so that the level tells nothing of the candies.
        let drawn = Random::new(!seed).index(self.pool.len());
        if drawn != self.drawn {
            (self.drawn, self.engine) = (drawn, self.pool[drawn].engine.clone());
        }
        self.engine.deal(seed);
        self.done = 0.0;
    }

    fn play(&mut self, action: &[i64]) -> Option<(f64, End)> {
        let swap = self.engine.legal(self.frame.move_of(action[0] as u32)).ok()?;
        let outcome = self.engine.swap(swap);
        let reward = match self.reward {
            Reward::Progress => self.pay_progress(outcome.state),
            Reward::Points => outcome.points as f64,
        };
        Some((reward, outcome.state.into()))
    }

    fn observe(&self, observation: &mut [u8], counters: &mut [i64], mask: &mut [u8]) {
        let Self { engine, frame, .. } = self;
        engine.draw(&self.pool[self.drawn].places, observation, mask);
        let (level, scoreboard) = (engine.level(), engine.scoreboard());
        if level.objectives().len() < frame.objectives {
            counters.fill(0);
        }
        counters[0] = scoreboard.moves_left.into();
        counters[1] = u64::from(level.min_score()).saturating_sub(scoreboard.score) as i64;
        let (needs, descriptions) = counters[FIRST_OBJECTIVE..].split_at_mut(frame.objectives);
        let places = needs.iter_mut().zip(descriptions.as_chunks_mut().0);
        for (place, ((done, asked), description)) in
            places.zip(engine.progress().zip(&self.pool[self.drawn].descriptions))
        {
            (*place.0, *place.1) = ((asked - done).into(), *description);
        }
    }

    fn describe(&self, language: Language) -> String {
        text::describe(&self.engine, language)
    }

    fn saved(&self, seed: u64, actions: &[u32]) -> String {
        let mut game = Game::new(self.engine.level(), seed);
        for &action in actions {
            game.swap(self.frame.move_of(action)).expect("it was played once");
        }
        game.to_text()
    }

    fn memory(&self) -> u64 {
        let bytes = |engine: &Engine| {
            engine.size() as u64
                + 2 * size_of::<u32>() as u64 * u64::from(engine.level().max_moves().min(10_000))
        };
        size_of::<Self>() as u64 + self.pool.iter().map(|it| bytes(&it.engine)).max().unwrap_or(0)
    }

    fn boxed_clone(&self) -> Box<dyn Episode> {
        Box::new(self.clone())
    }
}
