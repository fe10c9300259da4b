//! The one rule for the files that commands write. Without `--force`, a chart, a tree or a table
//! replaces only an earlier one of its kind, and anything else replaces nothing.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::Path;

use clap::Args;

use crate::language::{pick, tr};
use crate::stop::{Run, Stop};

#[derive(Args, Clone, Copy)]
pub struct Force {
    #[arg(help = pick(
        "Allow replacing a file that exists",
        "Permite reemplazar un archivo que ya existe",
    ))]
    #[arg(long)]
    force: bool,
}

impl Force {
    /// For what cannot be made again. Call it before the work, which a refusal would waste.
    pub fn check(self, path: &Path) -> Run {
        self.check_unless(path, |_| false)
    }

    /// For a result, which may replace a file that `is_earlier_one` of its kind.
    pub fn check_unless(self, path: &Path, is_earlier_one: impl FnOnce(&Path) -> bool) -> Run {
        fs::metadata(path.with_file_name(".")).map_err(|error| Stop::at(path, error))?;
        // A device, a pipe or an empty file has nothing to lose.
        let has_content = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
        let file = path.display();
        if path.is_dir() {
            Err(Stop::at(path, ErrorKind::IsADirectory.into()))
        } else if has_content && !self.force && !is_earlier_one(path) {
            Err(Stop::Failure(tr!(
                "{file} exists, and would be lost; choose another name, or replace it with --force",
                "{file} ya existe, y se perdería; elija otro nombre, o reemplácelo con --force",
            )))
        } else {
            Ok(())
        }
    }
}

/// Whether a file's first bytes are these.
pub fn begins_with(path: &Path, start: &str) -> bool {
    let mut found = vec![0; start.len()];
    let read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut found));
    read.is_ok() && found == start.as_bytes()
}
