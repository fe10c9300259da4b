//! Reading files as people save them, and writing them so that nothing is ever half written.

pub(crate) mod csv;
pub(crate) mod document;
mod encoding;
mod error;
mod lock;
mod replace;
pub(crate) mod toml;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use encoding::{decode, tidy};
pub use error::{FileError, FileErrorKind};
pub(crate) use error::{MAX_MISTAKES, Mistakes, worded};
pub use replace::write_file;

pub(crate) const MIB: u64 = 1 << 20;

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
    load(path, limit, |bytes| parse(&decode(bytes)?))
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
