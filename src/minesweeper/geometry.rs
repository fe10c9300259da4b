//! Rectangles of cells.

/// The longest side of a board.
pub const MAX_SIDE: u32 = 16_384;

/// A rectangle of cells. It is empty when its width or height is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[repr(C)]
pub struct Rect {
    /// The leftmost column.
    pub x: u32,
    /// The top row.
    pub y: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Rect {
    pub(super) fn cell(x: u32, y: u32) -> Self {
        Self { x, y, width: 1, height: 1 }
    }

    pub(super) fn area(self) -> u32 {
        self.width * self.height
    }

    pub(super) fn contains(self, x: u32, y: u32) -> bool {
        x.wrapping_sub(self.x) < self.width && y.wrapping_sub(self.y) < self.height
    }

    /// A cell of this board together with its neighbours.
    pub(super) fn around(self, x: u32, y: u32) -> Self {
        let (left, top) = (x.saturating_sub(1), y.saturating_sub(1));
        let (right, bottom) = (self.width.min(x + 2), self.height.min(y + 2));
        Self { x: left, y: top, width: right - left, height: bottom - top }
    }

    /// The cells, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = (u32, u32)> + Clone {
        let columns = self.x..self.x + self.width;
        (self.y..self.y + self.height).flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    /// The smallest rectangle that holds this one and a non-empty `other`.
    pub(super) fn union(self, other: Self) -> Self {
        if self.width == 0 {
            return other;
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }
}
