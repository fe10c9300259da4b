use std::ffi::c_char;

use super::handles::{JuegosLevel, JuegosObjective, JuegosWorld};
use super::store::store;
use crate::ffi::common::{
    Fallible, Handle, JuegosStatus, Out, Text, language, optional, status, string, value, write,
};
use crate::match3::{Board, Error, Level};

pub(super) fn get<T>(
    level: JuegosLevel,
    out: Out<T>,
    read: impl FnOnce(&Level) -> T,
) -> JuegosStatus {
    write(out, || store().level(level, |level| Ok(read(level))))
}

pub(super) fn set(
    level: JuegosLevel,
    change: impl FnOnce(&mut Level) -> Result<(), Error>,
) -> JuegosStatus {
    status(|| store().level(level, |level| Ok(change(level)?)))
}

fn neighbour(level: JuegosLevel, step: isize) -> Fallible<Option<JuegosLevel>> {
    let store = store();
    let Some((world, index)) = store.level_owner(level)? else { return Ok(None) };
    store.level_if_any(world, index.wrapping_add_signed(step))
}

/// A level with six colours and no objectives, owned by the caller until it is added to a world.
/// JUEGOS_INVALID_TEXT: the name is not valid.
/// JUEGOS_OUT_OF_RANGE: a side is not 3 to 32, `min_score` is negative (2^31 or more), or
/// `max_moves` is not 1 to 10000.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_create(
    name: Text,
    rows: u32,
    columns: u32,
    min_score: u32,
    max_moves: u32,
) -> JuegosLevel {
    value(|| {
        store().new_level(Level::new(name.read("name")?, rows, columns, min_score, max_moves)?)
    })
}

/// An independent copy of a level and its objectives, in no world and owned by the caller.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_clone(level: JuegosLevel) -> JuegosLevel {
    value(|| {
        let store = store();
        store.new_level(store.level(level, |level| Ok(level.clone()))?)
    })
}

/// The next level on the path, which the world still owns; null with JUEGOS_OK if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_next(level: JuegosLevel) -> JuegosLevel {
    optional(|| neighbour(level, 1))
}

/// As juegos_level_next, towards the start of the path.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_previous(level: JuegosLevel) -> JuegosLevel {
    optional(|| neighbour(level, -1))
}

/// The world that owns a level; null with JUEGOS_OK if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_world(level: JuegosLevel) -> JuegosWorld {
    optional(|| Ok(store().level_owner(level)?.map(|(world, _)| world)))
}

/// Readable text for the caller to free: the name, the numbers and the objectives.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_describe(level: JuegosLevel) -> *mut c_char {
    value(|| store().level(level, |level| string(level.describe(language()))))
}

/// The name, as a string for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_name(level: JuegosLevel) -> *mut c_char {
    value(|| store().level(level, |level| string(level.name())))
}

/// Renames a level.
/// JUEGOS_INVALID_TEXT: the name is not valid.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_name(level: JuegosLevel, name: Text) -> JuegosStatus {
    status(|| store().level(level, |level| Ok(level.set_name(name.read("name")?)?)))
}

/// The board's height.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_rows(level: JuegosLevel, out: Out<u32>) -> JuegosStatus {
    get(level, out, Level::rows)
}

/// The board's width.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_columns(level: JuegosLevel, out: Out<u32>) -> JuegosStatus {
    get(level, out, Level::columns)
}

/// Resizes the board.
/// JUEGOS_OUT_OF_RANGE: a side is not 3 to 32, or the level has a board or terrain of another size.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_size(
    level: JuegosLevel,
    rows: u32,
    columns: u32,
) -> JuegosStatus {
    set(level, |level| level.set_size(rows, columns))
}

/// The number of colours.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_colors(level: JuegosLevel, out: Out<u32>) -> JuegosStatus {
    get(level, out, Level::colors)
}

