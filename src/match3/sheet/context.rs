//! What only the sheet as a whole tells about a cell.

use super::Sheet;
use super::cell::Cell;
use super::form::{Form, decimal_mark};
use super::header::{Header, Heading};
use super::slot::Slot;
use crate::file::{FileError, Limit};

/// Spreads merged cells, mends ids, and learns how numbers are spelt.
pub fn apply(sheet: &mut Sheet, header: &mut Header, limit: Limit) -> Result<(), FileError> {
    spread_merged(sheet, header, limit)?;
    let body = &mut sheet.rows[header.y + 1..];
    if let Some(id) = header.of(&Slot::Level("id")).filter(|_| sheet.delimiter.is_some()) {
        mend_ids(body, id.x);
    }
    let marks_in = |wanted: fn(&Heading) -> bool| {
        let texts = texts_under(body, header, wanted);
        let found = texts
            .filter_map(decimal_mark)
            .fold([false; 2], |[point, comma], mark| [point || mark == '.', comma || mark == ',']);
        String::from_iter(
            ['.', ','].into_iter().zip(found).filter_map(|(mark, is)| is.then_some(mark)),
        )
    };
    let mut marks = marks_in(|at| matches!(at.slot.form(), Form::Whole | Form::Rate));
    if marks.is_empty() {
        // The designer's 1.2 may be a version, so it counts only if the delimiter agrees.
        marks = marks_in(|at| !at.slot.is_ours());
        marks.retain(|mark| header.decimal_mark().starts_with(mark));
    }
    let is_rate = |at: &Heading| at.slot.form() == Form::Rate;
    let in_percent = texts_under(body, header, is_rate).any(|rate| rate.ends_with('%'));
    (header.style.decimal_marks, header.style.rates_in_percent) = (marks, in_percent);
    Ok(())
}

fn texts_under<'a>(
    body: &'a [Vec<Cell>],
    header: &'a Header,
    wanted: fn(&Heading) -> bool,
) -> impl Iterator<Item = &'a str> {
    let cells = body.iter().flat_map(|row| row.iter().enumerate());
    cells
        .filter(move |(x, _)| header.at(*x).is_some_and(wanted))
        .filter_map(|(_, cell)| cell.text())
}

/// A merged cell counts in every level that it spans. A name does not: its rows would be copies.
fn spread_merged(sheet: &mut Sheet, header: &Header, limit: Limit) -> Result<(), FileError> {
    let Some(name) = header.of(&Slot::Level("name")) else { return Ok(()) };
    let mut weight = 0;
    for &[(left, top), (right, bottom)] in &sheet.merged {
        let first = sheet.rows.get(top).and_then(|row| row.get(left)).cloned().unwrap_or_default();
        if top <= header.y || (left..=right).contains(&name.x) || first.is_empty() {
            continue;
        }
        let right = header.headings.last().map_or(right, |last| last.x.min(right)).max(left);
        for row in sheet.rows.iter_mut().take(bottom.saturating_add(1)).skip(top) {
            weight += (right - left + 1) as u64 * super::cell_weight(&first)
                + 32 * right.saturating_sub(row.len()) as u64;
            limit.check_memory(2 * weight)?;
            if row.get(name.x).is_some_and(|name| !name.is_empty()) {
                row.resize(row.len().max(right + 1), Cell::default());
                let spanned = (left..=right).filter(|&x| header.at(x).is_some());
                spanned.for_each(|x| row[x] = first.clone());
            }
        }
    }
    Ok(())
}

/// A data frame writes whole numbers as `1.0` in a column that has gaps.
fn mend_ids(body: &mut [Vec<Cell>], x: usize) {
    let whole = |cell: &Cell| cell.text()?.strip_suffix(".0")?.parse::<u64>().ok();
    let ids = Vec::from_iter(body.iter_mut().filter_map(|row| row.get_mut(x)));
    if ids.iter().all(|id| id.is_empty() || whole(id).is_some()) {
        ids.into_iter()
            .for_each(|id| *id = whole(id).map(|n| n.to_string()).unwrap_or_default().into());
    }
}
