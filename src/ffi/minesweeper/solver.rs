use std::ffi::c_char;

use super::game::JuegosMinesweeper;
use super::rules::rules;
use crate::ffi::common::{
    self, Buffer, Fallible, Handle, JuegosStatus, JuegosWinRate, JuegosWork, Out, Text, enumerated,
    handle, input, mirror, write,
};
use crate::minesweeper::{Effort, Error, Hint, Odds, Position, autoplay_with};

/// Effort: the solver looks one move past each guess.
pub const JUEGOS_EFFORT_NORMAL: u32 = 0;
/// Effort: it looks further, takes several times as long and wins a little more often.
pub const JUEGOS_EFFORT_HIGH: u32 = 1;
mirror!(JUEGOS_EFFORT_NORMAL = Effort::Normal, JUEGOS_EFFORT_HIGH = Effort::High);

fn checked_effort(effort: u32) -> Fallible<Effort> {
    enumerated(effort, &[Effort::Normal, Effort::High], "effort")
}

/// A board's visible cells and its total of mines: all that the solver is given.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosPosition {
    id: u64,
}
handle!(JuegosPosition, Position, Position);

/// A cell to open.
#[repr(C)]
pub struct JuegosHint {
    x: u32,
    y: u32,
    /// The probability that it holds a mine: exactly 0 only if it is certainly safe.
    risk: f64,
}

impl From<Hint> for JuegosHint {
    fn from(Hint { x, y, risk }: Hint) -> Self {
        Self { x, y, risk }
    }
}

fn write_odds(mut risks: Buffer<f64>, odds: Result<Odds, Error>) -> Fallible {
    risks.fill(odds?.risks().map(|risk| risk.unwrap_or(-1.0)));
    Ok(())
}

/// Sets the steps that a game's solver may take: for a no-guess board, a hint or the odds.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_set_budget(
    game: JuegosMinesweeper,
    budget: u64,
) -> JuegosStatus {
    game.call(|game| {
        game.set_budget(budget);
        Ok(())
    })
}

/// As juegos_position_hint, for a game, which then stays out of the best times. It fails as a move
/// does, too.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_hint(
    game: JuegosMinesweeper,
    out: Out<JuegosHint>,
) -> JuegosStatus {
    juegos_minesweeper_hint_with(game, JUEGOS_EFFORT_NORMAL, out)
}

/// As juegos_minesweeper_hint, with a choice of effort.
/// JUEGOS_OUT_OF_RANGE: `effort` is not a JUEGOS_EFFORT_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_hint_with(
    game: JuegosMinesweeper,
    effort: u32,
    out: Out<JuegosHint>,
) -> JuegosStatus {
    write(out, || game.with(|game| Ok(game.hint_with(checked_effort(effort)?)?.into())))
}

/// As juegos_position_odds, for a game, which then stays out of the best times. It fails as a move
/// does, too. juegos_minesweeper_view_count gives the count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_minesweeper_odds(
    game: JuegosMinesweeper,
    risks: Out<f64>,
    capacity: usize,
) -> JuegosStatus {
    game.call(|game| {
        // SAFETY: the header asks for room for `capacity` items.
        let risks = unsafe { risks.buffer(capacity, game.rules().area(), "risks") }?;
        write_odds(risks, game.odds())
    })
}

/// What the player of a game sees now. The caller destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_clone_position(game: JuegosMinesweeper) -> JuegosPosition {
    Handle::create(|| game.with(|game| Ok(game.position())))
}

/// A position from the bytes of a view. A flag is only an opinion, and a shown mine is a fact.
/// JUEGOS_OUT_OF_RANGE: a side or `mines` is not allowed, or `cells` is not a view of that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_position_create(
    width: u32,
    height: u32,
    mines: u32,
    cells: *const u8,
    length: usize,
) -> JuegosPosition {
    Handle::create(|| {
        // SAFETY: the header asks for an array of `length` items.
        let cells = unsafe { input(cells, length, "cells") }?;
        Ok(Position::new(width, height, mines, cells)?)
    })
}

/// Sets the steps that the solver may take, which also bound its memory.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_set_budget(
    position: JuegosPosition,
    budget: u64,
) -> JuegosStatus {
    position.call(|position| {
        position.set_budget(budget);
        Ok(())
    })
}

/// Writes the probability of a mine under each cell, row by row, and -1 for an open cell. It is
/// exactly 0 or 1 only where that is certain. Flags are ignored.
/// JUEGOS_CONTRADICTION: no layout fits. JUEGOS_OVER_BUDGET.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_position_odds(
    position: JuegosPosition,
    risks: Out<f64>,
    capacity: usize,
) -> JuegosStatus {
    position.call(|position| {
        // SAFETY: the header asks for room for `capacity` items.
        write_odds(
            unsafe { risks.buffer(capacity, position.cells().len(), "risks") }?,
            position.odds(),
        )
    })
}

