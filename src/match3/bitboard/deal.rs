//! Boards to play on: with no line, and with a legal move.

use super::arena::Arena;
use super::bits::Bits;
use super::grid::Grid;
use super::moves::{Moves, swappers};
use super::slots::Slots;
use crate::match3::layout::Palette;
use crate::match3::{Color, Piece};
use crate::random::Random;

/// These bound the time that dealing takes.
const MAX_SHUFFLES: u32 = 200;
const MAX_DEALS: u32 = 2000;
const MAX_PLANTINGS: u32 = 100;
const MAX_REPAIRS: u32 = 50;

pub struct Dealer<'a, const N: usize> {
    pub arena: &'a Arena<N>,
    pub slots: &'a Slots<N>,
    pub palette: &'a Palette,
}

impl<const N: usize> Dealer<'_, N> {
    /// Deals plain candies around the pieces of `kept`, which must hold no line. It is rejection
    /// sampling, twice over: each cell is drawn until it makes no line, and the whole board until it
    /// has a move. Where a move is too unlikely for that, one is planted first.
    pub fn deal(&self, kept: &Grid<N>, random: &mut Random) -> Option<Grid<N>> {
        let free = self.slots.open(self.arena) & !kept.pieces();
        let attempt = |start: &Grid<N>, random: &mut Random| {
            self.fill(start, free & !start.pieces(), random).filter(|grid| self.has_move(grid))
        };
        attempt(kept, random).or_else(|| {
            // A board of one colour has every move that any deal could have.
            let has_room = |&color: &Color| self.has_move(&painted(kept, free, color));
            if !self.palette.colors().iter().any(has_room) {
                return None;
            }
            (1..MAX_DEALS).find_map(|_| attempt(kept, random)).or_else(|| {
                (0..MAX_PLANTINGS).find_map(|_| attempt(&self.plant(kept, free, random)?, random))
            })
        })
    }

    /// The deal by which a level is shown to be playable, and that a game takes if its own fails.
    pub fn proven_deal(&self, kept: &Grid<N>) -> Option<Grid<N>> {
        self.deal(kept, &mut Random::new(0))
    }

    /// Rearranges the uncovered pieces among their cells, or deals anew if that keeps failing.
    /// `watch` hears where the pieces were, unless they are new, the cells that they go to, and the result.
    pub fn reshuffle(
        &self,
        old: &Grid<N>,
        random: &mut Random,
        watch: &mut impl FnMut(Option<&[u32]>, Bits<N>, &Grid<N>),
    ) -> Option<Grid<N>> {
        let (cells, mut kept) = (old.pieces() & !self.slots.covered, *old);
        kept.clear(cells);
        let origins = &mut [0; 32 * 32][..cells.count() as usize];
        origins.iter_mut().zip(cells.members()).for_each(|(origin, index)| *origin = index);
        let shuffled = (0..MAX_SHUFFLES).find_map(|_| {
            self.shuffle(old, kept, origins, random).filter(|grid| self.has_move(grid))
        });
        let grid = shuffled.or_else(|| self.deal(&kept, random))?;
        watch(shuffled.map(|_| &*origins), grid.pieces() & !self.slots.covered, &grid);
        Some(grid)
    }

    fn has_move(&self, grid: &Grid<N>) -> bool {
        !Moves::of(grid, self.slots, self.arena).is_empty()
    }

    /// Draws each of the `free` cells until it makes no line. Among kept pieces a cell may have no
    /// such colour, and then it is drawn again with those around it.
    fn fill(&self, kept: &Grid<N>, free: Bits<N>, random: &mut Random) -> Option<Grid<N>> {
        let (shape, mut grid, mut cells) = (&self.arena.shape, *kept, free);
        for _ in 0..MAX_REPAIRS {
            let (mut placed, mut stuck) = (Placed::of(&grid, self.arena), Bits::EMPTY);
            grid.colors.fill(cells, |index| {
                let allowed = self.palette.set() & !placed.lining_up(index);
                if allowed == 0 {
                    stuck |= Bits::single(index);
                    return 0;
                }
                loop {
                    let color = self.palette.draw(random);
                    if allowed & color.bit() != 0 {
                        placed.put(index, color.bit());
                        return color as u8;
                    }
                }
            });
            grid.add_candies(cells);
            if stuck.is_empty() {
                return Some(grid);
            }
            cells = (stuck | shape.beside(shape.beside(stuck) | stuck)) & free;
            grid.clear(cells);
        }
        None
    }

    /// Paints the free cells one colour, then wipes each that a move can do without, beginning at a
    /// drawn one. What stays is a single move.
    #[cold]
    fn plant(&self, kept: &Grid<N>, free: Bits<N>, random: &mut Random) -> Option<Grid<N>> {
        let Self { arena, slots, palette } = *self;
        let (color, start) =
            (palette.colors()[random.index(palette.colors().len())], free.draw(random)?);
        let swappable = (slots.open(arena) & !slots.covered) | swappers(slots, arena);
        let (before, mut planted) = (free & Bits::below(start), free);
        for index in (free ^ before).members().chain(before.members()) {
            let grid = painted(kept, planted ^ Bits::single(index), color);
            let moves = Moves::lining_up(&grid, swappable, &arena.shape, arena.squares);
            planted ^= Bits::single(index).when(!moves.is_empty());
        }
        let grid = painted(kept, planted, color);
        grid.lines(&arena.shape, arena.squares).is_empty().then_some(grid)
    }

    /// A Fisher-Yates shuffle in which a piece that would make a line yields to the next that fits.
    /// Pieces go by their cell in `old`, and are added to `grid`.
    fn shuffle(
        &self,
        old: &Grid<N>,
        mut grid: Grid<N>,
        origins: &mut [u32],
        random: &mut Random,
    ) -> Option<Grid<N>> {
        let mut placed = Placed::of(&grid, self.arena);
        let color_at = |origin| old.piece(origin).and_then(Piece::color).map_or(0, Color::bit);
        for (done, index) in (old.pieces() & !grid.pieces()).members().enumerate() {
            let (rest, barred) = (&mut origins[done..], placed.lining_up(index));
            let drawn = random.index(rest.len());
            let fits = |&nth: &usize| color_at(rest[nth]) & barred == 0;
            let fitting = (drawn..rest.len()).chain(0..drawn).find(fits)?;
            rest.swap(0, fitting);
            placed.put(index, color_at(rest[0]));
            grid.put(Bits::single(index), old.piece(rest[0])?);
        }
        Some(grid)
    }
}

