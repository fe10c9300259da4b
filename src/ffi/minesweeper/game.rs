use std::ffi::c_char;

use super::rules::rules;
use crate::ffi::common::{Handle, JuegosState, JuegosStatus, Out, Text, handle, input};
use crate::minesweeper::{Game, Layout, Rect, Reveal};

/// A game of Minesweeper.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosMinesweeper {
    id: u64,
}
handle!(JuegosMinesweeper, Minesweeper, Game);

/// What a reveal or a chord did.
#[repr(C)]
pub struct JuegosReveal {
    /// How the game stands now.
    state: JuegosState,
    /// The number of safe cells that it opened.
    opened: u32,
    /// The cells to redraw: none if nothing happened, all if the game ended.
    changed: Rect,
}

impl From<Reveal> for JuegosReveal {
    fn from(reveal: Reveal) -> Self {
        Self { state: reveal.state.into(), opened: reveal.opened, changed: reveal.changed }
    }
}

/// A game whose mines are laid at the first reveal. `start_rule` is a JUEGOS_START_ constant.
/// JUEGOS_OUT_OF_RANGE: a side is not 1 to 16384, or the mines do not fit after every first click.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_create(
    width: u32,
    height: u32,
    mines: u32,
    start_rule: u32,
    seed: u64,
) -> JuegosMinesweeper {
    Handle::create(|| Ok(Game::new(rules(width, height, mines, start_rule)?, seed)))
}

/// A game on a copy of the given mines: row by row, non-zero for a mine. Its first reveal can lose.
/// JUEGOS_OUT_OF_RANGE: a side is not 1 to 16384, `length` is not the area, or no cell is safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_minesweeper_create_from_layout(
    width: u32,
    height: u32,
    mines: *const u8,
    length: usize,
) -> JuegosMinesweeper {
    Handle::create(|| {
        // SAFETY: the header asks for an array of `length` items.
        let mines = unsafe { input(mines, length, "mines") }?;
        Ok(Game::from_layout(Layout::new(width, height, mines)?))
    })
}

/// Opens a cell, and floods from it if it is a zero. An open or flagged cell is left alone.
/// `out` may be NULL.
/// Like every move: JUEGOS_OUT_OF_RANGE off the board, JUEGOS_GAME_OVER after the end and
/// JUEGOS_WRONG_STATE during a pause.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_reveal(
    game: JuegosMinesweeper,
    x: u32,
    y: u32,
    out: Out<JuegosReveal>,
) -> JuegosStatus {
    game.play(out, |game| Ok(game.reveal(x, y)?.into()))
}

/// A move: on an open cell with exactly its number of flags around it, reveals the other
/// neighbours, and loses if a flag was wrong. Anywhere else it does nothing. `out` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_chord(
    game: JuegosMinesweeper,
    x: u32,
    y: u32,
    out: Out<JuegosReveal>,
) -> JuegosStatus {
    game.play(out, |game| Ok(game.chord(x, y)?.into()))
}

/// A move: puts a flag on a hidden cell, or takes it off. An open cell is left alone.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_toggle_flag(
    game: JuegosMinesweeper,
    x: u32,
    y: u32,
) -> JuegosStatus {
    game.call(|game| Ok(game.toggle_flag(x, y)?))
}

/// A move: puts a question mark on a hidden cell, in place of any flag, or takes it off.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_toggle_question(
    game: JuegosMinesweeper,
    x: u32,
    y: u32,
) -> JuegosStatus {
    game.call(|game| Ok(game.toggle_question(x, y)?))
}

/// Takes back the last move that changed something, even one that ended the game.
/// JUEGOS_WRONG_STATE: there is none, or the game is paused.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_undo(game: JuegosMinesweeper) -> JuegosStatus {
    game.call(|game| Ok(game.undo()?))
}

/// Hides every cell again and resets the clock, keeping the mines where they are.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_restart(game: JuegosMinesweeper) -> JuegosStatus {
    game.call(|game| {
        game.restart();
        Ok(())
    })
}

/// Changes the seed that the mines will be laid from.
/// JUEGOS_WRONG_STATE: they are laid already.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_reseed(game: JuegosMinesweeper, seed: u64) -> JuegosStatus {
    game.call(|game| Ok(game.reseed(seed)?))
}

/// Stops the clock and refuses moves, or lets both go on. A finished game is never paused.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_set_paused(
    game: JuegosMinesweeper,
    paused: bool,
) -> JuegosStatus {
    game.call(|game| {
        game.set_paused(paused);
        Ok(())
    })
}

/// The whole state of a game, as text for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_to_text(game: JuegosMinesweeper) -> *mut c_char {
    game.text(Game::to_text)
}

/// Resumes a game from the text of juegos_minesweeper_to_text. It fails as a file does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_from_text(text: Text) -> JuegosMinesweeper {
    Handle::create(|| Ok(Game::from_text(text.read("text")?)?))
}

/// Saves a game to a file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_save(game: JuegosMinesweeper, path: Text) -> JuegosStatus {
    game.call(|game| Ok(game.save(path.read("path")?)?))
}

/// Resumes a game from a file, which may be an EVF replay if its name ends in .evf.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_load(path: Text) -> JuegosMinesweeper {
    Handle::create(|| Ok(Game::load(path.read("path")?)?))
}

/// An independent copy of a game. It has the same hidden mines, laid or not: a search that must not
/// know them starts from juegos_minesweeper_clone_position.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_clone(game: JuegosMinesweeper) -> JuegosMinesweeper {
    Handle::create(|| game.copy())
}

/// Destroys a game.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_destroy(game: JuegosMinesweeper) -> JuegosStatus {
    game.destroy()
}
