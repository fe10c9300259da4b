//! Reading a world from a sheet: titles, a header, then a level in each row.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::cell::Cell;
use super::columns::REQUIRED;
use super::form::{Form, whole_number, yes_or_no};
use super::guards::unguarded_text;
use super::header::{self, Header, Heading, fingerprint};
use super::slot::Slot;
use super::{Sheet, context, keys};
use crate::file::stored::check_format;
use crate::file::{FileError, Limit, MAX_MISTAKES, Mistakes, worded};
use crate::language::Message;
use crate::match3::findings::Findings;
use crate::match3::{Error, World};
use crate::text::{excerpt, folded};
use crate::{Language, Misfit, Mistake};

/// How many of the rows that are left out a warning lists.
const MAX_LISTED: usize = 10;
/// The words that begin a row which sums up the levels.
const SUMMARIES: [&str; 12] = [
    "total", "totals", "totales", "subtotal", "sum", "suma", "average", "avg", "mean", "median",
    "promedio", "media",
];

pub fn read(mut sheet: Sheet, limit: Limit) -> Result<World, FileError> {
    limit.check_memory(sheet.rows.iter().map(|row| super::weight(row)).sum())?;
    let (_, y) = header::find(sheet.rows.iter()).ok_or_else(no_header)?;
    let mut reader = Reader::default();
    let header = Header::read(y, &sheet.rows[y], |x, cause| reader.blame(y, Some(x), cause));
    reader.header = header;
    reader.header.delimiter = sheet.delimiter;
    context::apply(&mut sheet, &mut reader.header, limit)?;

    let is_filled = |row: &Row| !row.1.iter().all(Cell::is_empty);
    let rows = sheet.rows.iter().map(Vec::as_slice).enumerate().filter(is_filled);
    let (titles, body) =
        (rows.clone().take_while(|row| row.0 < y), rows.skip_while(|row| row.0 <= y));
    reader.check_format(body.clone())?;
    titles.for_each(|title| reader.check_title(title));
    let name = reader.world_name(body.clone(), &sheet.name);
    let levels = reader.levels_among(body, &sheet.rows[y]);
    let checked = Findings::gather(|found| {
        let define = |row, found: &mut Findings| found.read(&reader.definition(row));
        Some(World::check(&name, levels, define, found))
    });
    let world = checked
        .map_err(|error| error.into_mistakes().into_iter().for_each(|m| reader.locate(m, &sheet)));
    reader.finish()?;
    let mut world = world.expect("each mistake was told");
    if sheet.delimiter.is_some() {
        reader.header.titles = sheet.rows.drain(..y).collect();
    }
    world.set_header(reader.header);
    Ok(world)
}

pub fn no_header() -> FileError {
    let columns = |language| REQUIRED.map(|key| Slot::Level(key).heading(language)).join(", ");
    let (english, spanish) = (columns(Language::English), columns(Language::Spanish));
    FileError::invalid(worded!(
        "no row is a header with the columns {english}",
        "ninguna fila es un encabezado con las columnas {spanish}",
    ))
}

/// Its place from the top, and its cells.
type Row<'a> = (usize, &'a [Cell]);

#[derive(Default)]
struct Reader {
    header: Header,
    /// The first that is found in each cell, by row and column. `None` is the row as a whole.
    mistakes: BTreeMap<(usize, Option<usize>), Message>,
    /// The columns that some level needs and the header does not have.
    lacked: Vec<Slot>,
}

