//! The allowance of boosters: one for each attempt, on levels with specials, terrain or obstacles.

use juegos::State;
use juegos::match3::{Action, Game, Outcome};

use super::marks::is_plain;
use super::wording::explain;
use crate::language::tr;

/// They are offered once the moves have run out.
pub const EXTRA_MOVES: u32 = 3;

pub fn is_spent(game: &Game) -> bool {
    game.boosters_used() > 0
}

/// A plain level has none, so that its new best scores compare with its old ones.
pub fn is_at_hand(game: &Game) -> bool {
    !is_plain(game.level()) && !is_spent(game)
}

pub fn can_revive(game: &Game) -> bool {
    game.state() == State::Lost && game.moves_left() == 0 && is_at_hand(game)
}

/// Plays a move, or a booster if the allowance has one.
pub fn play(game: &mut Game, action: Action) -> Result<Outcome, String> {
    if matches!(action, Action::Swap(_)) || is_at_hand(game) {
        game.play(action).map_err(explain)
    } else if is_spent(game) {
        Err(tr!("You have used this game's booster.", "Ya usó el potenciador de esta partida."))
    } else {
        Err(tr!("This level has no boosters.", "Este nivel no tiene potenciadores."))
    }
}
