use std::ffi::c_char;

use super::color::number_of;
use super::handles::JuegosLevel;
use super::store::store;
use crate::ffi::common::{Handle, JuegosState, JuegosStatus, Out, Text, handle, value};
use crate::match3::{Error, Game, Move, Outcome};

/// Swap: it can be played.
pub const JUEGOS_SWAP_LEGAL: u32 = 0;
/// Swap: the cells share no side.
pub const JUEGOS_SWAP_NOT_ADJACENT: u32 = 1;
/// Swap: the cells touch, but nothing would line up; or a tap finds no special.
pub const JUEGOS_SWAP_NO_LINE: u32 = 2;
/// Swap: the cells touch, but one is a hole, an obstacle that does not swap, or empty.
pub const JUEGOS_SWAP_NO_PIECE: u32 = 3;
/// Swap: one of the pieces is covered by an obstacle.
pub const JUEGOS_SWAP_COVERED: u32 = 4;

/// A game of one level. It keeps its own copy of the level, so changing or destroying that, or its
/// world, does not touch it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosMatch3 {
    id: u64,
}
handle!(JuegosMatch3, Match3, Game);

/// A swap of the cells (x, y) and (to_x, to_y). On a level with taps, the two may be the same.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct JuegosMove {
    x: u32,
    y: u32,
    to_x: u32,
    to_y: u32,
}

impl From<Move> for JuegosMove {
    fn from(Move { from: (x, y), to: (to_x, to_y) }: Move) -> Self {
        Self { x, y, to_x, to_y }
    }
}

impl From<JuegosMove> for Move {
    fn from(JuegosMove { x, y, to_x, to_y }: JuegosMove) -> Self {
        Self { from: (x, y), to: (to_x, to_y) }
    }
}

/// What a move came to.
#[repr(C)]
pub struct JuegosOutcome {
    /// How the game stands now.
    state: JuegosState,
    waves: u32,
    /// The points earned, bonuses included.
    points: u64,
    /// The pieces removed.
    candies: u64,
    /// Whether the board was reshuffled.
    reshuffled: bool,
}

impl From<Outcome> for JuegosOutcome {
    fn from(Outcome { state, points, candies, waves, reshuffled }: Outcome) -> Self {
        Self { state: state.into(), waves, points, candies, reshuffled }
    }
}

/// Starts a level on its preset board, or else on one dealt from the seed.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_create(level: JuegosLevel, seed: u64) -> JuegosMatch3 {
    Handle::create(|| store().level(level, |level| Ok(Game::new(level, seed))))
}

/// A copy of the level being played, in no world. The caller destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_clone_level(game: JuegosMatch3) -> JuegosLevel {
    value(|| {
        let level = game.with(|game| Ok(game.level().clone()))?;
        store().new_level(level)
    })
}

/// Plays a move and lets the board settle. One that is refused costs nothing. `out` may be NULL.
/// JUEGOS_ILLEGAL_MOVE: the cells share no side, or nothing lines up; juegos_match3_check_swap tells
/// which.
/// JUEGOS_OUT_OF_RANGE: a cell is off the board. JUEGOS_GAME_OVER.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_swap(
    game: JuegosMatch3,
    cells: JuegosMove,
    out: Out<JuegosOutcome>,
) -> JuegosStatus {
    game.play(out, |game| Ok(game.swap(cells.into())?.into()))
}

/// Whether a swap is legal and, if not, why: a JUEGOS_SWAP_ constant. Nothing is played.
/// JUEGOS_OUT_OF_RANGE: a cell is off the board. JUEGOS_GAME_OVER.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_check_swap(
    game: JuegosMatch3,
    cells: JuegosMove,
    out: Out<u32>,
) -> JuegosStatus {
    game.get(out, |game| match game.oriented(cells.into()) {
        Ok(_) => Ok(JUEGOS_SWAP_LEGAL),
        Err(Error::NotAdjacent(_)) => Ok(JUEGOS_SWAP_NOT_ADJACENT),
        Err(Error::NoLine(_) | Error::NoSpecial { .. }) => Ok(JUEGOS_SWAP_NO_LINE),
        Err(Error::Covered { .. }) => Ok(JUEGOS_SWAP_COVERED),
        Err(Error::NoPiece { .. }) => Ok(JUEGOS_SWAP_NO_PIECE),
        Err(other) => Err(other.into()),
    })
}