fn painted<const N: usize>(kept: &Grid<N>, cells: Bits<N>, color: Color) -> Grid<N> {
    let mut grid = *kept;
    grid.put(cells, Piece::Plain(color));
    grid
}

/// The colour of each cell as a set of one or of none, so that `a & b` is the colour that two cells
/// share. They go by bit index, between margins that spare the checks at the edges.
struct Placed {
    colors: [u8; 33 * 32 + 2 * Self::MARGIN],
    stride: usize,
    squares: bool,
    /// Nothing is kept and squares are no lines, so a line can only end at the next cell.
    is_in_order: bool,
}

impl Placed {
    const MARGIN: usize = 2 * 33;

    fn of<const N: usize>(grid: &Grid<N>, arena: &Arena<N>) -> Self {
        let stride = arena.shape.stride() as usize;
        let is_in_order = grid.colored().is_empty() && !arena.squares;
        let mut placed = Self { colors: [0; _], stride, squares: arena.squares, is_in_order };
        grid.colored().members().for_each(|index| placed.put(index, grid.color(index).bit()));
        placed
    }

    #[inline]
    fn put(&mut self, index: u32, color: u8) {
        self.colors[Self::MARGIN + index as usize] = color;
    }

    /// The colours that would make a line at a cell.
    #[inline(always)]
    fn lining_up(&self, index: u32) -> u8 {
        let (at, stride) = (Self::MARGIN + index as usize, self.stride);
        let color = |index: usize| self.colors[index];
        let behind = |step: usize| color(at - step) & color(at - 2 * step);
        if self.is_in_order {
            return behind(1) | behind(stride);
        }
        let along = |step: usize| {
            behind(step) | (color(at + step) & (color(at - step) | color(at + 2 * step)))
        };
        let square_with = |side: usize| {
            color(side) & ((color(at - 1) & color(side - 1)) | (color(at + 1) & color(side + 1)))
        };
        let squares =
            if self.squares { square_with(at - stride) | square_with(at + stride) } else { 0 };
        along(1) | along(stride) | squares
    }
}
