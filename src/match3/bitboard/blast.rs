//! What special pieces hit, alone and in combos. Nothing is removed meanwhile, so the order of
//! firing cannot matter.

use super::bits::Bits;
use super::grid::Grid;
use super::shape::Shape;
use crate::match3::{Color, Combo, Piece, Special};

/// Further than any board is long.
const WHOLE: u32 = 64;

/// Something that hits cells.
#[derive(Clone, Copy)]
pub enum Strike {
    /// The player's move itself.
    Move,
    Combo([u32; 2], Combo),
    Fire(u32, Piece),
    Flight([u32; 2]),
}

/// What a wave hits apart from its lines.
#[derive(Clone, Copy)]
pub struct Blast<const N: usize> {
    pub hit: Bits<N>,
    /// The pieces that a bomb hit for their colour.
    pub bombed: Bits<N>,
}

/// A chain of specials, each set off by a line or by one before it.
pub struct Chain<'a, const N: usize> {
    grid: &'a Grid<N>,
    shape: &'a Shape<N>,
    lines: Bits<N>,
    covered: Bits<N>,
    /// The cells that flights go to, in ranks from the best.
    targets: &'a dyn Fn() -> [Bits<N>; 3],
    watch: &'a mut dyn FnMut(Strike, Bits<N>),
    blast: Blast<N>,
    unfired: Bits<N>,
    /// Where the flights that wait start from. Two flyers make one more than they have cells.
    flights: Bits<N>,
    third_flight: Option<u32>,
}

impl<'a, const N: usize> Chain<'a, N> {
    pub fn new(
        grid: &'a Grid<N>,
        shape: &'a Shape<N>,
        lines: Bits<N>,
        covered: Bits<N>,
        targets: &'a dyn Fn() -> [Bits<N>; 3],
        watch: &'a mut dyn FnMut(Strike, Bits<N>),
    ) -> Self {
        let (none, unfired) = (Bits::EMPTY, grid.specials() & !covered);
        let (blast, flights, third_flight) = (Blast { hit: none, bombed: none }, none, None);
        Self { grid, shape, lines, covered, targets, watch, blast, unfired, flights, third_flight }
    }

    /// Plays the two cells of a move, which are one for a tap. Unless they are a combo, a special
    /// among them is hit only where the level has `taps`.
    pub fn swap(&mut self, cells @ [a, b]: [u32; 2], taps: bool) {
        let pieces = self.grid.piece(a).zip(self.grid.piece(b)).filter(|_| a != b);
        let specials = (Bits::single(a) | Bits::single(b)) & self.unfired;
        match pieces.and_then(|(first, second)| Some((Combo::of(first, second)?, [first, second])))
        {
            Some((combo, pieces)) => self.combine(cells, pieces, combo),
            None if taps => self.strike(Strike::Move, specials),
            None => {}
        }
    }

    /// Fires every special in a line or `hit`, and all that those reach. Flights wait until none
    /// is left to fire.
    pub fn run(mut self, hit: Bits<N>) -> Blast<N> {
        self.blast.hit |= hit;
        loop {
            while let Some(cell) = ((self.lines | self.blast.hit) & self.unfired).first() {
                self.unfired ^= Bits::single(cell);
                self.grid.piece(cell).inspect(|&piece| self.fire(cell, piece));
            }
            if self.flights.is_empty() {
                return self.blast;
            }
            let (flights, targets) =
                (std::mem::replace(&mut self.flights, Bits::EMPTY), (self.targets)());
            for from in flights.members().chain(self.third_flight.take()) {
                self.fly(from, &targets);
            }
        }
    }

    fn fire(&mut self, cell: u32, piece: Piece) {
        let reach = match piece {
            Piece::Plain(_) => return,
            Piece::RowStriped(_) => self.shape.around(cell, WHOLE, 0),
            Piece::ColumnStriped(_) => self.shape.around(cell, 0, WHOLE),
            Piece::Wrapped(_) => self.shape.around(cell, 1, 1),
            Piece::Flyer(_) => {
                self.flights |= Bits::single(cell);
                Bits::EMPTY
            }
            // Of equals `max_by_key` takes the last, so the lowest colour comes last.
            Piece::Bomb => {
                let colors = Color::ALL.into_iter().rev();
                let commonest = colors.max_by_key(|&color| self.all_of(color).count());
                self.bomb(commonest)
            }
        };
        self.strike(Strike::Fire(cell, piece), reach);
    }

    /// Hits the best cell that nothing has reached, and returns it.
    fn fly(&mut self, from: u32, targets: &[Bits<N>; 3]) -> Option<u32> {
        let free = !(self.lines | self.blast.hit);
        let to = targets.iter().find_map(|&rank| (rank & free).first())?;
        self.strike(Strike::Flight([from, to]), Bits::single(to));
        Some(to)
    }

    fn combine(&mut self, cells @ [a, b]: [u32; 2], [first, second]: [Piece; 2], combo: Combo) {
        use Combo::*;
        let (grid, shape) = (self.grid, self.shape);
        let around =
            |across, along| shape.around(a, across, along) | shape.around(b, across, along);
        let both = around(0, 0);
        // The pieces of a combo are spent in it, except the partner of a bomb.
        let (reach, spent) = match combo {
            TwoStriped => (around(WHOLE, 0) | around(0, WHOLE), both),
            StripedAndWrapped => (around(WHOLE, 1) | around(1, WHOLE), both),
            TwoWrapped => (around(2, 2), both),
            TwoBombs => (shape.cells, both),
            TwoFlyers | FlyerAndStriped | FlyerAndWrapped => (both, both),
            BombAndPlain | BombAndStriped | BombAndWrapped | BombAndFlyer => {
                (both | self.bomb(first.color().or(second.color())), both & grid.bombs())
            }
        };
        self.unfired &= !spent;
        self.strike(Strike::Combo(cells, combo), reach);

        match combo {
            TwoFlyers => (self.flights, self.third_flight) = (both, Some(a.min(b))),
            FlyerAndStriped | FlyerAndWrapped => {
                let is_first = first.special() == Some(Special::Flyer);
                let (from, carried) = if is_first { (a, second) } else { (b, first) };
                self.fly(from, &(self.targets)()).inspect(|&to| self.fire(to, carried));
            }
            BombAndStriped | BombAndWrapped | BombAndFlyer => {
                let partner = if first == Piece::Bomb { second } else { first };
                for cell in (self.blast.bombed & grid.candies() & !self.covered).members() {
                    let striped = Piece::striped(grid.color(cell), shape.cell(cell));
                    self.fire(cell, if combo == BombAndStriped { striped } else { partner });
                }
            }
            _ => {}
        }
    }

    /// The pieces that a bomb hits for a colour.
    fn bomb(&mut self, color: Option<Color>) -> Bits<N> {
        let pieces = color.map_or(Bits::EMPTY, |color| self.all_of(color));
        self.blast.bombed |= pieces;
        pieces
    }

    fn all_of(&self, color: Color) -> Bits<N> {
        self.grid.of_color(color, self.grid.colored())
    }

    fn strike(&mut self, strike: Strike, reach: Bits<N>) {
        self.blast.hit |= reach;
        (self.watch)(strike, reach);
    }
}
