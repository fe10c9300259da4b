//! Writing a world to the file that the user names, without destroying what cannot be made again.

use std::fs;
use std::path::Path;

use clap::Args;
use juegos::match3::World;

use crate::language::{pick, tr};
use crate::match3::source::has_ending;
use crate::match3::workbook;
use crate::stop::{Run, Stop};

#[derive(Args, Clone, Copy)]
pub struct Force {
    #[arg(help = pick(
        "Allow replacing the input file or a workbook that exists",
        "Permite reemplazar el archivo de entrada o un libro que ya existe",
    ))]
    #[arg(long)]
    force: bool,
}

/// A file that may be written. It is checked before any long work.
pub struct Output<'a>(&'a Path);

impl<'a> Output<'a> {
    pub const ENDINGS: &'static [&'static str] = &["toml", "csv", "xlsx"];

    /// `input` is a file that must not be replaced.
    pub fn new(
        path: &'a Path,
        endings: &[&str],
        input: Option<&Path>,
        Force { force }: Force,
    ) -> Run<Self> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        folder.map(fs::metadata).transpose().map_err(|error| Stop::at(path, error))?;
        let (file, real) = (path.display(), fs::canonicalize(path).ok());
        let is_input =
            real.is_some() && real == input.and_then(|input| fs::canonicalize(input).ok());
        Err(Stop::Failure(if !has_ending(path, endings) {
            let endings = endings.join(", .");
            tr!(
                "{file}: the name must end in one of .{endings}",
                "{file}: el nombre debe terminar en uno de estos: .{endings}",
            )
        } else if is_input && !force {
            tr!(
                "{file} is the input file; choose another name, or replace it with --force",
                "{file} es el archivo de entrada; elija otro nombre, o reemplácelo con --force",
            )
        } else if real.is_some() && has_ending(path, &workbook::ENDINGS) && !force {
            tr!(
                "{file} exists, and would lose its other sheets, formulas and formatting; choose another name, or replace it with --force",
                "{file} ya existe, y perdería sus otras hojas, sus fórmulas y su formato; elija otro nombre, o reemplácelo con --force",
            )
        } else {
            return Ok(Self(path));
        }))
    }

    pub fn is_workbook(&self) -> bool {
        has_ending(self.0, &workbook::ENDINGS)
    }

    pub fn save(&self, world: &World) -> Run {
        if self.is_workbook() { workbook::save(world, self.0) } else { Ok(world.save(self.0)?) }
    }
}
