//! What never changes on a level's board.

use std::sync::Arc;

use super::bits::Bits;
use super::shape::Shape;
use crate::match3::layout::Layout;
use crate::match3::obstacle::MAX_KINDS;
use crate::match3::{Motion, ObstacleKind};

#[derive(Clone, Debug)]
pub struct Arena<const N: usize> {
    pub shape: Shape<N>,
    pub holes: Bits<N>,
    /// The lowest cell of each column that is no hole.
    pub exits: Bits<N>,
    kinds: Arc<[ObstacleKind]>,
    /// For each kind, whether each cause wears it.
    causes: [[bool; 5]; MAX_KINDS],
    /// Whether any kind of obstacle falls.
    pub has_movers: bool,
    pub has_spreaders: bool,
    pub squares: bool,
    pub taps: bool,
}

impl<const N: usize> Arena<N> {
    pub fn new(layout: &Layout) -> Self {
        let shape = Shape::new(layout.rows, layout.columns);
        let holes = layout.holes.iter().map(|cell| shape.index(cell));
        let holes = if layout.holes == Default::default() { Bits::EMPTY } else { holes.collect() };
        let mut causes = [[false; 5]; MAX_KINDS];
        for (causes, kind) in causes.iter_mut().zip(&*layout.kinds) {
            kind.hit_by.iter().for_each(|&cause| causes[cause as usize] = true);
        }
        Self {
            shape,
            causes,
            holes,
            // The carry runs up each column's lowest holes, and stops on the first cell.
            exits: (holes + shape.bottoms) & shape.cells & !holes,
            kinds: layout.kinds.clone(),
            has_movers: layout.kinds.iter().any(|kind| kind.motion != Motion::Fixed),
            has_spreaders: layout.kinds.iter().any(|kind| kind.spreads),
            squares: layout.squares,
            taps: layout.taps,
        }
    }

    #[inline]
    pub fn has_obstacles(&self) -> bool {
        !self.kinds.is_empty()
    }

    #[inline(always)]
    pub fn kind(&self, kind: u8) -> &ObstacleKind {
        &self.kinds[usize::from(kind)]
    }

    #[inline]
    pub fn causes(&self, kind: u8) -> &[bool; 5] {
        &self.causes[usize::from(kind)]
    }

    /// The kinds of obstacle, each with its number.
    #[inline(always)]
    pub fn kinds(&self) -> impl Iterator<Item = (u8, &ObstacleKind)> {
        self.kinds.iter().enumerate().map(|(number, kind)| (number as u8, kind))
    }
}
