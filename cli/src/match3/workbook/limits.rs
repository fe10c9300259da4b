//! A small workbook can unpack to any size, so what it takes is counted as it is read.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use juegos::Limit;

use crate::language::tr;
use crate::stop::Stop;

/// As for any world file.
const MAX_BYTES: u64 = 256 << 20;
const MAX_CELLS: u64 = 10_000_000;

/// The cells and the bytes that a workbook may still take.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub cells: u64,
    pub bytes: u64,
}

impl Allowance {
    pub fn new(limit: Limit) -> Self {
        let times = if limit == Limit::Usual { 1 } else { 64 };
        Self { cells: times * MAX_CELLS, bytes: times * MAX_BYTES }
    }

    pub fn spend(&mut self, cells: u64, bytes: u64) -> Result<(), String> {
        let mib = MAX_BYTES >> 20;
        self.cells = self.cells.checked_sub(cells).ok_or_else(too_many_cells)?;
        self.bytes = self.bytes.checked_sub(bytes).ok_or_else(|| {
            tr!(
                "the workbook, unpacked, is larger than the limit of {mib} MiB; `jugar mundo convert --large` opens it",
                "el libro, descomprimido, supera el límite de {mib} MiB; `jugar mundo convert --large` lo abre",
            )
        })?;
        Ok(())
    }

    pub fn load(mut self, path: &Path) -> Result<Vec<u8>, String> {
        let (mut bytes, most, failure) = (Vec::new(), self.bytes, |e| Stop::from(e).message());
        let file = File::open(path).map_err(failure)?;
        self.spend(0, file.metadata().map_err(failure)?.len())?;
        file.take(most).read_to_end(&mut bytes).map_err(failure)?;
        Ok(bytes)
    }
}

pub fn too_many_cells() -> String {
    tr!(
        "the workbook is past the limit of {MAX_CELLS} cells, counting the empty ones between those in use; `jugar mundo convert --large` opens it",
        "el libro supera el límite de {MAX_CELLS} celdas, contando las vacías entre las usadas; `jugar mundo convert --large` lo abre",
    )
}

pub fn unreadable(detail: impl Display) -> String {
    tr!(
        "it is not an .xlsx, .xls or .ods workbook, or it is damaged or has a password ({detail})",
        "no es un libro .xlsx, .xls ni .ods, o está dañado o tiene contraseña ({detail})",
    )
}
