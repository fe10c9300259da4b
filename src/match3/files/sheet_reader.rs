//! Reading a world from rows of cells: titles, a header, then a level in each row.

use std::borrow::Cow;
use std::collections::HashSet;

use super::keys::{Ids, Quota};
use super::row::{FORMAT, NAME, Row};
use crate::file::stored::check_format;
use crate::file::{FileError, Mistakes, worded};
use crate::language::Message;
use crate::match3::World;
use crate::match3::sheet::cell::whole_number;
use crate::match3::sheet::column::{COLUMNS, Column, REQUIRED};
use crate::match3::sheet::header::{Content, Header, Likeness};
use crate::match3::sheet::heading::named;

/// How far down the header may be.
const MAX_TITLE_ROWS: usize = 100;
/// How many of the rows that are left out a warning lists.
const MAX_LISTED: usize = 10;

/// The cells of a row, from the left. They are gone through more than once, and never stored.
pub trait Cells<'a>: Iterator<Item = Cow<'a, str>> + Clone {}
impl<'a, T: Iterator<Item = Cow<'a, str>> + Clone> Cells<'a> for T {}

/// The first row that names every required column, or else the one most like a header, and its
/// number. If such rows follow one another, as a header and its translation do, the last counts.
pub fn find_header<'a>(rows: impl Iterator<Item = impl Cells<'a>>) -> Option<(Likeness, usize)> {
    let mut best = (Likeness::default(), 0);
    for (number, cells) in filled(rows).take(MAX_TITLE_ROWS + 1) {
        let likeness = Likeness::of(cells);
        if likeness.is_complete() || likeness > best.0 {
            best = (likeness, number);
        } else if best.0.is_complete() {
            break;
        }
    }
    (best.0.known > 0).then_some(best)
}

pub fn no_header() -> FileError {
    let english = COLUMNS.join(", ");
    let spanish =
        COLUMNS.map(|name| Column::Level(name).heading(crate::Language::Spanish)).join(", ");
    FileError::invalid(worded!(
        "no row is a header with the columns {english}",
        "ninguna fila es un encabezado con las columnas {spanish}",
    ))
}

/// `header_row` is what [`find_header`] gave. `name` is for a sheet that has no column `world`.
pub fn read<'a>(
    rows: impl Iterator<Item = impl Cells<'a>>,
    header_row: usize,
    delimiter: u8,
    name: &str,
) -> Result<World, FileError> {
    let mut rows = filled(rows).peekable();
    let titles = Vec::from_iter(std::iter::from_fn(|| rows.next_if(|row| row.0 < header_row)));
    let (Some((_, headings)), Some((_, first))) = (rows.next(), rows.peek()) else {
        return Err(FileError::invalid(worded!(
            "there is no row below the header",
            "no hay ninguna fila debajo del encabezado",
        )));
    };
    check_not_newer(headings.clone(), first.clone())?;
    let mut mistakes = Mistakes::default();
    let mut header = Header::read(header_row, headings, &mut mistakes)?;
    for (number, cells) in titles {
        mistakes.note(check_title(number, cells, &header));
    }

    let (mut world, mut ids, mut quota) = (None, Ids::default(), Quota::default());
    let (mut lacked, mut left_out, mut rate_style) =
        (HashSet::new(), Vec::new(), header.rate_style);
    for (number, cells) in rows {
        let mut row = Row::new(number, &header, cells.clone());
        row.join(&mut world, name);
        if !row.is_level() {
            left_out.extend((row.has_fields() && left_out.len() <= MAX_LISTED).then_some(number));
        } else if let Some(level) = row.level(&mut ids) {
            rate_style.learn(row.filled("target_win_rate").unwrap_or_default());
            if let Err(cause) = quota.count(&level) {
                mistakes.add(in_row(number, cause));
                break;
            }
            world.iter_mut().zip([level]).for_each(|(world, level)| world.add_level(level));
        }
        let (found, columns) = row.into_mistakes();
        if !found.is_empty() && Likeness::of(cells).required >= REQUIRED.len() - 1 {
            mistakes.add(in_row(number, worded!(
                "this is a second header; put all the levels under the one in row {header_row}",
                "este es un segundo encabezado; ponga todos los niveles debajo del de la fila {header_row}",
            )));
            break;
        }
        for column in columns.into_iter().filter(|&column| lacked.insert(column)) {
            if !mistakes.is_full() {
                mistakes.add(header.lacks(column));
            }
        }
        found.into_iter().for_each(|mistake| mistakes.add(mistake));
        if mistakes.is_full() {
            break;
        }
    }
    mistakes.finish()?;
    header.warnings.extend((!left_out.is_empty()).then(|| left_out_warning(&left_out)));
    let mut world = world.map_or_else(|| World::new(name).map_err(FileError::invalid), Ok)?;
    world.set_header(Header { delimiter, rate_style, ..header });
    Ok(world)
}

/// The rows that are not empty, each with its number in a spreadsheet.
fn filled<'a, C: Cells<'a>>(rows: impl Iterator<Item = C>) -> impl Iterator<Item = (usize, C)> {
    (1..).zip(rows).filter(|(_, cells)| cells.clone().any(|cell| !cell.trim().is_empty()))
}

/// A newer format may mean something else by its columns, so it is reported before them.
fn check_not_newer<'a>(headings: impl Cells<'a>, first: impl Cells<'a>) -> Result<(), FileError> {
    let format = headings.zip(first).find(|(heading, _)| named(heading) == Some(FORMAT));
    match format.map(|(_, cell)| whole_number(cell.trim())) {
        Some(Ok(number)) => check_format(number.into(), World::FORMAT),
        _ => Ok(()),
    }
}

/// A row with a name and most of a level's numbers is a level, even if it has a mistake.
fn check_title<'a>(number: usize, cells: impl Cells<'a>, header: &Header) -> Result<(), FileError> {
    let (mut named, mut numbers) = (false, 0);
    for (index, cell) in cells.enumerate() {
        match header.at(index).map(|heading| &heading.content) {
            Some(&Content::Known(NAME)) => named = !cell.trim().is_empty(),
            Some(Content::Known(Column::Level(name))) if REQUIRED.contains(name) => {
                numbers += u32::from(whole_number(cell.trim()).is_ok());
            }
            _ => {}
        }
    }
    if !named || numbers < 3 {
        return Ok(());
    }
    Err(in_row(
        number,
        worded!(
            "this level is above the header; move it below",
            "este nivel está encima del encabezado; póngalo debajo",
        ),
    ))
}

fn in_row(number: usize, cause: Message) -> FileError {
    FileError::invalid(cause).at(worded!("row {number}", "fila {number}"))
}

fn left_out_warning(rows: &[usize]) -> Message {
    let listed = rows.iter().take(MAX_LISTED).map(usize::to_string);
    let rows =
        Vec::from_iter(listed.chain((rows.len() > MAX_LISTED).then(|| "...".into()))).join(", ");
    worded!(
        "rows that fill only your own columns hold no level, and are left out: {rows}",
        "las filas que solo llenan columnas propias no tienen nivel, y se omiten: {rows}",
    )
}
