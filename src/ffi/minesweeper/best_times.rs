use std::ffi::c_char;

use super::game::JuegosMinesweeper;
use super::rules::rules;
use crate::ffi::common::JuegosStatus::{self, JUEGOS_OUT_OF_RANGE};
use crate::ffi::common::{
    Fallible, Handle, Out, Text, enumerated, failure, handle, language, mirror, status, string,
    value,
};
use crate::minesweeper::{Aid, BestTime, BestTimes};

/// The game has had no help that keeps a win out of the best times.
pub const JUEGOS_AID_NONE: u32 = 0;
/// A hint was asked for.
pub const JUEGOS_AID_HINT: u32 = 1;
/// The odds were asked for.
pub const JUEGOS_AID_ODDS: u32 = 2;
/// A move was taken back.
pub const JUEGOS_AID_UNDO: u32 = 3;
/// The game began again on the same mines.
pub const JUEGOS_AID_RESTART: u32 = 4;
/// The layout was given.
pub const JUEGOS_AID_LAYOUT: u32 = 5;
/// The player chose the seed.
pub const JUEGOS_AID_SEED: u32 = 6;
/// The player asked whether a guess was needed.
pub const JUEGOS_AID_MUST_GUESS: u32 = 7;
mirror!(
    JUEGOS_AID_HINT = number(Aid::Hint),
    JUEGOS_AID_ODDS = number(Aid::Odds),
    JUEGOS_AID_UNDO = number(Aid::Undo),
    JUEGOS_AID_RESTART = number(Aid::Restart),
    JUEGOS_AID_LAYOUT = number(Aid::Layout),
    JUEGOS_AID_SEED = number(Aid::Seed),
    JUEGOS_AID_MUST_GUESS = number(Aid::MustGuess),
);

const fn number(aid: Aid) -> u32 {
    aid as u32 + 1
}

fn validated(aid: u32) -> Fallible<Option<Aid>> {
    let aids: Vec<_> = [None].into_iter().chain(Aid::ALL.map(Some)).collect();
    enumerated(aid, &aids, "aid")
}

/// A table of times, such as those of a file when it was read: grouped by board, and fastest first.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosBestTimes {
    id: u64,
}
handle!(JuegosBestTimes, BestTimes, BestTimes);

/// A time and the board that it was made on.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct JuegosBestTime {
    width: u32,
    height: u32,
    mines: u32,
    start_rule: u32,
    milliseconds: u64,
    /// When it was made, as a time_t in seconds from 1970, or 0 if that is not known.
    date: u64,
    /// The 3BV of its board, or 0 if that is not known.
    bbbv: u32,
}

impl JuegosBestTime {
    fn named(self, name: Text) -> Fallible<BestTime> {
        let rules = rules(self.width, self.height, self.mines, self.start_rule)?;
        let time = BestTime::new(name.read("name")?, rules, self.milliseconds)?;
        let (date, bbbv) = (self.date, self.bbbv);
        Ok(time.with_details((date > 0).then_some(date), (bbbv > 0).then_some(bbbv))?)
    }
}

fn time_of(game: JuegosMinesweeper, name: Text) -> Fallible<BestTime> {
    game.with(|game| Ok(BestTime::from_game(name.read("name")?, game)?))
}

/// The first help that a game had: a JUEGOS_AID_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_aid(game: JuegosMinesweeper, out: Out<u32>) -> JuegosStatus {
    game.get(out, |game| Ok(game.aid().map_or(JUEGOS_AID_NONE, number)))
}

/// Notes help that the library cannot see, such as JUEGOS_AID_SEED. It notes the others itself.
/// JUEGOS_OUT_OF_RANGE: `aid` is not a JUEGOS_AID_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_add_aid(game: JuegosMinesweeper, aid: u32) -> JuegosStatus {
    game.call(|game| {
        validated(aid)?.inspect(|&aid| game.add_aid(aid));
        Ok(())
    })
}

/// What the player used, such as "a hint", as text for the caller to free; "" for JUEGOS_AID_NONE.
/// JUEGOS_OUT_OF_RANGE: `aid` is not a JUEGOS_AID_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_aid_describe(aid: u32) -> *mut c_char {
    value(|| string(validated(aid)?.map_or("", |aid| aid.describe(language()))))
}

