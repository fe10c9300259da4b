//! Worlds as designers write them in a spreadsheet. A sheet only maps headings to the keys of the
//! definition, and cells to their values; the definition's own checks do the rest.
//!
//! ```text
//!   Filas | Objetivo 2 color       slot:    headings to the columns of our table
//!   "8"   | "verde"                form:    cells to values
//!   { rows = 8, objective = [{ color = "verde" }] }      keys: values to a definition
//!   objective.1.color: …  →  cell B2                     reader: a mistake's key back to its cell
//! ```

mod cell;
mod columns;
mod context;
pub(super) mod csv;
mod form;
mod guards;
pub(super) mod header;
mod keys;
mod lists;
mod reader;
mod slot;
mod writer;

pub use self::cell::Cell;
use self::guards::Guards;
use self::slot::Slot;
use super::{Error, World};
use crate::Language;
use crate::file::Limit;

/// The cells of a sheet, with what else a spreadsheet knows of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// What the world is called if there is no column `world`.
    pub name: String,
    /// From A1.
    pub rows: Vec<Vec<Cell>>,
    /// The top left and bottom right corners of each merged cell, as (x, y) from 0.
    pub merged: Vec<[(usize, usize); 2]>,
    /// What parts the cells, if they come from CSV.
    pub delimiter: Option<char>,
}

impl Sheet {
    /// What a spreadsheet calls the cell at (x, y), such as `B3`.
    pub fn cell_name((x, y): (usize, usize)) -> String {
        format!("{}{}", header::letters(x), y + 1)
    }
}

/// A column of the sheet that a world was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetColumn {
    /// Where its heading is, as (x, y) from 0.
    pub cell: (usize, usize),
    /// The heading, as it was written.
    pub heading: String,
    /// Our column that it feeds, by its English name. The designer's own feed none.
    pub feeds: Option<String>,
}

impl World {
    /// Reads the cells of a sheet, from A1, as people write them: titles, a header in English or
    /// Spanish, then a level in each row. Columns that the library does not know become the levels'
    /// [fields](super::Level::fields). Without a column `world`, it takes the sheet's name. The cells
    /// are text, or [`Cell`]s that have their types.
    ///
    /// ```
    /// use juegos::match3::World;
    ///
    /// let rows = ["Nombre|Filas|Columnas|Puntos|Jugadas|Notas", "Mojito|8|8|3.000|18|¿muy duro?"];
    /// let rows = rows.map(|row| Vec::from_iter(row.split('|')));
    /// let world = World::from_rows("Menta", &rows)?;
    /// assert_eq!(world.levels()[0].field("Notas"), Some("¿muy duro?"));
    /// assert_eq!(world.to_rows("Menta")?[0], rows[0]);
    /// # Ok::<(), juegos::match3::Error>(())
    /// ```
    ///
    /// # Errors
    /// If they are not a valid world; the message names the cell of each mistake, up to 100.
    pub fn from_rows(
        sheet_name: &str,
        rows: &[Vec<impl Into<Cell> + Clone>],
    ) -> Result<Self, Error> {
        let (name, rows) = (sheet_name.into(), cells_of(rows).collect());
        Self::from_sheet(Sheet { name, rows, ..Sheet::default() }, Limit::Usual)
    }

    /// As [`from_rows`](Self::from_rows), for a sheet that may have merged cells.
    ///
    /// # Errors
    /// As that, and if the world would take more memory than `limit`.
    pub fn from_sheet(sheet: Sheet, limit: Limit) -> Result<Self, Error> {
        Ok(reader::read(sheet, limit)?)
    }

    /// The sheet of this name from which [`from_sheet`](Self::from_sheet) gives this world back: the
    /// header that it was read with and any column that it now needs, then a row per level. The
    /// designer's own cells have the types that they came with.
    ///
    /// # Errors
    /// If two levels have the same id.
    pub fn to_sheet(&self, name: &str) -> Result<Sheet, Error> {
        self.check_ids()?;
        let rows = writer::rows(self, name, Guards::Typed).collect();
        let delimiter = self.header().and_then(|header| header.delimiter);
        Ok(Sheet { name: name.into(), rows, merged: Vec::new(), delimiter })
    }

    /// The rows of [`to_sheet`](Self::to_sheet), each cell as its text.
    ///
    /// # Errors
    /// As that.
    pub fn to_rows(&self, sheet_name: &str) -> Result<Vec<Vec<String>>, Error> {
        let rows = self.to_sheet(sheet_name)?.rows.into_iter();
        Ok(rows.map(|row| row.iter().map(Cell::to_string).collect()).collect())
    }

    /// How many of the five columns that a level needs a sheet has. Among those of a workbook, the
    /// one with most holds the levels.
    pub fn required_columns_in(rows: &[Vec<impl Into<Cell> + Clone>]) -> usize {
        header::find(cells_of(rows)).map_or(0, |((required, _), _)| required)
    }

    /// Which heading fed which column, from the left. A world that came from no sheet has none.
    pub fn sheet_columns(&self) -> Vec<SheetColumn> {
        let Some(header) = self.header() else { return Vec::new() };
        let columns = header.headings.iter().map(|at| SheetColumn {
            cell: (at.x, header.y),
            heading: at.wording.clone(),
            feeds: at.slot.is_ours().then(|| at.slot.heading(Language::English)),
        });
        columns.collect()
    }

    /// The row of that sheet, from 0, that each level was read from.
    pub fn sheet_rows(&self) -> impl Iterator<Item = usize> {
        self.header().into_iter().flat_map(|header| &header.places).map(|place| place.0)
    }

    /// The names of the designer's own columns, even the empty ones, then those of any other field.
    pub fn field_names(&self) -> Vec<&str> {
        let headings = self.header().into_iter().flat_map(|header| &header.headings);
        let kept = headings
            .filter_map(|at| if let Slot::Field(name) = &at.slot { Some(&**name) } else { None });
        let set = self.levels().iter().flat_map(|level| level.fields().map(|field| field.0));
        let mut seen = std::collections::HashSet::new();
        kept.chain(set).filter(|name| seen.insert(*name)).collect()
    }

    /// What to write where, as (x, y) from 0, so that the sheet which this world was read from gives
    /// `edited`. That has the same levels in the same order, as a tuned world does. Columns that it
    /// needs are added on the right.
    pub fn changed_cells(&self, edited: &Self) -> Vec<((usize, usize), Cell)> {
        writer::changes(self, edited)
    }
}

fn cells_of(rows: &[Vec<impl Into<Cell> + Clone>]) -> impl Iterator<Item = Vec<Cell>> {
    rows.iter().map(|row| row.iter().cloned().map(Into::into).collect())
}

/// The bytes of memory that a row takes, as cells and then as a level.
fn weight(row: &[Cell]) -> u64 {
    let level = if row.iter().all(Cell::is_empty) { 50 } else { 1500 };
    level + row.iter().map(cell_weight).sum::<u64>()
}

fn cell_weight(cell: &Cell) -> u64 {
    if cell.is_empty() { 32 } else { 250 + 3 * cell.text().map_or(0, str::len) as u64 }
}
