use std::ffi::c_char;

use super::game::{JuegosMatch3, JuegosMove, JuegosOutcome};
use crate::ffi::common::{Fallible, Handle, JuegosStatus, Out, enumerated};
use crate::match3::{Action, Move};

/// Action: a swap of `cells`.
pub const JUEGOS_ACTION_SWAP: u32 = 0;
/// Booster: `moves` more moves, up to 10000 in a game. It also revives a lost one.
pub const JUEGOS_ACTION_EXTRA_MOVES: u32 = 1;
/// Booster: the piece or obstacle at (cells.x, cells.y) is hit, as wave 1. It scores, and can win.
pub const JUEGOS_ACTION_HAMMER: u32 = 2;
/// Booster: the pieces are reshuffled.
pub const JUEGOS_ACTION_SHUFFLE: u32 = 3;
/// Edit: `moves` of the moves left are lost.
pub const JUEGOS_ACTION_TAKE_MOVES: u32 = 4;
/// Edits that have a function of their own. A history gives each with its first cell alone.
pub const JUEGOS_ACTION_HIT: u32 = 5;
pub const JUEGOS_ACTION_PUT: u32 = 6;
pub const JUEGOS_ACTION_SET_OBSTACLE: u32 = 7;

/// A move, a booster or an edit. Only a move costs a move. How many boosters a player has is up to
/// the program.
#[repr(C)]
pub struct JuegosAction {
    /// A JUEGOS_ACTION_ constant.
    kind: u32,
    cells: JuegosMove,
    moves: u32,
}

impl JuegosAction {
    fn validated(self) -> Fallible<Action> {
        let cells = Move::from(self.cells);
        let by_kind = [
            Action::Swap(cells),
            Action::ExtraMoves(self.moves),
            Action::Hammer(cells.from),
            Action::Shuffle,
            Action::TakeMoves { moves: self.moves },
        ];
        enumerated(self.kind, &by_kind, "kind")
    }
}

impl From<Action> for JuegosAction {
    fn from(action: Action) -> Self {
        let at = |from| Move { from, to: (0, 0) };
        let (kind, cells, moves) = match action {
            Action::Swap(cells) => (JUEGOS_ACTION_SWAP, cells, 0),
            Action::ExtraMoves(moves) => (JUEGOS_ACTION_EXTRA_MOVES, at((0, 0)), moves),
            Action::Hammer(cell) => (JUEGOS_ACTION_HAMMER, at(cell), 0),
            Action::Shuffle => (JUEGOS_ACTION_SHUFFLE, at((0, 0)), 0),
            Action::TakeMoves { moves } => (JUEGOS_ACTION_TAKE_MOVES, at((0, 0)), moves),
            Action::Hit { cells } => {
                (JUEGOS_ACTION_HIT, at(cells.iter().next().unwrap_or_default()), 0)
            }
            Action::Put { cell, .. } => (JUEGOS_ACTION_PUT, at(cell), 0),
            Action::SetObstacle { cell, .. } => (JUEGOS_ACTION_SET_OBSTACLE, at(cell), 0),
        };
        Self { kind, cells: cells.into(), moves }
    }
}

/// Plays an action, which juegos_match3_undo takes back. `out` may be NULL.
/// It fails as juegos_match3_swap does. JUEGOS_ILLEGAL_MOVE: the hammer finds nothing to hit.
/// JUEGOS_OUT_OF_RANGE: the kind is not 0 to 4, or the moves are 0 or too many.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_play(
    game: JuegosMatch3,
    action: JuegosAction,
    out: Out<JuegosOutcome>,
) -> JuegosStatus {
    game.play(out, |game| Ok(game.play(action.validated()?)?.into()))
}

/// The boosters played and not undone. A saved game keeps this count.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_boosters_used(game: JuegosMatch3, out: Out<u32>) -> JuegosStatus {
    game.get(out, |game| Ok(game.boosters_used()))
}

/// Plays again the action last undone. `out` may be NULL.
/// JUEGOS_WRONG_STATE: there is none; playing anything else, or reseeding, forgets those undone.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_redo(game: JuegosMatch3, out: Out<JuegosOutcome>) -> JuegosStatus {
    game.play(out, |game| Ok(game.redo()?.into()))
}

/// Begins the level again, with no history, on the board that this game began on. One that was
/// saved in format 1 or 2 does not know that board, and gets another.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_restart(game: JuegosMatch3) -> JuegosStatus {
    game.call(|game| {
        game.restart();
        Ok(())
    })
}

/// Changes the candies to come, and nothing that the player can see.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_reseed(game: JuegosMatch3, seed: u64) -> JuegosStatus {
    game.call(|game| {
        game.reseed(seed);
        Ok(())
    })
}

/// The number of actions played and not undone.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_history_count(game: JuegosMatch3, out: Out<usize>) -> JuegosStatus {
    game.get(out, |game| Ok(game.history().len()))
}

/// Writes those actions, from the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_history(
    game: JuegosMatch3,
    actions: Out<JuegosAction>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    game.call(|game| unsafe { actions.fill(capacity, game.history(), "actions") })
}

/// Those actions whole, edits included, as a JSON array for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_history_json(game: JuegosMatch3) -> *mut c_char {
    game.text(|game| serde_json::json!(Vec::from_iter(game.history())))
}
