use std::ffi::c_char;

use super::handles::{JuegosLevel, JuegosWorld};
use super::store::store;
use crate::ffi::common::{Fallible, JuegosStatus, Out, language, status, string, value};
use crate::match3::Warning;

fn lines(warnings: &[Warning]) -> Fallible<*mut c_char> {
    string(String::from_iter(warnings.iter().map(|warning| warning.message(language()) + "\n")))
}

/// What is odd about a level, a line each, for the caller to free: obstacles that play cannot clear,
/// cells that nothing can refill, and objectives that ask for too much. It is "" if nothing is.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_warnings(level: JuegosLevel) -> *mut c_char {
    value(|| store().level(level, |level| lines(&level.warnings())))
}

/// Writes, row by row, whether those warnings are about each cell: rows times columns items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_level_warning_cells(
    level: JuegosLevel,
    cells: Out<bool>,
    capacity: usize,
) -> JuegosStatus {
    status(|| {
        let level = store().level(level, |level| Ok(level.clone()))?;
        let mut is_odd = vec![false; (level.rows() * level.columns()) as usize];
        for &(x, y) in level.warnings().iter().flat_map(Warning::cells) {
            is_odd[(y * level.columns() + x) as usize] = true;
        }
        // SAFETY: the header asks for room for `capacity` items.
        unsafe { cells.fill(capacity, is_odd, "cells") }
    })
}

/// As juegos_level_warnings, for every level. Before those come the headings that look misspelt and
/// the rows that were left out, in the sheet that the world was read from.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_warnings(world: JuegosWorld) -> *mut c_char {
    value(|| lines(&world.snapshot()?.warnings()))
}
