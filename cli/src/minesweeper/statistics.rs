//! What is kept of each game that ends, and the tool `stats`.

use clap::Args;
use juegos::minesweeper::{Game, Results, Rules, Statistics};
use serde_json::json;

use super::board_options::board_name;
use crate::console::{say, say_json};
use crate::home;
use crate::language::{decimal, pick, tr};
use crate::stop::Run;

const FILE: &str = "minesweeper-statistics.toml";
pub const LAST_GAME: &str = "minesweeper-last.toml";

#[derive(Args)]
pub struct Arguments {
    #[arg(help = pick("Print JSON", "Escribe JSON"))]
    #[arg(long)]
    json: bool,
}

pub fn main(Arguments { json }: Arguments) -> Run {
    let statistics = load()?;
    if json {
        return say_json(Vec::from_iter(statistics.all().map(to_json)));
    }
    let tables: Vec<_> = statistics.all().map(|(rules, results)| table(rules, results)).collect();
    let none = tr!("No game has ended yet.", "Aún no ha terminado ninguna partida.");
    say(if tables.is_empty() { none } else { tables.join("\n\n") })
}

pub fn load() -> Run<Statistics> {
    Ok(Statistics::load(home::path(FILE)?)?)
}

/// Counts a game that has ended, and keeps it for `review`.
pub fn record(game: &mut Game) -> Result<(), String> {
    let counted = home::writable_path(FILE).and_then(|path| Ok(Statistics::record(path, game)?));
    let kept = home::writable_path(LAST_GAME).and_then(|path| Ok(game.save(path)?));
    counted.and(kept).map_err(|stop| {
        let cause = stop.message();
        tr!("The result was not saved: {cause}", "No se guardó el resultado: {cause}")
    })
}

fn to_json((rules, results): (Rules, Results)) -> serde_json::Value {
    let mut board = json!(results);
    board["width"] = rules.width().into();
    board["height"] = rules.height().into();
    board["mines"] = rules.mines().into();
    board["start"] = rules.start().name().into();
    board
}

pub fn table(rules: Rules, results: Results) -> String {
    let Results { games, wins, aided_wins, streak, best_streak, .. } = results;
    let (luck, mistake) = (results.losses_by_luck, results.losses_by_mistake);
    let (board, rate) = (board_name(rules), decimal(results.best_bbbv_per_second, 2));
    tr!(
        "Statistics: {board}
  Games:       {games}
  Wins:        {wins} ({aided_wins} with help)
  Losses:      {luck} by bad luck, {mistake} by mistake
  Streak:      {streak} (best {best_streak})
  Best 3BV/s:  {rate}",
        "Estadísticas: {board}
  Partidas:    {games}
  Ganadas:     {wins} ({aided_wins} con ayuda)
  Perdidas:    {luck} por mala suerte, {mistake} por error
  Racha:       {streak} (la mejor, {best_streak})
  Mejor 3BV/s: {rate}",
    )
}
