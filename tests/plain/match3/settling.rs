//! Falls, new candies and slides.

use super::{COVERED, EMPTY, FIXED, Game, HOLE, MOVER, Random, is_free};

impl Game<'_> {
    pub(super) fn settle(&mut self, wave: u64, random: &mut Random) {
        if self.top.is_empty() && self.queue.is_empty() && wave <= 100 {
            return self.close_up_and_refill(random);
        }
        loop {
            let has_gaps = self.fall();
            self.refill(wave, random);
            if !(has_gaps && self.slide()) {
                return;
            }
        }
    }

    /// With nothing in the way, this takes no branches.
    fn close_up_and_refill(&mut self, random: &mut Random) {
        let rows = self.level.rows() as usize;
        for &bottom in self.order.iter().step_by(rows) {
            let (column, mut kept) = (&mut self.cells[bottom..bottom + rows], 0);
            for row in 0..rows {
                column[kept] = column[row];
                kept += usize::from(column[row] != EMPTY);
            }
            column[kept..].fill_with(|| self.bag[random.index(self.bag.len())]);
        }
    }

    /// Lists the cells that new candies enter, and returns whether another stays empty.
    fn fall(&mut self) -> bool {
        let (rows, mut has_gaps) = (self.level.rows() as usize, false);
        for column in 0..self.level.columns() as usize {
            let bottom = self.order[column * rows];
            let mut kept = bottom;
            for index in bottom..=bottom + rows {
                let (cell, is_sky) = (self.cells[index], index == bottom + rows);
                if is_sky || cell == FIXED || cell >= COVERED {
                    let mut gaps = (kept..index).filter(|&gap| self.cells[gap] == EMPTY);
                    if is_sky || self.kind(self.top[index]).source {
                        self.scratch.entering.extend(gaps);
                    } else {
                        has_gaps |= gaps.next().is_some();
                    }
                    kept = index + 1;
                } else if is_free(cell) || cell == MOVER {
                    while self.cells[kept] == HOLE {
                        kept += 1;
                    }
                    if kept < index {
                        self.trade(kept, index);
                    }
                    kept += 1;
                }
            }
        }
        has_gaps
    }

    fn refill(&mut self, wave: u64, random: &mut Random) {
        if let Some(&last) = self.scratch.entering.last()
            && std::mem::take(&mut self.scratch.may_supply)
            && self.bring_obstacle(last)
        {
            self.scratch.entering.pop();
        }
        let bag = if wave <= 100 { &self.bag } else { &self.palette };
        for index in self.scratch.entering.drain(..) {
            let queued =
                (!self.queue.is_empty()).then(|| self.queue[index / self.stride - 2].pop());
            self.cells[index] = queued.flatten().unwrap_or_else(|| bag[random.index(bag.len())]);
        }
    }

    fn slide(&mut self) -> bool {
        let rows = self.level.rows() as usize;
        for row in (0..rows).rev() {
            for &to in self.order[row..].iter().step_by(rows) {
                for from in [to + 1 - self.stride, to + 1 + self.stride] {
                    if self.cells[to] == EMPTY
                        && (is_free(self.cells[from]) || self.cells[from] == MOVER)
                    {
                        self.trade(from, to);
                        return true;
                    }
                }
            }
        }
        false
    }
}
