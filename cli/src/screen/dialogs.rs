//! Menus, notices and text entry.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, List, ListState, Paragraph};

use super::{Input, KeyCode, MouseButton, Screen, direction, page};
use crate::language::tr;
use crate::stop::Run;

impl Screen {
    /// The index of the chosen item, or `None` if the player went back.
    pub fn menu(
        &mut self,
        title: &str,
        message: &str,
        items: &[String],
        selected: usize,
    ) -> Run<Option<usize>> {
        let help = tr!("↑↓ choose  Enter accept  q quit", "↑↓ elegir  Intro aceptar  q salir");
        let size = size_of_lines(items);
        let list = List::new(items.iter().map(String::as_str))
            .highlight_symbol("> ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(Style::new().reversed());
        let (mut state, mut area) =
            (ListState::default().with_selected(Some(selected)), Rect::ZERO);
        loop {
            self.draw(|frame| {
                area = centered(page(frame, title, message, &help), (size.0 + 3, size.1));
                frame.render_stateful_widget(&list, area, &mut state);
            })?;
            let step = match self.input(Self::TICK)? {
                Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => return Ok(state.selected()),
                Input::Key(KeyCode::Esc | KeyCode::Char('q' | 'Q')) => return Ok(None),
                Input::Press(MouseButton::Left, at) if area.contains(at) => {
                    let index = state.offset() + usize::from(at.y - area.y);
                    return Ok(Some(index.min(items.len() - 1)));
                }
                Input::Key(KeyCode::PageUp) => -i32::from(area.height),
                Input::Key(KeyCode::PageDown) => area.height.into(),
                Input::Key(key) => direction(key).map_or(0, |(_, rows)| rows),
                Input::Wheel(_, rows) => rows,
                _ => 0,
            };
            state.select(state.selected().map(|index| index.saturating_add_signed(step as isize)));
        }
    }

    /// Asks for a yes or a no. Keys that a player may still be pressing for the game mean neither.
    pub fn confirm(&mut self, question: &str) -> Run<bool> {
        let lines = [question.to_owned(), String::new(), tr!("y yes   n no", "s sí   n no")];
        loop {
            self.draw(|frame| {
                let area = centered(frame.area(), size_of_lines(&lines));
                frame.render_widget(Paragraph::new(lines.join("\n")).centered(), area);
            })?;
            match self.input(Self::TICK)? {
                Input::Key(KeyCode::Char('s' | 'S' | 'y' | 'Y')) => return Ok(true),
                Input::Key(KeyCode::Char('n' | 'N' | 'q' | 'Q') | KeyCode::Esc) => {
                    return Ok(false);
                }
                _ => {}
            }
        }
    }

    /// Shows lines until a key or a button is pressed.
    pub fn notice(&mut self, title: &str, message: &str, lines: &[String]) -> Run {
        let help = tr!("any key to go on", "cualquier tecla para seguir");
        loop {
            self.draw(|frame| {
                let area = centered(page(frame, title, message, &help), size_of_lines(lines));
                frame.render_widget(Paragraph::new(lines.join("\n")), area);
            })?;
            if let Input::Key(_) | Input::Press(..) = self.input(Self::TICK)? {
                return Ok(());
            }
        }
    }

    /// Asks until `understand` accepts the text, or the player presses Escape.
    pub fn ask<T>(
        &mut self,
        title: &str,
        prompt: &str,
        mut understand: impl FnMut(&str) -> Result<T, String>,
    ) -> Run<Option<T>> {
        let help = tr!("Enter accept  Esc cancel", "Intro aceptar  Esc cancelar");
        let (mut text, mut complaint) = (String::new(), String::new());
        loop {
            self.draw(|frame| {
                let line = Line::from(format!("{prompt}{text}"));
                let width = line.width() as u16 + 1;
                let area = centered(page(frame, title, &complaint, &help), (width.max(50), 1));
                let hidden = width.saturating_sub(area.width);
                frame.render_widget(Paragraph::new(line).scroll((0, hidden)), area);
                frame.set_cursor_position((area.x + (width - hidden).saturating_sub(1), area.y));
            })?;
            match self.input(Self::TICK)? {
                Input::Key(KeyCode::Esc) => return Ok(None),
                Input::Key(KeyCode::Backspace) => drop(text.pop()),
                Input::Key(KeyCode::Char(c))
                    if !juegos::text::is_control(c) && text.len() < 1000 =>
                {
                    text.push(c)
                }
                Input::Key(KeyCode::Enter) => match understand(text.trim()) {
                    Ok(answer) => return Ok(Some(answer)),
                    Err(reason) => complaint = reason,
                },
                _ => {}
            }
        }
    }
}

fn size_of_lines(lines: &[String]) -> (u16, u16) {
    let width = lines.iter().map(|line| Line::from(line.as_str()).width()).max().unwrap_or(0);
    (width.min(1000) as u16, lines.len().min(1000) as u16)
}

fn centered(area: Rect, (width, height): (u16, u16)) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}
