//! A sheet as CSV.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::iter::{from_fn, repeat_with};

use csv::{ReaderBuilder, StringRecord};

use super::cell::Cell;
use super::columns::REQUIRED;
use super::guards::Guards;
use super::header::{self, Header, MAX_OWN_COLUMNS};
use super::slot::Slot;
use super::{Sheet, reader, writer};
use crate::file::{self, FileError, Limit, worded};
use crate::language::Message;
use crate::match3::{Error, World};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// As spreadsheets export them, in English and Spanish.
const ERROR_VALUES: [&str; 13] = [
    "#N/A",
    "#REF!",
    "#VALUE!",
    "#DIV/0!",
    "#NAME?",
    "#NUM!",
    "#NULL!",
    "#N/D",
    "#¡REF!",
    "#¡VALOR!",
    "#¡DIV/0!",
    "#¿NOMBRE?",
    "#¡NUM!",
];

/// The delimiter is the one that gives the best header. `name` is for a file with no column `world`.
pub fn read(text: &str, name: &str, limit: Limit) -> Result<World, FileError> {
    file::check_size(text.len() as u64, World::LIMIT)?;
    let text = file::tidy(text);
    // The parser keeps where each cell of a row ends, and one row may be the whole file.
    limit.check_memory(24 * text.matches(DELIMITERS).count() as u64)?;
    let headers = DELIMITERS.into_iter().filter_map(|delimiter| {
        let text = without_spaces_before_quotes(&text, delimiter);
        let samples = records(&text, delimiter).map(|(row, _)| cells(&row, 2 * MAX_OWN_COLUMNS));
        header::find(samples).map(|(likeness, y)| ((Reverse(likeness), y), delimiter))
    });
    let (_, delimiter) = headers.min_by_key(|found| found.0).ok_or_else(reader::no_header)?;
    let text = without_spaces_before_quotes(&text, delimiter);
    let mut sheet = Sheet { name: name.into(), delimiter: Some(delimiter), ..Sheet::default() };
    let mut weight = 2 * text.len() as u64;
    for (record, _) in records(&text, delimiter) {
        let width = record.len() - record.iter().rev().take_while(|cell| cell.is_empty()).count();
        limit.check_memory(weight + 100 * width as u64)?;
        sheet.rows.push(cells(&record, width));
        weight += sheet.rows.last().map_or(0, |row| super::weight(row));
    }
    let world = reader::read(sheet, limit)?;
    world.header().map_or(Ok(()), |header| check_rows(&text, delimiter, header))?;
    Ok(world)
}

/// Each row and the text that it was written as. Empty lines are rows too, as in a spreadsheet.
fn records(text: &str, delimiter: char) -> impl Iterator<Item = (StringRecord, &str)> {
    let mut parser = ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = from_fn(move || {
        let (mut record, start) = (StringRecord::new(), parser.position().byte() as usize);
        parser.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let passed = &text[start..parser.position().byte() as usize];
        let written = passed.trim_start_matches('\n');
        let empty = repeat_with(|| (StringRecord::new(), "")).take(passed.len() - written.len());
        Some(empty.chain([(record, written)]))
    });
    rows.flatten()
}

fn cells(record: &StringRecord, width: usize) -> Vec<Cell> {
    let cell = |text: &str| match text {
        _ if ERROR_VALUES.contains(&text) => Cell::Error(text.into()),
        _ if text.starts_with(' ') && text.trim() == "\"\"" => Cell::default(),
        _ => text.into(),
    };
    let mut cells = Vec::with_capacity(width.min(record.len()));
    cells.extend(record.iter().take(width).map(cell));
    cells
}

