//! The solver's answers, for the game and for the tools `analyze` and `autoplay`.

use clap::Args;
use juegos::minesweeper::{self, Cell, Effort, Hint, Odds, Position, percent};
use ratatui::crossterm::style::{Color, Stylize};
use serde_json::json;

use super::board_options::{BoardOptions, board_name};
use super::effort::EffortOption;
use super::picture::{shade, symbol};
use crate::console::{say, say_json, wants_color};
use crate::grid;
use crate::language::{decimal, pick, tr};
use crate::progress::Threads;
use crate::stop::Run;
use crate::usage::whole;

pub fn risk_text(risk: f64) -> String {
    let percent = percent(risk);
    match percent {
        0 => tr!("safe", "segura"),
        100 => tr!("a mine", "mina"),
        _ => tr!("{percent}% risk", "riesgo del {percent} %"),
    }
}

pub fn hint_text(hint: Hint) -> String {
    let (x, y, risk) = (hint.x + 1, hint.y + 1, risk_text(hint.risk));
    tr!("Hint: {x} {y}, {risk}.", "Pista: {x} {y}, {risk}.")
}

pub fn must_guess_text(must_guess: bool) -> String {
    if must_guess {
        tr!(
            "Yes, you must guess: no cell is safe.",
            "Sí, hay que adivinar: ninguna casilla es segura."
        )
    } else {
        tr!(
            "No need to guess: some cell is safe.",
            "No hay que adivinar: alguna casilla es segura."
        )
    }
}

/// The open numbers, and each hidden cell's risk as a percentage.
pub fn board(position: &Position, odds: &Odds) -> String {
    let colored = wants_color();
    grid::numbered(position.width(), position.height(), 4, |x, y| {
        let cell = Cell::from_byte(position.cells()[(y * position.width() + x) as usize]);
        let Some(risk) = odds.risk(x, y) else { return cell.map_or(' ', symbol).to_string() };
        let text = format!("{:>3}%", percent(risk));
        if colored { text.with(Color::AnsiValue(shade(risk))).to_string() } else { text }
    })
}

pub fn analyze(position: &Position, effort: Effort, json: bool) -> Run {
    let (odds, hint) = (position.odds()?, position.hint_with(effort).ok());
    let (width, height, mines) = (position.width(), position.height(), position.mines());
    if json {
        let risks: Vec<_> = odds.risks().collect();
        let hint = hint.map(|hint| json!({ "x": hint.x + 1, "y": hint.y + 1, "risk": hint.risk }));
        return say_json(json!({
            "width": width, "height": height, "mines": mines,
            "probabilities": Vec::from_iter(risks.chunks(width as usize)), "hint": hint,
        }));
    }
    say(board(position, &odds))?;
    hint.map_or(Ok(()), |hint| {
        let (x, y, risk) = (hint.x + 1, hint.y + 1, percent(hint.risk));
        say(tr!(
            "Best click: {x},{y} ({risk}% risk)",
            "Mejor casilla: {x},{y} (riesgo del {risk} %)"
        ))
    })
}

#[derive(Args)]
pub struct Autoplay {
    #[command(flatten)]
    options: BoardOptions,

    #[arg(help = pick("How many games to play", "Cuántas partidas se juegan"))]
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = whole(1..=u64::MAX))]
    games: u64,

    #[command(flatten)]
    effort: EffortOption,

    #[command(flatten)]
    threads: Threads,

    #[arg(help = pick("Print JSON", "Escribe JSON"))]
    #[arg(long)]
    json: bool,
}

pub fn autoplay(Autoplay { options, games, effort, threads, json }: Autoplay) -> Run {
    let (rules, seed) =
        (options.rules_or_classic()?, options.seed.unwrap_or_else(juegos::random_seed));
    let result = minesweeper::autoplay_with(rules, effort.get(), games, seed, threads.work())?;
    let (wins, [rate, low, high]) = (result.wins, [result.rate, result.low, result.high]);
    if json {
        return say_json(
            json!({ "games": games, "wins": wins, "win_rate": rate, "low": low, "high": high }),
        );
    }
    let [rate, low, high] = [rate, low, high].map(|share| decimal(share * 100.0, 2));
    let (width, height, mines, start) =
        (rules.width(), rules.height(), rules.mines(), rules.start().name());
    say(pick(format!("{width}x{height}, {mines} mines, {start} start"), board_name(rules)))?;
    say(tr!(
        "Won {wins} of {games}: {rate}% (95% interval: {low}% to {high}%)",
        "Ganó {wins} de {games}: {rate} % (intervalo del 95 %: de {low} % a {high} %)",
    ))
}
