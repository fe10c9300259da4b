//! Writing a world to the file that the user names.

use std::path::Path;

use juegos::Limit;
use juegos::match3::World;

use super::toml_edits;
use crate::language::tr;
use crate::match3::source::{Source, has_ending};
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

    pub fn save(&self, world: &World, limit: Limit) -> Run {
        match has_ending(self.0, &["xlsx"]) {
            true => workbook::save(world, self.0, limit),
            false => Ok(world.save_within(self.0, limit)?),
        }
    }

    /// An .xlsx or TOML file that is written as another of its kind changes only where it was tuned.
    pub fn save_tuned(&self, source: &Source, tuned: &World) -> Run {
        let both_are =
            |ending| [source.path(), self.0].map(|path| has_ending(path, &[ending])) == [true; 2];
        if both_are("xlsx") {
            return workbook::edit::save(source.path(), source.sheet(), tuned, self.0);
        }
        if !both_are("toml") {
            return self.save(tuned, Limit::Usual);
        }
        let (text, file) = (juegos::read_text(source.path())?, source.path().display());
        let edited = toml_edits::apply(&text, &World::from_toml(&text)?, tuned);
        let edited = edited
            .filter(|text| World::from_toml(text).as_ref() == Ok(tuned))
            .ok_or_else(|| {
                Stop::Failure(tr!(
                    "{file} changed while it was being tuned",
                    "{file} cambió mientras se ajustaba"
                ))
            })?;
        Ok(juegos::write_file(self.0, edited.as_bytes())?)
    }
}
