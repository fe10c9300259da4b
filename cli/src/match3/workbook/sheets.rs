//! The cells of a workbook's sheets, as text.

use std::fmt::Display;
use std::fs::File;
use std::io::{Cursor, Read};
use std::panic;
use std::path::Path;

use calamine::{
    Data, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
};
use juegos::text::folded;

use super::limits::{self, Allowance, MAX_BYTES, MAX_CELLS, unreadable};
use crate::language::tr;
use crate::stop::Stop;

type Bytes<'a> = Cursor<&'a [u8]>;

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub is_visible: bool,
    /// From A1.
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    fn put(
        &mut self,
        (y, x): (usize, usize),
        text: String,
        left: &mut Allowance,
    ) -> Result<(), String> {
        if text.is_empty() {
            return Ok(());
        }
        let (height, width) = (self.rows.len(), self.rows.get(y).map_or(0, Vec::len));
        let new_cells = (y + 1).saturating_sub(height) + (x + 1).saturating_sub(width);
        left.spend(new_cells as u64, text.len() as u64)?;
        self.rows.resize(height.max(y + 1), Vec::new());
        self.rows[y].resize(width.max(x + 1), String::new());
        self.rows[y][x] = text;
        Ok(())
    }
}

/// Every sheet, or the one asked for by its name or number.
pub fn read(path: &Path, asked: Option<&str>) -> Result<Vec<Sheet>, String> {
    let bytes = load(path)?;
    // calamine panics on some damaged files.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let sheets = panic::catch_unwind(|| parse(&bytes, asked));
    panic::set_hook(hook);
    sheets.unwrap_or_else(|_| {
        Err(unreadable(tr!("a record is not valid", "un registro no es válido")))
    })
}

/// The content tells the kind of workbook, since endings are often wrong.
fn parse(bytes: &[u8], asked: Option<&str>) -> Result<Vec<Sheet>, String> {
    if !bytes.starts_with(b"PK") {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS as usize;
        let workbook =
            Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
                XlsError::CellLimitExceeded { .. } => limits::too_many_cells(),
                error => unreadable(error),
            });
        each_sheet(workbook?, asked, fill_from_range)
    } else if limits::check_archive(bytes)? == limits::Archive::Ods {
        each_sheet(Ods::new(Cursor::new(bytes)).map_err(unreadable)?, asked, fill_from_range)
    } else {
        each_sheet(Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?, asked, fill_cell_by_cell)
    }
}

fn load(path: &Path) -> Result<Vec<u8>, String> {
    let (mut bytes, failure) = (Vec::new(), |error| Stop::from(error).message());
    let file = File::open(path).map_err(failure)?;
    Allowance::default().spend(0, file.metadata().map_err(failure)?.len())?;
    file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(failure)?;
    Ok(bytes)
}

fn each_sheet<'a, R: Reader<Bytes<'a>>>(
    mut workbook: R,
    asked: Option<&str>,
    fill: fn(&mut R, &mut Sheet, &mut Allowance) -> Result<(), String>,
) -> Result<Vec<Sheet>, String> {
    let listed =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut sheets = Vec::from_iter(listed.map(|sheet| Sheet {
        name: sheet.name.clone(),
        is_visible: sheet.visible == SheetVisible::Visible,
        rows: Vec::new(),
    }));
    if let Some(asked) = asked {
        sheets = vec![sheets.swap_remove(index_of(&sheets, asked)?)];
    }
    let mut left = Allowance::default();
    sheets.iter_mut().try_for_each(|sheet| fill(&mut workbook, sheet, &mut left))?;
    Ok(sheets)
}

fn index_of(sheets: &[Sheet], asked: &str) -> Result<usize, String> {
    let named = sheets.iter().position(|sheet| folded(&sheet.name) == folded(asked));
    let numbered = || asked.parse::<usize>().ok()?.checked_sub(1).filter(|&n| n < sheets.len());
    named.or_else(numbered).ok_or_else(|| {
        let names = Vec::from_iter(sheets.iter().map(|sheet| &*sheet.name)).join(", ");
        tr!(
            "there is no sheet \"{asked}\"; the sheets are: {names}",
            "no hay ninguna hoja \"{asked}\"; las que hay son: {names}",
        )
    })
}

fn fill_from_range<'a, R: Reader<Bytes<'a>, Error: Display>>(
    workbook: &mut R,
    sheet: &mut Sheet,
    left: &mut Allowance,
) -> Result<(), String> {
    let range = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
    let (top, first) = range.start().unwrap_or_default();
    range.used_cells().try_for_each(|(y, x, value)| {
        sheet.put((top as usize + y, first as usize + x), text_of(value), left)
    })
}

/// A range would take memory for every cell between two far corners.
fn fill_cell_by_cell(
    workbook: &mut Xlsx<Bytes>,
    sheet: &mut Sheet,
    left: &mut Allowance,
) -> Result<(), String> {
    let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
    while let Some(cell) = cells.next_cell_with_formula().map_err(unreadable)? {
        let text = match (cell.value.into(), cell.formula) {
            // It was never worked out. Left empty, it could pass for a default.
            (Data::Empty, Some(formula)) => format!("={formula}"),
            (value, _) => text_of(&value),
        };
        sheet.put((cell.pos.0 as usize, cell.pos.1 as usize), text, left)?;
    }
    Ok(())
}

fn text_of(value: &Data) -> String {
    match value {
        Data::Float(number) => number_text(*number),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(moment) => moment_text(moment),
        other => other.to_string(),
    }
}

/// To the 15 digits that a spreadsheet shows. Three decimals get a fourth, or 1.125 would be read as
/// grouped thousands.
pub fn number_text(number: f64) -> String {
    let text = format!("{number:.14e}").parse().unwrap_or(number).to_string();
    let has_three =
        text.split_once('.').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    if has_three { text + "0" } else { text }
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
