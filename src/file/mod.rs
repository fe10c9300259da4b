//! Reading files as people save them, and writing them so that nothing is ever half written.

mod encoding;
mod error;
pub(crate) mod json_text;
mod lock;
pub(crate) mod reading;
mod replace;
pub(crate) mod stored;
pub(crate) mod toml_text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use crate::mistake::MAX_MISTAKES;
pub(crate) use encoding::{decode, tidy};
pub use error::{FileError, FileErrorKind};
pub(crate) use error::{Mistakes, worded};
pub use reading::Misfit;
pub use replace::write_file;

pub(crate) const MIB: u64 = 1 << 20;

/// How much memory the reading of a file may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// 2.5 GiB, which a host with 4 GiB can spare.
    #[default]
    Usual,
    /// All that it needs: for a world of millions of levels, on a machine that has the memory.
    Lifted,
}

impl Limit {
    pub(crate) fn check_memory(self, bytes: u64) -> Result<(), FileError> {
        if self == Self::Lifted || bytes <= 2560 * MIB {
            return Ok(());
        }
        let cause = worded!(
            "reading it would take over 2.5 GiB of memory; if it is a world, `jugar mundo convert --large` opens it",
            "leerlo ocuparía más de 2,5 GiB de memoria; si es un mundo, `jugar mundo convert --large` lo abre",
        );
        Err(FileError::new(FileErrorKind::TooLarge, cause))
    }
}

/// Reads a file of at most `limit` bytes and parses it. Any error names the file.
pub(crate) fn load<T>(
    path: &Path,
    limit: u64,
    parse: impl FnOnce(Vec<u8>) -> Result<T, FileError>,
) -> Result<T, FileError> {
    let load = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        check_size(size, limit)?;
        let mut bytes = Vec::with_capacity(size as usize);
        // A pipe has no size to check beforehand.
        file.take(limit + 1).read_to_end(&mut bytes)?;
        check_size(bytes.len() as u64, limit)?;
        parse(bytes)
    };
    load().map_err(|error| error.in_file(path))
}

/// As [`load`], for text in any of the usual encodings.
pub(crate) fn load_text<T>(
    path: &Path,
    limit: u64,
    parse: impl FnOnce(&str) -> Result<T, FileError>,
) -> Result<T, FileError> {
    load(path, limit, |bytes| parse(&decode(&bytes)?))
}

/// The text of a file, as the library reads its own: in UTF-8, UTF-16 or Windows-1252.
///
/// # Errors
/// If it cannot be read, or has more than 256 MiB.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, FileError> {
    load_text(path.as_ref(), 256 * MIB, |text| Ok(tidy(text).into()))
}

/// Replaces a file in one step. What [`load`] would refuse for its size is not written.
pub(crate) fn save(path: &Path, limit: u64, bytes: &[u8]) -> Result<(), FileError> {
    check_size(bytes.len() as u64, limit).map_err(|error| error.in_file(path))?;
    write_file(path, bytes)
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|e| found.eq_ignore_ascii_case(e)))
}

pub(crate) fn check_size(size: u64, limit: u64) -> Result<(), FileError> {
    if size <= limit {
        return Ok(());
    }
    let mib = limit / MIB;
    let cause = worded!("larger than the limit of {mib} MiB", "supera el límite de {mib} MiB");
    Err(FileError::new(FileErrorKind::TooLarge, cause))
}
