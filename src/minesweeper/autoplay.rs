//! The solver playing many games.

use std::sync::OnceLock;

use super::{Cell, Effort, Error, Game, Layout, Position, Rules, solver};
use crate::work::Meter;
use crate::{State, WinRate, Work, game_seed};

/// Games with so many cells in all are played in about the time that threads take to start.
const FEW_CELLS: u64 = 2000;
/// Of the games being played at once. The solver takes up to some 30 bytes for each.
const MAX_CELLS: u64 = Position::DEFAULT_BUDGET;

/// How often the solver wins under some rules. It plays the games of [`game_seed`].
///
/// # Errors
/// If `games` is 0, the board has over 50 million cells, a no-guess board cannot be made, or it
/// is cancelled.
pub fn autoplay(rules: Rules, games: u64, seed: u64, work: Work) -> Result<WinRate, Error> {
    autoplay_with(rules, Effort::Normal, games, seed, work)
}

/// As [`autoplay`], with a choice of effort.
///
/// # Errors
/// As [`autoplay`].
pub fn autoplay_with(
    rules: Rules,
    effort: Effort,
    games: u64,
    seed: u64,
    work: Work,
) -> Result<WinRate, Error> {
    if games == 0 {
        return Err(Error::NoGames);
    }
    let area = rules.area() as u64;
    if area > MAX_CELLS {
        return Err(Error::OverBudget(MAX_CELLS));
    }
    let failure = OnceLock::new();
    let task = |meter: &Meter, wins: u64, number| {
        let won = is_won(rules, effort, game_seed(seed, number), meter).unwrap_or_else(|error| {
            if !meter.is_cancelled() {
                failure.get_or_init(|| error);
                meter.cancel();
            }
            false
        });
        meter.advance(1);
        wins + u64::from(won)
    };
    let work = work.on_caller_if(games == 1 || games <= FEW_CELLS / area);
    let work = work.on_at_most((MAX_CELLS / area) as usize);
    let wins = work.run(games, |meter| meter.fold(games, || 0, task, |a, b| a + b));
    Ok(WinRate::new(games, wins.ok_or(failure.into_inner().unwrap_or(Error::Cancelled))?))
}

fn is_won(rules: Rules, effort: Effort, seed: u64, meter: &Meter) -> Result<bool, Error> {
    let (first, cancelled) = (solver::first_click(rules), || meter.is_cancelled());
    let layout = Layout::generate_until(rules, first, seed, Position::DEFAULT_BUDGET, &cancelled)?;
    let mut game = Game::from_layout(layout);
    solver::play(rules, effort, |x, y| match game.reveal(x, y).and_then(|_| game.cell(x, y)) {
        Ok(Cell::Open(number)) if !game.state().is_over() && !cancelled() => Some(number),
        _ => None,
    });
    Ok(game.state() == State::Won)
}
