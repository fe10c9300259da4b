use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Error;
use super::point::Point;
use super::rows::MAX_SIDE;
use crate::bits::ones;
use crate::language::Message;

/// A set of cells of any board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells([u32; MAX_SIDE as usize]);

impl Cells {
    /// From cells as (x, y), in any order.
    ///
    /// # Errors
    /// If one is off the largest board.
    pub fn new(cells: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, Error> {
        let mut set = Self::default();
        for (x, y) in cells {
            if x.max(y) >= MAX_SIDE {
                return Err(Error::OffBoard { x, y, columns: MAX_SIDE, rows: MAX_SIDE });
            }
            set.insert((x, y));
        }
        Ok(set)
    }

    /// The cell must be on a board.
    pub(super) fn insert(&mut self, (x, y): (u32, u32)) {
        self.0[y as usize] |= 1 << x;
    }

    /// Whether it has a cell.
    #[must_use]
    pub fn contains(&self, (x, y): (u32, u32)) -> bool {
        x.max(y) < MAX_SIDE && self.0[y as usize] >> x & 1 == 1
    }

    /// Its cells, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(&self.0).flat_map(|(y, &row)| ones(row.into()).map(move |x| (x as u32, y)))
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.iter().map(|(x, y)| Point { x, y }))
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let points = Vec::deserialize(source)?.into_iter().map(|Point { x, y }| (x, y));
        Self::new(points).map_err(|error| de::Error::custom(Message::from(error)))
    }
}
