//! An engine whose planes have `N` words: a position, its level, and the last few positions.

use std::sync::Arc;

use super::memory::Memory;
use super::position::Position;
use super::recorder::Recorder;
use super::scoreboard::Scoreboard;
use super::setup::Setup;
use super::turn::{Mode, Turn};
use crate::match3::bitboard::{Grid, Slots, Swap};
use crate::match3::obstacle::Map;
use crate::match3::{Action, Board, Error, Level, Move, Outcome, Step};

#[derive(Clone, Debug)]
pub struct SizedEngine<const N: usize> {
    pub setup: Arc<Setup<N>>,
    pub position: Position<N>,
    memory: Memory<N>,
}

impl<const N: usize> SizedEngine<N> {
    pub fn new(level: &Level, seed: u64) -> Box<Self> {
        let setup = Arc::new(Setup::new(level));
        Box::new(Self { position: Position::start(&setup, seed), setup, memory: Memory::default() })
    }

    pub fn reserve(&mut self) {
        self.memory.reserve(self.setup.arena.has_obstacles());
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
        self.memory.clear();
    }

    #[inline]
    pub fn remember(&mut self) {
        self.memory.push(&self.position, self.setup.arena.has_obstacles());
    }

    #[inline]
    pub fn recall(&mut self) -> bool {
        self.memory.pop(&mut self.position)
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
        if self.memory.restore(&mut position) {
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
