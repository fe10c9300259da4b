//! All of a game's state but its board.

use crate::State;
use crate::match3::Level;
use crate::match3::obstacle::MAX_KINDS;
use crate::match3::rows::MAX_SIDE;
use crate::match3::tally::COUNTERS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    /// A game that is lost with moves left had none to play.
    pub state: State,
    pub score: u64,
    /// The next move draws from a generator with this seed, and leaves its next word here.
    pub seed: u64,
    pub moves_made: u32,
    pub moves_left: u32,
    /// Those that boosters have added.
    pub extra_moves: u32,
    pub boosters: u32,
    /// By counter, what completes all its objectives.
    pub left: [u32; COUNTERS],
    /// A bit for each counter that an objective waits for.
    pub wanted: u64,
    /// A bit for each counter that has paid all its bonuses.
    pub paid: u64,
    /// By kind, the obstacles that have entered.
    pub supplied: [u16; MAX_KINDS],
    /// By column, the letters of the queue that have entered.
    pub queued: [u8; MAX_SIDE as usize],
}

impl Scoreboard {
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut scoreboard = Self {
            state: State::Playing,
            score: 0,
            seed,
            moves_made: 0,
            moves_left: level.max_moves(),
            extra_moves: 0,
            boosters: 0,
            left: [0; _],
            wanted: 0,
            paid: 0,
            supplied: [0; _],
            queued: [0; _],
        };
        for target in &level.layout().targets {
            scoreboard.set_left(target.counter, target.asked + target.slack);
        }
        scoreboard
    }

    #[inline(always)]
    pub fn set_left(&mut self, counter: usize, left: u32) {
        self.left[counter] = left;
        self.wanted = (self.wanted & !(1 << counter)) | u64::from(left > 0) << counter;
        self.paid |= u64::from(left == 0) << counter;
    }

    /// Whether it has the score and every objective.
    #[inline]
    pub fn objectives_met(&self, level: &Level) -> bool {
        // A level that asks for nothing still takes a move, and every move scores.
        let begun = || self.score > 0 || !level.objectives().is_empty();
        self.wanted == 0 && self.score >= level.min_score().into() && begun()
    }

    /// The state that its numbers call for. `can_move` is false on a board that can have no move.
    #[inline(always)]
    pub fn verdict(&self, level: &Level, can_move: bool) -> State {
        let can_go_on = can_move && self.moves_left > 0;
        match self.objectives_met(level) {
            true if !(can_go_on && level.layout().plays_on) => State::Won,
            _ if can_go_on => State::Playing,
            _ => State::Lost,
        }
    }

    /// The moves left that were not bought. Only those are rewarded after a win.
    pub fn moves_spared(&self) -> u32 {
        self.moves_left.saturating_sub(self.extra_moves)
    }

    /// For each objective, what it has counted and all that it asks for.
    pub fn progress(&self, level: &Level) -> impl ExactSizeIterator<Item = (u32, u32)> {
        level.layout().targets.iter().map(|target| target.progress(self.left[target.counter]))
    }
}
