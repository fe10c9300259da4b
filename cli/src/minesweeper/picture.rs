//! The look of cells and boards.

use juegos::minesweeper::{Cell, Game};
use ratatui::style::{Color, Style};

use crate::grid;

pub fn symbol(cell: Cell) -> char {
    match cell {
        Cell::Open(0) => '.',
        Cell::Open(count) => char::from(b'0' + count),
        Cell::Flag => 'F',
        Cell::Question => '?',
        Cell::Mine => '*',
        Cell::Exploded => '#',
        Cell::WrongFlag => 'X',
        _ => '-',
    }
}

/// On the full screen. A cell that is not given is drawn hidden.
pub fn face(cell: Option<Cell>, risk: Option<f64>) -> (char, Style) {
    let cell = cell.unwrap_or(Cell::Hidden);
    risk.map_or_else(|| styled(cell), |risk| shaded(cell, risk))
}

/// Hidden cells look solid, and zeros empty.
fn styled(cell: Cell) -> (char, Style) {
    use Color::*;
    let numbers = [LightBlue, Green, LightRed, Blue, Red, Cyan, Magenta, Gray];
    let bold = Style::new().bold();
    match cell {
        Cell::Hidden => ('■', Style::new().fg(Gray)),
        Cell::Open(0) => ('·', Style::new().dim()),
        Cell::Open(count) => (symbol(cell), bold.fg(numbers[usize::from(count) - 1])),
        Cell::Flag | Cell::Question => (symbol(cell), bold.fg(LightYellow)),
        Cell::Exploded | Cell::WrongFlag => (symbol(cell), bold.fg(White).bg(Red)),
        _ => (symbol(cell), bold),
    }
}

/// From green for certainly safe to red for a certain mine, in the terminal's 256 colours.
pub fn shade(risk: f64) -> u8 {
    match risk {
        0.0 => 46,
        1.0 => 196,
        _ => [114, 150, 186, 222, 216, 209, 209, 203, 203, 203][(risk * 10.0) as usize],
    }
}

/// A hidden cell whose bar grows with its risk, so that the colour is not needed.
fn shaded(cell: Cell, risk: f64) -> (char, Style) {
    let bar = match risk {
        _ if cell == Cell::Flag => symbol(cell),
        0.0 => '✓',
        1.0 => '!',
        _ => ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(risk * 8.0) as usize],
    };
    (bar, Style::new().fg(Color::Indexed(shade(risk))))
}

pub fn board(game: &Game) -> String {
    let (width, height) = (game.rules().width(), game.rules().height());
    grid::numbered(width, height, 1, |x, y| game.cell(x, y).map_or(' ', symbol))
}
