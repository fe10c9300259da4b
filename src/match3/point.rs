//! Cells as serde sees them: `{x, y}`, where Rust has a pair.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point<T> {
    pub x: T,
    pub y: T,
}

pub fn serialize<T: Serialize, S: Serializer>((x, y): &(T, T), out: S) -> Result<S::Ok, S::Error> {
    Point { x, y }.serialize(out)
}

pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<(u32, u32), D::Error> {
    Point::deserialize(source).map(|Point { x, y }| (x, y))
}

pub fn optional<S: Serializer>(cell: &Option<(i32, i32)>, out: S) -> Result<S::Ok, S::Error> {
    cell.map(|(x, y)| Point { x, y }).serialize(out)
}
