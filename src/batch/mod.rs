//! Many games of one kind, stepped by one call: the form in which learning agents want them.
//!
//! ```
//! use juegos::batch::{Batch, Buffers, End};
//! use juegos::minesweeper::{Rules, StartRule};
//!
//! let mut batch = Batch::minesweeper(Rules::new(9, 9, 10, StartRule::Safe)?, 2, 1)?;
//! let (mut cells, mut masks) = ([0; 2 * 81], [0; 2 * 81]);
//! let (mut rewards, mut ends) = ([0.0; 2], [End::NotYet; 2]);
//! let buffers = Buffers {
//!     observations: &mut cells,
//!     counters: &mut [],
//!     masks: &mut masks,
//!     rewards: &mut rewards,
//!     ends: &mut ends,
//! };
//! batch.step(&[0, 40], 1, buffers)?;
//! assert!(rewards[1] >= 1.0 && masks[81 + 40] == 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod buffers;
mod episode;
mod error;
mod seat;

use std::sync::Mutex;

pub use self::buffers::{Buffers, Shape};
pub use self::episode::End;
pub(crate) use self::episode::Episode;
use self::error::MAX_BYTES;
pub use self::error::{Error, Lack};
use self::seat::{Course, Seat};
use crate::{Language, Work};

const MAX_GAMES: u64 = 1 << 20;
/// Games are handed to threads this many at a time.
const GAMES_PER_TASK: usize = 256;

/// Games of the same rules or levels, with no undo and no clock. Each game's constructor says what
/// its observations, actions and rewards are.
///
/// - The step after a game's end ignores its action, earns 0 and shows a new game.
/// - An illegal action changes nothing and earns 0. The hundredth in a row cuts the game short.
/// - Place `i` of `n` plays the games `i`, `i + n`, `i + 2n`... of [`game_seed`](crate::game_seed).
#[derive(Clone, Debug)]
pub struct Batch {
    shape: Shape,
    seats: Vec<Seat>,
}

impl Batch {
    pub(crate) fn new(shape: Shape, seed: u64, game: Box<dyn Episode>) -> Result<Self, Error> {
        let bytes = size_of::<Seat>() as u64 + game.memory() + 2 * shape.buffer_bytes();
        let most = MAX_GAMES.min(MAX_BYTES / bytes) as usize;
        if !(1..=most).contains(&shape.games) {
            return Err(Error::Games { games: shape.games, most });
        }
        let mut batch = Self { shape, seats: vec![Seat::new(game); shape.games] };
        batch.reset(seed);
        Ok(batch)
    }

    /// The sizes of its actions and buffers.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Drops every game, and begins again as a new batch with this seed would.
    pub fn reset(&mut self, seed: u64) {
        let stride = self.seats.len() as u64;
        (0..).zip(&mut self.seats).for_each(|(number, seat)| seat.begin(seed, number, stride));
    }

    /// Begins again with a seed for each place, which then plays as a batch of one would.
    ///
    /// # Errors
    /// If there is not one seed for each game.
    pub fn reset_each(&mut self, seeds: &[u64]) -> Result<(), Error> {
        Error::check_length("seeds", seeds.len(), self.seats.len())?;
        self.seats.iter_mut().zip(seeds).for_each(|(seat, &seed)| seat.begin(seed, 0, 1));
        Ok(())
    }

    /// Deals the next game wherever one has ended, without waiting for the next step.
    pub fn renew(&mut self) {
        for seat in &mut self.seats {
            seat.renew();
        }
    }

    /// Writes how every game stands, and the rewards of the last step.
    ///
    /// # Errors
    /// If a buffer is short.
    pub fn observe(&self, mut out: Buffers) -> Result<(), Error> {
        out.check(&self.shape)?;
        self.seats.iter().for_each(|seat| seat.write(out.take(1, &self.shape)));
        Ok(())
    }

    /// Plays an action in each game, then writes as [`observe`](Self::observe) does.
    ///
    /// `threads` is 0 for all cores, and no result depends on it. Threads start with the call, so
    /// they repay only steps that take milliseconds.
    ///
    /// # Errors
    /// If there is not one action for each game, one is out of range, or a buffer is short.
    pub fn step(&mut self, actions: &[i64], threads: usize, mut out: Buffers) -> Result<(), Error> {
        self.check_actions(actions)?;
        out.check(&self.shape)?;
        let shape = &self.shape;
        let step = |seats: &mut [Seat], actions: &[i64], out: &mut Buffers| {
            for (seat, action) in seats.iter_mut().zip(actions.chunks_exact(shape.action)) {
                seat.step(action);
                seat.write(out.take(1, shape));
            }
        };
        if threads == 1 || shape.games <= GAMES_PER_TASK {
            step(&mut self.seats, actions, &mut out);
            return Ok(());
        }
        let tasks = self
            .seats
            .chunks_mut(GAMES_PER_TASK)
            .zip(actions.chunks(GAMES_PER_TASK * shape.action));
        let tasks = tasks.map(|(seats, actions)| (out.take(seats.len(), shape), seats, actions));
        let tasks = Mutex::new(tasks);
        Work::new().with_threads(threads).run(0, |meter| {
            meter.map(shape.games.div_ceil(GAMES_PER_TASK), |_, _| {
                let task = tasks.lock().ok().and_then(|mut tasks| tasks.next());
                if let Some((mut out, seats, actions)) = task {
                    step(seats, actions, &mut out);
                }
            })
        });
        Ok(())
    }

    /// One game as its player sees it, in lines of text.
    ///
    /// # Errors
    /// If there is no game at `index`.
    pub fn describe(&self, index: usize, language: Language) -> Result<String, Error> {
        Ok(self.seat(index)?.game.describe(language))
    }

    /// One game, as text for its `Game::from_text`. It has what the player cannot see, too.
    ///
    /// # Errors
    /// If there is no game at `index`.
    pub fn saved_game(&self, index: usize) -> Result<String, Error> {
        Ok(self.seat(index)?.saved_game())
    }

    /// The seed and the actions of every game, as text for [`restore`](Self::restore).
    pub fn checkpoint(&self) -> String {
        let courses: Vec<_> = self.seats.iter().map(|seat| &seat.course).collect();
        serde_json::to_string(&courses).expect("they are plain numbers")
    }

    /// Goes to where a batch that was made alike stood at its [`checkpoint`](Self::checkpoint).
    ///
    /// # Errors
    /// If the text is damaged, or its actions cannot be played here.
    pub fn restore(&mut self, checkpoint: &str) -> Result<(), Error> {
        let courses: Vec<Course> = serde_json::from_str(checkpoint).or(Err(Error::Checkpoint))?;
        Error::check_length("checkpoint", courses.len(), self.seats.len())?;
        let mut seats = self.seats.clone();
        for (seat, course) in seats.iter_mut().zip(&courses) {
            seat.follow(course, &self.shape).ok_or(Error::Checkpoint)?;
        }
        self.seats = seats;
        Ok(())
    }

    fn seat(&self, index: usize) -> Result<&Seat, Error> {
        self.seats.get(index).ok_or(Error::NoSuchGame { index, games: self.shape.games })
    }

    pub(crate) fn check_actions(&self, actions: &[i64]) -> Result<(), Error> {
        let Shape { games, action, choices, .. } = self.shape;
        Error::check_length("actions", actions.len(), games * action)?;
        match actions.iter().position(|&number| number as u64 >= choices as u64) {
            Some(at) => Err(Error::Action { game: at / action, number: actions[at], choices }),
            None => Ok(()),
        }
    }
}
