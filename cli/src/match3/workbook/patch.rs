//! Replacing some cells in the XML of an .xlsx workbook, and copying all the rest as it is.
//!
//! A library that loads a workbook and writes it anew keeps only what it has a model of:
//! umya-spreadsheet loses validations, array formulas and widths.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::io::{self, Cursor, Write};

use juegos::match3::{Cell, Sheet};
use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::archive::attribute;
use super::limits::unreadable;

/// A row and a column, from 0, so that cells sort as the file has them.
pub type At = (usize, usize);

type Fallible<T> = Result<T, Box<dyn Error>>;

pub struct Patch {
    pub cells: BTreeMap<At, Cell>,
    /// The merged cells that stay.
    pub merged: Vec<[(usize, usize); 2]>,
    /// Every formula of the sheet, written out.
    pub formulas: BTreeMap<At, String>,
}

impl Patch {
    pub fn apply(self, workbook: &[u8], sheet: &str) -> Result<Vec<u8>, String> {
        self.repack(workbook, sheet).map_err(unreadable)
    }

    fn repack(self, workbook: &[u8], sheet: &str) -> Fallible<Vec<u8>> {
        let mut old = ZipArchive::new(Cursor::new(workbook))?;
        let mut text_of = |part: &str| Fallible::Ok(io::read_to_string(old.by_name(part)?)?);
        let id = look_up(&text_of("xl/workbook.xml")?, ("name", sheet), "id")?;
        let target = look_up(&text_of("xl/_rels/workbook.xml.rels")?, ("Id", &id), "Target")?;
        let part = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
        let mut changed = BTreeMap::from([(part.clone(), self.rewrite(&text_of(&part)?)?)]);

        // The order of calculation names formulas that are gone. Spreadsheets make it again. Excel
        // recalculates a workbook that an older version calculated, which 0 is.
        for part in ["[Content_Types].xml", "xl/_rels/workbook.xml.rels"] {
            let xml = text_of(part)?;
            let is_stale = |tag: &BytesStart| tag.attributes_raw().contains("calcChain");
            changed.insert(part.into(), replaced(&xml, |tag, _| is_stale(tag).then(String::new))?);
        }
        let without_id = replaced(&text_of("xl/workbook.xml")?, |tag, xml| {
            Some(xml.replace(&format!("calcId=\"{}\"", attribute(tag, "calcId")?), "calcId=\"0\""))
        });
        changed.insert("xl/workbook.xml".into(), without_id?);

        let mut new = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..old.len() {
            let part = old.by_index_raw(index)?;
            let name = String::from_utf8_lossy(part.name_raw()).into_owned();
            if let Some(xml) = changed.get(&name) {
                new.start_file(name, SimpleFileOptions::default())?;
                new.write_all(xml.as_bytes())?;
            } else if !name.ends_with("calcChain.xml") {
                new.raw_copy_file(part)?;
            }
        }
        Ok(new.finish()?.into_inner())
    }

    fn rewrite(self, xml: &str) -> Fallible<String> {
        let (mut next_row, mut orphans) = (0, HashSet::new());
        let far = self.cells.keys().map(|at| at.1).max().unwrap_or_default();
        replaced(xml, |tag, xml| match tag.local_name().as_ref() {
            "row" => {
                let y =
                    attribute(tag, "r").and_then(|r| r.parse().ok()).unwrap_or(next_row + 1) - 1;
                next_row = y + 1;
                self.row(y, tag, xml, &mut orphans)
            }
            "dimension" => {
                let area = attribute(tag, "ref")?;
                let (first, last) = area.split_once(':')?;
                let height: usize = last.trim_start_matches(char::is_alphabetic).parse().ok()?;
                let last = Sheet::cell_name((column_of(last).max(far), height - 1));
                Some(format!("<{} ref=\"{first}:{last}\"/>", tag.name().0))
            }
            "mergeCells" => {
                let (name, count) = (tag.name().0, self.merged.len());
                let areas =
                    self.merged.iter().map(|corners| corners.map(Sheet::cell_name).join(":"));
                let item = name.trim_end_matches('s');
                let items =
                    String::from_iter(areas.map(|area| format!("<{item} ref=\"{area}\"/>")));
                Some(if count > 0 {
                    format!("<{name} count=\"{count}\">{items}</{name}>")
                } else {
                    items
                })
            }
            _ => None,
        })
    }

