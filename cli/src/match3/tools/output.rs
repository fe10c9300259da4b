//! Writing a world to the file that the user names.

use std::path::Path;

use juegos::match3::World;

use crate::language::tr;
use crate::match3::source::has_ending;
use crate::match3::workbook;
use crate::overwrite::Force;
use crate::stop::{Run, Stop};

/// A file that may be written. It is checked before any long work.
pub struct Output<'a>(&'a Path);

impl<'a> Output<'a> {
    pub fn new(path: &'a Path, force: Force) -> Run<Self> {
        let output = Self::ending_in(path, &["toml", "csv", "xlsx"])?;
        force.check(path).map(|()| output)
    }

    pub fn ending_in(path: &'a Path, endings: &[&str]) -> Run<Self> {
        if has_ending(path, endings) {
            return Ok(Self(path));
        }
        let (file, endings) = (path.display(), endings.join(", ."));
        Err(Stop::Failure(tr!(
            "{file}: the name must end in one of .{endings}",
            "{file}: el nombre debe terminar en uno de estos: .{endings}",
        )))
    }

    pub fn is_workbook(&self) -> bool {
        has_ending(self.0, &workbook::ENDINGS)
    }

    pub fn save(&self, world: &World) -> Run {
        if self.is_workbook() { workbook::save(world, self.0) } else { Ok(world.save(self.0)?) }
    }
}
