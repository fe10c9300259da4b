//! A first look inside an .xlsx or .ods file: for its size, and for what calamine does not tell.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use juegos::match3::Cell;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::limits::{Allowance, unreadable};
use crate::language::tr;

pub enum Archive {
    /// Programs that cannot calculate save 0 for each formula, and ask whoever opens it to do so.
    Xlsx { is_calculated: bool },
    /// Each sheet's notes, in order.
    Ods(Vec<Notes>),
}

/// Cells are (x, y), from 0.
#[derive(Default)]
pub struct Notes {
    pub merged: Vec<[(usize, usize); 2]>,
    pub uncalculated: Vec<((usize, usize), Cell)>,
    pub has_untyped_cells: bool,
}

pub fn survey(bytes: &[u8], allowed: Allowance) -> Result<Archive, String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    // The sizes that it declares refuse most at once. They can be false, so it is unpacked too.
    let declared = archive.decompressed_size().unwrap_or(0).try_into().unwrap_or(u64::MAX);
    { allowed }.spend(0, declared)?;
    let (mut left, mut listings) = (allowed, Vec::new());
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        listings.extend((name.contains("workbook") && name.contains(".xml")).then_some(index));
        left.spend(
            0,
            io::copy(&mut part.take(left.bytes + 1), &mut io::sink()).map_err(unreadable)?,
        )?;
    }
    if let Ok(content) = archive.by_name("content.xml") {
        return survey_ods(BufReader::new(content), allowed).map(Archive::Ods);
    }
    let mut is_calculated = true;
    for index in listings {
        is_calculated &=
            survey_listing(BufReader::new(archive.by_index(index).map_err(unreadable)?))?;
    }
    Ok(Archive::Xlsx { is_calculated })
}

/// Whether the formulas were calculated. A part that several sheets name would be read once for each.
fn survey_listing(part: impl BufRead) -> Result<bool, String> {
    let (mut is_calculated, mut named) = (true, HashSet::new());
    each_event(part, |event, _| {
        let Event::Start(tag) = event else { return Ok(()) };
        let part = match tag.local_name().as_ref() {
            "calcPr" => {
                is_calculated =
                    !matches!(attribute(&tag, "fullCalcOnLoad").as_deref(), Some("1" | "true"));
                None
            }
            "sheet" => attribute(&tag, "id"),
            "Relationship"
                if attribute(&tag, "Type").is_some_and(|kind| kind.ends_with("sheet")) =>
            {
                attribute(&tag, "Target")
                    .and_then(|path| path.rsplit(['/', '\\']).next().map(str::to_lowercase))
            }
            _ => None,
        };
        match part.is_none_or(|part| named.insert(part)) {
            true => Ok(()),
            false => Err(unreadable(tr!(
                "two sheets share their cells",
                "dos hojas comparten sus celdas"
            ))),
        }
    })?;
    Ok(is_calculated)
}

/// In ODS one cell or row may stand for any number of them, and calamine makes them all.
fn survey_ods(content: impl BufRead, mut left: Allowance) -> Result<Vec<Notes>, String> {
    let mut sheets = Vec::<Notes>::new();
    // As [rows, columns]: the far corner of the present cell, and of those in use in this sheet.
    let (mut corner, mut used, mut repeats) = ([0u64; 2], [0u64; 2], [1u64; 2]);
    let (mut cell, mut depth) = (None::<OdsCell>, 0);
    each_event(content, |event, position| {
        match (&event, &mut cell) {
            (Event::Start(tag), Some(cell)) => {
                depth += 1;
                cell.has_text |= depth == 1 && tag.name().0 == "text:p";
                cell.spaces += if tag.name().0 == "text:s" { count(tag, "c") } else { 0 };
            }
            (Event::Text(text), Some(cell)) => {
                cell.has_words |= cell.has_text && !text.trim().is_empty()
            }
            (Event::End(_), Some(_)) if depth > 0 => depth -= 1,
            (Event::End(_), Some(ended)) => {
                if ended.is_typed || ended.has_words || ended.formula.is_some() {
                    let old_area = used[0].saturating_mul(used[1]);
                    used = [corner[0], corner[1].max(used[1])];
                    let bytes = (position - ended.start + ended.spaces)
                        .saturating_mul(repeats[0] * repeats[1]);
                    left.spend(used[0].saturating_mul(used[1]) - old_area, bytes)?;
                    let at = ((corner[1] - repeats[1]) as usize, (corner[0] - repeats[0]) as usize);
                    sheets.last_mut().into_iter().for_each(|notes| ended.note(at, notes));
                }
                cell = None;
            }
            (Event::Start(tag), None) => match tag.name().0 {
                "table:table" => {
                    (corner, used) = ([0; 2], [0; 2]);
                    left.spend(10, 0)?;
                    sheets.push(Notes::default());
                }
                "table:table-row" => {
                    repeats[0] = count(tag, "number-rows-repeated");
                    corner = [corner[0] + repeats[0], 0];
                }
                "table:table-cell" | "table:covered-table-cell" if corner[0] > 0 => {
                    repeats[1] = count(tag, "number-columns-repeated");
                    corner[1] += repeats[1];
                    cell = Some(OdsCell::new(tag, position));
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    })?;
    Ok(sheets)
}

#[derive(Default)]
struct OdsCell {
    /// Where its content begins in the file.
    start: u64,
    spaces: u64,
    span: [usize; 2],
    formula: Option<String>,
    is_typed: bool,
    /// Whether it has a paragraph, as a formula that gave no text does, and whether that says anything.
    has_text: bool,
    has_words: bool,
}

impl OdsCell {
    fn new(tag: &BytesStart, position: u64) -> Self {
        Self {
            start: position.saturating_sub(tag.len() as u64),
            span: ["number-columns-spanned", "number-rows-spanned"]
                .map(|name| count(tag, name) as usize),
            formula: attribute(tag, "formula"),
            is_typed: tag.attributes_raw().contains("value"),
            ..Self::default()
        }
    }

    fn note(&self, (x, y): (usize, usize), notes: &mut Notes) {
        let [columns, rows] = self.span;
        notes
            .merged
            .extend((self.span != [1, 1]).then_some([(x, y), (x + columns - 1, y + rows - 1)]));
        notes.has_untyped_cells |= self.has_words && !self.is_typed;
        let formula = self.formula.as_ref().filter(|_| !self.is_typed && !self.has_text);
        let cell = formula.map(|text| Cell::Formula(text.trim_start_matches("of:").into()));
        notes.uncalculated.extend(cell.map(|cell| ((x, y), cell)));
    }
}

/// `visit` is also given how far the file has been read.
fn each_event(
    part: impl BufRead,
    mut visit: impl FnMut(Event, u64) -> Result<(), String>,
) -> Result<(), String> {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(part), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            event => visit(event, xml.buffer_position())?,
        }
    }
}

/// By its name without a namespace.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into())
}

/// Cut short far past any limit, so that sums and products of counts cannot overflow.
fn count(tag: &BytesStart, name: &str) -> u64 {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(u64::MAX).clamp(1, 1 << 31))
}
