//! Boards as lines of text.

use std::fmt::Display;

/// A board with its columns and rows numbered from 1. A cell takes at least `cell_width` columns.
pub fn numbered<T: Display>(
    width: u32,
    height: u32,
    cell_width: usize,
    cell: impl Fn(u32, u32) -> T,
) -> String {
    let digits = |number: u32| number.ilog10() as usize + 1;
    let (margin, cell_width) = (digits(height), digits(width).max(cell_width));
    let mut text = " ".repeat(margin);
    text.extend((1..=width).map(|x| format!(" {x:>cell_width$}")));
    for y in 0..height {
        text += &format!("\n{:>margin$}", y + 1);
        text.extend((0..width).map(|x| format!(" {:>cell_width$}", cell(x, y))));
    }
    text
}
