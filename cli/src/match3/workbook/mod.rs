//! Worlds in workbooks. This only turns a workbook into cells and back: the library gives them meaning.

mod archive;
pub mod edit;
mod limits;
mod patch;
mod read;
mod write;

use std::path::Path;

use calamine::Reader;
use juegos::Limit;
use juegos::match3::{Sheet, World};

use self::limits::Allowance;
use crate::language::{language, tr};
use crate::stop::{Run, Stop};

pub const ENDINGS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];

/// Reads the sheet that is asked for, or else the one that holds the levels.
pub fn open(path: &Path, asked: Option<&str>, limit: Limit) -> Run<World> {
    let bytes = Allowance::new(limit).load(path).map_err(|cause| failure(path, cause))?;
    let (mut world, sheet) = parse(&bytes, path, asked, limit)?;
    world.set_identity(&format!("file:{}\n{sheet}", path.canonicalize()?.display()));
    Ok(world)
}

pub fn has_several_sheets(path: &Path) -> bool {
    calamine::open_workbook_auto(path).is_ok_and(|book| book.sheet_names().len() > 1)
}

/// The world, and the name of its sheet.
fn parse(bytes: &[u8], path: &Path, asked: Option<&str>, limit: Limit) -> Run<(World, String)> {
    let sheet = read::sheet(bytes, asked, limit).map_err(|cause| failure(path, cause))?;
    let name = sheet.name.clone();
    Ok((world_of(sheet, path, limit)?, name))
}

fn world_of(mut sheet: Sheet, path: &Path, limit: Limit) -> Run<World> {
    let (file, name) = (path.display(), sheet.name);
    sheet.name = world_name(&name, path);
    World::from_sheet(sheet, limit).map_err(|error| {
        let place = tr!("{file}, sheet \"{name}\"", "{file}, hoja \"{name}\"");
        let message = error.message(language());
        let lines = message.lines().map(|line| format!("{place}: {line}"));
        Stop::Failure(Vec::from_iter(lines).join("\n"))
    })
}

/// The sheet's name, or the file's if nobody chose one.
fn world_name(sheet: &str, path: &Path) -> String {
    match &*sheet.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_lowercase() {
        "sheet" | "hoja" => path.file_stem().unwrap_or_default().to_string_lossy().into(),
        _ => sheet.into(),
    }
}

/// Writes a workbook of one sheet, unless it could not be read back.
pub fn save(world: &World, path: &Path, limit: Limit) -> Run {
    let bytes = write::xlsx(world, path)?;
    parse(&bytes, path, None, limit).map_err(Stop::not_written)?;
    Ok(juegos::write_file(path, &bytes)?)
}

fn failure(path: &Path, cause: String) -> Stop {
    Stop::Failure(format!("{}: {cause}", path.display()))
}

impl Stop {
    fn not_written(self) -> Self {
        let cause = self.message();
        Self::Failure(tr!(
            "nothing was written, since it could not be read back: {cause}",
            "no se escribió nada, porque no se podría leer después: {cause}",
        ))
    }
}
