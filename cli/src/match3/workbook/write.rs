//! A world as a new workbook of one sheet.

use std::path::Path;

use juegos::match3::{Cell, World};
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet, XlsxError};

use crate::language::tr;
use crate::stop::Run;

/// A column of long notes is no wider than this, in pixels.
const MAX_WIDTH: u32 = 360;

pub fn xlsx(world: &World, path: &Path) -> Run<Vec<u8>> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    // A name that no sheet may have leaves the usual one, and then goes in a column.
    let _ = sheet.set_name(world.name());
    let rows = world.to_sheet(&super::world_name(&sheet.name(), path))?.rows;
    fill(sheet, rows).and_then(|()| workbook.save_to_buffer()).map_err(|error| {
        let cause = tr!(
            "the world does not fit in a workbook: {error}",
            "el mundo no cabe en un libro: {error}"
        );
        super::failure(path, cause)
    })
}

fn fill(sheet: &mut Worksheet, rows: Vec<Vec<Cell>>) -> Result<(), XlsxError> {
    let bold = Format::new().set_bold();
    for (y, row) in (0..).zip(rows) {
        for (x, cell) in row.into_iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let x = x.try_into().unwrap_or(u16::MAX);
            match cell {
                Cell::Text(text) if y == 0 => sheet.write_string_with_format(y, x, text, &bold),
                Cell::Number(number) => sheet.write_number(y, x, number),
                Cell::Bool(truth) => sheet.write_boolean(y, x, truth),
                Cell::Error(error) => {
                    sheet.write_formula(y, x, Formula::new(&error).set_result(&error))
                }
                Cell::Date(text) => match ExcelDateTime::parse_from_str(&text) {
                    Ok(moment) => sheet.write_datetime_with_format(y, x, moment, &format_of(&text)),
                    Err(_) => sheet.write_string(y, x, text),
                },
                // A formula would name other cells here than where it came from.
                Cell::Text(text) | Cell::Formula(text) => sheet.write_string(y, x, text),
            }?;
        }
    }
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(MAX_WIDTH).autofit();
    Ok(())
}

fn format_of(moment: &str) -> Format {
    Format::new().set_num_format(match (moment.contains('-'), moment.contains(':')) {
        (true, true) => "yyyy-mm-dd hh:mm:ss",
        (true, false) => "yyyy-mm-dd",
        (false, _) => "[h]:mm:ss",
    })
}
