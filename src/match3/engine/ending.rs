//! After the waves: what spreads, the verdict, the finale, and the moves to play next.

use super::position::Position;
use super::turn::{Mode, Turn};
use super::wave::Trigger;
use crate::State;
use crate::match3::bitboard::{Bits, Grid, Moves};
use crate::match3::{Event, Outcome, Piece};

impl<const N: usize> Turn<'_, N> {
    /// After a move that leaves the level undecided, each kind that spreads takes a candy beside
    /// it, unless the move has taken a layer from it.
    pub fn spread(&mut self) {
        let (arena, level) = (&self.setup.arena, &self.setup.level);
        for (kind, _) in arena.kinds().filter(|(_, kind)| kind.spreads) {
            let Position { grid, slots, scoreboard, .. } = &*self.position;
            let is_undecided = scoreboard.verdict(level, true) == State::Playing;
            if !is_undecided || self.mode != Mode::Real || self.worn_kinds >> kind & 1 == 1 {
                continue;
            }
            let cells = slots.top.cells_of(kind);
            let candies = arena.shape.beside(cells) & grid.candies() & !slots.covered;
            if let Some(taken) = candies.draw(&mut self.random).map(Bits::single) {
                self.set_obstacle(taken, kind, 1, (arena.shape.beside(taken) & cells).first());
                self.offer(Moves::of(&self.position.grid, &self.position.slots, arena));
            }
        }
    }

    /// The moves that the board now has.
    #[inline]
    pub fn offer(&mut self, moves: Moves<N>) {
        (self.position.moves, self.is_stuck) = (moves, moves.is_empty());
    }

    #[inline(always)]
    pub fn end(mut self) -> Outcome {
        let scoreboard = &mut self.position.scoreboard;
        match scoreboard.verdict(&self.setup.level, true) {
            State::Playing if self.is_stuck && self.mode == Mode::Real => self.reshuffle(),
            State::Playing => {
                scoreboard.seed = self.random.word();
                self.outcome
            }
            state => self.finish(state),
        }
    }

    /// A board that can have no move ends the game.
    #[cold]
    pub fn reshuffle(mut self) -> Outcome {
        let (setup, Position { grid, slots, moves, scoreboard }) =
            (self.setup, &mut *self.position);
        let watch = &mut |origins: Option<&[u32]>, cells, grid: &Grid<N>| {
            self.recorder.iter_mut().for_each(|recorder| recorder.shuffled(origins, cells, grid));
        };
        let shuffled = setup.dealer(slots).reshuffle(grid, &mut self.random, watch);
        if let Some(shuffled) = shuffled {
            (*grid, *moves) = (shuffled, Moves::of(&shuffled, slots, &setup.arena));
            self.outcome.reshuffled = true;
        }
        if moves.is_empty() {
            let state = scoreboard.verdict(&setup.level, false);
            return self.finish(state);
        }
        scoreboard.seed = self.random.word();
        self.outcome
    }

    #[cold]
    fn finish(mut self, state: State) -> Outcome {
        let level = &self.setup.level;
        let moves = if state == State::Won { self.position.scoreboard.moves_spared() } else { 0 };
        if state == State::Won && level.layout().has_finale && self.mode == Mode::Real {
            self.finale(moves);
        }
        let points = u64::from(moves) * u64::from(level.move_bonus());
        if points > 0 {
            self.note(Event::MoveBonus { moves, points });
        }
        self.note(Event::End(state));

        self.earn(points);
        let scoreboard = &mut self.position.scoreboard;
        (scoreboard.state, scoreboard.seed) = (state, self.random.word());
        self.position.moves = Moves::NONE;
        Outcome { state, ..self.outcome }
    }

    /// Each move left stripes a candy, and then every special fires.
    fn finale(&mut self, moves: u32) {
        let (shape, uncovered) = (&self.setup.arena.shape, !self.position.slots.covered);
        self.note(Event::Finale { moves });
        for _ in 0..moves {
            let grid = &mut self.position.grid;
            let Some(index) = (grid.candies() & uncovered).draw(&mut self.random) else { break };
            let piece = Piece::striped(grid.color(index), shape.cell(index));
            grid.put(Bits::single(index), piece);
            self.tell(|recorder, _| recorder.put(shape.cell(index), piece));
        }
        let specials = self.position.grid.specials() & uncovered;
        if !specials.is_empty() {
            (self.mode, self.may_supply) = (Mode::Finale, false);
            self.tell(|recorder, _| recorder.strike(specials));
            self.cascade(Trigger::Hit(specials));
        }
    }
}
