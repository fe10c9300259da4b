//! Stepping through a game on the full screen.

use juegos::minesweeper::{Game, Review};

use super::step::{Step, no_moves};
use super::{odds, picture};
use crate::language::{language, tr};
use crate::screen::{Input, KeyCode, Screen, Viewport, direction, page};
use crate::stop::Run;

/// It begins at the last move, which is the one that a loser asks about.
pub fn show(screen: &mut Screen, game: &Game, review: &Review) -> Run {
    let mut viewport = Viewport::new(game.rules().width(), game.rules().height());
    let mut wanted = Some(usize::MAX);
    while let Some(number) = wanted {
        let Some(step) = Step::new(game, review, number) else {
            return screen.notice("", &no_moves(), &[]);
        };
        viewport.cursor = (step.made.x, step.made.y);
        wanted = show_step(screen, &mut viewport, review, &step)?;
    }
    Ok(())
}

/// Returns the step to go to, or `None` to leave.
fn show_step(
    screen: &mut Screen,
    viewport: &mut Viewport,
    review: &Review,
    step: &Step,
) -> Run<Option<usize>> {
    let help = tr!(
        "n next  p previous  m next mistake  q back  Home first  End last  arrows look around",
        "s siguiente  a anterior  e próximo error  q volver  Inicio primera  Fin última  flechas mirar",
    );
    let risk = |(x, y)| step.odds.as_ref()?.risk(x, y);
    let mut note = String::new();
    loop {
        screen.draw(|frame| {
            let message = format!("{} {note}", step.caption);
            let space = page(frame, &review.describe(language()), message.trim(), &help);
            viewport
                .draw(frame, space, |x, y| picture::face(step.game.cell(x, y).ok(), risk((x, y))));
        })?;
        let Input::Key(key) = screen.input(Screen::TICK)? else { continue };
        match key {
            KeyCode::Char('q' | 'v') | KeyCode::Esc => return Ok(None),
            KeyCode::Char('n' | 's' | ' ') | KeyCode::Enter => return Ok(Some(step.number + 1)),
            KeyCode::Char('p' | 'a') => return Ok(Some(step.number.saturating_sub(1))),
            KeyCode::Home => return Ok(Some(0)),
            KeyCode::End => return Ok(Some(usize::MAX)),
            KeyCode::Char('m' | 'e') => match step.next_mistake(review) {
                Ok(number) => return Ok(Some(number)),
                Err(none) => note = none,
            },
            _ => {
                viewport.move_cursor(direction(key).unwrap_or_default());
                let text = risk(viewport.cursor).map(odds::risk_text);
                note = text.map(|text| format!("({text})")).unwrap_or_default();
            }
        }
    }
}
