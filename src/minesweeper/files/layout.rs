//! Layouts as text and as MBF.

use std::path::Path;

use super::rows::{self, LIMIT, Rows};
use super::{evf, position};
use crate::file::{self, FileError, has_extension, stored, worded};
use crate::language::Message;
use crate::minesweeper::board::BitGrid;
use crate::minesweeper::{Cell, Error, Game, Layout, Rect};
use crate::spelling::text_form;

text_form!(Layout);

impl Layout {
    /// One row a line, with `*` for a mine and `.` for a safe cell.
    pub fn to_text(&self) -> String {
        rows::write(self.grid().bounds(), |x, y| if self.is_mine(x, y) { '*' } else { '.' })
    }

    /// Reads the text of [`to_text`](Self::to_text). A safe cell may also be `0` or its count.
    /// The text of a [`Position`](crate::minesweeper::Position) is a layout too, if every mine is
    /// marked in it.
    ///
    /// # Errors
    /// If the rows are ragged, a character is unknown, a count is wrong or no cell is safe.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Ok(parse_text(text)?)
    }

    /// The MBF format of Minesweeper X and Arbiter.
    ///
    /// # Errors
    /// If a side is longer than 255, which MBF cannot express.
    pub fn to_mbf(&self) -> Result<Vec<u8>, Error> {
        let (width, height) = (self.width(), self.height());
        if width.max(height) > 255 {
            return Err(Error::TooLargeForMbf { width, height });
        }
        let mines = self.grid().bounds().cells().filter(|&(x, y)| self.is_mine(x, y));
        let header = [[width as u8, height as u8], (self.mines() as u16).to_be_bytes()];
        Ok(header.into_iter().chain(mines.map(|(x, y)| [x as u8, y as u8])).flatten().collect())
    }

    /// Reads the bytes of [`to_mbf`](Self::to_mbf).
    ///
    /// # Errors
    /// If they are cut off or too many, or a mine is listed twice or off the board.
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, Error> {
        Ok(parse_mbf(bytes)?)
    }

    /// Writes MBF if the name ends in `.mbf` or `.abf`, and text otherwise.
    ///
    /// # Errors
    /// If the file cannot be written, and as [`to_mbf`](Self::to_mbf).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let bytes = if is_mbf(path) { self.to_mbf()? } else { self.to_text().into_bytes() };
        Ok(file::save(path, LIMIT, &bytes)?)
    }

    /// Reads MBF if the name ends in `.mbf` or `.abf`, and text otherwise. A saved game or an EVF
    /// replay gives its mines.
    ///
    /// # Errors
    /// If the file cannot be read or is not valid.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        if is_mbf(path) {
            return Ok(file::load(path, file::MIB, |bytes| parse_mbf(&bytes))?);
        }
        Ok(match evf::load(path) {
            Some(replay) => mines_of(&replay?)?,
            None => file::load_text(path, LIMIT, parse_text)?,
        })
    }
}

fn mines_of(game: &Game) -> Result<Layout, FileError> {
    game.layout().cloned().ok_or_else(|| {
        FileError::invalid(worded!(
            "this game has not begun, so it has no mines yet",
            "esta partida no ha empezado, así que aún no tiene minas",
        ))
    })
}

fn is_mbf(path: &Path) -> bool {
    has_extension(path, &["mbf", "abf"])
}

fn parse_text(text: &str) -> Result<Layout, FileError> {
    let text = file::tidy(text);
    if position::read_header(&text).is_some() {
        return parse_position(&text);
    } else if text.lines().take(20).any(|line| line.trim().to_lowercase().starts_with("format")) {
        return mines_of(&stored::from_text(&text)?);
    }
    let rows = Rows::new((1..).zip(text.lines()))?;
    let mut mines = BitGrid::new(rows.bounds);
    rows.for_each(|x, y, cell| {
        match cell {
            '*' => mines.set(x, y, true),
            '.' | '0'..='8' => {}
            _ => {
                return Err(worded!(
                    "{cell:?} is not a cell; use * for a mine and . for the rest",
                    "{cell:?} no es una casilla; use * para una mina y . para las demás",
                ));
            }
        }
        Ok(())
    })?;
    rows.check_counts(&mines, 1)?;
    Layout::from_grid(mines).map_err(FileError::invalid)
}

fn parse_position(text: &str) -> Result<Layout, FileError> {
    let (rules, rows) = position::read_rows(text)?;
    let mut mines = BitGrid::new(rows.bounds);
    rows.for_each(|x, y, symbol| {
        let is_marked = matches!(position::read_cell(symbol)?, Cell::Flag | Cell::Mine);
        mines.set(x, y, is_marked || symbol == 'm');
        Ok(())
    })?;
    let (marked, total) = (mines.count(), rules.mines());
    if marked != total {
        return Err(FileError::invalid(worded!(
            "a position is a layout only with every mine marked, and this marks {marked} of {total}",
            "una posición solo sirve de mapa si marca todas las minas, y esta marca {marked} de {total}",
        )));
    }
    rows.check_counts(&mines, 0)?;
    Layout::from_grid(mines).map_err(FileError::invalid)
}

fn parse_mbf(bytes: &[u8]) -> Result<Layout, FileError> {
    let Some((&[width, height, high, low], pairs)) = bytes.split_first_chunk() else {
        return Err(FileError::invalid(worded!(
            "the MBF is cut off inside its header of 4 bytes",
            "el MBF está cortado dentro de su cabecera de 4 bytes",
        )));
    };
    let board = Rect::board(width.into(), height.into()).map_err(FileError::invalid)?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    let (found, expected) = (bytes.len(), 4 + 2 * count);
    if found != expected {
        return Err(FileError::invalid(if found < expected {
            worded!(
                "the MBF is cut off: {count} mines take {expected} bytes, and it has {found}",
                "el MBF está cortado: {count} minas ocupan {expected} bytes, y tiene {found}",
            )
        } else {
            worded!(
                "the MBF is too long: {count} mines take {expected} bytes, and it has {found}",
                "el MBF es demasiado largo: {count} minas ocupan {expected} bytes, y tiene {found}",
            )
        }));
    }
    let mut mines = BitGrid::new(board);
    for (number, pair) in (1..).zip(pairs.as_chunks::<2>().0) {
        let [x, y] = pair.map(u32::from);
        let fault = |cause: Message| {
            FileError::invalid(cause).at(worded!("mine {number}", "mina {number}"))
        };
        board.check(x, y).map_err(|error| fault(error.into()))?;
        if mines.get(x, y) {
            return Err(fault(worded!(
                "cell ({x}, {y}) is listed twice",
                "la casilla ({x}, {y}) aparece dos veces"
            )));
        }
        mines.set(x, y, true);
    }
    Layout::from_grid(mines).map_err(FileError::invalid)
}