/// The same swap, turned if need be so that the candy at (x, y) is one that lines up. That is the
/// one to show with a hint. It fails as juegos_match3_swap does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_oriented(
    game: JuegosMatch3,
    cells: JuegosMove,
    out: Out<JuegosMove>,
) -> JuegosStatus {
    game.get(out, |game| Ok(game.oriented(cells.into())?.into()))
}

/// Takes back the last move, even one that ended the game. The same move then brings the same
/// candies again.
/// JUEGOS_WRONG_STATE: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_undo(game: JuegosMatch3) -> JuegosStatus {
    game.call(|game| Ok(game.undo()?))
}

/// The legal move that gains most at once towards the objectives and the score.
/// JUEGOS_GAME_OVER: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_hint(game: JuegosMatch3, out: Out<JuegosMove>) -> JuegosStatus {
    game.get(out, |game| Ok(game.hint()?.into()))
}

/// Writes the legal moves: none once the game is over, and at least one until then. Upright swaps
/// come first, then sideways ones, then taps, each by columns from the left and from the bottom up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_legal_moves(
    game: JuegosMatch3,
    moves: Out<JuegosMove>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    game.call(|game| unsafe { moves.fill(capacity, game.legal_moves(), "moves") })
}

/// Writes the colours of the whole board, row by row: JUEGOS_COLOR_NONE for a bomb or a cell with no
/// piece. juegos_match3_board tells those apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_view(
    game: JuegosMatch3,
    cells: Out<u8>,
    capacity: usize,
) -> JuegosStatus {
    game.call(|game| {
        let board = game.board();
        // SAFETY: the header asks for room for `capacity` items.
        unsafe { cells.fill(capacity, board.colors().map(|color| number_of(color) as u8), "cells") }
    })
}

/// How the game stands.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_state(game: JuegosMatch3, out: Out<JuegosState>) -> JuegosStatus {
    game.get(out, |game| Ok(game.state().into()))
}

/// The points so far, bonuses included.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_score(game: JuegosMatch3, out: Out<u64>) -> JuegosStatus {
    game.get(out, |game| Ok(game.score()))
}

/// The moves that may still be made.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_moves_left(game: JuegosMatch3, out: Out<u32>) -> JuegosStatus {
    game.get(out, |game| Ok(game.moves_left()))
}

/// The board's height.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_rows(game: JuegosMatch3, out: Out<u32>) -> JuegosStatus {
    game.get(out, |game| Ok(game.level().rows()))
}

/// The board's width.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_columns(game: JuegosMatch3, out: Out<u32>) -> JuegosStatus {
    game.get(out, |game| Ok(game.level().columns()))
}

/// The number of cells in a view: rows times columns.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_view_count(game: JuegosMatch3, out: Out<usize>) -> JuegosStatus {
    game.get(out, |game| Ok((game.level().rows() * game.level().columns()) as usize))
}

/// The number of legal moves.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_legal_move_count(
    game: JuegosMatch3,
    out: Out<usize>,
) -> JuegosStatus {
    game.get(out, |game| Ok(game.legal_moves().len()))
}

/// The number of the level's objectives.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_objective_count(
    game: JuegosMatch3,
    out: Out<usize>,
) -> JuegosStatus {
    game.get(out, |game| Ok(game.level().objectives().len()))
}

/// The whole state of a game and its history, as text for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_to_text(game: JuegosMatch3) -> *mut c_char {
    game.text(Game::to_text)
}

/// Resumes a game from the text of juegos_match3_to_text. It fails as a file does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_from_text(text: Text) -> JuegosMatch3 {
    Handle::create(|| Ok(Game::from_text(text.read("text")?)?))
}

/// Saves a game to a file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_save(game: JuegosMatch3, path: Text) -> JuegosStatus {
    game.call(|game| Ok(game.save(path.read("path")?)?))
}

/// Resumes a game from a file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_load(path: Text) -> JuegosMatch3 {
    Handle::create(|| Ok(Game::load(path.read("path")?)?))
}

/// An independent copy of a game. It meets the same candies, so a search that should not see the
/// future must give each copy to juegos_match3_reseed.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_clone(game: JuegosMatch3) -> JuegosMatch3 {
    Handle::create(|| game.copy())
}

/// Destroys a game.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_destroy(game: JuegosMatch3) -> JuegosStatus {
    game.destroy()
}
