//! A board on screen: its cursor, its frame, and scrolling when the window is too small.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use crate::language::tr;

/// A cell as it is drawn: its symbol, between two marks.
#[derive(Clone, Copy)]
pub struct Face(pub [(char, Style); 3]);

impl Face {
    /// Writes over one of the three, keeping its background.
    pub fn put(&mut self, place: usize, (symbol, style): (char, Style)) {
        self.0[place] = (symbol, Style { bg: self.0[place].1.bg, ..style });
    }

    pub fn text(self) -> String {
        self.0.iter().map(|&(symbol, _)| symbol).collect()
    }

    pub fn spans(self) -> [Span<'static>; 3] {
        self.0.map(|(symbol, style)| Span::styled(symbol.to_string(), style))
    }
}

impl From<(char, Style)> for Face {
    fn from((symbol, style): (char, Style)) -> Self {
        Self([' ', symbol, ' '].map(|symbol| (symbol, style)))
    }
}

pub struct Viewport {
    board: (u32, u32),
    pub cursor: (u32, u32),
    /// A cell to single out, apart from the cursor.
    pub bracketed: Option<(u32, u32)>,
    /// Whether a narrow window may drop the mark to the left of each symbol.
    pub squeezes: bool,
    /// The cell at the top left.
    corner: (u32, u32),
    cell_width: u16,
    /// Where the cells were last drawn.
    area: Rect,
}

impl Viewport {
    pub fn new(width: u32, height: u32) -> Self {
        let cursor = (width / 2, height / 2);
        Self {
            board: (width, height),
            cursor,
            bracketed: None,
            squeezes: true,
            corner: (0, 0),
            cell_width: 3,
            area: Rect::ZERO,
        }
    }

    /// The cell that lies some steps from the cursor, stopping at the edges.
    pub fn beside_cursor(&self, (columns, rows): (i32, i32)) -> (u32, u32) {
        let step = |at: u32, by, side: u32| at.saturating_add_signed(by).min(side - 1);
        (step(self.cursor.0, columns, self.board.0), step(self.cursor.1, rows, self.board.1))
    }

    pub fn move_cursor(&mut self, by: (i32, i32)) {
        self.cursor = self.beside_cursor(by);
    }

    /// How many columns and rows are on screen.
    pub fn shown(&self) -> (u32, u32) {
        ((self.area.width / self.cell_width).into(), self.area.height.into())
    }

    pub fn cell_at(&self, at: Position) -> Option<(u32, u32)> {
        self.area.contains(at).then(|| {
            let (column, row) = ((at.x - self.area.x) / self.cell_width, at.y - self.area.y);
            (self.corner.0 + u32::from(column), self.corner.1 + u32::from(row))
        })
    }

    /// Draws the cells that fit in `space`, scrolled so that the cursor is among them.
    pub fn draw<F: Into<Face>>(
        &mut self,
        frame: &mut Frame,
        space: Rect,
        look: impl Fn(u32, u32) -> F,
    ) {
        let room =
            (u32::from(space.width.saturating_sub(2)), u32::from(space.height.saturating_sub(2)));
        if room.0 < 3 || room.1 == 0 {
            self.area = Rect::ZERO;
            let plea = tr!("Enlarge the window", "Agrande la ventana");
            return frame.render_widget(Line::from(plea).centered(), space);
        }
        self.cell_width = if self.squeezes && self.board.0 * 3 > room.0 { 2 } else { 3 };
        let columns = follow(
            self.cursor.0,
            &mut self.corner.0,
            room.0 / u32::from(self.cell_width),
            self.board.0,
        );
        let rows = follow(self.cursor.1, &mut self.corner.1, room.1, self.board.1);

        let (width, height) = (columns.len() as u16 * self.cell_width, rows.len() as u16);
        let outer = space.centered(Constraint::Length(width + 2), Constraint::Length(height + 2));
        let mut border = Block::bordered().border_style(Style::new().dim());
        if (columns.len() as u32, rows.len() as u32) != self.board {
            let (x, y) = (columns.start + 1, rows.start + 1);
            border = border.title_bottom(format!(" x {x}-{} · y {y}-{} ", columns.end, rows.end));
        }
        self.area = border.inner(outer);
        frame.render_widget(border, outer);

        for (y, row_area) in rows.zip(self.area.rows()) {
            let cells = columns.clone().flat_map(|x| {
                let Face([mut left, symbol, mut right]) = look(x, y).into();
                if self.bracketed == Some((x, y)) {
                    left = ('[', symbol.1);
                    right = if right.0 == ' ' { (']', symbol.1) } else { right };
                }
                let face = match (x, y) == self.cursor {
                    true => [left, symbol, right].map(|(mark, _)| (mark, symbol.1.reversed())),
                    false => [left, symbol, right],
                };
                Face(face).spans().into_iter().skip(3 - usize::from(self.cell_width))
            });
            frame.render_widget(Line::from_iter(cells), row_area);
        }
    }
}

/// Moves `first` as little as it takes to show `cursor`, and returns the cells then shown.
fn follow(cursor: u32, first: &mut u32, room: u32, side: u32) -> Range<u32> {
    let shown = room.min(side);
    *first = (*first).min(cursor).max((cursor + 1).saturating_sub(shown)).min(side - shown);
    *first..*first + shown
}
