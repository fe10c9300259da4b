//! The board as bits: what is open and marked, the floods that open it, and views of it.

mod bit_grid;
mod flood;
mod log;
mod marks;
#[cfg(target_arch = "x86_64")]
mod small_flood;
mod tile;
mod view;

pub use bit_grid::BitGrid;
pub use log::Log;
pub use marks::{Board, Mark};
pub use tile::Inlet;
pub use view::View;
