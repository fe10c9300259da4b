//! A small workbook can unpack to any size, so it is measured before it is read.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::language::tr;

/// As for any world file.
pub const MAX_BYTES: u64 = 256 << 20;
pub const MAX_CELLS: u64 = 2_000_000;

/// The cells and the bytes that a workbook has taken so far.
#[derive(Default)]
pub struct Allowance {
    cells: u64,
    bytes: u64,
}

impl Allowance {
    pub fn spend(&mut self, cells: u64, bytes: u64) -> Result<(), String> {
        (self.cells, self.bytes) =
            (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        let mib = MAX_BYTES >> 20;
        if self.cells > MAX_CELLS {
            Err(too_many_cells())
        } else if self.bytes > MAX_BYTES {
            Err(tr!(
                "the workbook, unpacked, is larger than the limit of {mib} MiB",
                "el libro, descomprimido, supera el límite de {mib} MiB",
            ))
        } else {
            Ok(())
        }
    }
}

pub fn too_many_cells() -> String {
    tr!(
        "the workbook is past the limit of {MAX_CELLS} cells, counting the empty ones between those in use",
        "el libro supera el límite de {MAX_CELLS} celdas, contando las vacías entre las usadas",
    )
}

pub fn unreadable(detail: impl Display) -> String {
    tr!(
        "it is not an .xlsx, .xls or .ods workbook, or it is damaged or has a password ({detail})",
        "no es un libro .xlsx, .xls ni .ods, o está dañado o tiene contraseña ({detail})",
    )
}

#[derive(PartialEq, Eq)]
pub enum Archive {
    Xlsx,
    Ods,
}

pub fn check_archive(bytes: &[u8]) -> Result<Archive, String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    // The sizes that it declares refuse most at once. They can be false, so it is unpacked too.
    let declared = archive.decompressed_size().unwrap_or(0);
    Allowance::default().spend(0, declared.try_into().unwrap_or(u64::MAX))?;
    let mut unpacked = Allowance::default();
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(MAX_BYTES + 1);
        unpacked.spend(0, io::copy(&mut part, &mut io::sink()).map_err(unreadable)?)?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => check_repeats(BufReader::new(content)).map(|()| Archive::Ods),
        Err(_) => Ok(Archive::Xlsx),
    }
}

/// In ODS one cell or row may stand for any number of them, and its reader makes them all.
fn check_repeats(content: impl BufRead) -> Result<(), String> {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    let mut taken = Allowance::default();
    // The far corner of the present cell, and of the cells in use in this sheet.
    let (mut corner, mut used) = ([0u64; 2], [0u64; 2]);
    let (mut repeats, mut filled_from) = ([1u64; 2], None);
    loop {
        buffer.clear();
        let before = xml.buffer_position();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => (corner, used) = ([0; 2], [0; 2]),
                "table:table-row" => {
                    repeats[0] = count(&tag, "table:number-rows-repeated");
                    corner = [corner[0] + repeats[0], 0];
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    repeats[1] = count(&tag, "table:number-columns-repeated");
                    corner[1] += repeats[1];
                    let text = tag.attributes_raw();
                    filled_from =
                        (text.contains("value") || text.contains("formula")).then_some(before);
                }
                "text:s" => {
                    taken.spend(0, count(&tag, "text:c").saturating_mul(repeats[0] * repeats[1]))?
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0.ends_with("table-cell") => {
                let Some(start) = filled_from.take() else { continue };
                let old_area = used[0].saturating_mul(used[1]);
                used = [corner[0], corner[1].max(used[1])];
                let bytes = (before - start).saturating_mul(repeats[0] * repeats[1]);
                taken.spend(used[0].saturating_mul(used[1]) - old_area, bytes)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// Cut to just past the limit, so that sums and products of counts cannot overflow.
fn count(tag: &BytesStart, attribute: &str) -> u64 {
    let written = tag.try_get_attribute(attribute).ok().flatten();
    written.map_or(1, |written| written.value.parse().unwrap_or(u64::MAX).clamp(1, MAX_CELLS + 1))
}
