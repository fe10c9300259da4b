//! Positions in the `.mine` format.

use std::path::Path;

use super::rows::{self, LIMIT, Rows};
use crate::file::{self, FileError, worded};
use crate::language::Message;
use crate::minesweeper::{Cell, Error, Position, Rules, StartRule};
use crate::spelling::text_form;

text_form!(Position);

impl Position {
    /// The `.mine` format of JSMinesweeper: a line `WIDTHxHEIGHTxMINES`, then the rows, with `0` to
    /// `8` for open cells, `H` for hidden ones, `F` for flags and `?` for shown mines.
    pub fn to_text(&self) -> String {
        let symbol = |x, y| match self.cell(x, y) {
            Cell::Open(count) => char::from(b'0' + count),
            cell => LETTERS.iter().find(|letter| letter.1 == cell).map_or('H', |letter| letter.0),
        };
        format!(
            "{}x{}x{}\n{}",
            self.width(),
            self.height(),
            self.mines(),
            rows::write(self.bounds(), symbol)
        )
    }

    /// Reads the text of [`to_text`](Self::to_text), in any letter case. As in David Hill's
    /// programs, `M` is also a flag and `m` a hidden mine, which is read as any hidden cell, and
    /// notes may follow the last row.
    ///
    /// # Errors
    /// If the first line is not the size and the mines, or the rows do not fit it.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Ok(parse(text)?)
    }

    /// Writes [`to_text`](Self::to_text) to a file, replacing it in one step.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        Ok(file::save(path.as_ref(), LIMIT, self.to_text().as_bytes())?)
    }

    /// Reads a `.mine` file.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`from_text`](Self::from_text).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(file::load_text(path.as_ref(), LIMIT, parse)?)
    }
}

const LETTERS: [(char, Cell); 3] = [('H', Cell::Hidden), ('F', Cell::Flag), ('?', Cell::Mine)];

fn parse(text: &str) -> Result<Position, FileError> {
    let text = file::tidy(text);
    let (rules, rows) = read_rows(&text)?;
    let mut cells = Vec::with_capacity(rules.area());
    rows.for_each(|_, _, symbol| read_cell(symbol).map(|cell| cells.push(cell.to_byte())))?;
    Ok(Position::of_view(rules, cells))
}

pub(super) fn read_cell(symbol: char) -> Result<Cell, Message> {
    let letter = match symbol {
        '0'..='8' => return Ok(Cell::Open(symbol as u8 - b'0')),
        'M' => 'F',
        'm' => 'H',
        _ => symbol.to_ascii_uppercase(),
    };
    LETTERS.iter().find(|known| known.0 == letter).map(|known| known.1).ok_or_else(|| {
        worded!(
            "{symbol:?} is not a cell; use 0 to 8, H, F or ?",
            "{symbol:?} no es una casilla; use de 0 a 8, H, F o ?",
        )
    })
}

/// The width, the height and the mines, if the text begins with them.
pub(super) fn read_header(text: &str) -> Option<[u32; 3]> {
    let numbers = text.trim_start().lines().next()?.splitn(3, ['x', 'X']);
    numbers.map(|n| n.trim().parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(super) fn read_rows(text: &str) -> Result<(Rules, Rows<'_>), FileError> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let first_line = lines.next().map_or(1, |(number, _)| number);
    let fault = |cause| FileError::invalid(cause).at_line(first_line);
    let [width, height, mines] = read_header(text).ok_or_else(|| {
        fault(worded!(
            "a position begins with WIDTHxHEIGHTxMINES",
            "una posición empieza con ANCHOxALTOxMINAS",
        ))
    })?;
    let rules = Rules::new(width, height, mines, StartRule::Safe);
    let rules = rules.map_err(|error| fault(error.into()))?;

    // One row too many is a wrong height, and not a note.
    let is_row = |line| {
        rows::cells(line).count() == width as usize
            && rows::cells(line).all(|symbol| read_cell(symbol).is_ok())
    };
    let board = (0..).zip(lines).take_while(|&(y, (_, line))| y < height || is_row(line));
    let rows = Rows::new(board.map(|(_, line)| line))?;
    rows.check_size(rules.bounds()).map(|()| (rules, rows))
}
