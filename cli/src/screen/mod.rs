//! The full screen: taking over the terminal, giving it back, and reading keys and the mouse.

mod dialogs;
mod viewport;

use std::mem::ManuallyDrop;
use std::time::Duration;
use std::{io, panic};

use crossterm::event::{self, Event, KeyEventKind, KeyModifiers, MouseEventKind};
pub use crossterm::event::{KeyCode, MouseButton};
use crossterm::execute;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use ratatui::{DefaultTerminal, Frame};

pub use self::viewport::{Face, Viewport};
use crate::console::wants_color;
use crate::signals;
use crate::stop::{Run, Stop};

pub enum Input {
    /// Letters keep their case.
    Key(KeyCode),
    Press(MouseButton, Position),
    Drag(Position),
    /// The mouse wheel, in columns and rows.
    Wheel(i32, i32),
    /// Time passed or the window changed: draw again.
    Tick,
}

/// The step that an arrow key asks for.
pub fn direction(key: KeyCode) -> Option<(i32, i32)> {
    match key {
        KeyCode::Left => Some((-1, 0)),
        KeyCode::Right => Some((1, 0)),
        KeyCode::Up => Some((0, -1)),
        KeyCode::Down => Some((0, 1)),
        _ => None,
    }
}

/// The terminal is restored when this is dropped, and on a panic. Open it with signals deferred.
pub struct Screen {
    /// Its own `drop` would panic if the window has been closed.
    terminal: ManuallyDrop<DefaultTerminal>,
}

impl Screen {
    pub const TICK: Duration = Duration::from_millis(100);

    pub fn open() -> Run<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            release_mouse();
            report(panic);
        }));
        let screen = Self { terminal: ManuallyDrop::new(ratatui::try_init()?) };
        execute!(io::stdout(), event::EnableMouseCapture)?;
        Ok(screen)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> Run {
        self.terminal.draw(|frame| {
            paint(frame);
            if !wants_color() {
                for cell in &mut frame.buffer_mut().content {
                    (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
                }
            }
        })?;
        Ok(())
    }

    /// Waits for input, at most for `patience`. Ctrl-C and signals end the run.
    pub fn input(&self, patience: Duration) -> Run<Input> {
        let event = event::poll(patience)?.then(event::read).transpose()?;
        Ok(match event {
            _ if signals::is_pending() => return Err(Stop::Quiet),
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => {
                    return Err(Stop::Quiet);
                }
                _ if key.modifiers == KeyModifiers::CONTROL => Input::Tick,
                code => Input::Key(code),
            },
            Some(Event::Mouse(mouse)) => match (mouse.kind, Position::new(mouse.column, mouse.row))
            {
                (MouseEventKind::Down(button), at) => Input::Press(button, at),
                (MouseEventKind::Drag(MouseButton::Left), at) => Input::Drag(at),
                (MouseEventKind::ScrollUp, _) => Input::Wheel(0, -1),
                (MouseEventKind::ScrollDown, _) => Input::Wheel(0, 1),
                (MouseEventKind::ScrollLeft, _) => Input::Wheel(-1, 0),
                (MouseEventKind::ScrollRight, _) => Input::Wheel(1, 0),
                _ => Input::Tick,
            },
            _ => Input::Tick,
        })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        release_mouse();
        let _ = (self.terminal.show_cursor(), ratatui::try_restore());
    }
}

fn release_mouse() {
    // If this fails the terminal is gone, and there is nothing left to restore.
    let _ = execute!(io::stdout(), event::DisableMouseCapture);
}

/// Draws a title above, and a message and the help below. Returns the area between them.
pub fn page(frame: &mut Frame, title: &str, message: &str, help: &str) -> Rect {
    let Rect { width, height, .. } = frame.area();
    let mut help = fit(help, width);
    help.truncate((height / 6).clamp(1, 3).into());
    let message_rows = 1 + Line::from(message).width() as u16 / width.max(1);
    let heights = [1, message_rows, help.len() as u16].map(Constraint::Length);
    let [top, body, note, bottom] =
        Layout::vertical([heights[0], Constraint::Fill(1), heights[1], heights[2]])
            .areas(frame.area());
    // A title ends in the counters, so a narrow window keeps its end.
    let title = Line::from(title).bold();
    let fits = title.width() <= width.into();
    frame.render_widget(if fits { title.centered() } else { title.right_aligned() }, top);
    frame.render_widget(Paragraph::new(message).bold().centered().wrap(Wrap { trim: true }), note);
    frame.render_widget(Paragraph::new(help).dim().centered(), bottom);
    body
}

/// Breaks a list of items, separated by two spaces, into lines.
fn fit(items: &str, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<String> = Vec::new();
    for item in items.split("  ") {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 2 + item.chars().count() <= width.into() => {
                *line = format!("{line}  {item}");
            }
            _ => lines.push(item.to_owned()),
        }
    }
    lines.into_iter().map(Line::from).collect()
}