    /// A formula that was filled down is kept only in its first cell. If that is replaced, its group
    /// goes among the `orphans`, whose other cells get formulas of their own.
    fn row(
        &self,
        y: usize,
        row: &BytesStart,
        xml: &str,
        orphans: &mut HashSet<String>,
    ) -> Option<String> {
        let prefix = row.name().0.trim_end_matches("row");
        let mut pending = self.cells.range((y, 0)..(y + 1, 0)).peekable();
        let (mut next_column, mut style) = (0, None);
        let edited = replaced(xml, |tag, xml| {
            (tag.local_name().as_ref() == "c").then_some(())?;
            let x = attribute(tag, "r").map_or(next_column, |name| column_of(&name));
            let mut cells = String::new();
            while let Some((&at, cell)) = pending.next_if(|(at, _)| at.1 < x) {
                cells += &cell_xml(prefix, at, None, cell);
            }
            (next_column, style) = (x + 1, attribute(tag, "s"));
            let new = pending.next_if(|(at, _)| at.1 == x);
            let kept = replaced(xml, |formula, _| {
                let group = attribute(formula, "si")?;
                orphans.extend(attribute(formula, "ref").and(new).map(|_| group.clone()));
                let text = escape(self.formulas.get(&(y, x)).filter(|_| orphans.contains(&group))?);
                Some(format!("<{prefix}f>{text}</{prefix}f>"))
            });
            let new = new.map(|(&at, cell)| cell_xml(prefix, at, style.as_deref(), cell));
            Some(cells + &new.or(kept.ok())?)
        });
        let (edited, end) = (edited.ok()?, format!("</{prefix}row>"));
        let (start, _) = edited.rsplit_once(&end)?;
        // A heading that is added looks like the one before it.
        let is_header = |cell: &Cell| {
            matches!(cell, Cell::Text(_)) && self.cells.keys().next().is_some_and(|at| at.0 == y)
        };
        let added = pending.map(|(&at, cell)| {
            cell_xml(prefix, at, style.as_deref().filter(|_| is_header(cell)), cell)
        });
        Some([start.into()].into_iter().chain(added).chain([end]).collect())
    }
}

fn cell_xml(prefix: &str, (y, x): At, style: Option<&str>, cell: &Cell) -> String {
    let (kind, content) = match cell {
        _ if cell.is_empty() => ("n", String::new()),
        Cell::Number(number) => ("n", format!("<{prefix}v>{number}</{prefix}v>")),
        Cell::Bool(truth) => ("b", format!("<{prefix}v>{}</{prefix}v>", u8::from(*truth))),
        text => {
            let text = escape(text.to_string());
            ("inlineStr", format!("<{prefix}is><{prefix}t>{text}</{prefix}t></{prefix}is>"))
        }
    };
    let (name, style) = (Sheet::cell_name((x, y)), escape(style.unwrap_or("0")));
    format!("<{prefix}c r=\"{name}\" s=\"{style}\" t=\"{kind}\">{content}</{prefix}c>")
}

/// From 0, of a cell such as `AB3`.
fn column_of(name: &str) -> usize {
    let letters = name.bytes().filter(u8::is_ascii_alphabetic).take(3);
    letters.fold(0, |x, letter| 26 * x + usize::from(letter & 31)).saturating_sub(1)
}

/// The attribute that is `wanted` of the element that has this other one.
fn look_up(xml: &str, (key, value): (&str, &str), wanted: &str) -> Fallible<String> {
    let mut found = None;
    replaced(xml, |tag, _| {
        let is_it = found.is_none() && attribute(tag, key).as_deref() == Some(value);
        found = found.take().or(attribute(tag, wanted).filter(|_| is_it));
        None
    })?;
    Ok(found.ok_or(value)?)
}

/// The XML with each element that `replace` gives a text for replaced by it. `replace` gets the start
/// tag and the whole element, and is then asked about the children of one that it keeps.
fn replaced(
    xml: &str,
    mut replace: impl FnMut(&BytesStart, &str) -> Option<String>,
) -> Fallible<String> {
    let xml = xml.trim_start_matches('\u{FEFF}');
    let (mut reader, mut out, mut copied) = (Reader::from_str(xml), String::new(), 0);
    loop {
        let start = reader.buffer_position() as usize;
        let (event, mut past) = (reader.read_event()?, reader.clone());
        let tag = match event {
            Event::Start(tag) => past.read_to_end(tag.name()).map(|_| tag.clone())?,
            Event::Empty(tag) => tag,
            Event::Eof => return Ok(out + &xml[copied..]),
            _ => continue,
        };
        let end = past.buffer_position() as usize;
        if let Some(new) = replace(&tag, &xml[start..end]) {
            out.extend([&xml[copied..start], &new]);
            (reader, copied) = (past, end);
        }
    }
}
