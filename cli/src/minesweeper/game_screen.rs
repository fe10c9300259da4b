//! One game on the full screen, with keys and the mouse.

use juegos::State;
use juegos::minesweeper::{BestTime, Cell, Click, Effort, Game, Odds, Review};
use ratatui::Frame;

use super::board_options::board_name;
use super::moves::{self, counters, ending, explain, export};
use super::{odds, picture, review_screen, statistics, step, times};
use crate::language::{language, tr};
use crate::saved_games::Current;
use crate::screen::{Input, KeyCode, MouseButton, Screen, Viewport, direction, page};
use crate::stop::{Run, Stop};

/// What the player asked for on leaving a game.
pub enum Next {
    SameBoard,
    Menu,
    Quit,
}

pub struct GameScreen {
    pub current: Current<Game>,
    effort: Effort,
    viewport: Viewport,
    message: String,
    /// While the board is shaded by risk.
    odds: Option<Odds>,
    /// While the game is over.
    review: Option<Review>,
}

impl GameScreen {
    pub fn new(mut current: Current<Game>, effort: Effort) -> Self {
        let game = &mut current.game;
        game.set_paused(false);
        let viewport = Viewport::new(game.rules().width(), game.rules().height());
        Self { current, effort, viewport, message: String::new(), odds: None, review: None }
    }

    pub fn play(&mut self, screen: &mut Screen) -> Run<Next> {
        loop {
            screen.draw(|frame| self.draw(frame))?;
            let was_over = self.current.game.state().is_over();
            match screen.input(Screen::TICK)? {
                Input::Key(KeyCode::Char('q' | 'Q') | KeyCode::Esc) => return Ok(Next::Quit),
                // The three arms after this one lose the game, so the player is asked first.
                Input::Key(KeyCode::Char('n' | 'N' | 'm' | 'M' | 'r' | 'R') | KeyCode::F(2))
                    if !self.current.discard_on(screen)? => {}
                Input::Key(KeyCode::Char('n' | 'N') | KeyCode::F(2)) => return Ok(Next::SameBoard),
                Input::Key(KeyCode::Char('m' | 'M')) => return Ok(Next::Menu),
                Input::Key(KeyCode::Char('r' | 'R')) => {
                    self.current.game.restart();
                    self.message.clear();
                    self.refresh_odds();
                }
                Input::Key(KeyCode::Char('t' | 'T')) => self.show_times(screen, None)?,
                Input::Key(KeyCode::Char('e' | 'E')) => self.message = export(&self.current.game),
                Input::Key(KeyCode::Char('h' | 'H')) => self.show_hint(),
                Input::Key(KeyCode::Char('g' | 'G')) => {
                    let answer = self.current.game.must_guess();
                    self.message = answer.map_or_else(explain, odds::must_guess_text);
                }
                Input::Key(KeyCode::Char('v' | 'V')) => self.show_review(screen)?,
                Input::Key(key) => self.message = self.press(key).err().unwrap_or_default(),
                Input::Press(button, at) => {
                    if let Some(cell) = self.viewport.cell_at(at) {
                        self.viewport.cursor = cell;
                        self.message = self.click(button).err().unwrap_or_default();
                    }
                }
                Input::Wheel(columns, rows) => self.viewport.move_cursor((3 * columns, 3 * rows)),
                _ => {}
            }
            if !self.current.game.state().is_over() {
                self.review = None;
            } else if !was_over {
                self.end(screen)?;
            }
        }
    }

    fn end(&mut self, screen: &mut Screen) -> Run {
        self.review = Some(self.current.game.review());
        if let Err(trouble) =
            statistics::record(&mut self.current.game).and(self.current.delete_file())
        {
            self.message = trouble;
        }
        if self.current.game.state() == State::Won { self.keep_time(screen) } else { Ok(()) }
    }

    fn show_review(&mut self, screen: &mut Screen) -> Run {
        self.message.clear();
        match &self.review {
            Some(review) => review_screen::show(screen, &self.current.game, review)?,
            None => self.message = step::too_early(),
        }
        Ok(())
    }

    fn press(&mut self, key: KeyCode) -> Result<(), String> {
        let (columns, rows) = self.viewport.shown();
        match key {
            KeyCode::Enter | KeyCode::Char(' ') => return self.click(MouseButton::Left),
            KeyCode::Char(letter) => return self.command(letter.to_ascii_lowercase()),
            KeyCode::PageUp => self.viewport.move_cursor((0, -(rows as i32))),
            KeyCode::PageDown => self.viewport.move_cursor((0, rows as i32)),
            KeyCode::Home => self.viewport.move_cursor((-(columns as i32), 0)),
            KeyCode::End => self.viewport.move_cursor((columns as i32, 0)),
            _ => self.viewport.move_cursor(direction(key).unwrap_or_default()),
        }
        Ok(())
    }

