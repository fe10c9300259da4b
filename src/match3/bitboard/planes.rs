//! A small number in each cell, in binary: plane `k` holds bit `k` of them all.
//!
//! ```text
//!   numbers    0 1 2 3 5
//!   plane 2    . . . . 1
//!   plane 1    . . 1 1 .
//!   plane 0    . 1 . 1 1
//! ```

use super::bits::{Bits, stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planes<const N: usize, const K: usize>(pub [Bits<N>; K]);

impl<const N: usize, const K: usize> Planes<N, K> {
    pub const ZERO: Self = Self([Bits::EMPTY; K]);

    #[inline]
    pub fn get(&self, index: u32) -> u8 {
        (0..K).fold(0, |number, bit| number | u8::from(self.0[bit].has(index)) << bit)
    }

    #[inline]
    pub fn set(&mut self, cells: Bits<N>, number: u8) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            *plane = (*plane & !cells) | cells.when(number >> bit & 1 == 1);
        }
    }

    /// Gives a number to a cell that holds 0.
    #[inline(always)]
    pub fn add(&mut self, index: u32, number: u8) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            *plane.word_mut(index as usize / 64) |= u64::from(number >> bit & 1) << (index % 64);
        }
    }

    /// Empties `cells`, then adds the numbers of `new`, which lie among them.
    #[inline(always)]
    pub fn replace(&mut self, cells: Bits<N>, new: &Self) {
        for bit in 0..K {
            self.0[bit] = (self.0[bit] & !cells) | new.0[bit];
        }
    }

    #[inline(always)]
    pub fn nonzero(&self) -> Bits<N> {
        let mut cells = Bits::EMPTY;
        for plane in self.0 {
            cells |= plane;
        }
        cells
    }

    /// Those of `cells` that hold a number.
    #[inline(always)]
    pub fn holding(&self, number: u8, mut cells: Bits<N>) -> Bits<N> {
        for bit in 0..K {
            cells &= self.0[bit] ^ (!Bits::EMPTY).when(number >> bit & 1 == 0);
        }
        cells
    }

    #[inline(always)]
    pub fn sum(&self, cells: Bits<N>) -> u32 {
        let mut sum = 0;
        for bit in 0..K {
            sum += (self.0[bit] & cells).count() << bit;
        }
        sum
    }

    /// Subtracts one, with a borrow as on paper. None of `cells` may hold 0.
    #[inline(always)]
    pub fn decrement(&mut self, cells: Bits<N>) {
        let mut borrow = cells;
        for plane in &mut self.0 {
            *plane ^= borrow;
            borrow &= *plane;
        }
        debug_assert!(borrow.is_empty(), "only a cell that has something loses one");
    }

    /// Trades the numbers of two cells. A plane changes only if it has just one of them.
    #[inline(always)]
    pub fn swap(&mut self, both: Bits<N>) {
        for plane in &mut self.0 {
            *plane ^= both.when(!(*plane & both).is_empty() & (*plane & both != both));
        }
    }

    /// Moves the numbers at `moving` down one row, onto zeros.
    #[inline(always)]
    pub fn lower(&mut self, moving: Bits<N>) {
        stage::<N, _>(
            #[inline(always)]
            || {
                for plane in &mut self.0 {
                    *plane = lowered(*plane, moving);
                }
            },
        )
    }

    /// Gives each of `cells`, which hold 0, a number, in order.
    #[inline(always)]
    pub fn fill(&mut self, cells: Bits<N>, mut number: impl FnMut(u32) -> u8) {
        stage::<N, _>(
            #[inline(always)]
            || {
                for word in 0..N {
                    for bit in crate::bits::ones(cells.word(word)) {
                        let number = u64::from(number((word * 64 + bit) as u32));
                        for (place, plane) in self.0.iter_mut().enumerate() {
                            *plane.word_mut(word) |= (number >> place & 1) << bit;
                        }
                    }
                }
            },
        )
    }
}

/// `cells`, with those at `moving` a row lower.
#[inline(always)]
pub fn lowered<const N: usize>(cells: Bits<N>, moving: Bits<N>) -> Bits<N> {
    (cells & !moving) | (cells & moving) >> 1
}
