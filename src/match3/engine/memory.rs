//! The last few positions, in a ring.

use super::position::Position;
use super::scoreboard::Scoreboard;
use crate::match3::bitboard::{Grid, Moves, Slots};

/// Deep enough for a search that tries moves and takes them back.
const REMEMBERED: usize = 16;

/// Each part of a position has its own list. It is then copied once, straight to its place, and a
/// level with no obstacles copies none.
#[derive(Clone, Debug, Default)]
pub struct Memory<const N: usize> {
    boards: Vec<(Grid<N>, Moves<N>)>,
    scoreboards: Vec<Scoreboard>,
    slots: Vec<Slots<N>>,
    /// Where the next position goes, and how many before it can still be recalled.
    next: usize,
    depth: usize,
}

impl<const N: usize> Memory<N> {
    pub fn reserve(&mut self, has_obstacles: bool) {
        self.boards.reserve_exact(REMEMBERED - self.boards.len());
        self.scoreboards.reserve_exact(REMEMBERED - self.scoreboards.len());
        if has_obstacles {
            self.slots.reserve_exact(REMEMBERED - self.slots.len());
        }
    }

    pub fn clear(&mut self) {
        (self.next, self.depth) = (0, 0);
    }

    #[inline]
    pub fn push(&mut self, position: &Position<N>, has_obstacles: bool) {
        match self.boards.get_mut(self.next) {
            Some((grid, moves)) => {
                *grid = position.grid;
                *moves = position.moves;
            }
            None => self.boards.push((position.grid, position.moves)),
        }
        put(&mut self.scoreboards, self.next, &position.scoreboard);
        if has_obstacles {
            put(&mut self.slots, self.next, &position.slots);
        }
        (self.next, self.depth) = ((self.next + 1) % REMEMBERED, REMEMBERED.min(self.depth + 1));
    }

    /// Takes a position back to the last one pushed, and says whether there is one.
    #[inline]
    pub fn restore(&self, position: &mut Position<N>) -> bool {
        if self.depth > 0 {
            let (grid, moves) = &self.boards[self.last()];
            position.grid = *grid;
            position.moves = *moves;
            position.scoreboard = self.scoreboards[self.last()];
            self.slots.get(self.last()).inspect(|slots| position.slots = **slots);
        }
        self.depth > 0
    }

    /// As [`restore`](Self::restore), and forgets that one.
    #[inline]
    pub fn pop(&mut self, position: &mut Position<N>) -> bool {
        let found = self.restore(position);
        if found {
            (self.next, self.depth) = (self.last(), self.depth - 1);
        }
        found
    }

    #[inline]
    fn last(&self) -> usize {
        (self.next + REMEMBERED - 1) % REMEMBERED
    }
}

/// `index` is at most the length.
#[inline]
fn put<T: Copy>(list: &mut Vec<T>, index: usize, item: &T) {
    match list.get_mut(index) {
        Some(place) => *place = *item,
        None => list.extend_from_slice(std::slice::from_ref(item)),
    }
}
