//! A world's path on the full screen.

use juegos::State;

use super::journey::Journey;
use super::level_screen::LevelScreen;
use crate::console::warn;
use crate::language::tr;
use crate::saved_games::Current;
use crate::screen::Screen;
use crate::stop::Run;

pub fn play(mut journey: Journey) -> Run {
    let mut level = None;
    let walked = Screen::open().and_then(|mut screen| walk(&mut screen, &mut journey, &mut level));
    level.and_then(|level| keep(level, &journey)).inspect(|news| warn(news));
    walked
}

/// The level being played is kept in `level`, so that the caller can save it however this ends.
fn walk(screen: &mut Screen, journey: &mut Journey, level: &mut Option<LevelScreen>) -> Run {
    let (mut message, mut selected) = (std::mem::take(&mut journey.trouble), journey.next_level());
    let mut first = journey.only_level();
    loop {
        let chosen = match first.take() {
            None => choose_level(screen, journey, message, selected)?,
            only => only,
        };
        let Some(index) = chosen else { return Ok(()) };
        selected = index;
        let game = match journey.start(index) {
            Ok(game) => game,
            Err(reason) => {
                message = reason;
                continue;
            }
        };
        let resumed = journey.saved_game(index).map_or(Ok(None), |saved| saved.offer_on(screen))?;
        let playing = level.insert(LevelScreen::new(resumed.unwrap_or_else(|| Current::new(game))));
        playing.play(screen, journey, index)?;
        if playing.current.game.state() == State::Won && !journey.is_trial() {
            selected = journey.next_level();
        }
        let news = match playing.current.game.state().is_over() {
            // To leave a lost game is to decline its booster.
            true => level.take().and_then(|mut level| level.current.delete_file().err()),
            false => level.take().and_then(|level| keep(level, journey)),
        };
        message = news.unwrap_or_default();
    }
}

fn choose_level(
    screen: &mut Screen,
    journey: &mut Journey,
    mut message: String,
    mut selected: usize,
) -> Run<Option<usize>> {
    loop {
        let (listed, mut items) = (journey.listed(), journey.path());
        items.extend(
            journey
                .has_progress()
                .then(|| tr!("    Erase the progress…", "    Borrar el progreso…")),
        );
        let row = listed.iter().position(|&index| index == selected).unwrap_or(0);
        let Some(row) = screen.menu(journey.name(), &message, &items, row)? else {
            return Ok(None);
        };
        if let Some(&index) = listed.get(row) {
            return Ok(Some(index));
        }
        if screen.confirm(&journey.reset_question())? {
            (message, selected) = (journey.reset(), 0);
        }
    }
}

fn keep(level: LevelScreen, journey: &Journey) -> Option<String> {
    if journey.is_trial() { None } else { level.current.save() }
}
