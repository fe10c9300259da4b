//! A level on the full screen, with keys and the mouse.

use std::cmp::Ordering;
use std::time::Instant;

use juegos::State;
use juegos::match3::{Action, Game, Move};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::animation::{Picture, frames};
use super::boosters::{self, EXTRA_MOVES};
use super::journey::Journey;
use super::marks::{SHAPES, is_bare, is_plain};
use super::wording::{self, counters, explain};
use crate::language::tr;
use crate::saved_games::Current;
use crate::screen::{Input, KeyCode, MouseButton, Screen, Viewport, direction, page};
use crate::stop::Run;

pub struct LevelScreen {
    pub current: Current<Game>,
    picture: Picture,
    viewport: Viewport,
    /// The candy that the player has picked up.
    held: Option<(u32, u32)>,
    message: String,
}

impl LevelScreen {
    pub fn new(current: Current<Game>) -> Self {
        let game = &current.game;
        let mut viewport = Viewport::new(game.level().columns(), game.level().rows());
        viewport.squeezes = is_bare(game.level());
        let message = wording::lessons(game.level()).into_iter().next().unwrap_or_default();
        Self { picture: Picture::of(game), current, viewport, held: None, message }
    }

    pub fn play(&mut self, screen: &mut Screen, journey: &mut Journey, index: usize) -> Run {
        loop {
            screen.draw(|frame| self.draw(frame, journey))?;
            let over = self.current.game.state().is_over();
            let played = match screen.input(Screen::TICK)? {
                Input::Key(KeyCode::Char('q' | 'Q') | KeyCode::Esc) => return Ok(()),
                Input::Key(KeyCode::Enter | KeyCode::Char(' ')) | Input::Press(..) if over => {
                    return Ok(());
                }
                Input::Key(KeyCode::Char('r' | 'R')) => {
                    if let Ok(game) = journey.start(index)
                        && self.current.discard_on(screen)?
                    {
                        *self = Self::new(Current::new(game));
                    }
                    None
                }
                Input::Key(KeyCode::Char('e' | 'E')) => {
                    Some(self.current.game.redo().map_err(explain))
                }
                input => {
                    let action =
                        self.booster(&input).or_else(|| self.handle(input).map(Action::Swap));
                    action.map(|action| boosters::play(&mut self.current.game, action))
                }
            };
            match played {
                Some(Ok(outcome)) => {
                    // A win is saved before its animation, which the player may cut short.
                    let news = match outcome.state.is_over() {
                        true => journey.finish(index, &mut self.current),
                        false => wording::news(&self.current.game, outcome),
                    };
                    self.animate(screen, journey)?;
                    self.message = news;
                }
                Some(Err(reason)) => self.message = reason,
                None => {}
            }
        }
    }

    fn booster(&self, input: &Input) -> Option<Action> {
        let game = &self.current.game;
        match input {
            _ if is_plain(game.level()) => None,
            Input::Key(KeyCode::Char('m' | 'M')) => Some(Action::Hammer(self.viewport.cursor)),
            Input::Key(KeyCode::Char('b' | 'B')) => Some(Action::Shuffle),
            Input::Key(KeyCode::Char('+')) if game.state() == State::Lost => {
                Some(Action::ExtraMoves(EXTRA_MOVES))
            }
            _ => None,
        }
    }

