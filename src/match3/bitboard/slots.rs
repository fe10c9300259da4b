//! The obstacles of a board. Each cell has two slots: one under its piece, and one on top, for what
//! covers the piece or takes its place. The rules never ask which obstacle a slot holds, only what
//! it does: whether it covers, stops a fall, moves or feeds.

use super::arena::Arena;
use super::bits::{Bits, stage};
use super::planes::Planes;
use crate::match3::obstacle::Map;
use crate::match3::{Obstacle, ObstacleKind, Obstacles, Place};

/// An empty slot is 0 in all seven planes.
#[derive(Clone, Copy, Debug)]
pub struct Slot<const N: usize> {
    /// The number of the obstacle's kind, plus one.
    kinds: Planes<N, 4>,
    pub layers: Planes<N, 3>,
}

impl<const N: usize> Slot<N> {
    const EMPTY: Self = Self { kinds: Planes::ZERO, layers: Planes::ZERO };

    #[inline(always)]
    pub fn cells(&self) -> Bits<N> {
        self.layers.nonzero()
    }

    #[inline(always)]
    pub fn cells_of(&self, kind: u8) -> Bits<N> {
        self.kinds.holding(kind + 1, !Bits::EMPTY)
    }

    #[inline(always)]
    pub fn swap(&mut self, both: Bits<N>) {
        self.kinds.swap(both);
        self.layers.swap(both);
    }

    #[inline(always)]
    pub fn lower(&mut self, moving: Bits<N>) {
        self.kinds.lower(moving);
        self.layers.lower(moving);
    }

    fn set(&mut self, cells: Bits<N>, kind: u8, layers: u8) {
        self.kinds.set(cells, if layers > 0 { kind + 1 } else { 0 });
        self.layers.set(cells, layers);
    }