impl Reader {
    /// A newer format may mean something else by its columns, so it is reported before them.
    fn check_format<'a>(&mut self, body: impl Iterator<Item = Row<'a>>) -> Result<(), FileError> {
        let mut body = body.peekable();
        body.peek().ok_or_else(|| {
            FileError::invalid(worded!(
                "there is no row below the header",
                "no hay ninguna fila debajo del encabezado",
            ))
        })?;
        let mut numbers = body.filter_map(|row| self.number(row, "format"));
        numbers.try_for_each(|number| check_format(number.into(), World::FORMAT))
    }

    /// A row with a name and most of a level's numbers is a level, even if it has a mistake.
    fn check_title(&mut self, row: Row) {
        let numbers = REQUIRED[1..].iter().filter_map(|key| self.number(row, key)).count();
        if self.cell(row, "name").is_some() && numbers >= 3 {
            self.blame(
                row.0,
                None,
                worded!(
                    "this level is above the header; move it below",
                    "este nivel está encima del encabezado; póngalo debajo",
                ),
            );
        }
    }

    /// The first row that fills the column names the world, and the others may leave it out.
    fn world_name<'a>(&mut self, body: impl Iterator<Item = Row<'a>>, otherwise: &str) -> String {
        let mut name = None::<Value>;
        for row in body {
            let Some((x, cell)) = self.cell(row, "world") else { continue };
            match (Form::Name.read(cell, &self.header.style), &name) {
                _ if self.is_summary(row) || self.is_header(row) => {}
                (Err(cause), _) => self.blame(row.0, Some(x), cause),
                (Ok(found), None) => name = Some(found),
                (Ok(found), Some(first)) if found != *first => {
                    let [found, first] = [&found, first].map(|n| excerpt(n.as_str().unwrap_or("")));
                    self.blame(
                        row.0,
                        Some(x),
                        worded!(
                            "\"{found}\" is not \"{first}\", and a sheet holds one world",
                            "\"{found}\" no es \"{first}\", y una hoja contiene un solo mundo",
                        ),
                    );
                }
                _ => {}
            }
        }
        name.as_ref().and_then(Value::as_str).unwrap_or(otherwise).into()
    }

    /// The rows that hold levels. A warning lists the others, unless they say nothing.
    fn levels_among<'a>(
        &mut self,
        body: impl Iterator<Item = Row<'a>>,
        headings: &[Cell],
    ) -> Vec<Row<'a>> {
        let (mut levels, mut left_out) = (Vec::new(), Vec::new());
        for row in body {
            if self.is_header(row) {
                let first = self.header.y + 1;
                self.blame(row.0, None, worded!(
                    "this is a second header; put all the levels under the one in row {first}",
                    "este es un segundo encabezado; ponga todos los niveles debajo del de la fila {first}",
                ));
                break;
            }
            self.check_strays(row, headings);
            // Check boxes are filled down beyond the last level, and say no there.
            let says_something = |(heading, cell): &(&Heading, &Cell)| match heading.slot {
                Slot::Level("world" | "format") => false,
                _ => {
                    heading.slot.form() != Form::Flag || yes_or_no(&cell.to_string()) != Some(false)
                }
            };
            let mut said =
                self.filled(row).filter(says_something).map(|(at, _)| &at.slot).peekable();
            let is_blank = said.peek().is_none();
            let has_numbers = said.any(|slot| slot.is_ours() && *slot != Slot::Level("name"));
            if has_numbers && !self.is_summary(row) && !self.is_total(row, &levels) {
                levels.push(row);
            } else if !is_blank {
                left_out.push((row.0 + 1).to_string());
            }
        }
        if !left_out.is_empty() {
            let more = if left_out.len() > MAX_LISTED { ", ..." } else { "" };
            let rows = left_out[..left_out.len().min(MAX_LISTED)].join(", ") + more;
            self.header.warnings.push(worded!(
                "rows of notes or totals hold no level, and are left out: {rows}",
                "las filas de notas o de totales no tienen nivel, y se omiten: {rows}",
            ));
        }
        levels
    }

    fn is_header(&self, row: Row) -> bool {
        self.number(row, "rows").is_none() && header::likeness(row.1).0 >= REQUIRED.len() - 1
    }

    /// A row that is called "Average" or the like, and lacks a level's whole numbers.
    fn is_summary(&self, row: Row) -> bool {
        REQUIRED[1..].iter().any(|key| self.number(row, key).is_none()) && is_called_summary(row)
    }

    /// Or one that has them all, and they are the sums of the levels above.
    fn is_total(&self, row: Row, above: &[Row]) -> bool {
        let is_sum = |key: &&'static str| {
            let number = |&row: &Row| self.number(row, key).map(u64::from);
            above.iter().map(number).sum::<Option<u64>>() == number(&row)
        };
        let rows = self.number(row, "rows").unwrap_or_default() as usize;
        (2..=rows).contains(&above.len())
            && is_called_summary(row)
            && REQUIRED[1..].iter().all(is_sum)
    }

    /// A data frame numbers its rows in a first column without a heading.
    fn check_strays(&mut self, (y, cells): Row, headings: &[Cell]) {
        for (x, cell) in cells.iter().enumerate() {
            let is_stray = !cell.is_empty() && headings.get(x).is_none_or(Cell::is_empty);
            if is_stray && (x > 0 || cell.to_string().trim().parse::<u64>().is_err()) {
                let cell = excerpt(cell.to_string().trim());
                self.blame(y, Some(x), worded!(
                    "\"{cell}\" is under no heading; give its column one, or quote a cell that holds a comma",
                    "\"{cell}\" no está debajo de ningún encabezado; póngale uno a su columna, o comillas a la celda que tenga una coma",
                ));
            }
        }
    }

    /// A cell that cannot be read gives a value that no key takes, so that the checks which depend
    /// on it are passed over.
    fn definition(&mut self, row: Row) -> Value {
        let (mut values, mut faults, mut typed) = (Vec::new(), Vec::new(), Vec::new());
        for (Heading { x, slot, .. }, cell) in self.filled(row) {
            let value = match (slot, cell) {
                (Slot::Field(_), Cell::Text(text)) => Ok(unguarded_text(text.trim()).into()),
                (Slot::Field(name), _) => {
                    let mark =
                        if let Cell::Number(_) = cell { self.header.decimal_mark() } else { "." };
                    let text = cell.to_string().replace('.', mark);
                    typed.push((name.clone(), text.clone(), cell.clone()));
                    Ok(text.into())
                }
                _ => slot.form().read(cell, &self.header.style),
            };
            values
                .push((slot, value.map_err(|cause| faults.push((*x, cause))).unwrap_or(json!({}))));
        }
        let (keys, lists) = keys::assemble(values);
        faults.into_iter().for_each(|(x, cause)| self.blame(row.0, Some(x), cause));
        for key in REQUIRED.into_iter().filter(|key| keys[key].is_null()) {
            self.blame_empty(row.0, &[Slot::Level(key)]);
        }
        let level = keys["name"].as_str().unwrap_or_default().trim();
        let typed =
            typed.into_iter().map(|(name, text, cell)| (fingerprint(level, &name, &text), cell));
        self.header.typed.extend(typed);
        self.header.places.push((row.0, lists));
        keys
    }

    /// Turns the key of a mistake back into its cell.
    fn locate(&mut self, Mistake { key, cause }: Mistake<Error>, sheet: &Sheet) {
        let in_level = key.strip_prefix("level.").and_then(|key| {
            let (nth, key) = key.split_once('.').unwrap_or((key, ""));
            let (y, lists) = self.header.places.get(nth.parse::<usize>().ok()? - 1)?;
            Some((*y, lists.slots_of(key)))
        });
        let Some((y, slots)) = in_level else {
            let mut rows = sheet.rows.iter().map(Vec::as_slice).enumerate().skip(self.header.y + 1);
            return match rows.find_map(|row| Some((row.0, self.cell(row, "world")?.0))) {
                Some((y, x)) => self.blame(y, Some(x), cause.into()),
                None => self.blame_empty(self.header.y + 1, &[Slot::Level("world")]),
            };
        };
        let headings = slots.iter().filter_map(|slot| self.header.of(slot));
        match headings.map(|at| at.x).find(|&x| sheet.rows[y].get(x).is_some_and(|c| !c.is_empty()))
        {
            Some(x) => self.blame(y, Some(x), cause.into()),
            None if slots.is_empty()
                || !matches!(cause, Error::Misfit(Misfit::Missing | Misfit::Shape(_))) =>
            {
                self.blame(y, None, cause.into());
            }
            None => self.blame_empty(y, &slots),
        }
    }

    fn blame(&mut self, y: usize, x: Option<usize>, cause: Message) {
        self.mistakes.entry((y, x)).or_insert(cause);
        if self.mistakes.len() > MAX_MISTAKES + 1 {
            self.mistakes.pop_last();
        }
    }

    /// One of these slots needs a value.
    fn blame_empty(&mut self, y: usize, slots: &[Slot]) {
        match slots.iter().find_map(|slot| self.header.of(slot)) {
            Some(at) => {
                self.blame(y, Some(at.x), worded!("the cell is empty", "la celda está vacía"))
            }
            None if self.lacked.contains(&slots[0]) => {}
            None => self.lacked.push(slots[0].clone()),
        }
    }

    fn finish(&self) -> Result<(), FileError> {
        let lacked =
            self.lacked.iter().map(|slot| ((self.header.y, None), self.header.lacks(slot)));
        let mut all = Mistakes::default();
        for ((y, x), cause) in lacked.chain(self.mistakes.clone()) {
            let row = y + 1;
            let place = x.map_or(worded!("row {row}", "fila {row}"), |x| self.header.place(y, x));
            all.add(FileError::invalid(cause).at(place).with_line(row));
        }
        all.finish()
    }

    /// The cells of a row that have a heading and are not empty.
    fn filled<'a>(&'a self, row: Row<'a>) -> impl Iterator<Item = (&'a Heading, &'a Cell)> {
        let cells = self.header.headings.iter().map_while(move |at| Some((at, row.1.get(at.x)?)));
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    fn cell<'a>(&self, row: Row<'a>, key: &'static str) -> Option<(usize, &'a Cell)> {
        let x = self.header.of(&Slot::Level(key))?.x;
        Some((x, row.1.get(x).filter(|cell| !cell.is_empty())?))
    }

    fn number(&self, row: Row, key: &'static str) -> Option<u32> {
        whole_number(self.cell(row, key)?.1.to_string().trim(), "").ok()
    }
}

fn is_called_summary(row: Row) -> bool {
    let label = row.1.iter().filter_map(Cell::text).find(|text| !text.is_empty());
    SUMMARIES.contains(&folded(label.unwrap_or_default()).trim_end_matches(':'))
}
