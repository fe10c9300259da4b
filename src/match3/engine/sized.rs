//! An engine whose planes have `N` words: a position, its level, and the last few positions.

use std::collections::VecDeque;
use std::sync::Arc;

use super::position::Position;
use super::recorder::Recorder;
use super::scoreboard::Scoreboard;
use super::setup::Setup;
use super::turn::{Mode, Turn};
use crate::match3::bitboard::{Grid, Moves, Slots, Swap};
use crate::match3::obstacle::Map;
use crate::match3::{Action, Board, Error, Level, Move, Outcome, Step};

/// Deep enough for a search that tries moves and takes them back.
const REMEMBERED: usize = 16;

#[derive(Clone, Debug)]
pub struct SizedEngine<const N: usize> {
    pub setup: Arc<Setup<N>>,
    pub position: Position<N>,
    earlier: VecDeque<(Grid<N>, Moves<N>, Scoreboard)>,
    /// Their obstacles, kept apart so that a level with none copies none.
    earlier_slots: VecDeque<Slots<N>>,
}

impl<const N: usize> SizedEngine<N> {
    pub fn new(level: &Level, seed: u64) -> Box<Self> {
        let setup = Arc::new(Setup::new(level));
        let (earlier, earlier_slots) = (VecDeque::new(), VecDeque::new());
        Box::new(Self { position: Position::start(&setup, seed), setup, earlier, earlier_slots })
    }

    pub fn reserve(&mut self) {
        self.earlier.reserve_exact(REMEMBERED - self.earlier.len());
        if self.setup.arena.has_obstacles() {
            self.earlier_slots.reserve_exact(REMEMBERED - self.earlier_slots.len());
        }
    }

    pub fn deal(&mut self, seed: u64) {
        self.jump_to(Position::start(&self.setup, seed));
    }

    pub fn resume(&mut self, board: &Board, maps: &[Map], scoreboard: Scoreboard) {
        let arena = &self.setup.arena;
        let (grid, slots) = (Grid::from_board(board, &arena.shape), Slots::new(maps, arena));
        self.jump_to(Position::new(&self.setup, grid, slots, scoreboard));
    }

    fn jump_to(&mut self, position: Position<N>) {
        self.position = position;
        self.earlier.clear();
        self.earlier_slots.clear();
    }

    #[inline]
    pub fn remember(&mut self) {
        if self.earlier.len() == REMEMBERED {
            self.earlier.pop_front();
            self.earlier_slots.pop_front();
        }
        let Position { grid, slots, moves, scoreboard } = &self.position;
        // `push_back` would copy them twice.
        self.earlier.extend(std::iter::once_with(|| (*grid, *moves, *scoreboard)));
        if self.setup.arena.has_obstacles() {
            self.earlier_slots.extend(std::slice::from_ref(slots));
        }
    }

    #[inline]
    pub fn recall(&mut self) -> bool {
        let found = Self::restore(&mut self.position, &self.earlier, &self.earlier_slots);
        self.earlier.truncate(self.earlier.len().saturating_sub(1));
        self.earlier_slots.truncate(self.earlier.len());
        found
    }

    /// Takes a position to the last of those remembered, and says whether there is one.
    #[inline]
    fn restore(
        position: &mut Position<N>,
        earlier: &VecDeque<(Grid<N>, Moves<N>, Scoreboard)>,
        earlier_slots: &VecDeque<Slots<N>>,
    ) -> bool {
        let Some((grid, moves, scoreboard)) = earlier.back() else { return false };
        (position.grid, position.moves) = (*grid, *moves);
        position.scoreboard = *scoreboard;
        earlier_slots.back().inspect(|slots| position.slots = **slots);
        true
    }

    #[inline]
    pub fn foresee(&mut self, swap: Swap) {
        // This move and one more: a bot does not know when they run out.
        self.position.scoreboard.moves_left = 2;
        self.position.swap(&self.setup, swap, Mode::Foresight);
    }

    /// The action must have been checked.
    pub fn act(&mut self, action: Action) -> Outcome {
        Turn::new(&mut self.position, &self.setup, Mode::Real, None).play(action)
    }

    /// What an action did to the position last remembered, found by playing it again.
    pub fn steps(&self, action: Action) -> Vec<Step> {
        let (mut recorder, mut position) = (Recorder::new(self.setup.clone()), self.position);
        if Self::restore(&mut position, &self.earlier, &self.earlier_slots) {
            Turn::new(&mut position, &self.setup, Mode::Real, Some(&mut recorder)).play(action);
        }
        recorder.steps
    }

    pub fn oriented(&self, cells @ Move { from, to }: Move) -> Result<Move, Error> {
        let (arena, mut grid) = (&self.setup.arena, self.position.grid);
        grid.swap(self.position.legal(&self.setup, cells)?.traded(&arena.shape));
        let lines_up = |cell| grid.lines(&arena.shape, arena.squares).has(arena.shape.index(cell));
        Ok(if lines_up(from) && !lines_up(to) { Move { from: to, to: from } } else { cells })
    }
}
