//! The header of a sheet: where it is, and what each of its columns holds.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::cell::Cell;
use super::columns::REQUIRED;
use super::form::Style;
use super::guards::unguarded_text;
use super::lists::Lists;
use super::slot::{Slot, is_bare, resembled};
use crate::file::worded;
use crate::language::Message;
use crate::text::{excerpt, folded};
use crate::{Language, name};

/// How far down the header may be, in rows that are not empty.
pub const MAX_TITLE_ROWS: usize = 100;
/// How many columns of the designer's own a sheet may have.
pub const MAX_OWN_COLUMNS: usize = 1000;
/// In front of a heading, either says that the column is the designer's whatever it is called.
const FIELD_MARKS: [&str; 2] = ["field:", "campo:"];

/// How much a row looks like a header: the required columns that it names, then all the known ones.
pub type Likeness = (usize, usize);

pub fn likeness(row: &[Cell]) -> Likeness {
    let texts = row.iter().filter_map(Cell::text).filter(|text| !text.is_empty());
    let known: HashSet<_> = texts.take(MAX_OWN_COLUMNS).filter_map(Slot::named).collect();
    (REQUIRED.into_iter().filter(|key| known.contains(&Slot::Level(key))).count(), known.len())
}

/// The first row that names every required column, or else the one most like a header. If such rows
/// follow one another, as a header and its translation do, the last counts.
pub fn find(rows: impl Iterator<Item = impl AsRef<[Cell]>>) -> Option<(Likeness, usize)> {
    let filled = rows.enumerate().filter(|(_, row)| !row.as_ref().iter().all(Cell::is_empty));
    let mut best = ((0, 0), 0);
    for (y, row) in filled.take(MAX_TITLE_ROWS + 1) {
        let likeness = likeness(row.as_ref());
        if likeness.0 == REQUIRED.len() || likeness > best.0 {
            best = (likeness, y);
        } else if best.0.0 == REQUIRED.len() {
            break;
        }
    }
    (best.0.1 > 0).then_some(best)
}

#[derive(Clone, Debug)]
pub struct Heading {
    /// From 0 at the left.
    pub x: usize,
    pub slot: Slot,
    pub wording: String,
}

/// What a world keeps of the sheet that it was read from, to be written back in the same way.
#[derive(Clone, Debug, Default)]
pub struct Header {
    /// From 0 at the top.
    pub y: usize,
    /// From the left.
    pub headings: Vec<Heading>,
    indices: HashMap<Slot, usize>,
    pub style: Style,
    /// That of CSV, and the rows above its header.
    pub delimiter: Option<char>,
    pub titles: Vec<Vec<Cell>>,
    /// The row of each level, and where in it its lists are.
    pub places: Vec<(usize, Lists)>,
    /// The designer's cells that are not text, each under its [`fingerprint`].
    pub typed: HashMap<u64, Cell>,
    /// What was odd about the sheet, but no mistake.
    pub warnings: Vec<Message>,
}

/// What finds a field's cell again after levels have been moved, and not after it was edited.
pub fn fingerprint(level: &str, field: &str, text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    (level, field, text).hash(&mut hasher);
    hasher.finish()
}

impl Header {
    /// A heading that is a mistake is given to `blame`, with its column.
    pub fn read(y: usize, row: &[Cell], mut blame: impl FnMut(usize, Message)) -> Self {
        let filled = row.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let wordings =
            filled.map(|(x, cell)| (x, unguarded_text(cell.to_string().trim()).to_owned()));
        let full = wordings.clone().filter(|(_, wording)| !is_bare(wording));
        let fully_named: HashSet<_> =
            full.filter_map(|(_, wording)| Slot::named(&wording)).collect();
        let (mut header, mut own) = (Self { y, ..Self::default() }, 0);
        for (x, wording) in wordings {
            let ours = Slot::named(&wording).filter(|_| marked(&wording).is_none());
            let ours = ours.filter(|slot| !is_bare(&wording) || !fully_named.contains(slot));
            // A heading may be wrapped over several lines of its cell.
            let name =
                marked(&wording).unwrap_or(&wording).replace(['\n', '\t'], " ").replace('\r', "");
            own += usize::from(ours.is_none());
            if own > MAX_OWN_COLUMNS {
                blame(
                    x,
                    worded!(
                        "a sheet has at most {MAX_OWN_COLUMNS} columns of the designer's own",
                        "una hoja tiene como máximo {MAX_OWN_COLUMNS} columnas propias",
                    ),
                );
                break;
            }
            match ours.map_or_else(|| name::validated(&name).map(Slot::Field), Ok) {
                Err(cause) => blame(x, cause.into()),
                Ok(slot) => match header.of(&slot) {
                    Some(first) => blame(x, appears_twice(first)),
                    None => header.push(Heading { x, slot, wording }),
                },
            }
        }
        let rows = header.of(&Slot::Level("rows")).map(|rows| folded(&rows.wording));
        if rows.is_some_and(|rows| ["fila", "alt", "reng"].iter().any(|stem| rows.contains(stem))) {
            header.style.language = Language::Spanish;
        }
        header.warnings = header.look_alikes().map(|found| header.warning_of(found)).collect();
        header
    }

