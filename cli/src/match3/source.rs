//! Finding the world that the user names.

use std::path::{Path, PathBuf};

use clap::Args;
use juegos::Limit;
use juegos::match3::World;

use super::workbook;
use crate::console::warn;
use crate::language::{language, pick, tr};
use crate::stop::{Run, Stop};

#[derive(Args)]
pub struct Source {
    #[arg(help = world_help(), value_name = pick("WORLD", "MUNDO"))]
    world: PathBuf,

    #[command(flatten)]
    sheet: SheetName,
}

impl Source {
    pub fn path(&self) -> &Path {
        &self.world
    }

    pub fn sheet(&self) -> Option<&str> {
        self.sheet.sheet.as_deref()
    }

    pub fn open(&self) -> Run<World> {
        open(&self.world, &self.sheet)
    }

    pub fn open_within(&self, limit: Limit) -> Run<World> {
        read(&self.world, self.sheet(), limit).inspect(|world| warn_of(world, &self.world))
    }
}

#[derive(Args)]
pub struct SheetName {
    #[arg(help = pick(
        "The sheet of the workbook, by name or number [default: the one that holds the levels]",
        "La hoja del libro, por su nombre o su número [por omisión: la que tiene los niveles]",
    ))]
    #[arg(long, value_name = pick("SHEET", "HOJA"))]
    sheet: Option<String>,
}

pub fn world_help() -> String {
    let names = World::BUILT_IN.join(", ");
    tr!(
        "A .toml, .csv, .xlsx, .xls or .ods file, or a built-in world: {names}",
        "Un archivo .toml, .csv, .xlsx, .xls u .ods, o un mundo incluido: {names}",
    )
}

/// Reads a world, and warns of what is odd in it.
pub fn open(path: &Path, SheetName { sheet }: &SheetName) -> Run<World> {
    read(path, sheet.as_deref(), Limit::Usual).inspect(|world| warn_of(world, path))
}

fn warn_of(world: &World, path: &Path) {
    let file = path.display();
    for warning in world.warnings() {
        let warning = warning.message(language());
        warn(tr!("warning: {file}: {warning}", "aviso: {file}: {warning}"));
    }
}

pub fn read(path: &Path, sheet: Option<&str>, limit: Limit) -> Run<World> {
    let (file, names) = (path.display(), World::BUILT_IN.join(", "));
    let world = if has_ending(path, &workbook::ENDINGS) {
        workbook::open(path, sheet, limit)?
    } else if sheet.is_some() {
        return Err(Stop::Usage(tr!(
            "--sheet is only for a workbook, and {file} is not one",
            "--sheet solo vale para un libro, y {file} no lo es",
        )));
    } else if has_ending(path, &["toml", "csv", "tsv", "txt"]) {
        World::load_within(path, limit)?
    } else {
        World::built_in(&path.to_string_lossy()).map_err(|_| {
            Stop::Failure(tr!(
                "{path:?} is not a world: use {names}, or a .toml, .csv, .xlsx, .xls or .ods file",
                "{path:?} no es un mundo: use {names} o un archivo .toml, .csv, .xlsx, .xls u .ods",
            ))
        })?
    };
    Ok(world)
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|found| endings.iter().any(|e| found.eq_ignore_ascii_case(e)))
}