    fn command(&mut self, letter: char) -> Result<(), String> {
        match letter {
            'f' | 'b' => self.make(Click::Flag)?,
            '?' => self.make(Click::Question)?,
            'c' => self.make(Click::Chord)?,
            'u' => self.current.game.undo().map_err(explain)?,
            'p' => self.current.game.set_paused(!self.current.game.is_paused()),
            'o' if self.odds.take().is_none() => {
                self.odds = Some(self.current.game.odds().map_err(explain)?)
            }
            _ => {}
        }
        self.refresh_odds();
        Ok(())
    }

    fn show_hint(&mut self) {
        self.message = self.current.game.hint_with(self.effort).map_or_else(explain, |hint| {
            self.viewport.cursor = (hint.x, hint.y);
            odds::hint_text(hint)
        });
    }

    /// As in Windows, the right button goes round flag, question mark and nothing.
    fn click(&mut self, button: MouseButton) -> Result<(), String> {
        let (x, y) = self.viewport.cursor;
        self.make(match (button, self.current.game.cell(x, y).map_err(explain)?) {
            (MouseButton::Middle, _) | (_, Cell::Open(_)) => Click::Chord,
            (MouseButton::Left, _) => Click::Reveal,
            (MouseButton::Right, Cell::Hidden) => Click::Flag,
            (MouseButton::Right, _) => Click::Question,
        })
    }

    fn make(&mut self, click: Click) -> Result<(), String> {
        moves::play(&mut self.current.game, click, self.viewport.cursor)
            .map(|()| self.refresh_odds())
    }

    fn refresh_odds(&mut self) {
        self.odds = self.odds.take().and_then(|_| self.current.game.odds().ok());
    }

    fn keep_time(&mut self, screen: &mut Screen) -> Run {
        if let Some(reason) = times::why_not_kept(&self.current.game) {
            self.message = reason;
            return Ok(());
        }
        let title = ending(&self.current.game).unwrap_or_default();
        let game = &self.current.game;
        let time = screen.ask(&title, &times::name_prompt(), |name| times::entry(name, game));
        let time = time.inspect_err(|_| times::record_unnamed(game))?;
        self.show_times(screen, time)
    }

    fn show_times(&mut self, screen: &mut Screen, new: Option<BestTime>) -> Run {
        let title = ending(&self.current.game).unwrap_or_default();
        let rules = self.current.game.rules();
        let results = statistics::load()
            .map_or_else(Stop::message, |all| statistics::table(rules, all.for_rules(rules)));
        let results = ["".into()].into_iter().chain(results.lines().map(String::from));
        match times::record_and_show(rules, new) {
            Ok(table) => {
                screen.notice(&title, "", &Vec::from_iter(table.into_iter().chain(results)))
            }
            Err(reason) => screen.notice(&title, &reason, &[]),
        }
    }

    fn draw(&mut self, frame: &mut Frame) {
        let game = &self.current.game;
        let title = match &self.review {
            Some(review) => review.describe(language()),
            None => format!("{}   {}", board_name(game.rules()), counters(game)),
        };
        let risk = |(x, y)| self.odds.as_ref()?.risk(x, y);
        let status = ending(game).or(game.is_paused().then(|| tr!("Paused.", "En pausa.")));
        let status = status
            .or(risk(self.viewport.cursor).map(odds::risk_text).map(|risk| format!("({risk})")));
        let message = format!("{} {}", status.unwrap_or_default(), self.message);
        let help = if self.review.is_some() {
            tr!(
                "v review  n new  u undo  r restart  q quit  m menu  t times  e export",
                "v repasar  n nueva  u deshacer  r reiniciar  q salir  m menú  t tiempos  e exportar",
            )
        } else {
            tr!(
                "arrows move  space open  f flag  q quit  ? mark  c chord  u undo  r restart  p pause  h hint  o odds  g must I guess?  e export  n new  m menu  t times",
                "flechas mover  espacio abrir  f bandera  q salir  ? duda  c alrededor  u deshacer  r reiniciar  p pausa  h pista  o riesgo  g ¿adivinar?  e exportar  n nueva  m menú  t tiempos",
            )
        };
        let space = page(frame, &title, message.trim(), &help);
        self.viewport.draw(frame, space, |x, y| {
            // A pause hides the board, or it would be free thinking time.
            let cell = game.cell(x, y).ok().filter(|_| !game.is_paused());
            picture::face(cell, risk((x, y)))
        });
    }
}
