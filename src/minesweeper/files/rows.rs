//! Boards written as text, a row per line and a character per cell.

use crate::file::{FileError, MIB, worded};
use crate::language::Message;
use crate::minesweeper::board::BitGrid;
use crate::minesweeper::{MAX_SIDE, Rect};

/// The size limit of a file that holds a board: room for the largest, with CRLF line ends.
pub(super) const LIMIT: u64 = 260 * MIB;

/// The non-empty lines of a text, all with the same number of cells. Spaces do not count.
pub(super) struct Rows<'a> {
    lines: Vec<(usize, &'a str)>,
    /// Words the number of one of those.
    place: fn(usize) -> Message,
    pub bounds: Rect,
}

impl<'a> Rows<'a> {
    /// Each line comes with its number in the file.
    pub fn new(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, FileError> {
        Self::numbered(lines, |number| worded!("line {number}", "línea {number}"))
    }

    /// Those of a value within a file, which count from its first.
    pub fn of_value(text: &'a str) -> Result<Self, FileError> {
        Self::numbered((1..).zip(text.lines()), |number| worded!("row {number}", "fila {number}"))
    }

    fn numbered(
        lines: impl Iterator<Item = (usize, &'a str)>,
        place: fn(usize) -> Message,
    ) -> Result<Self, FileError> {
        let filled = lines.filter(|(_, line)| !line.trim().is_empty());
        let lines: Vec<_> = filled.take(MAX_SIDE as usize + 1).collect();
        let &(_, first) = lines.first().ok_or_else(|| {
            FileError::invalid(worded!("the board has no rows", "el tablero no tiene filas"))
        })?;
        let width = cells(first).count();
        if width.max(lines.len()) > MAX_SIDE as usize {
            return Err(FileError::invalid(worded!(
                "a side of the board is longer than {MAX_SIDE}",
                "un lado del tablero mide más de {MAX_SIDE}",
            )));
        }
        for &(number, line) in &lines {
            let found = cells(line).count();
            if found != width {
                let cause = worded!(
                    "this row has {found} cells, but the first has {width}",
                    "esta fila tiene {found} casillas, pero la primera tiene {width}",
                );
                return Err(FileError::invalid(cause).with_line(number).at(place(number)));
            }
        }
        Ok(Self {
            bounds: Rect { x: 0, y: 0, width: width as u32, height: lines.len() as u32 },
            lines,
            place,
        })
    }

    /// Visits every cell, row by row. A cause that `read` gives is reported with its place.
    pub fn for_each(
        &self,
        mut read: impl FnMut(u32, u32, char) -> Result<(), Message>,
    ) -> Result<(), FileError> {
        for (y, &(number, line)) in (0..).zip(&self.lines) {
            for (x, cell) in (0..).zip(cells(line)) {
                read(x, y, cell).map_err(|cause| {
                    let (row, x) = ((self.place)(number), x + 1);
                    let place = worded!("{row}, cell {x}", "{row:#}, casilla {x}");
                    FileError::invalid(cause).with_line(number).at(place)
                })?;
            }
        }
        Ok(())
    }

    /// Refuses a digit from `lowest` up that is not its cell's number of neighbouring mines.
    pub fn check_counts(&self, mines: &BitGrid, lowest: u32) -> Result<(), FileError> {
        self.for_each(|x, y, cell| match cell.to_digit(10).filter(|&digit| digit >= lowest) {
            Some(digit) if digit != u32::from(mines.count_around(x, y)) => {
                let around = mines.count_around(x, y);
                Err(worded!(
                    "the cell says {digit}, but the mines around it are {around}",
                    "la casilla dice {digit}, pero a su alrededor hay {around} minas",
                ))
            }
            _ => Ok(()),
        })
    }

    pub fn check_size(&self, expected: Rect) -> Result<(), FileError> {
        if self.bounds == expected {
            return Ok(());
        }
        let [found, expected] =
            [self.bounds, expected].map(|board| format!("{}x{}", board.width, board.height));
        Err(FileError::invalid(worded!(
            "the rows make {found}, not {expected}",
            "las filas forman un tablero de {found}, no de {expected}",
        )))
    }
}

pub(super) fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|cell| !cell.is_whitespace())
}

pub(super) fn write(board: Rect, mut cell: impl FnMut(u32, u32) -> char) -> String {
    let mut text = String::with_capacity((board.area() + board.height) as usize);
    for y in 0..board.height {
        text.extend((0..board.width).map(|x| cell(x, y)));
        text.push('\n');
    }
    text
}
