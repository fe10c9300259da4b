//! The project's own formats: TOML that begins with a `format` number and, but for worlds, a `kind`.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lock::Lock;
use super::{FileError, FileErrorKind, Limit, check_size, reading, tidy, toml_text, worded};
use crate::Mistake;
use crate::language::Message;
use crate::text::excerpt;

/// Something that is stored as the TOML of a plain record.
pub(crate) trait Stored: Sized {
    /// The value of the `kind` key, which tells saved files apart.
    const KIND: &'static str;
    /// The largest file, in bytes.
    const LIMIT: u64;
    /// The newest format of this kind of file, which is the one written.
    const FORMAT: u64 = 1;

    /// All but `format` and `kind`. It reads the older formats too.
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;
    fn from_record(record: Self::Record) -> Result<Self, Mistake>;
}

pub(crate) fn to_text<T: Stored>(item: &T) -> String {
    format!("format = {}\nkind = \"{}\"\n", T::FORMAT, T::KIND)
        + &toml_text::write(&item.to_record())
}

pub(crate) fn from_text<T: Stored>(text: &str) -> Result<T, FileError> {
    check_size(text.len() as u64, T::LIMIT)?;
    let text = tidy(text);
    let mut tree = toml_text::parse(&text, Limit::Usual)?;
    take_heading(&mut tree, Some(T::KIND), T::FORMAT)?;
    let record = reading::read(&tree);
    drop(tree);
    let record = record.map_err(|mistakes| toml_text::refusal(&text, mistakes))?;
    T::from_record(record).map_err(|mistake| toml_text::refusal(&text, vec![mistake]))
}

/// Takes out `format` and `kind`. They are checked before the rest, which a file of another kind or
/// a newer format would only fill with mistakes.
pub(crate) fn take_heading(
    tree: &mut Value,
    kind: Option<&str>,
    newest: u64,
) -> Result<(), FileError> {
    #[derive(Deserialize)]
    struct Heading {
        format: u64,
        kind: Option<String>,
    }
    let [format, found] = ["format", "kind"].map(|key| reading::take(tree, key));
    let heading: Heading = reading::read(&json!({"format": format, "kind": found}))
        .map_err(|mistakes| FileError::of_mistakes(mistakes, |_| None))?;
    let format = check_format(heading.format, newest);
    match heading.kind {
        // Each kind numbers its own formats.
        Some(found) => check_kind(&found, kind).map_err(FileError::invalid).and(format),
        None => format.and(check_kind("", kind).map_err(FileError::invalid)),
    }
}

pub(crate) fn check_kind(found: &str, kind: Option<&str>) -> Result<(), Message> {
    let found = excerpt(found.trim());
    match kind {
        _ if found.eq_ignore_ascii_case(kind.unwrap_or_default()) => Ok(()),
        Some(kind) if found.is_empty() => {
            Err(worded!("`kind = \"{kind}\"` is missing", "falta `kind = \"{kind}\"`",))
        }
        Some(kind) => Err(worded!(
            "the kind is \"{found}\", not \"{kind}\"",
            "el archivo es del tipo \"{found}\", no \"{kind}\"",
        )),
        None => Err(worded!(
            "this is a \"{found}\", not a world",
            "el archivo es del tipo \"{found}\", no un mundo"
        )),
    }
}

pub(crate) fn check_format(number: u64, newest: u64) -> Result<(), FileError> {
    if number == 0 {
        Err(FileError::invalid(worded!(
            "`format` must be a whole number from 1",
            "`format` debe ser un número entero desde 1",
        )))
    } else if number > newest {
        let cause = worded!(
            "format {number} needs a newer juegos; this one reads format {newest}",
            "el formato {number} necesita una versión más nueva de juegos; esta lee hasta el formato {newest}",
        );
        Err(FileError::new(FileErrorKind::Newer, cause))
    } else {
        Ok(())
    }
}

pub(crate) fn load<T: Stored>(path: &Path) -> Result<T, FileError> {
    super::load_text(path, T::LIMIT, from_text)
}

/// What [`load`] would refuse is not written.
pub(crate) fn save<T: Stored>(item: &T, path: &Path) -> Result<(), FileError> {
    let text = to_text(item);
    toml_text::check_weight(&text, Limit::Usual).map_err(|error| error.in_file(path))?;
    super::save(path, T::LIMIT, text.as_bytes())
}

/// A file that is missing or empty has nothing in it yet.
pub(crate) fn load_or_default<T: Stored + Default>(path: &Path) -> Result<T, FileError> {
    let parse = |text: &str| if text.is_empty() { Ok(T::default()) } else { from_text(text) };
    match super::load_text(path, T::LIMIT, parse) {
        Err(error) if error.kind() == FileErrorKind::NotFound => Ok(T::default()),
        loaded => loaded,
    }
}

/// Reads, changes and writes a file, with no other process in between.
pub(crate) fn update<T: Stored + Default, R>(
    path: &Path,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R, FileError> {
    let _lock = Lock::wait_for(path).map_err(|error| FileError::from(error).in_file(path))?;
    let mut item = load_or_default(path)?;
    let result = change(&mut item);
    save(&item, path).map(|()| result)
}

/// For `serialize_with` on a number that can pass 2^63, where TOML's integers end.
pub(crate) fn as_text<S: serde::Serializer>(
    number: &impl std::fmt::Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

/// Gives a [`Stored`] type the four methods by which everything is saved and resumed.
macro_rules! save_and_resume {
    ($type:ty) => {
        save_and_resume!($type, $crate::file::stored::load);
    };
    ($type:ty, $load:path) => {
        impl $type {
            /// The whole state, as text that [`from_text`](Self::from_text) resumes.
            pub fn to_text(&self) -> String {
                $crate::file::stored::to_text(self)
            }

            /// Resumes from the text of [`to_text`](Self::to_text).
            ///
            /// # Errors
            /// If the text is damaged, contradicts itself, is too large or is of a newer format.
            pub fn from_text(text: &str) -> Result<Self, Error> {
                Ok($crate::file::stored::from_text(text)?)
            }

            /// Writes [`to_text`](Self::to_text) to a file, replacing it in one step.
            ///
            /// # Errors
            /// If the file cannot be written. An older one then stays whole.
            pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), Error> {
                Ok($crate::file::stored::save(self, path.as_ref())?)
            }

            /// Resumes from a file.
            ///
            /// # Errors
            /// If the file cannot be read, and as [`from_text`](Self::from_text).
            pub fn load(path: impl AsRef<std::path::Path>) -> Result<Self, Error> {
                Ok($load(path.as_ref())?)
            }
        }
    };
}
pub(crate) use save_and_resume;