    #[inline(always)]
    fn wear(&mut self, cells: Bits<N>) {
        self.layers.decrement(cells);
        self.kinds.replace(!self.cells(), &Planes::ZERO);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Slots<const N: usize> {
    pub under: Slot<N>,
    pub top: Slot<N>,
    /// The pieces that are not swapped, moved, removed or fired.
    pub covered: Bits<N>,
    /// What stops a fall: those, and fixed obstacles.
    pub stops: Bits<N>,
    /// Where new candies arrive: with no stop above, or with a source as the nearest.
    pub fed: Bits<N>,
}

impl<const N: usize> Slots<N> {
    /// From a map for each kind.
    pub fn new(maps: &[Map], arena: &Arena<N>) -> Self {
        let (shape, none) = (&arena.shape, Bits::EMPTY);
        let fed = shape.cells & !arena.holes;
        let mut slots =
            Self { under: Slot::EMPTY, top: Slot::EMPTY, covered: none, stops: none, fed };
        for ((number, kind), map) in arena.kinds().zip(maps) {
            let slot = slots.slot_mut(kind);
            let before = slot.cells();
            map.layers().for_each(|(cell, layers)| slot.layers.add(shape.index(cell), layers));
            slot.kinds.set(slot.cells() ^ before, number + 1);
        }
        if !maps.is_empty() {
            slots.refresh(arena);
        }
        slots
    }

    /// The slot that obstacles of a kind go in.
    #[inline(always)]
    pub fn slot(&self, kind: &ObstacleKind) -> &Slot<N> {
        if kind.place == Place::Under { &self.under } else { &self.top }
    }

    fn slot_mut(&mut self, kind: &ObstacleKind) -> &mut Slot<N> {
        if kind.place == Place::Under { &mut self.under } else { &mut self.top }
    }

    #[inline(always)]
    pub fn cells_of(&self, kind: u8, arena: &Arena<N>) -> Bits<N> {
        self.slot(arena.kind(kind)).cells_of(kind)
    }

    /// The cells of all the kinds that have a property.
    #[inline(always)]
    pub fn cells_where(&self, arena: &Arena<N>, has: impl Fn(&ObstacleKind) -> bool) -> Bits<N> {
        let mut cells = Bits::EMPTY;
        for (number, kind) in arena.kinds() {
            if has(kind) {
                cells |= self.slot(kind).cells_of(number);
            }
        }
        cells
    }

    /// The cells that can hold a piece.
    pub fn open(&self, arena: &Arena<N>) -> Bits<N> {
        arena.shape.cells & !arena.holes & (self.covered | !self.top.cells())
    }

    /// The cells that things can fall into and out of.
    #[inline(always)]
    pub fn loose(&self, arena: &Arena<N>) -> Bits<N> {
        arena.shape.cells & !(arena.holes | self.stops)
    }

    /// The layers of a kind. Those of a block count once.
    pub fn layers_of(&self, kind: u8, arena: &Arena<N>) -> u32 {
        let slot = self.slot(arena.kind(kind));
        slot.layers.sum(slot.cells_of(kind)) / arena.kind(kind).area()
    }

    pub fn at(&self, index: u32, arena: &Arena<N>) -> Obstacles {
        let in_slot = |slot: &Slot<N>| {
            let kind = slot.kinds.get(index).checked_sub(1)?;
            let (x, y) = self.part(kind, index, arena);
            Some(Obstacle { kind, layers: slot.layers.get(index), part: (x as u8, y as u8) })
        };
        Obstacles { under: in_slot(&self.under), top: in_slot(&self.top) }
    }

    /// Where a cell lies in its block. The blocks of a kind have one size, so a run of its cells is
    /// a whole number of them, and no border needs storing.
    ///
    /// ```text
    ///   cells of a 2x2 kind    . 1 1 1 1
    ///   run to the left          0 1 2 3
    ///   that, modulo 2           0 1 0 1
    /// ```
    fn part(&self, kind: u8, index: u32, arena: &Arena<N>) -> (u32, u32) {
        let (shape, cells, [width, height]) =
            (&arena.shape, self.cells_of(kind, arena), arena.kind(kind).size);
        if [width, height] == [1, 1] {
            return (0, 0);
        }
        let (x, y) = shape.cell(index);
        let left = (0..x).rev().take_while(|&x| cells.has(shape.index((x, y)))).count();
        let above = (0..y).rev().take_while(|&y| cells.has(shape.index((x, y)))).count();
        (left as u32 % width, above as u32 % height)
    }

    /// The whole blocks that some cells of a kind lie in.
    pub fn blocks(&self, kind: u8, mut cells: Bits<N>, arena: &Arena<N>) -> Bits<N> {
        let mut blocks = Bits::EMPTY;
        while let Some(index) = cells.first() {
            blocks |= self.block_at(kind, arena.shape.cell(index), arena);
            cells &= !blocks;
        }
        blocks
    }

    /// The block of a kind that a cell lies in, or else the one that would have it at its top left.
    pub fn block_at(&self, kind: u8, (x, y): (u32, u32), arena: &Arena<N>) -> Bits<N> {
        let (index, [width, height]) = (arena.shape.index((x, y)), arena.kind(kind).size);
        let stands = self.cells_of(kind, arena).has(index);
        let (left, above) = if stands { self.part(kind, index, arena) } else { (0, 0) };
        arena.shape.rectangle(x - left..x - left + width, y - above..y - above + height)
    }

    /// With no layers, the cells lose their obstacle.
    pub fn set(&mut self, cells: Bits<N>, kind: u8, layers: u8, arena: &Arena<N>) {
        self.slot_mut(arena.kind(kind)).set(cells, kind, layers);
        if arena.kind(kind).stops_falls() {
            self.refresh(arena);
        }
    }

    /// Takes a layer from some slots of each sort, and the whole obstacle from those `exited`.
    #[inline(always)]
    pub fn wear(&mut self, under: Bits<N>, top: Bits<N>, exited: Bits<N>, arena: &Arena<N>) {
        stage::<N, _>(
            #[inline(always)]
            || {
                if arena.has_obstacles() {
                    self.under.wear(under);
                }
                if !(top | exited).is_empty() {
                    self.top.layers.replace(exited, &Planes::ZERO);
                    self.top.wear(top);
                    if !(self.stops & !self.top.cells()).is_empty() {
                        self.refresh(arena);
                    }
                }
            },
        )
    }

    /// Works out what follows from the fixed obstacles on top.
    #[inline(never)]
    fn refresh(&mut self, arena: &Arena<N>) {
        let [mut covered, mut stops, mut sources] = [Bits::EMPTY; 3];
        for (number, kind) in arena.kinds().filter(|(_, kind)| kind.stops_falls()) {
            let cells = self.top.cells_of(number);
            covered |= cells.when(kind.place == Place::Over);
            sources |= cells.when(kind.source);
            stops |= cells;
        }
        (self.covered, self.stops) = (covered, stops);
        let passable = arena.shape.cells & !self.stops;
        let shade = (1..arena.shape.rows)
            .fold(self.stops & !sources, |shade, _| shade | (shade >> 1 & passable));
        self.fed = self.loose(arena) & !shade;
    }
}
