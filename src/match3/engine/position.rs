//! All that a move changes.

use super::scoreboard::Scoreboard;
use super::setup::Setup;
use crate::match3::bitboard::{Grid, Moves, Slots};
use crate::random::Random;

#[derive(Clone, Copy, Debug)]
pub struct Position<const N: usize> {
    pub grid: Grid<N>,
    pub slots: Slots<N>,
    /// None once the game is over, and at least one until then.
    pub moves: Moves<N>,
    pub scoreboard: Scoreboard,
}

impl<const N: usize> Position<N> {
    pub fn start(setup: &Setup<N>, seed: u64) -> Self {
        let (dealer, mut random) = (setup.dealer(&setup.slots), Random::new(seed));
        let grid = (dealer.deal(&setup.preset, &mut random))
            .or_else(|| dealer.proven_deal(&setup.preset))
            .expect("a level that cannot be dealt is refused");
        Self::new(setup, grid, setup.slots, Scoreboard::new(&setup.level, random.word()))
    }

    /// The board must be still.
    pub fn new(setup: &Setup<N>, grid: Grid<N>, slots: Slots<N>, scoreboard: Scoreboard) -> Self {
        let is_over = scoreboard.state.is_over();
        let moves = if is_over { Moves::NONE } else { Moves::of(&grid, &slots, &setup.arena) };
        Self { grid, slots, moves, scoreboard }
    }

    /// Whether the rules for plain levels will do. An edit can put a special on any level.
    #[inline]
    pub fn is_plain(&self, setup: &Setup<N>) -> bool {
        setup.is_plain && self.grid.specials().is_empty()
    }
}
