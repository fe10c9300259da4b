use std::ffi::c_char;

use super::handles::JuegosWorld;
use super::store::store;
use crate::ffi::common::{Fallible, JuegosStatus, Out, Text, input, status, string, value, write};
use crate::file::{FileError, json_text, worded};
use crate::match3::{Cell, Error, World};

/// # Safety
/// `cells` must be an array of `rows * columns` items.
unsafe fn sheet(
    cells: *const *const c_char,
    rows: usize,
    columns: usize,
) -> Fallible<Vec<Vec<String>>> {
    // SAFETY: the caller's promise is passed on.
    let cells = unsafe { input(cells.cast::<Text>(), rows.saturating_mul(columns), "cells") }?;
    let text = |cell: &Text| Ok(cell.read_optional("cells")?.unwrap_or_default().to_owned());
    cells.chunks(columns.max(1)).map(|row| row.iter().map(text).collect()).collect()
}

/// Reads a world from the cells of a sheet, row by row from A1, as juegos_world_from_csv reads text.
/// NULL is an empty cell. Without a column `world`, it takes the sheet's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_world_from_rows(
    sheet_name: Text,
    cells: *const *const c_char,
    rows: usize,
    columns: usize,
) -> JuegosWorld {
    value(|| {
        // SAFETY: the header asks for `rows * columns` cells.
        let sheet = unsafe { sheet(cells, rows, columns) }?;
        let world = World::from_rows(sheet_name.read("sheet_name")?, &sheet)?;
        store().new_world(world)
    })
}

/// As juegos_world_from_rows, for cells that have types. `json` is a list of rows, each a list of
///     null, "text", 12.375, true, {"date": "2024-03-01"}, {"error": "#REF!"} or {"formula": "=A1"}
/// where the last is a formula that has no saved value.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_from_cells(sheet_name: Text, json: Text) -> JuegosWorld {
    value(|| {
        let json = json.read("json")?;
        json_text::check_weight(json).map_err(Error::from)?;
        let rows: Vec<Vec<Cell>> = serde_json::from_str(json).map_err(|error| {
            let cause =
                worded!("these are not rows of cells: {error}", "no son filas de celdas ({error})");
            Error::from(FileError::invalid(cause))
        })?;
        let world = World::from_rows(sheet_name.read("sheet_name")?, &rows)?;
        store().new_world(world)
    })
}

/// The JSON from which juegos_world_from_cells gives the world back, for the caller to free.
/// JUEGOS_BAD_FORMAT: two levels have the same id.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_to_cells(world: JuegosWorld, sheet_name: Text) -> *mut c_char {
    value(|| {
        let sheet = world.snapshot()?.to_sheet(sheet_name.read("sheet_name")?)?;
        string(serde_json::to_string(&sheet.rows).expect("cells are plain data"))
    })
}

/// How many of the five columns that a level needs are in such cells. Among the sheets of a
/// workbook, the one with most holds the levels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_world_required_columns_in(
    cells: *const *const c_char,
    rows: usize,
    columns: usize,
    out: Out<usize>,
) -> JuegosStatus {
    // SAFETY: the header asks for `rows * columns` cells.
    write(out, || Ok(World::required_columns_in(&unsafe { sheet(cells, rows, columns) }?)))
}

/// The rows, the header included, and the columns that juegos_world_to_rows writes.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_to_rows_count(
    world: JuegosWorld,
    sheet_name: Text,
    rows: Out<usize>,
    columns: Out<usize>,
) -> JuegosStatus {
    status(|| {
        let (rows, columns) = (rows.required("rows")?, columns.required("columns")?);
        let sheet = world.snapshot()?.to_rows(sheet_name.read("sheet_name")?)?;
        rows.set(sheet.len());
        columns.set(sheet[0].len());
        Ok(())
    })
}

/// Writes, row by row, the cells from which juegos_world_from_rows gives the world back for a sheet
/// of this name. The caller frees each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_world_to_rows(
    world: JuegosWorld,
    sheet_name: Text,
    cells: Out<*mut c_char>,
    capacity: usize,
) -> JuegosStatus {
    status(|| {
        let sheet = world.snapshot()?.to_rows(sheet_name.read("sheet_name")?)?;
        let columns = sheet[0].len();
        // SAFETY: the header asks for room for `capacity` items.
        let mut cells = unsafe { cells.buffer(capacity, sheet.len() * columns, "cells") }?;
        let padded =
            sheet.iter().flat_map(|row| (0..columns).map(|x| row.get(x).map_or("", |cell| cell)));
        cells.fill(padded.map(string).collect::<Fallible<Vec<_>>>()?);
        Ok(())
    })
}

/// As juegos_world_load, for a file of this name whose contents are already in memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_world_from_bytes(
    file_name: Text,
    bytes: *const u8,
    length: usize,
) -> JuegosWorld {
    value(|| {
        // SAFETY: the header asks for an array of `length` items.
        let bytes = unsafe { input(bytes, length, "bytes") }?;
        let world = World::from_bytes(file_name.read("file_name")?, bytes)?;
        store().new_world(world)
    })
}

/// The number of bytes that juegos_world_to_bytes writes. It fails as that does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_to_bytes_count(
    world: JuegosWorld,
    file_name: Text,
    out: Out<usize>,
) -> JuegosStatus {
    write(out, || Ok(world.snapshot()?.to_bytes(file_name.read("file_name")?)?.len()))
}

/// Writes to memory what juegos_world_save would write to a file of this name.
/// JUEGOS_BAD_FORMAT: as that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_world_to_bytes(
    world: JuegosWorld,
    file_name: Text,
    bytes: Out<u8>,
    capacity: usize,
) -> JuegosStatus {
    status(|| {
        let file = world.snapshot()?.to_bytes(file_name.read("file_name")?)?;
        // SAFETY: the header asks for room for `capacity` items.
        unsafe { bytes.fill(capacity, file, "bytes") }
    })
}
