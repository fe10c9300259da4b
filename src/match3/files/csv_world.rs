//! A world as CSV.

use std::cmp::Reverse;

use super::{sheet_reader, sheet_writer};
use crate::file::{self, FileError, csv, worded};
use crate::match3::World;
use crate::match3::sheet::cell::Guards;
use crate::match3::sheet::header::{Content, place};

/// The delimiter is the one that gives the best header. `name` is for a file with no column `world`.
pub fn read(text: &str, name: &str) -> Result<World, FileError> {
    file::check_size(text.len() as u64, World::LIMIT)?;
    let text = file::tidy(text);
    let headers = b",;\t|".iter().filter_map(|&delimiter| {
        let (likeness, row) = sheet_reader::find_header(csv::rows(&text, delimiter))?;
        Some((likeness, row, delimiter))
    });
    let best = headers.min_by_key(|&(likeness, row, _)| (Reverse(likeness), row));
    let (_, row, delimiter) = best.ok_or_else(sheet_reader::no_header)?;
    let world = sheet_reader::read(csv::rows(&text, delimiter), row, delimiter, name)?;
    check_quotes(&text, &world).map(|()| world)
}

/// A field may have several lines, so a quote left open in one would silently take the rows below.
fn check_quotes(text: &str, world: &World) -> Result<(), FileError> {
    let Some(header) = world.header() else { return Ok(()) };
    let mut runaways = csv::runaway_quotes(text, header.delimiter).filter_map(|(row, index)| {
        let heading =
            header.at(index).filter(|heading| matches!(heading.content, Content::Field(_)));
        heading.filter(|_| row >= header.row).map(|heading| place(row, index, &heading.wording))
    });
    runaways.next().map_or(Ok(()), |place| {
        let cause = worded!(
            "a quote is not closed, so the cell takes the rows below",
            "falta cerrar unas comillas, y la celda abarca las filas de abajo",
        );
        Err(FileError::invalid(cause).at(place))
    })
}

pub fn write(world: &World, name: &str) -> String {
    let (delimiter, mut out) = (world.header().map_or(b',', |h| h.delimiter), String::new());
    for row in sheet_writer::rows(world, name, Guards::CSV) {
        csv::write_row(&mut out, &row, delimiter);
    }
    out
}
