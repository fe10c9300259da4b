//! A level, at one width of plane.

use crate::match3::Level;
use crate::match3::bitboard::{Arena, Dealer, Grid, Slots};
use crate::match3::layout::Layout;

#[derive(Debug)]
pub struct Setup<const N: usize> {
    pub level: Level,
    pub arena: Arena<N>,
    /// The preset pieces and the obstacles that every game starts with.
    pub preset: Grid<N>,
    pub slots: Slots<N>,
    /// Whether it has nothing but plain candies, and counts nothing but explosions.
    pub is_plain: bool,
}

impl<const N: usize> Setup<N> {
    pub fn new(level: &Level) -> Self {
        let arena = Arena::new(level.layout());
        let preset = level.board().map_or(Grid::BLANK, |it| Grid::from_board(it, &arena.shape));
        let slots = Slots::new(&level.layout().maps, &arena);
        Self { level: level.clone(), arena, preset, slots, is_plain: level.is_plain() }
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        self.level.layout()
    }

    pub fn dealer<'a>(&'a self, slots: &'a Slots<N>) -> Dealer<'a, N> {
        Dealer { arena: &self.arena, slots, palette: &self.layout().palette }
    }
}
