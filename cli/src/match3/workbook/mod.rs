//! Worlds in workbooks. This only turns cells into text and back: the library gives them meaning.

mod limits;
mod sheets;

use std::path::Path;

use juegos::match3::World;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use self::sheets::{Sheet, number_text};
use crate::language::{language, tr};
use crate::stop::{Run, Stop};

pub const ENDINGS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];
/// A column of long notes is no wider than this, in pixels.
const MAX_WIDTH: u32 = 360;

/// Reads the sheet that is asked for, or else the one that holds the levels.
pub fn open(path: &Path, asked: Option<&str>) -> Run<World> {
    let file = path.display();
    let sheets =
        sheets::read(path, asked).map_err(|cause| Stop::Failure(format!("{file}: {cause}")))?;
    let Sheet { name, rows, .. } = with_levels(sheets).map_err(|names| {
        Stop::Failure(tr!(
            "{file}: several sheets hold levels ({names}); choose one with --sheet",
            "{file}: varias hojas tienen niveles ({names}); elija una con --sheet",
        ))
    })?;
    let mut world = World::from_rows(&world_name(&name, path), &rows).map_err(|error| {
        let place = tr!("{file}, sheet \"{name}\"", "{file}, hoja \"{name}\"");
        let message = error.message(language());
        Stop::Failure(
            Vec::from_iter(message.lines().map(|line| format!("{place}: {line}"))).join("\n"),
        )
    })?;
    let full_path = path.canonicalize().unwrap_or_else(|_| path.into());
    world.set_identity(&format!("file:{}\n{name}", full_path.display()));
    Ok(world)
}

/// The sheet with the best header, a visible one if possible; or the names of those that tie.
fn with_levels(mut sheets: Vec<Sheet>) -> Result<Sheet, String> {
    let rank = |sheet: &Sheet| (World::required_columns_in(&sheet.rows), sheet.is_visible);
    let best = sheets.iter().map(rank).max().unwrap_or_default();
    sheets.retain(|sheet| rank(sheet) == best);
    if sheets.len() > 1 && best.0 > 0 {
        return Err(Vec::from_iter(sheets.iter().map(|sheet| &*sheet.name)).join(", "));
    }
    Ok(sheets.into_iter().next().unwrap_or_default())
}

/// The sheet's name, or the file's if nobody chose one.
fn world_name(sheet: &str, path: &Path) -> String {
    match &*sheet.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_lowercase() {
        "sheet" | "hoja" => path.file_stem().unwrap_or_default().to_string_lossy().into(),
        _ => sheet.into(),
    }
}

pub fn save(world: &World, path: &Path) -> Run {
    let bytes = to_xlsx(world, path).map_err(|error| {
        let file = path.display();
        Stop::Failure(tr!(
            "{file}: the world does not fit in a workbook: {error}",
            "{file}: el mundo no cabe en un libro: {error}",
        ))
    })?;
    Ok(juegos::write_file(path, &bytes)?)
}

fn to_xlsx(world: &World, path: &Path) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    // A name that no sheet may have leaves the usual one, and then goes in a column.
    let _ = sheet.set_name(world.name());
    let (plain, bold) = (Format::new(), Format::new().set_bold());
    for (y, row) in (0..).zip(world.to_rows(&world_name(&sheet.name(), path))) {
        let format = if y == 0 { &bold } else { &plain };
        for (x, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let x = x.try_into().unwrap_or(u16::MAX);
            match cell.parse().ok().filter(|&n: &f64| n.is_finite() && number_text(n) == *cell) {
                Some(number) => sheet.write_number_with_format(y, x, number, format)?,
                None => sheet.write_string_with_format(y, x, cell, format)?,
            };
        }
    }
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(MAX_WIDTH).autofit();
    workbook.save_to_buffer()
}
