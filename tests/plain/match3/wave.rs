//! Lines, what they make, and the pieces that a wave removes.

use juegos::State;

use super::{BOMB, COLUMN, Deed, EMPTY, FLYER, Game, ROW, WRAPPED, color, decoded, is_free};

/// What a wave does to a cell.
pub const IN_LINE: u8 = 1;
pub const BLASTED: u8 = 2;
pub const BOMBED: u8 = 4;

/// Kept between waves, so that none allocates.
#[derive(Clone, Default)]
pub struct Scratch {
    lined: Vec<bool>,
    line_starts: Vec<usize>,
    pub marks: Vec<u8>,
    /// The cells that have a mark.
    pub hit: Vec<usize>,
    made: Vec<(usize, u8)>,
    pub flights: usize,
    /// The obstacles that lose a layer, each as its cell and whether it is under the piece.
    pub worn: Vec<(usize, bool)>,
    pub entering: Vec<usize>,
    /// These two last for a whole action.
    pub may_supply: bool,
    pub hurt_kinds: u16,
}

impl Scratch {
    pub fn new(size: usize) -> Self {
        Self { lined: vec![false; size], marks: vec![0; size], ..Self::default() }
    }

    pub fn mark(&mut self, index: usize, mark: u8) {
        if self.marks[index] == 0 {
            self.hit.push(index);
        }
        self.marks[index] |= mark;
    }
}

impl Game<'_> {
    pub(super) fn begin_action(&mut self) {
        (self.scratch.may_supply, self.scratch.hurt_kinds) = (true, 0);
    }

    pub(super) fn mark_lines(&mut self) -> bool {
        if self.bare { self.mark::<true>() } else { self.mark::<false>() }
    }

    fn mark<const BARE: bool>(&mut self) -> bool {
        let color = |cell: u8| if BARE { cell } else { color(cell) };
        for &index in &self.order {
            for step in [1, self.stride] {
                let (cells, own) = (&self.cells, color(self.cells[index]));
                if color(cells[index + step]) == own
                    && color(cells[index + 2 * step]) == own
                    && (BARE || own < BOMB)
                {
                    (0..3).for_each(|n| self.scratch.lined[index + n * step] = true);
                    self.scratch.line_starts.push(index);
                }
            }
        }
        for &index in if self.squares { &self.order[..] } else { &[] } {
            if self.starts_square(index) {
                let square = [0, 1, self.stride, self.stride + 1];
                square.iter().for_each(|step| self.scratch.lined[index + step] = true);
                self.scratch.line_starts.push(index);
            }
        }
        !self.scratch.line_starts.is_empty()
    }

    fn starts_square(&self, index: usize) -> bool {
        let own = color(self.cells[index]);
        let is_own = |step: &usize| color(self.cells[index + step]) == own;
        self.squares && own < BOMB && [1, self.stride, self.stride + 1].iter().all(is_own)
    }

    pub(super) fn wave(&mut self, wave: u64, swapped: Option<[usize; 2]>, struck: &[usize]) {
        while let Some(start) = self.scratch.line_starts.pop() {
            if self.scratch.lined[start] {
                self.explode(start, wave, swapped);
            }
        }
        struck.iter().for_each(|&index| self.scratch.mark(index, BLASTED));
        if !self.bare {
            self.blast(swapped);
            self.find_worn();
        }
        while let Some(index) = self.scratch.hit.pop() {
            self.scratch.marks[index] = 0;
            self.remove(index, wave);
        }
        if !self.bare {
            self.wear();
        }
        self.scratch.made.drain(..).for_each(|(index, piece)| self.cells[index] = piece);
    }

    fn explode(&mut self, start: usize, wave: u64, swapped: Option<[usize; 2]>) {
        let (own, first) = (color(self.cells[start]), self.scratch.hit.len());
        self.scratch.mark(start, IN_LINE);
        let mut next = first;
        while let Some(&index) = self.scratch.hit.get(next) {
            self.scratch.lined[index] = false;
            for beside in self.beside(index) {
                if self.scratch.lined[beside] && color(self.cells[beside]) == own {
                    self.scratch.mark(beside, IN_LINE);
                }
            }
            next += 1;
        }
        self.count(Deed::Explosion(own));
        let explosion = &self.scratch.hit[first..];
        if self.level.specials()
            && wave <= 20
            && explosion.len() > 3
            && self.state == State::Playing
        {
            let best = explosion.iter().filter_map(|&index| self.makes(index)).min();
            let swapped = swapped.into_iter().flatten().find(|cell| explosion.contains(cell));
            let first_free =
                || explosion.iter().copied().filter(|&it| is_free(self.cells[it])).min();
            let made = best.and_then(|(_, index, piece)| {
                let chosen = Some(swapped.unwrap_or(index)).filter(|&it| is_free(self.cells[it]));
                Some((chosen.or_else(first_free)?, piece))
            });
            self.scratch.made.extend(made);
        }
    }

    /// What a cell of a line can become, after its rank.
    fn makes(&self, index: usize) -> Option<(u8, usize, u8)> {
        let own = color(self.cells[index]);
        let run = |step: isize| {
            (1..)
                .take_while(|n| color(self.cells[index.wrapping_add_signed(n * step)]) == own)
                .count()
        };
        let (column, row) =
            ((run(-1), run(1)), (run(-(self.stride as isize)), run(self.stride as isize)));
        match (column, row) {
            ((2, 2..), _) | (_, (2, 2..)) => Some((0, index, BOMB)),
            _ if column.0 + column.1 >= 2 && row.0 + row.1 >= 2 => Some((1, index, own | WRAPPED)),
            (_, (1, 2)) => Some((2, index, own | COLUMN)),
            ((1, 2), _) => Some((3, index, own | ROW)),
            _ => self.starts_square(index).then_some((4, index, own | FLYER)),
        }
    }

    fn remove(&mut self, index: usize, wave: u64) {
        let cell = self.cells[index];
        if is_free(cell) {
            (self.cells[index], self.score) = (EMPTY, self.score + 20 * wave);
            self.count(Deed::Candy(color(cell)));
            if cell >= BOMB {
                self.count(Deed::Special(decoded(cell).unwrap().special().unwrap()));
            }
        }
    }
}
