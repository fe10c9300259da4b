//! Boards and terrains as text: rows from the top, separated by `/` or by line ends.

use super::Error;
use super::error::in_range;

pub(super) const MIN_SIDE: u32 = 3;
pub(super) const MAX_SIDE: u32 = 32;

pub(super) fn check_size(rows: u32, columns: u32) -> Result<(), Error> {
    in_range("rows", rows, MIN_SIDE, MAX_SIDE)?;
    in_range("columns", columns, MIN_SIDE, MAX_SIDE).map(drop)
}

/// The characters of a row, without its spaces.
pub(super) fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

/// Gives the width and the cells. `width_of` measures a row before `read_row` is given it, with its
/// y, so that an absurd one is refused without being stored.
pub(super) fn read<T>(
    text: &str,
    width_of: fn(&str) -> usize,
    ragged: fn(u32, u32, u32) -> Error,
    read_row: fn(&str, u32, &mut Vec<T>) -> Result<(), Error>,
) -> Result<(u32, Vec<T>), Error> {
    let (mut columns, mut rows, mut cells) = (0, 0u32, Vec::new());
    for row in text.split(['/', '\n']).filter(|row| !row.trim().is_empty()) {
        let found = u32::try_from(width_of(row)).unwrap_or(u32::MAX);
        (columns, rows) = (if rows == 0 { found } else { columns }, rows + 1);
        check_size(rows.max(MIN_SIDE), columns)?;
        if found != columns {
            return Err(ragged(rows, found, columns));
        }
        read_row(row, rows - 1, &mut cells)?;
    }
    check_size(rows, columns).map(|()| (columns, cells))
}

pub(super) fn write<T>(cells: &[T], columns: u32, symbol: impl Fn(&T) -> String) -> String {
    let rows = cells.chunks(columns as usize).map(|row| row.iter().map(&symbol).collect());
    rows.collect::<Vec<String>>().join("/")
}

/// Every cell, row by row.
pub(super) fn cells(rows: u32, columns: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..rows * columns).map(move |index| (index % columns, index / columns))
}