    /// Returns the move that the input completes, if any.
    fn handle(&mut self, input: Input) -> Option<Move> {
        match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => {
                let tap = self.tap(self.viewport.cursor);
                self.held = self.held.xor(Some(self.viewport.cursor));
                return tap;
            }
            Input::Key(KeyCode::Char('h' | 'H' | '?')) if !self.current.game.state().is_over() => {
                self.show_hint()
            }
            Input::Key(KeyCode::Char('u' | 'U')) => {
                self.message = self.current.game.undo().map_err(explain).err().unwrap_or_default();
                (self.picture, self.held) = (Picture::of(&self.current.game), None);
            }
            Input::Key(key) => return self.reach(self.viewport.beside_cursor(direction(key)?)),
            Input::Drag(at) => {
                return self.held.and(self.viewport.cell_at(at)).and_then(|cell| self.reach(cell));
            }
            Input::Press(MouseButton::Left, at) => {
                let cell = self.viewport.cell_at(at)?;
                let chosen = self.tap(cell).or_else(|| self.reach(cell));
                self.held = chosen.is_none().then_some(cell);
                return chosen;
            }
            Input::Wheel(columns, rows) => self.viewport.move_cursor((columns, rows)),
            _ => {}
        }
        None
    }

    /// Choosing again the piece that is held taps it, where that is a move.
    fn tap(&self, cell: (u32, u32)) -> Option<Move> {
        let tap = Move { from: cell, to: cell };
        (self.held == Some(cell) && self.current.game.oriented(tap).is_ok()).then_some(tap)
    }

    /// Moves the cursor. A candy held next to that cell goes with it.
    fn reach(&mut self, to: (u32, u32)) -> Option<Move> {
        self.viewport.cursor = to;
        let from = self.held.take_if(|from| *from != to)?;
        (from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1).then_some(Move { from, to })
    }

    /// Puts the cursor on the candy that lines up, and leaves it for the player to pick up.
    fn show_hint(&mut self) {
        let hint = wording::hint(&self.current.game).map(|Move { from, to }| {
            (self.viewport.cursor, self.held) = (from, None);
            let [_, (shape, _), _] = self.picture.look(from.0, from.1).0;
            let arrow = match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
                (Ordering::Equal, Ordering::Equal) => {
                    return tr!(
                        "Hint: press space twice on this {shape}",
                        "Pista: pulse espacio dos veces sobre este {shape}"
                    );
                }
                (Ordering::Less, _) => '←',
                (Ordering::Greater, _) => '→',
                (_, Ordering::Less) => '↑',
                _ => '↓',
            };
            tr!(
                "Hint: pick up this {shape} with space and move it with {arrow}",
                "Pista: tome este {shape} con espacio y muévalo con {arrow}"
            )
        });
        self.message = hint.unwrap_or_else(|reason| reason);
    }

    /// Shows the last action, frame by frame. Any key or click skips the rest.
    fn animate(&mut self, screen: &mut Screen, journey: &Journey) -> Run {
        (self.message, self.held) = (String::new(), None);
        'frames: for (steps, duration) in frames(&self.current.game.steps()) {
            self.picture.advance(steps);
            screen.draw(|frame| self.draw(frame, journey))?;
            let shown = Instant::now();
            while let Some(left) = duration.checked_sub(shown.elapsed()) {
                if let Input::Key(_) | Input::Press(..) = screen.input(left)? {
                    break 'frames;
                }
            }
        }
        self.picture = Picture::of(&self.current.game);
        Ok(())
    }

    fn draw(&mut self, frame: &mut Frame, journey: &Journey) {
        let (game, level) = (&self.current.game, self.current.game.level());
        let counters = counters(level, self.picture.score, game.moves_left());
        let title = format!("{}   {counters}", level.name());
        let body = page(frame, &title, &self.message, &help(game, journey));

        let objectives =
            level.objectives().iter().zip(&self.picture.progress).map(|(&objective, &count)| {
                let (emblem, style) = SHAPES.emblem(level, objective);
                Line::from_iter([
                    Span::styled(emblem.to_string(), style),
                    Span::raw(format!(" {}", wording::objective(objective, count))),
                ])
            });
        let mut objectives = flow(objectives, body.width);
        objectives.truncate(3);
        let legend = SHAPES.legend(level).into_iter().map(|(face, name)| {
            Line::from_iter(face.spans().into_iter().chain([Span::raw(format!(" {name}"))]))
        });
        let mut legend = flow(legend.chain(wording::star_marks(level).map(Line::from)), body.width);
        // The board comes first.
        legend.truncate(
            usize::from(body.height).saturating_sub(objectives.len() + level.rows() as usize + 2),
        );

        let rows = |lines: &[Line]| Constraint::Length(lines.len() as u16);
        let [top, space, bottom] =
            Layout::vertical([rows(&objectives), Constraint::Fill(1), rows(&legend)]).areas(body);
        frame.render_widget(Paragraph::new(objectives).centered(), top);
        frame.render_widget(Paragraph::new(legend).centered(), bottom);
        self.viewport.bracketed = self.held;
        self.viewport.draw(frame, space, |x, y| self.picture.look(x, y));
    }
}

fn help(game: &Game, journey: &Journey) -> String {
    let history = tr!("u undo  e redo  r restart", "u deshacer  e rehacer  r reiniciar");
    if game.state().is_over() {
        let revival = match boosters::can_revive(game) {
            true => tr!(
                "+ go on with {EXTRA_MOVES} more moves  ",
                "+ seguir con {EXTRA_MOVES} jugadas más  "
            ),
            false => String::new(),
        };
        return tr!(
            "{revival}Enter back to the path  {history}",
            "{revival}Intro volver al camino  {history}"
        );
    }
    let booster = match boosters::is_at_hand(game) {
        true => {
            tr!("  one booster: m hammer or b shuffle", "  un potenciador: m martillo o b barajar")
        }
        false => String::new(),
    };
    let leaving = journey.leaving();
    tr!(
        "arrows move  space pick up, then an arrow to swap  h hint  {history}  {leaving}{booster}",
        "flechas mover  espacio tomar, y una flecha para cambiar  h pista  {history}  {leaving}{booster}",
    )
}

/// Sets items side by side, in as many lines as it takes to split none.
fn flow(items: impl Iterator<Item = Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + item.width() <= width.into() => {
                line.extend([Span::raw("  ")].into_iter().chain(item));
            }
            _ => lines.push(item),
        }
    }
    lines
}