    /// Adds a column on the right.
    pub fn add(&mut self, slot: Slot) {
        let x = self.headings.last().map_or(0, |last| last.x + 1);
        let wording = slot.heading(self.style.language);
        let is_bare_beside_full = |named: &Slot| {
            is_bare(&wording) && self.of(named).is_some_and(|other| !is_bare(&other.wording))
        };
        let is_taken = Slot::named(&wording).is_some_and(|named| !is_bare_beside_full(&named));
        let needs_mark = !slot.is_ours() && (is_taken || marked(&wording).is_some());
        let wording = if needs_mark { format!("{} {wording}", FIELD_MARKS[0]) } else { wording };
        self.push(Heading { x, slot, wording });
    }

    fn push(&mut self, heading: Heading) {
        self.indices.insert(heading.slot.clone(), self.headings.len());
        self.headings.push(heading);
    }

    /// Among the headings, which leave out the columns that have none.
    pub fn index_of(&self, slot: &Slot) -> Option<usize> {
        self.indices.get(slot).copied()
    }

    pub fn of(&self, slot: &Slot) -> Option<&Heading> {
        self.index_of(slot).map(|index| &self.headings[index])
    }

    pub fn at(&self, x: usize) -> Option<&Heading> {
        let found = self.headings.binary_search_by_key(&x, |heading| heading.x);
        found.ok().map(|index| &self.headings[index])
    }

    /// The mark before decimals in a CSV's own columns: semicolons part the cells where it is a comma.
    pub fn decimal_mark(&self) -> &'static str {
        if self.delimiter == Some(';') { "," } else { "." }
    }

    /// A cell as a spreadsheet names it, and by its row and its heading.
    pub fn place(&self, y: usize, x: usize) -> Message {
        let heading = self.at(x).map_or((x + 1).to_string(), |at| at.wording.replace('\n', " "));
        let (letters, row, heading) = (letters(x), y + 1, excerpt(&heading));
        worded!(
            "cell {letters}{row}, row {row}, column {heading}",
            "celda {letters}{row}, fila {row}, columna {heading}",
        )
    }

    pub fn lacks(&self, slot: &Slot) -> Message {
        let name = slot.heading(self.style.language);
        let Some((heading, _)) = self.look_alikes().find(|found| found.1 == *slot) else {
            return worded!(
                "the header has no column {name}",
                "el encabezado no tiene la columna {name}"
            );
        };
        let (wording, letters, row) = (excerpt(&heading.wording), letters(heading.x), self.y + 1);
        worded!(
            "the header has no column {name}; is \"{wording}\", in {letters}{row}, misspelt?",
            "el encabezado no tiene la columna {name}; ¿está mal escrito \"{wording}\", en {letters}{row}?",
        )
    }

    /// The designer's columns that look like one of ours which the header lacks.
    fn look_alikes(&self) -> impl Iterator<Item = (&Heading, Slot)> {
        let own =
            self.headings.iter().filter(|h| !h.slot.is_ours() && marked(&h.wording).is_none());
        own.filter_map(|heading| {
            let lacked =
                resembled(&heading.wording).into_iter().find(|slot| self.of(slot).is_none());
            Some((heading, lacked?))
        })
    }

    fn warning_of(&self, (heading, slot): (&Heading, Slot)) -> Message {
        let (wording, letters, row) = (excerpt(&heading.wording), letters(heading.x), self.y + 1);
        let name = slot.heading(self.style.language);
        worded!(
            "cell {letters}{row}: \"{wording}\" looks like the column {name}, but is kept as your own and has no effect; correct it, or write \"field: {wording}\"",
            "celda {letters}{row}: \"{wording}\" se parece a la columna {name}, pero se conserva como columna propia y no tiene efecto; corríjala, o escriba \"campo: {wording}\"",
        )
    }
}

/// What follows the mark of a field, if the heading has one.
fn marked(wording: &str) -> Option<&str> {
    let (mark, name) = wording.split_at_checked(FIELD_MARKS[0].len())?;
    FIELD_MARKS.iter().any(|known| mark.eq_ignore_ascii_case(known)).then_some(name)
}

fn appears_twice(first: &Heading) -> Message {
    let (wording, letters) = (excerpt(&first.wording), letters(first.x));
    worded!(
        "this column appears twice: \"{wording}\", in column {letters}, is the same",
        "esta columna aparece dos veces: \"{wording}\", en la columna {letters}, es la misma",
    )
}

/// A to Z, then AA.
pub fn letters(x: usize) -> String {
    let last = char::from(b'A' + (x % 26) as u8);
    if x < 26 { last.into() } else { format!("{}{last}", letters(x / 26 - 1)) }
}
