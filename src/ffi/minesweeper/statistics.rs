use std::ffi::c_char;

use super::game::JuegosMinesweeper;
use super::rules::rules;
use crate::ffi::common::{Handle, JuegosStatus, Out, Text, handle};
use crate::minesweeper::{Results, Statistics};

/// The results of every board played.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosStatistics {
    id: u64,
}
handle!(JuegosStatistics, Statistics, Statistics);

/// Counts a game that has ended in a file of statistics, which is kept as one of best times is.
/// Each game counts once, so a loss that is undone stays a loss.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_record_result(
    game: JuegosMinesweeper,
    path: Text,
) -> JuegosStatus {
    game.call(|game| Ok(Statistics::record(path.read("path")?, game)?))
}

/// Reads a file of statistics. One that does not exist yet holds no games.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_statistics_load(path: Text) -> JuegosStatistics {
    Handle::create(|| Ok(Statistics::load(path.read("path")?)?))
}

/// Empty statistics, for a program that keeps them somewhere other than a file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_statistics_create() -> JuegosStatistics {
    Handle::create(|| Ok(Statistics::default()))
}

/// As juegos_minesweeper_record_result, with no file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_statistics_add(
    statistics: JuegosStatistics,
    game: JuegosMinesweeper,
) -> JuegosStatus {
    game.call(|game| {
        statistics.with(|statistics| {
            statistics.add(game);
            Ok(())
        })
    })
}

/// The results on one board, all 0 if it was never played.
/// JUEGOS_OUT_OF_RANGE: there is no such board.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_statistics_results(
    statistics: JuegosStatistics,
    width: u32,
    height: u32,
    mines: u32,
    start_rule: u32,
    out: Out<Results>,
) -> JuegosStatus {
    statistics.get(out, |all| Ok(all.for_rules(rules(width, height, mines, start_rule)?)))
}

/// The text of a file that holds these statistics, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_statistics_to_text(statistics: JuegosStatistics) -> *mut c_char {
    statistics.text(Statistics::to_text)
}

/// Reads the text of juegos_statistics_to_text. It fails as a file does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_statistics_from_text(text: Text) -> JuegosStatistics {
    Handle::create(|| Ok(Statistics::from_text(text.read("text")?)?))
}

/// Destroys statistics; their file stays.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_statistics_destroy(statistics: JuegosStatistics) -> JuegosStatus {
    statistics.destroy()
}