fn record(time: BestTime, path: Text, place: Out<usize>) -> Fallible {
    place.set(time.record(path.read("path")?)?);
    Ok(())
}

/// Adds a game's time to a file, creating it if need be. Processes may share the file; one that is
/// damaged or newer is left untouched. `place` may be NULL; it gets the time's place, from 1, among
/// those of the same board, mine count and start rule.
/// JUEGOS_WRONG_STATE: the game was not won, or had help. JUEGOS_INVALID_TEXT: the name is not valid.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_minesweeper_record_time(
    game: JuegosMinesweeper,
    path: Text,
    name: Text,
    place: Out<usize>,
) -> JuegosStatus {
    status(|| record(time_of(game, name)?, path, place))
}

/// As juegos_minesweeper_record_time, for a time that the caller measured on a board of its own.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_record(
    path: Text,
    name: Text,
    time: JuegosBestTime,
    place: Out<usize>,
) -> JuegosStatus {
    status(|| record(time.named(name)?, path, place))
}

/// Reads a file of best times. One that does not exist yet holds none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_load(path: Text) -> JuegosBestTimes {
    Handle::create(|| Ok(BestTimes::load(path.read("path")?)?))
}

/// An empty table, for a program that keeps its times somewhere other than a file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_create() -> JuegosBestTimes {
    Handle::create(|| Ok(BestTimes::default()))
}

/// The text of a file that holds these times, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_to_text(times: JuegosBestTimes) -> *mut c_char {
    times.text(BestTimes::to_text)
}

/// Reads the text of juegos_best_times_to_text.
/// JUEGOS_BAD_FORMAT, JUEGOS_NEWER_FORMAT.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_from_text(text: Text) -> JuegosBestTimes {
    Handle::create(|| Ok(BestTimes::from_text(text.read("text")?)?))
}

fn add(times: JuegosBestTimes, time: BestTime, place: Out<usize>) -> Fallible {
    times.with(|times| Ok(times.add(&time))).map(|added| place.set(added))
}

/// As juegos_best_times_record, into a table and no file.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_add(
    times: JuegosBestTimes,
    name: Text,
    time: JuegosBestTime,
    place: Out<usize>,
) -> JuegosStatus {
    status(|| add(times, time.named(name)?, place))
}

/// As juegos_minesweeper_record_time, into a table and no file. Each call adds a time.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_add_game(
    times: JuegosBestTimes,
    name: Text,
    game: JuegosMinesweeper,
    place: Out<usize>,
) -> JuegosStatus {
    status(|| add(times, time_of(game, name)?, place))
}

fn entry(times: &BestTimes, index: usize) -> Fallible<&BestTime> {
    times.all().get(index).ok_or_else(|| {
        let count = times.all().len();
        failure!(
            JUEGOS_OUT_OF_RANGE,
            "there is no time {index}: the table has {count}",
            "no existe el tiempo {index}: la tabla tiene {count}",
        )
    })
}

/// The time at `index`.
/// JUEGOS_OUT_OF_RANGE: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_time(
    times: JuegosBestTimes,
    index: usize,
    out: Out<JuegosBestTime>,
) -> JuegosStatus {
    times.get(out, |times| {
        let time = entry(times, index)?;
        Ok(JuegosBestTime {
            width: time.rules().width(),
            height: time.rules().height(),
            mines: time.rules().mines(),
            start_rule: time.rules().start() as u32,
            milliseconds: time.milliseconds(),
            date: time.date().unwrap_or(0),
            bbbv: time.bbbv().unwrap_or(0),
        })
    })
}

/// The player of the time at `index`, as a string for the caller to free.
/// JUEGOS_OUT_OF_RANGE: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_name(times: JuegosBestTimes, index: usize) -> *mut c_char {
    value(|| times.with(|times| string(entry(times, index)?.name())))
}

/// The number of times.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_count(times: JuegosBestTimes, out: Out<usize>) -> JuegosStatus {
    times.get(out, |times| Ok(times.all().len()))
}

/// Destroys a table of times; its file stays.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_best_times_destroy(times: JuegosBestTimes) -> JuegosStatus {
    times.destroy()
}
