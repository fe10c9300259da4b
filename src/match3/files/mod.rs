//! Worlds as TOML and CSV, saved games and progress.

mod game_record;
mod progress;
mod saved_game;
mod snapshot;
mod toml_world;

use std::borrow::Cow;
use std::path::Path;

use super::sheet::csv;
use super::{Error, World};
use crate::file::{self, FileError, Limit, has_extension, worded};

/// The name of a world that has no column `world` and no file.
const UNNAMED: &str = "Mundo";
/// Those of the files that are read as CSV.
const CSV_ENDINGS: &[&str] = &["csv", "tsv", "txt"];

impl World {
    /// The format in which worlds are written.
    pub const FORMAT: u64 = 3;
    /// The largest file, in bytes.
    pub(super) const LIMIT: u64 = 256 * file::MIB;

    /// The world as TOML.
    ///
    /// # Errors
    /// If it could not be read back: two levels have the same id, or it is past a limit.
    pub fn to_toml(&self) -> Result<String, Error> {
        toml_world::write(self, Limit::Usual)
    }

    /// Reads TOML. A misspelt key is an error, not a default.
    ///
    /// # Errors
    /// If the text is not a valid world; the message names the line and the key of each mistake.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Ok(toml_world::read(text, Limit::Usual)?)
    }

    /// The definition as JSON, with every key.
    ///
    /// # Errors
    /// As [`to_toml`](Self::to_toml).
    pub fn to_json(&self) -> Result<String, Error> {
        self.check_ids()?;
        let text = serde_json::to_string(self).expect("a definition is plain data");
        Ok(file::json_text::check_weight(&text).map(|()| text)?)
    }

    /// The world as CSV, a row per level. One that was read from a sheet keeps that sheet's titles,
    /// headings and delimiter. A name that a spreadsheet would take for a formula, a number
    /// or a date gets an apostrophe in front or a tab behind, which reading takes off.
    ///
    /// # Errors
    /// As [`to_toml`](Self::to_toml).
    pub fn to_csv(&self) -> Result<String, Error> {
        csv::write(self, UNNAMED, Limit::Usual)
    }

    /// Reads CSV with commas, semicolons, tabs or bars, as [`from_rows`](Self::from_rows) reads a
    /// sheet named `Mundo`.
    ///
    /// # Errors
    /// If the text is not a valid world; the message names the cell of each mistake.
    pub fn from_csv(text: &str) -> Result<Self, Error> {
        Ok(csv::read(text, UNNAMED, Limit::Usual)?)
    }

    /// What [`save`](Self::save) writes to a file of this name, for where there are no files.
    ///
    /// # Errors
    /// If the name does not end in `.toml` or `.csv`, two levels have the same id, or the world is
    /// past a limit of its format.
    pub fn to_bytes(&self, file_name: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
        self.bytes_for(file_name.as_ref(), Limit::Usual)
    }

    fn bytes_for(&self, path: &Path, limit: Limit) -> Result<Vec<u8>, Error> {
        let text = match Format::of(path, &["csv"])? {
            Format::Toml => toml_world::write(self, limit)?,
            Format::Csv => {
                let csv = csv::write(self, &stem(path), limit)?;
                // Without the mark, Excel garbles accents.
                if csv.is_ascii() { csv } else { format!("\u{FEFF}{csv}") }
            }
        };
        file::check_size(text.len() as u64, Self::LIMIT).map_err(|error| error.in_file(path))?;
        Ok(text.into_bytes())
    }

    /// Reads the contents of a file of this name as [`load`](Self::load) would.
    ///
    /// # Errors
    /// If the name has none of those endings, or the bytes are not a valid world.
    pub fn from_bytes(file_name: impl AsRef<Path>, bytes: &[u8]) -> Result<Self, Error> {
        let path = file_name.as_ref();
        let format = Format::of(path, CSV_ENDINGS)?;
        let read = || {
            file::check_size(bytes.len() as u64, Self::LIMIT)?;
            format.read(&file::decode(bytes)?, path, Limit::Usual)
        };
        let mut world = read().map_err(|error| error.in_file(path))?;
        world.set_identity(&format!("bytes:{}", path.display()));
        Ok(world)
    }

    /// Writes a `.toml` or `.csv` file, replacing it in one step.
    ///
    /// # Errors
    /// If the file cannot be written, and as [`to_bytes`](Self::to_bytes).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.save_within(path, Limit::Usual)
    }

    /// As [`save`](Self::save), for a world that may take more memory to read than is usual.
    ///
    /// # Errors
    /// As that.
    pub fn save_within(&self, path: impl AsRef<Path>, limit: Limit) -> Result<(), Error> {
        Ok(file::write_file(&path, &self.bytes_for(path.as_ref(), limit)?)?)
    }

    /// Reads a `.toml` file, or a `.csv`, `.tsv` or `.txt` one as CSV, in UTF-8, UTF-16 or
    /// Windows-1252. Without a column `world`, it takes the name of the file.
    ///
    /// # Errors
    /// If the name has none of those endings, or the file cannot be read or is not a valid world.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load_within(path, Limit::Usual)
    }

    /// As [`load`](Self::load), for a world that may take more memory than is usual.
    ///
    /// # Errors
    /// As that.
    pub fn load_within(path: impl AsRef<Path>, limit: Limit) -> Result<Self, Error> {
        let path = path.as_ref();
        let format = Format::of(path, CSV_ENDINGS)?;
        let mut world = file::load_text(path, Self::LIMIT, |text| format.read(text, path, limit))?;
        let full_path = path.canonicalize().unwrap_or_else(|_| path.into());
        world.set_identity(&format!("file:{}", full_path.display()));
        Ok(world)
    }
}

/// That of a world's file, which the ending of its name gives.
#[derive(Clone, Copy)]
enum Format {
    Toml,
    Csv,
}

impl Format {
    fn of(path: &Path, csv_endings: &[&str]) -> Result<Self, FileError> {
        if has_extension(path, &["toml"]) {
            return Ok(Self::Toml);
        }
        if has_extension(path, csv_endings) {
            return Ok(Self::Csv);
        }
        let cause = worded!(
            "the name of a world file must end in .toml or .csv",
            "el nombre del archivo de un mundo debe terminar en .toml o .csv",
        );
        Err(FileError::invalid(cause).in_file(path))
    }

    fn read(self, text: &str, path: &Path, limit: Limit) -> Result<World, FileError> {
        match self {
            Self::Toml => toml_world::read(text, limit),
            Self::Csv => csv::read(text, &stem(path), limit),
        }
    }
}

fn stem(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}
