//! The legal moves.

use juegos::match3::Motion;

use super::{BOMB, BORDER, Game, MOVER, color, is_combo, is_free, is_special};

impl Game<'_> {
    pub(super) fn list_moves(&mut self) -> bool {
        match (self.bare, self.squares) {
            (true, _) => self.list::<true, false>(),
            (_, false) => self.list::<false, false>(),
            (_, true) => self.list::<false, true>(),
        }
    }

    fn list<const BARE: bool, const SQUARES: bool>(&mut self) -> bool {
        let color = |cell: u8| if BARE { cell } else { color(cell) };
        self.legal.clear();
        for (along, across) in [(1, self.stride), (self.stride, 1)] {
            for &a in &self.order {
                let (cells, b) = (&self.cells, a + along);
                let lines_up = |candy: u8, at: usize, ahead: [usize; 2]| {
                    let is = |index: usize| color(cells[index]) == color(candy);
                    let square = |side: usize, corner: usize| is(side) && is(corner);
                    (is(ahead[0]) && is(ahead[1]))
                        || (is(at + across) && (is(at - across) || is(at + 2 * across)))
                        || (is(at - across) && is(at - 2 * across))
                        || (SQUARES
                            && is(ahead[0])
                            && (square(at + across, ahead[0] + across)
                                || square(at - across, ahead[0] - across)))
                };
                let (first, second) = (cells[a], cells[b]);
                let both_plain = if BARE { second != BORDER } else { first | second < BOMB };
                let is_legal = (both_plain || (!BARE && self.can_swap(a) && self.can_swap(b)))
                    && (((both_plain || color(first) < BOMB)
                        && lines_up(first, b, [b + along, b + 2 * along]))
                        || ((both_plain || color(second) < BOMB)
                            && lines_up(second, a, [a - along, a - 2 * along]))
                        || (!both_plain && is_combo(first, second))
                        || (!both_plain && self.taps && (is_special(first) || is_special(second))));
                if is_legal {
                    self.legal.push((a, b));
                }
            }
        }
        if self.taps {
            let specials = self.order.iter().filter(|&&index| is_special(self.cells[index]));
            self.legal.extend(specials.map(|&index| (index, index)));
        }
        !self.legal.is_empty()
    }

    fn can_swap(&self, index: usize) -> bool {
        is_free(self.cells[index])
            || (self.cells[index] == MOVER && self.kind(self.top[index]).motion == Motion::Swaps)
    }

    pub(super) fn trade(&mut self, a: usize, b: usize) {
        if self.cells[a] == MOVER || self.cells[b] == MOVER {
            self.top.swap(a, b);
        }
        self.cells.swap(a, b);
    }
}