/// People type `a, "b, c"`, and the parser takes a quote only at the very start of a cell. Inside a
/// quoted cell a lone quote is its end, so there this only trims it.
fn without_spaces_before_quotes(text: &str, delimiter: char) -> Cow<'_, str> {
    if !text.contains(" \"") {
        return text.into();
    }
    let (mut tidy, mut pieces) = (String::new(), text.split_inclusive('"').peekable());
    while let Some(piece) = pieces.next() {
        let before = piece.strip_suffix('"').map(|before| before.trim_end_matches(' '));
        match before.filter(|before| before.ends_with([delimiter, '\n'])) {
            Some(before) if pieces.peek() != Some(&"\"") => tidy.extend([before, "\""]),
            _ => tidy.push_str(piece),
        }
    }
    tidy.into()
}

/// Finds the two slips of typing that leave valid levels, but not the ones that were meant.
fn check_rows(text: &str, delimiter: char, header: &Header) -> Result<(), FileError> {
    let rows =
        || records(text, delimiter).enumerate().skip(header.y).filter(|row| !row.1.0.is_empty());
    let width = rows().next().map_or(0, |(_, (headings, _))| headings.len());
    let all_are_wider = rows().skip(1).all(|(_, (row, _))| row.len() > width);
    let last = header.at(width - 1).map(|last| &last.slot);
    let ends_in_required = matches!(last, Some(Slot::Level(key)) if REQUIRED.contains(key));
    for (y, (row, written)) in rows() {
        let refusal = |x, cause: Message| {
            Err(FileError::invalid(cause).at(header.place(y, x)).with_line(y + 1))
        };
        if let Some(x) =
            row.iter().position(|cell| takes_rows_below(cell, written, delimiter, row.len()))
        {
            return refusal(
                x,
                worded!(
                    "a quote is not closed, so the cell takes the rows below",
                    "falta cerrar unas comillas, y la celda abarca las filas de abajo",
                ),
            );
        }
        // Some programs end every row with a delimiter, and that moves no cell.
        let has_moved = row.len() > width && !row[width - 1].trim().is_empty() && !ends_in_required;
        if has_moved && (!all_are_wider || delimiter == ',' && has_split_number(&row)) {
            return refusal(
                width,
                worded!(
                    "the row is wider than the header; quote a cell that holds \"{delimiter}\"",
                    "la fila es más ancha que el encabezado; ponga comillas a la celda que tenga \"{delimiter}\"",
                ),
            );
        }
    }
    Ok(())
}

/// A quote that is never closed takes what follows, and so does one that stands for "the same".
fn takes_rows_below(cell: &str, written: &str, delimiter: char, width: usize) -> bool {
    let is_ditto = cell.trim_start_matches(' ').starts_with([delimiter, '\n'])
        && cell.contains('\n')
        && cell.matches(delimiter).count() + 1 >= width;
    let is_closed = || written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    is_ditto || cell.trim().contains('\n') && !is_closed()
}

/// Whether two cells could be the `1` and the `500` of `1,500`.
fn has_split_number(row: &StringRecord) -> bool {
    let digits = |cell: &str| cell.trim().parse::<u32>().map_or(0, |_| cell.trim().len());
    row.iter().zip(row.iter().skip(1)).any(|(a, b)| (1..=3).contains(&digits(a)) && digits(b) == 3)
}

/// What [`read`] would refuse is not written.
pub fn write(world: &World, name: &str, limit: Limit) -> Result<String, Error> {
    world.check_ids()?;
    let text = text_of(world, name);
    read(&text, name, limit)?;
    Ok(text)
}

/// Any of the usual delimiters makes a cell quoted, which the parser's own writer cannot do: many
/// spreadsheets split at them all, and what follows one could become a formula.
fn text_of(world: &World, name: &str) -> String {
    let delimiter = world.header().and_then(|header| header.delimiter).unwrap_or(',');
    let quoted = |cell: &Cell| match cell.to_string() {
        text if text.contains([',', ';', '\t', '"', '\n', delimiter]) => {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
        text => text,
    };
    let titles = world.header().into_iter().flat_map(|header| header.titles.clone());
    let lines = titles.chain(writer::rows(world, name, Guards::Csv));
    let line = |row: Vec<Cell>| Vec::from_iter(row.iter().map(quoted)).join(&delimiter.to_string());
    lines.map(|row| line(row) + "\n").collect()
}
