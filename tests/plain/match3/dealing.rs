//! Dealing and reshuffling. It never meets a board on which a cell has no colour that fits, or on
//! which a move is possible but too unlikely to be dealt.

use super::{BOMB, COVERED, EMPTY, Game, Random, color, is_free};

impl Game<'_> {
    /// Puts a piece on a cell, and says whether it makes no line there.
    fn place(&mut self, index: usize, piece: u8) -> bool {
        self.cells[index] = piece | self.cells[index] & COVERED;
        let is = |index: usize| color(self.cells[index]) == color(piece);
        let ends_line = |step: usize| is(index - step) && is(index - 2 * step);
        let joins_line =
            |step: usize| is(index + step) && (is(index - step) || is(index + 2 * step));
        let makes_square = |side: usize| {
            is(side) && ((is(index - 1) && is(side - 1)) || (is(index + 1) && is(side + 1)))
        };
        let lines_up = [1, self.stride]
            .into_iter()
            .any(|step| ends_line(step) || (!self.bare && joins_line(step)))
            || (self.squares
                && (makes_square(index - self.stride) || makes_square(index + self.stride)));
        !lines_up || piece == BOMB
    }

    fn empty(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&index| self.cells[index] = EMPTY | self.cells[index] & COVERED);
    }

    /// Deals the `chosen` ones of the cells that can hold a piece. Says whether that gave a move.
    pub(super) fn deal(
        &mut self,
        chosen: impl Fn(usize, &Self) -> bool,
        random: &mut Random,
    ) -> bool {
        let is_dealt = |&index: &usize| color(self.cells[index]) <= EMPTY && chosen(index, self);
        let dealt = Vec::from_iter(self.order.iter().copied().filter(is_dealt));
        (0..2000).any(|_| {
            self.empty(&dealt);
            for &index in &dealt {
                while !self.place(index, self.bag[random.index(self.bag.len())]) {}
            }
            self.list_moves()
        })
    }

    pub(super) fn reshuffle(&mut self, random: &mut Random) {
        let before = self.cells.clone();
        let held = Vec::from_iter(self.order.iter().copied().filter(|&it| is_free(self.cells[it])));
        let mut pool: Vec<_> = held.iter().map(|&index| self.cells[index]).collect();
        for _ in 0..200 {
            self.empty(&held);
            let placed = (0..pool.len()).all(|nth| {
                let drawn = nth + random.index(pool.len() - nth);
                let fitting =
                    (drawn..pool.len()).chain(nth..drawn).find(|&i| self.place(held[nth], pool[i]));
                fitting.map(|i| pool.swap(nth, i)).is_some()
            });
            if placed && self.list_moves() {
                return;
            }
        }
        if !self.deal(|index, game| game.cells[index] < COVERED, random) {
            self.cells = before;
            if !self.list_moves() {
                self.finish(self.verdict(false), random);
            }
        }
    }
}
