//! What things are worth to a bot, counted in pieces removed. An obstacle is valued by its
//! properties, so a level's own kinds are played as well as the catalogue's.

use super::position::Position;
use super::setup::Setup;
use super::wave::Wave;
use crate::bits::ones;
use crate::match3::bitboard::{Arena, Bits, Grid, Slots};
use crate::match3::tally::Tally;
use crate::match3::{Cause, ObstacleKind, Place, Special};

/// About what a good move gains.
pub const MOVE: u32 = 10;
pub const EXPLOSION: u32 = 16;
const CANDY: u32 = 5;
const LAYER: u32 = 10;
/// A cell that an obstacle falls towards its exit.
const FALL: u32 = 6;
/// A piece set free of its cover.
const FREED: u32 = 2;
/// A move after which nothing spreads.
const CHECKED: u32 = 12;

/// The specials of a grid, which are yet to fire.
#[inline]
pub fn of_specials<const N: usize>(grid: &Grid<N>) -> u32 {
    10 * grid.specials().count() + 12 * grid.bombs().count()
}

/// Making a special that an objective asks for. Firing it is worth a move.
fn of_making(special: Special) -> u32 {
    if special == Special::Bomb { 8 * MOVE } else { 3 * MOVE }
}

/// A layer that is asked for. A block loses only one in a wave, and a blast takes a special.
#[inline]
fn of_layer(kind: &ObstacleKind) -> u32 {
    let takes_a_special = kind.hit_by.iter().all(|by| matches!(by, Cause::Blast | Cause::Bomb));
    if takes_a_special || kind.area() > 1 { 2 * LAYER } else { LAYER }
}

impl<const N: usize> Position<N> {
    /// The first wave of a move. `grid` and `slots` are as its swap has left them.
    #[inline(always)]
    pub fn worth_of_wave(
        &self,
        wave: &Wave<N>,
        grid: &Grid<N>,
        slots: &Slots<N>,
        arena: &Arena<N>,
    ) -> u32 {
        let mut worth = wave.removed.count() + wave.worn_top.count() + of_specials(&wave.made);
        worth += FREED * (wave.worn_top & slots.covered).count();
        if ones(wave.worn_kinds.into()).any(|kind| arena.kind(kind as u8).spreads) {
            worth += CHECKED;
        }
        let mut lost = 0;
        for counter in ones(self.scoreboard.wanted) {
            let (tally, left) = (Tally::of(counter), self.scoreboard.left[counter]);
            // Every layer is a step towards destroying an obstacle.
            let steps =
                if let Tally::Obstacles(kind) = tally { Tally::Layers(kind) } else { tally };
            let counted = wave.count(steps, grid, slots, arena);
            worth += match tally {
                Tally::Explosions(_) => EXPLOSION * counted.min(left),
                Tally::Candies(_) => CANDY * counted.min(left),
                Tally::Specials(special) => {
                    MOVE * counted.min(left)
                        + of_making(special) * wave.made.of_special(special).count()
                }
                Tally::Obstacles(number) | Tally::Layers(number) => {
                    let (kind, cells) = (arena.kind(number), slots.cells_of(number, arena));
                    let own = of_layer(kind) * counted;
                    if kind.exits {
                        // The swap itself may have lowered one, or raised it.
                        lost += FALL * fall_left(cells, slots, arena);
                        let cleared = wave.removed | wave.worn_top;
                        let falls =
                            cells.members().map(|cell| (below(cell, arena) & cleared).count());
                        let before = fall_left(self.slots.top.cells_of(number), &self.slots, arena);
                        own + FALL * (before + falls.sum::<u32>())
                    } else if kind.place == Place::Under {
                        own + LAYER * (wave.worn_top & cells).count()
                    } else {
                        own
                    }
                }
            };
        }
        worth.saturating_sub(lost).max(1)
    }

    /// What is left to gain for a counter that an objective waits for.
    #[inline]
    pub fn worth_left(&self, counter: usize, Setup { arena, .. }: &Setup<N>) -> f64 {
        let (tally, left) = (Tally::of(counter), f64::from(self.scoreboard.left[counter]));
        let number = match tally {
            Tally::Explosions(_) => return left * f64::from(2 * MOVE),
            Tally::Candies(_) => return left * f64::from(CANDY),
            Tally::Specials(special) => {
                let to_make = (left - f64::from(self.grid.of_special(special).count())).max(0.0);
                return left * f64::from(MOVE) + to_make * f64::from(of_making(special));
            }
            Tally::Obstacles(number) | Tally::Layers(number) => number,
        };
        let (slots, kind) = (&self.slots, arena.kind(number));
        let (cells, layers) = (slots.cells_of(number, arena), slots.layers_of(number, arena));
        let (on_board, each_to_come) = match kind.place {
            _ if kind.exits => (FALL * fall_left(cells, slots, arena), FALL * arena.shape.rows),
            Place::Under => (of_layer(kind) * layers + LAYER * slots.top.layers.sum(cells), 0),
            _ => (of_layer(kind) * layers, of_layer(kind)),
        };
        // An objective with a count may ask for only some of those on the board, or for more.
        let present =
            if tally == Tally::Layers(number) { layers } else { cells.count() / kind.area() };
        let share = (left / f64::from(present)).min(1.0);
        share * f64::from(on_board) + (left - f64::from(present)).max(0.0) * f64::from(each_to_come)
    }
}

/// The way that some obstacles have to their exits: the cells below each, and the layers that stop it.
#[inline]
fn fall_left<const N: usize>(cells: Bits<N>, slots: &Slots<N>, arena: &Arena<N>) -> u32 {
    let way = |below: Bits<N>| below.count() + slots.top.layers.sum(below & slots.stops);
    cells.members().map(|cell| way(below(cell, arena))).sum()
}

#[inline]
fn below<const N: usize>(cell: u32, arena: &Arena<N>) -> Bits<N> {
    Bits::below(cell) & !Bits::below(cell - cell % arena.shape.stride()) & !arena.holes
}
