//! Best times: recording one, and showing them.

use clap::Args;
use juegos::minesweeper::{BestTime, BestTimes, Game, Rules};
use serde_json::json;
use time::{OffsetDateTime, UtcOffset};

use super::board_options::board_name;
use super::moves::{explain, seconds};
use crate::console::{say, say_json, warn};
use crate::home;
use crate::language::{language, pick, tr};
use crate::stop::{Run, Stop};

const FILE: &str = "minesweeper-times.toml";
const SHOWN: usize = 10;

#[derive(Args)]
pub struct Arguments {
    #[arg(help = pick(
        "Every time, not only the ten best of each board",
        "Todos los tiempos, no solo los diez mejores de cada tablero",
    ))]
    #[arg(long)]
    all: bool,

    #[arg(help = pick("Print JSON", "Escribe JSON"))]
    #[arg(long)]
    json: bool,
}

pub fn main(Arguments { all, json }: Arguments) -> Run {
    let times = BestTimes::load(home::path(FILE)?)?;
    let boards = times.all().chunk_by(|a, b| a.rules() == b.rules());
    let boards = boards.map(|times| if all { times } else { &times[..times.len().min(SHOWN)] });
    if json {
        return say_json(Vec::from_iter(boards.flatten().map(to_json)));
    }
    let tables: Vec<_> =
        boards.map(|times| table(times[0].rules(), times, None).join("\n")).collect();
    say(if tables.is_empty() { no_times() } else { tables.join("\n\n") })
}

fn to_json(time: &BestTime) -> serde_json::Value {
    json!({
        "name": time.name(),
        "milliseconds": time.milliseconds(),
        "width": time.rules().width(),
        "height": time.rules().height(),
        "mines": time.rules().mines(),
        "start": time.rules().start().name(),
        "date": day(time),
        "bbbv": time.bbbv(),
    })
}

/// As 2026-12-31, where the player is.
fn day(time: &BestTime) -> Option<String> {
    let moment = OffsetDateTime::from_unix_timestamp(time.date()?.try_into().ok()?).ok()?;
    let offset = UtcOffset::local_offset_at(moment).unwrap_or(UtcOffset::UTC);
    Some(moment.checked_to_offset(offset)?.date().to_string())
}

pub fn why_not_kept(game: &Game) -> Option<String> {
    let aid = game.aid()?.describe(language());
    Some(tr!(
        "The time is not kept because you used {aid}.",
        "El tiempo no se guarda porque usó {aid}."
    ))
}

pub fn name_prompt() -> String {
    tr!("Your name: ", "Su nombre: ")
}

pub fn entry(name: &str, game: &Game) -> Result<BestTime, String> {
    let nobody = tr!("Anonymous", "Anónimo");
    BestTime::from_game(if name.is_empty() { &nobody } else { name }, game).map_err(explain)
}

/// For a player who leaves at the name prompt.
pub fn record_unnamed(game: &Game) {
    if let Err(reason) = entry("", game).and_then(|time| record_and_show(game.rules(), Some(time)))
    {
        warn(reason);
    }
}

/// Records `time`, if there is one, and returns the board's table with that time marked.
pub fn record_and_show(rules: Rules, time: Option<BestTime>) -> Result<Vec<String>, String> {
    let record = |time: BestTime| -> Run<_> { Ok(time.record(home::writable_path(FILE)?)?) };
    let place = time.map(record).transpose().map_err(|stop| {
        let cause = stop.message();
        tr!("The time was not saved: {cause}", "No se guardó el tiempo: {cause}")
    })?;
    let times =
        home::path(FILE).and_then(|path| Ok(BestTimes::load(path)?)).map_err(Stop::message)?;
    let times = times.for_rules(rules);
    let mut lines = table(rules, &times[..times.len().min(SHOWN)], place);
    lines.extend(
        place.filter(|&place| place > SHOWN).map(|n| tr!("Your place: {n}.", "Su puesto: {n}.")),
    );
    Ok(lines)
}

fn table(rules: Rules, times: &[BestTime], marked: Option<usize>) -> Vec<String> {
    let board = board_name(rules);
    let mut lines = vec![tr!("Best times: {board}", "Mejores tiempos: {board}")];
    lines.extend((1..).zip(times).map(|(place, time)| {
        let mark = if marked == Some(place) { '>' } else { ' ' };
        let details = time.bbbv().map(|bbbv| format!("3BV {bbbv}")).into_iter().chain(day(time));
        let details: String = details.map(|detail| format!("  {detail}")).collect();
        format!("{mark}{place:>3}. {:>11}  {}{details}", seconds(time.milliseconds()), time.name())
    }));
    lines.extend(times.is_empty().then(no_times));
    lines
}

fn no_times() -> String {
    tr!("There are no times yet.", "Todavía no hay tiempos.")
}
