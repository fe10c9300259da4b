//! The kinds of obstacle that need no definition. They are data: see `catalogue.toml`.

use std::sync::LazyLock;

use super::{ObstacleDefinition, ObstacleKind};
use crate::Language;
use crate::text::folded;

/// Each kind, and its Spanish name.
static CATALOGUE: LazyLock<(Vec<ObstacleKind>, Vec<String>)> = LazyLock::new(|| {
    let row = |row: &toml::Value| {
        let mut row = row.as_table()?.clone();
        let spanish = row.remove("spanish")?.as_str()?.to_owned();
        let definition: ObstacleDefinition = row.try_into().ok()?;
        Some((definition.with(ObstacleKind::bare(&definition.name, definition.place?)), spanish))
    };
    let file = include_str!("catalogue.toml").parse::<toml::Table>().ok();
    let rows = file.and_then(|file| file.get("obstacle")?.as_array()?.iter().map(row).collect());
    rows.expect("the catalogue is well formed")
});

impl ObstacleKind {
    /// The kinds that a level may use by name alone.
    #[must_use]
    pub fn catalogue() -> &'static [Self] {
        &CATALOGUE.0
    }

    /// Its name for a player. Only the catalogue's have a Spanish one.
    #[must_use]
    pub fn describe(&self, language: Language) -> &str {
        translated(&self.name, language)
    }

    pub(in crate::match3) fn names(&self) -> [&str; 2] {
        [Language::English, Language::Spanish].map(|language| self.describe(language))
    }
}

/// The kind with this English or Spanish name, in any letter case.
pub(in crate::match3) fn catalogued(name: &str) -> Option<&'static ObstacleKind> {
    let ((kinds, spanish), name) = (&*CATALOGUE, folded(name));
    let mut rows = kinds.iter().zip(spanish);
    rows.find(|(kind, spanish)| kind.name == name || **spanish == name).map(|row| row.0)
}

pub(in crate::match3) fn translated(name: &str, language: Language) -> &str {
    let (kinds, spanish) = &*CATALOGUE;
    let row = kinds.iter().position(|kind| kind.name == name);
    language.pick(name, row.map_or(name, |row| &spanish[row]))
}