/// A cell that is certainly safe if there is one, and else the guess most likely to lead to a win.
/// JUEGOS_CONTRADICTION: no layout fits. JUEGOS_OVER_BUDGET. JUEGOS_GAME_OVER: only mines are left.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_hint(
    position: JuegosPosition,
    out: Out<JuegosHint>,
) -> JuegosStatus {
    juegos_position_hint_with(position, JUEGOS_EFFORT_NORMAL, out)
}

/// As juegos_position_hint, with a choice of effort.
/// JUEGOS_OUT_OF_RANGE: `effort` is not a JUEGOS_EFFORT_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_hint_with(
    position: JuegosPosition,
    effort: u32,
    out: Out<JuegosHint>,
) -> JuegosStatus {
    position.get(out, |position| Ok(position.hint_with(checked_effort(effort)?)?.into()))
}

/// Writes the cells as in a view: open, hidden, flagged or a shown mine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_position_cells(
    position: JuegosPosition,
    cells: Out<u8>,
    capacity: usize,
) -> JuegosStatus {
    // SAFETY: the header asks for room for `capacity` items.
    position
        .call(|position| unsafe { cells.fill(capacity, position.cells().iter().copied(), "cells") })
}

/// How often the solver wins on a board, over some games that the seed decides.
/// JUEGOS_OUT_OF_RANGE: `games` is 0, or as juegos_minesweeper_create.
/// JUEGOS_OVER_BUDGET: the board has over 50 million cells, or no no-guess one was found.
#[unsafe(no_mangle)]
#[allow(clippy::too_many_arguments, reason = "a board is four numbers throughout the header")]
pub extern "C" fn juegos_minesweeper_autoplay(
    width: u32,
    height: u32,
    mines: u32,
    start_rule: u32,
    games: u64,
    seed: u64,
    work: Option<&JuegosWork>,
    out: Out<JuegosWinRate>,
) -> JuegosStatus {
    let effort = JUEGOS_EFFORT_NORMAL;
    juegos_minesweeper_autoplay_with(
        width, height, mines, start_rule, effort, games, seed, work, out,
    )
}

/// As juegos_minesweeper_autoplay, with a choice of effort.
/// JUEGOS_OUT_OF_RANGE: `effort` is not a JUEGOS_EFFORT_ constant.
#[unsafe(no_mangle)]
#[allow(clippy::too_many_arguments, reason = "a board is four numbers throughout the header")]
pub extern "C" fn juegos_minesweeper_autoplay_with(
    width: u32,
    height: u32,
    mines: u32,
    start_rule: u32,
    effort: u32,
    games: u64,
    seed: u64,
    work: Option<&JuegosWork>,
    out: Out<JuegosWinRate>,
) -> JuegosStatus {
    write(out, || {
        let (rules, effort) = (rules(width, height, mines, start_rule)?, checked_effort(effort)?);
        Ok(autoplay_with(rules, effort, games, seed, common::work(work))?.into())
    })
}

/// The steps that a game's solver may take.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_budget(
    game: JuegosMinesweeper,
    out: Out<u64>,
) -> JuegosStatus {
    game.get(out, |game| Ok(game.budget()))
}

/// The number of columns.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_width(position: JuegosPosition, out: Out<u32>) -> JuegosStatus {
    position.get(out, |position| Ok(position.width()))
}

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_height(position: JuegosPosition, out: Out<u32>) -> JuegosStatus {
    position.get(out, |position| Ok(position.height()))
}

/// The total of mines, shown or not.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_mines(position: JuegosPosition, out: Out<u32>) -> JuegosStatus {
    position.get(out, |position| Ok(position.mines()))
}

/// The number of cells, and so of odds: width times height.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_cell_count(
    position: JuegosPosition,
    out: Out<usize>,
) -> JuegosStatus {
    position.get(out, |position| Ok(position.cells().len()))
}

/// The steps that the solver may take.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_budget(position: JuegosPosition, out: Out<u64>) -> JuegosStatus {
    position.get(out, |position| Ok(position.budget()))
}

/// A position in the .mine format of JSMinesweeper, as text for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_to_text(position: JuegosPosition) -> *mut c_char {
    position.text(Position::to_text)
}

/// Reads a position from the text of juegos_position_to_text. It fails as a file does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_from_text(text: Text) -> JuegosPosition {
    Handle::create(|| Ok(Position::from_text(text.read("text")?)?))
}

/// Saves a position to a file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_save(position: JuegosPosition, path: Text) -> JuegosStatus {
    position.call(|position| Ok(position.save(path.read("path")?)?))
}

/// Reads a position from a file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_load(path: Text) -> JuegosPosition {
    Handle::create(|| Ok(Position::load(path.read("path")?)?))
}

/// An independent copy of a position.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_clone(position: JuegosPosition) -> JuegosPosition {
    Handle::create(|| position.copy())
}

/// Destroys a position.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_position_destroy(position: JuegosPosition) -> JuegosStatus {
    position.destroy()
}
