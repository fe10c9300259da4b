use std::fmt;
use std::str::FromStr;

use super::{Cells, Color, Error, Piece, rows};

/// The pieces of a board. It is written as rows from the top, such as `RRO/OO-R/Y*.`: each
/// [`Piece`], or `.` where there is none. A level's preset may have `?` for a candy that is dealt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    columns: u32,
    pieces: Box<[Option<Piece>]>,
    dealt: Cells,
}

impl Board {
    /// Reads rows separated by `/` or by line ends. The letters `ROYGBPWC` may be in any case.
    ///
    /// # Errors
    /// If a character is unknown, the rows are ragged, or a side is not 3 to 32.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let width_of = |row: &str| rows::symbols(row).filter(|&symbol| !is_mark(symbol)).count();
        let ragged = |row, found, expected| Error::RaggedBoard { row, found, expected };
        let (columns, cells) = rows::read(text, width_of, ragged, read_row)?;
        let places = rows::cells(cells.len() as u32 / columns, columns).zip(&cells);
        let dealt = Cells::new(places.filter(|(_, cell)| cell.is_dealt).map(|(place, _)| place))?;
        Ok(Self { columns, pieces: cells.iter().map(|cell| cell.piece).collect(), dealt })
    }

    pub(super) fn new(columns: u32, pieces: Vec<Option<Piece>>) -> Self {
        Self { columns, pieces: pieces.into(), dealt: Cells::default() }
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.pieces.len() as u32 / self.columns
    }

    /// The width.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The piece at a cell, if that is on the board and holds one.
    pub fn piece(&self, x: u32, y: u32) -> Option<Piece> {
        (x < self.columns && y < self.rows())
            .then(|| self.pieces[(y * self.columns + x) as usize])?
    }

    /// What each cell holds, row by row.
    pub fn pieces(&self) -> &[Option<Piece>] {
        &self.pieces
    }

    /// The colour of each cell, row by row. A bomb has none, and neither has a cell with no piece.
    pub fn colors(&self) -> impl ExactSizeIterator<Item = Option<Color>> {
        self.pieces.iter().map(|&piece| piece?.color())
    }

    /// Whether a cell is a `?`, which holds no piece until a game deals it one.
    pub fn is_dealt(&self, x: u32, y: u32) -> bool {
        self.dealt.contains((x, y))
    }

    pub(super) fn dealt(&self) -> &Cells {
        &self.dealt
    }

    pub(super) fn has_specials(&self) -> bool {
        self.pieces.iter().flatten().any(|piece| !matches!(piece, Piece::Plain(_)))
    }

    pub(super) fn check_size(&self, rows: u32, columns: u32) -> Result<(), Error> {
        if (self.rows(), self.columns) == (rows, columns) {
            return Ok(());
        }
        Err(Error::BoardSize { found: (self.rows(), self.columns), expected: (rows, columns) })
    }
}

fn is_mark(symbol: char) -> bool {
    Piece::with_mark(Color::Red, symbol).is_some()
}

struct Written {
    piece: Option<Piece>,
    is_dealt: bool,
}

fn read_row(row: &str, y: u32, cells: &mut Vec<Written>) -> Result<(), Error> {
    let start = cells.len();
    for symbol in rows::symbols(row) {
        let piece = match (symbol, &mut cells[start..]) {
            (mark, before) if is_mark(mark) => {
                let x = before.len().saturating_sub(1) as u32;
                let [.., Written { piece: last @ Some(Piece::Plain(_)), .. }] = before else {
                    return Err(Error::StrayMark { mark, x, y });
                };
                *last = last.and_then(Piece::color).and_then(|color| Piece::with_mark(color, mark));
                continue;
            }
            ('.' | '?', _) => None,
            ('*', _) => Some(Piece::Bomb),
            _ => Some(Piece::Plain(Color::from_letter(symbol)?)),
        };
        cells.push(Written { piece, is_dealt: symbol == '?' });
    }
    Ok(())
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_text(text)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&(x, y): &(u32, u32)| match self.piece(x, y) {
            Some(piece) => piece.to_string(),
            None => if self.is_dealt(x, y) { "?" } else { "." }.into(),
        };
        let cells = Vec::from_iter(rows::cells(self.rows(), self.columns));
        f.write_str(&rows::write(&cells, self.columns, symbol))
    }
}
