//! Finding the sheet of levels in a workbook, and reading its cells.

use std::fmt::Display;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind, set_hook, take_hook};

use calamine::{
    Data, Dimensions, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Xls, XlsError,
    XlsOptions, Xlsx,
};
use juegos::Limit;
use juegos::match3::{Cell, Sheet, World};
use juegos::text::folded;

use super::archive::{self, Archive};
use super::limits::{self, Allowance, unreadable};
use crate::language::tr;

type Bytes<'a> = Cursor<&'a [u8]>;

/// The sheet that is asked for by its name or number, or else the visible one that holds the levels.
/// The content tells the kind of workbook, since endings are often wrong.
pub fn sheet(bytes: &[u8], asked: Option<&str>, limit: Limit) -> Result<Sheet, String> {
    let (file, allowed) = (Cursor::new(bytes), Allowance::new(limit));
    without_panics(|| {
        if !bytes.starts_with(b"PK") {
            let mut options = XlsOptions::default();
            options.max_cells = allowed.cells as usize;
            let mut book = Xls::new_with_options(file, options).map_err(|error| match error {
                XlsError::CellLimitExceeded { .. } => limits::too_many_cells(),
                error => unreadable(error),
            })?;
            let sheet =
                choose(&mut book, asked, allowed, |book, _, grid| fill_from_range(book, grid))?;
            let merged = book.merge_cells_by_sheet_name(&sheet.name).map_err(unreadable)?;
            return Ok(Sheet { merged: corners(merged), ..sheet });
        }
        match archive::survey(bytes, allowed)? {
            Archive::Xlsx { is_calculated } => {
                let mut book = Xlsx::new(file).map_err(unreadable)?;
                let fill =
                    |book: &mut _, _, grid: &mut Grid| fill_cell_by_cell(book, is_calculated, grid);
                let sheet = choose(&mut book, asked, allowed, fill)?;
                let merged = book.merge_cells_by_sheet_name(&sheet.name).map_err(unreadable)?;
                Ok(Sheet { merged: corners(merged), ..sheet })
            }
            Archive::Ods(mut notes) => choose(
                &mut Ods::new(file).map_err(unreadable)?,
                asked,
                allowed,
                |book, index, grid| {
                    let notes = notes.get_mut(index).map(std::mem::take).unwrap_or_default();
                    if notes.has_untyped_cells {
                        return Err(tr!(
                            "some cells do not say their type; open the workbook in LibreOffice and save it again",
                            "algunas celdas no indican su tipo; abra el libro en LibreOffice y guárdelo de nuevo",
                        ));
                    }
                    grid.sheet.merged = notes.merged;
                    fill_from_range(book, grid)?;
                    notes.uncalculated.into_iter().try_for_each(|(at, cell)| grid.put(at, cell))
                },
            ),
        }
    })
}

/// A sheet that lacks one column may have misspelt it, so it does not yield to a complete one.
fn choose<'a, R: Reader<Bytes<'a>>>(
    book: &mut R,
    asked: Option<&str>,
    mut left: Allowance,
    mut fill: impl FnMut(&mut R, usize, &mut Grid) -> Result<(), String>,
) -> Result<Sheet, String> {
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let names = Vec::from_iter(listed.iter().map(|sheet| &*sheet.name));
    let candidates = match asked {
        Some(asked) => vec![index_of(&names, asked)?],
        None => (0..listed.len()).filter(|&n| listed[n].visible == SheetVisible::Visible).collect(),
    };
    let mut sheets = Vec::new();
    for index in candidates {
        let sheet = Sheet { name: names[index].into(), ..Sheet::default() };
        let mut grid = Grid { sheet, left: &mut left };
        fill(book, index, &mut grid)?;
        sheets.push((World::required_columns_in(&grid.sheet.rows).min(4), grid.sheet));
    }
    let best = sheets.iter().map(|sheet| sheet.0).max().unwrap_or_default();
    sheets.retain(|sheet| sheet.0 == best);
    let (tied, all) =
        (Vec::from_iter(sheets.iter().map(|sheet| &*sheet.1.name)).join(", "), names.join(", "));
    match (best, sheets.len()) {
        (0, seen) if asked.is_none() && seen < names.len() || seen == 0 => Err(tr!(
            "no visible sheet holds levels; a hidden one is read only with --sheet ({all})",
            "ninguna hoja visible tiene niveles; una oculta solo se lee con --sheet ({all})",
        )),
        (1.., 2..) => Err(tr!(
            "several sheets hold levels ({tied}); choose one with --sheet",
            "varias hojas tienen niveles ({tied}); elija una con --sheet",
        )),
        _ => Ok(sheets.swap_remove(0).1),
    }
}

