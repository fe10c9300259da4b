//! What specials, combos and flights hit.

use juegos::match3::Cause;

use super::wave::{BLASTED, BOMBED};
use super::{
    BOMB, COLUMN, Deed, FLYER, Game, POWER, ROW, WRAPPED, color, is_combo, is_free, is_special,
};

const FAR: isize = 32;

impl Game<'_> {
    pub(super) fn blast(&mut self, swapped: Option<[usize; 2]>) {
        let mut spent = [0; 2];
        match swapped {
            Some([a, b]) if a != b && is_combo(self.cells[a], self.cells[b]) => {
                spent = self.combine(a, b)
            }
            Some(cells) if self.taps => {
                let specials = cells.into_iter().filter(|&index| is_special(self.cells[index]));
                specials.for_each(|index| self.scratch.mark(index, BLASTED));
            }
            _ => {}
        }
        let mut next = 0;
        while next < self.scratch.hit.len() {
            while let Some(&index) = self.scratch.hit.get(next) {
                if is_special(self.cells[index]) && !spent.contains(&index) {
                    self.fire(index, self.cells[index]);
                }
                next += 1;
            }
            for _ in 0..std::mem::take(&mut self.scratch.flights) {
                self.fly();
            }
        }
    }

    /// Returns the cells that do not fire on their own.
    fn combine(&mut self, a: usize, b: usize) -> [usize; 2] {
        let is_first = |cell: u8| (cell == BOMB, cell & POWER == FLYER);
        let (a, b) =
            if is_first(self.cells[b]) > is_first(self.cells[a]) { (b, a) } else { (a, b) };
        let (first, second) = (self.cells[a], self.cells[b]);
        [a, b].into_iter().for_each(|index| self.scratch.mark(index, BLASTED));
        if first == BOMB && second != BOMB {
            self.hit_color(color(second));
            for nth in 0..self.order.len() {
                let index = self.order[nth];
                match second & POWER {
                    _ if self.cells[index] != color(second) => {}
                    ROW | COLUMN => self.fire(index, self.stripes(index)),
                    kind => self.fire(index, kind),
                }
            }
            return [a, a];
        }
        let reaches: &[_] = match (first & POWER, second & POWER) {
            (FLYER, FLYER) => {
                self.scratch.flights = 3;
                &[]
            }
            (FLYER, _) => {
                self.fly().inspect(|&target| self.fire(target, second));
                &[]
            }
            (0, 0) => &[(FAR, FAR)],
            (WRAPPED, WRAPPED) => &[(2, 2)],
            (WRAPPED, _) | (_, WRAPPED) => &[(FAR, 1), (1, FAR)],
            _ => &[(FAR, 0), (0, FAR)],
        };
        for &reach in reaches {
            self.hit_around(a, reach);
            self.hit_around(b, reach);
        }
        [a, b]
    }

    fn fire(&mut self, index: usize, piece: u8) {
        match piece & POWER {
            ROW => self.hit_around(index, (FAR, 0)),
            COLUMN => self.hit_around(index, (0, FAR)),
            WRAPPED => self.hit_around(index, (1, 1)),
            FLYER => self.scratch.flights += 1,
            _ if piece == BOMB => {
                let mut counts = [0; 16];
                self.order
                    .iter()
                    .for_each(|&index| counts[usize::from(color(self.cells[index]))] -= 1);
                self.hit_color((0..BOMB).min_by_key(|&color| counts[usize::from(color)]).unwrap());
            }
            _ => {}
        }
    }

    fn fly(&mut self) -> Option<usize> {
        let unhit = self.order.iter().filter(|&&index| self.scratch.marks[index] == 0);
        let (_, target) = unhit.filter_map(|&index| Some((self.rank(index)?, index))).min()?;
        self.scratch.mark(target, BLASTED);
        Some(target)
    }

    /// How good a cell is for a flight, from 1.
    fn rank(&self, index: usize) -> Option<u8> {
        let is_piece = is_free(self.cells[index]);
        let stacks =
            self.top.get(index).into_iter().chain(self.under.get(index).filter(|_| is_piece));
        let mut worn =
            stacks.filter(|it| it.layers > 0 && self.kind(**it).hit_by.contains(&Cause::Blast));
        let is_wanted =
            |deed| self.asked.iter().zip(&self.left).any(|(it, &left)| it.0 == deed && left > 0);
        if worn
            .clone()
            .any(|it| is_wanted(Deed::Layer(it.kind)) || is_wanted(Deed::Obstacle(it.kind)))
            || (is_piece && is_wanted(Deed::Candy(color(self.cells[index]))))
        {
            return Some(1);
        }
        worn.next().map(|_| 2).or(is_piece.then_some(3))
    }

    fn hit_around(&mut self, index: usize, (across, along): (isize, isize)) {
        let span = |at: usize, reach: isize, side: u32| {
            at.saturating_add_signed(-reach).max(2)..=(at + reach as usize).min(side as usize + 1)
        };
        for x in span(index / self.stride, across, self.level.columns()) {
            for y in span(index % self.stride, along, self.level.rows()) {
                self.scratch.mark(x * self.stride + y, BLASTED);
            }
        }
    }

    fn hit_color(&mut self, wanted: u8) {
        for &index in self.order.iter().filter(|&&index| color(self.cells[index]) == wanted) {
            self.scratch.mark(index, BLASTED | BOMBED);
        }
    }
}
