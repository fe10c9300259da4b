//! Where a batch writes, and how much.

use super::episode::End;
use super::error::Error;

/// The number of games in a batch, and the sizes of what belongs to each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// The games played at once.
    pub games: usize,
    /// An observation is written plane by plane, each row by row.
    pub planes: usize,
    /// The rows of a plane.
    pub rows: usize,
    /// The columns of a plane.
    pub columns: usize,
    /// No byte of an observation is higher.
    pub highest: u8,
    /// The numbers seen beside the board. Each is from 0 to 2<sup>32</sup> - 1.
    pub counters: usize,
    /// The bytes of a mask: `choices`, or 0 if the game has no mask.
    pub mask: usize,
    /// The numbers that make one action.
    pub action: usize,
    /// Each of those is from 0 to `choices - 1`.
    pub choices: usize,
}

impl Shape {
    /// The bytes of one observation.
    #[inline]
    pub fn observation_len(&self) -> usize {
        self.planes * self.rows * self.columns
    }

    /// What one game takes of the [`Buffers`].
    pub(super) fn buffer_bytes(&self) -> u64 {
        let observation = self.planes as u64 * self.rows as u64 * self.columns as u64;
        let rest =
            self.counters * size_of::<i64>() + self.mask + size_of::<f64>() + size_of::<End>();
        observation + rest as u64
    }
}

/// The caller's memory. Each slice is filled game after game, and may be longer than needed.
#[derive(Debug)]
pub struct Buffers<'a> {
    /// What the player sees on the board.
    pub observations: &'a mut [u8],
    /// What the player sees beside it.
    pub counters: &'a mut [i64],
    /// 1 for each legal action and 0 for the others. A game that has ended has none.
    pub masks: &'a mut [u8],
    /// What the last step earned.
    pub rewards: &'a mut [f64],
    /// Whether it ended the game.
    pub ends: &'a mut [End],
}

impl Buffers<'_> {
    pub(super) fn check(&self, shape: &Shape) -> Result<(), Error> {
        for (name, capacity, each) in [
            ("observations", self.observations.len(), shape.observation_len()),
            ("counters", self.counters.len(), shape.counters),
            ("masks", self.masks.len(), shape.mask),
            ("rewards", self.rewards.len(), 1),
            ("ends", self.ends.len(), 1),
        ] {
            if capacity < shape.games * each {
                return Err(Error::ShortBuffer { name, capacity, needed: shape.games * each });
            }
        }
        Ok(())
    }

    /// Splits off the part of the first `games`.
    #[inline]
    pub(super) fn take(&mut self, games: usize, shape: &Shape) -> Self {
        fn front<'a, T>(items: &mut &'a mut [T], len: usize) -> &'a mut [T] {
            items.split_off_mut(..len).expect("the buffers were checked")
        }
        Self {
            observations: front(&mut self.observations, games * shape.observation_len()),
            counters: front(&mut self.counters, games * shape.counters),
            masks: front(&mut self.masks, games * shape.mask),
            rewards: front(&mut self.rewards, games),
            ends: front(&mut self.ends, games),
        }
    }
}