fn index_of(names: &[&str], asked: &str) -> Result<usize, String> {
    let exact = names.iter().position(|&name| name == asked);
    let named = || names.iter().position(|name| folded(name) == folded(asked));
    let numbered = || asked.parse::<usize>().ok()?.checked_sub(1).filter(|&n| n < names.len());
    exact.or_else(named).or_else(numbered).ok_or_else(|| {
        let names = names.join(", ");
        tr!(
            "there is no sheet \"{asked}\"; the sheets are: {names}",
            "no hay ninguna hoja \"{asked}\"; las que hay son: {names}",
        )
    })
}

/// A sheet as it is being filled.
struct Grid<'a> {
    sheet: Sheet,
    left: &'a mut Allowance,
}

impl Grid<'_> {
    fn put(&mut self, (x, y): (usize, usize), cell: Cell) -> Result<(), String> {
        if cell.is_empty() {
            return Ok(());
        }
        let rows = &mut self.sheet.rows;
        let (height, width) = (rows.len(), rows.get(y).map_or(0, Vec::len));
        let new_cells = (y + 1).saturating_sub(height) + (x + 1).saturating_sub(width);
        let bytes = if let Cell::Text(text) | Cell::Formula(text) = &cell { text.len() } else { 0 };
        self.left.spend(new_cells as u64, bytes as u64)?;
        rows.resize(height.max(y + 1), Vec::new());
        rows[y].resize(width.max(x + 1), Cell::default());
        rows[y][x] = cell;
        Ok(())
    }
}

fn fill_from_range<'a, R: Reader<Bytes<'a>, Error: Display>>(
    book: &mut R,
    grid: &mut Grid,
) -> Result<(), String> {
    let range = book.worksheet_range(&grid.sheet.name).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    (range.used_cells()).try_for_each(|(y, x, value)| {
        grid.put((left as usize + x, top as usize + y), cell_of(value))
    })
}

/// A range would take memory for every cell between two far corners.
fn fill_cell_by_cell(
    book: &mut Xlsx<Bytes>,
    is_calculated: bool,
    grid: &mut Grid,
) -> Result<(), String> {
    let mut cells = book.worksheet_cells_reader(&grid.sheet.name).map_err(unreadable)?;
    while let Some(found) = cells.next_cell_with_formula().map_err(unreadable)? {
        let value = Data::from(found.value);
        let is_unsaved = value == Data::Empty || !is_calculated && value == Data::Float(0.0);
        let formula =
            found.formula.filter(|_| is_unsaved).map(|text| Cell::Formula(format!("={text}")));
        let (y, x) = found.pos;
        grid.put((x as usize, y as usize), formula.unwrap_or_else(|| cell_of(&value)))?;
    }
    Ok(())
}

fn corners(merged: Vec<Dimensions>) -> Vec<[(usize, usize); 2]> {
    let corners = |area: Dimensions| [area.start, area.end].map(|(y, x)| (x as usize, y as usize));
    merged.into_iter().map(corners).collect()
}

fn cell_of(value: &Data) -> Cell {
    match value {
        Data::Int(number) => Cell::Number(*number as f64),
        Data::Float(number) => Cell::Number(*number),
        Data::Bool(truth) => Cell::Bool(*truth),
        Data::DateTime(moment) => Cell::Date(moment_text(moment)),
        Data::DateTimeIso(moment) => Cell::Date(moment.replace('T', " ")),
        // ODS writes 14:30:00 as PT14H30M00S.
        Data::DurationIso(time) => {
            Cell::Date(time.trim_matches(['P', 'T', 'S']).replace(['H', 'M'], ":"))
        }
        Data::Error(error) => Cell::Error(error.to_string()),
        other => other.to_string().into(),
    }
}

fn moment_text(moment: &ExcelDateTime) -> String {
    let (days, (year, month, day, hour, minute, second, _)) =
        (moment.as_f64(), moment.to_ymd_hms_milli());
    if moment.is_duration() || days < 1.0 {
        let seconds = (days * 86_400.0).round() as i64;
        format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    } else if days.fract() == 0.0 {
        format!("{year}-{month:02}-{day:02}")
    } else {
        format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
    }
}

/// calamine panics on some damaged files.
fn without_panics<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    let hook = take_hook();
    set_hook(Box::new(|_| ()));
    let result = catch_unwind(AssertUnwindSafe(work));
    set_hook(hook);
    result.unwrap_or_else(|_| {
        Err(unreadable(tr!("a record is not valid", "un registro no es válido")))
    })
}