/// Sets the number of colours.
/// JUEGOS_OUT_OF_RANGE: it is not 3 to 8, or the objectives and the preset board name more.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_colors(level: JuegosLevel, colors: u32) -> JuegosStatus {
    set(level, |level| level.set_colors(colors))
}

/// Writes the colours in play, in ascending order: those that the level names, and as many of the
/// lowest others as it takes. juegos_level_colors gives their count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_level_palette(
    level: JuegosLevel,
    colors: Out<u8>,
    capacity: usize,
) -> JuegosStatus {
    status(|| {
        let palette: Vec<_> =
            store().level(level, |l| Ok(l.palette().map(|c| c as u8).collect()))?;
        // SAFETY: the header asks for room for `capacity` items.
        unsafe { colors.fill(capacity, palette, "colors") }
    })
}

/// The score needed to win.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_min_score(level: JuegosLevel, out: Out<u32>) -> JuegosStatus {
    get(level, out, Level::min_score)
}

/// Sets the score needed to win.
/// JUEGOS_OUT_OF_RANGE: it is 2^31 or more, as a negative number would be.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_min_score(level: JuegosLevel, min_score: u32) -> JuegosStatus {
    set(level, |level| level.set_min_score(min_score))
}

/// The number of moves allowed.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_max_moves(level: JuegosLevel, out: Out<u32>) -> JuegosStatus {
    get(level, out, Level::max_moves)
}

/// Sets the number of moves allowed.
/// JUEGOS_OUT_OF_RANGE: it is not 1 to 10000.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_max_moves(level: JuegosLevel, max_moves: u32) -> JuegosStatus {
    set(level, |level| level.set_max_moves(max_moves))
}

/// The board that every game starts on, written as for juegos_level_set_board, for the caller to
/// free; null with JUEGOS_OK if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_board(level: JuegosLevel) -> *mut c_char {
    optional(|| store().level(level, |level| level.board().map(string).transpose()))
}

/// Sets the board that every game starts on: rows of the letters ROYGBPWC from the top, such as
/// "RRO/OOR/YGY". With NULL, each game is dealt from its seed. R- and R! are striped, R+ is wrapped
/// and * is a bomb. Set any terrain first, and write . on its holes and crates.
/// JUEGOS_BAD_FORMAT: it is ragged, or has an unknown letter, a piece too many or too few, a line of
/// three or no legal move.
/// JUEGOS_OUT_OF_RANGE: it has another size, or the level would name more colours than it has.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_board(level: JuegosLevel, board: Text) -> JuegosStatus {
    status(|| {
        let board = board.read_optional("board")?.map(Board::from_text).transpose()?;
        store().level(level, |level| Ok(level.set_board(board)?))
    })
}

/// Adds an objective after the others. The level owns it from then on; its handle stays valid.
/// JUEGOS_ALREADY_OWNED: the objective is in a level.
/// JUEGOS_OUT_OF_RANGE: the level would name more colours than it has, or lacks the jelly or crates.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_add_objective(
    level: JuegosLevel,
    objective: JuegosObjective,
) -> JuegosStatus {
    status(|| store().add_objective(level, objective))
}

/// Takes an objective out of a level and returns it. The caller owns it again.
/// JUEGOS_OUT_OF_RANGE: `index` has no objective.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_remove_objective(
    level: JuegosLevel,
    index: usize,
) -> JuegosObjective {
    value(|| store().remove_objective(level, index))
}

/// The number of objectives.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_objective_count(
    level: JuegosLevel,
    out: Out<usize>,
) -> JuegosStatus {
    get(level, out, |level| level.objectives().len())
}

/// The objective at `index`, which the level still owns.
/// JUEGOS_OUT_OF_RANGE: `index` has no objective.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_objective(level: JuegosLevel, index: usize) -> JuegosObjective {
    value(|| store().objective_at(level, index))
}

/// Destroys a level and its objectives. If it was in a world, the path closes up.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_destroy(level: JuegosLevel) -> JuegosStatus {
    level.destroy_by(|| store().destroy_level(level))
}
