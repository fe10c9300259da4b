use super::game::{JuegosMatch3, JuegosOutcome};
use super::piece::JuegosPiece;
use crate::ffi::common::{Handle, JuegosStatus, Out, Text, input};
use crate::match3::{Action, Cells, Error};

/// The cell (x, y).
#[derive(Clone, Copy)]
#[repr(C)]
pub struct JuegosPoint {
    x: u32,
    y: u32,
}

/// Edits are for mechanics of the program's own. They cost no move, can be undone, survive saving and
/// have steps, and the board then explodes and settles by the usual rules. `out` may be NULL.
/// JUEGOS_OUT_OF_RANGE: a cell is off the board. JUEGOS_GAME_OVER.
///
/// This one hits one cell or more, as a blast of wave 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_hit(
    game: JuegosMatch3,
    cells: *const JuegosPoint,
    count: usize,
    out: Out<JuegosOutcome>,
) -> JuegosStatus {
    game.play(out, |game| {
        // SAFETY: the header asks for `count` items.
        let cells = unsafe { input(cells, count, "cells") }?;
        let cells = Cells::new(cells.iter().map(|cell| (cell.x, cell.y)))?;
        Ok(game.play(Action::Hit { cells })?.into())
    })
}

/// Edit: a cell that holds a piece gets this one instead.
/// JUEGOS_ILLEGAL_MOVE: it holds none, or `piece` is JUEGOS_PIECE_NONE.
/// JUEGOS_OUT_OF_RANGE: the level lacks the colour.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_put(
    game: JuegosMatch3,
    x: u32,
    y: u32,
    piece: JuegosPiece,
    out: Out<JuegosOutcome>,
) -> JuegosStatus {
    game.play(out, |game| {
        let piece = piece.validated()?.ok_or(Error::NoPiece { x, y })?;
        Ok(game.play(Action::Put { cell: (x, y), piece })?.into())
    })
}

/// Edit: a cell gets 0 to 7 layers of one of the level's obstacles. So does the rest of its block; a
/// new block has that cell at its top left.
/// JUEGOS_OUT_OF_RANGE: the level has no obstacle of that name, or the layers are too many.
/// JUEGOS_ILLEGAL_MOVE: a hole or another obstacle is in the way, or a cover finds no piece.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_set_obstacle(
    game: JuegosMatch3,
    x: u32,
    y: u32,
    name: Text,
    layers: u32,
    out: Out<JuegosOutcome>,
) -> JuegosStatus {
    game.play(out, |game| {
        let action = game.level().obstacle_edit((x, y), name.read("name")?, layers)?;
        Ok(game.play(action)?.into())
    })
}
