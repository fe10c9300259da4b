//! What `analyze` and `tune` have in common.

use clap::Args;
use juegos::WinRate;
use juegos::match3::{Bot, World};

use crate::language::{decimal, pick};
use crate::match3::selection::Selection;
use crate::match3::source::Source;
use crate::progress::Threads;
use crate::usage::whole;

/// The levels that bots play, and how.
#[derive(Args)]
pub struct Study {
    #[command(flatten)]
    pub source: Source,

    #[command(flatten)]
    pub levels: Selection,

    #[arg(help = pick("Games for each level and bot", "Partidas por nivel y bot"))]
    #[arg(long, value_name = "N", default_value_t = World::DEFAULT_GAMES, value_parser = whole(1..=u32::MAX))]
    pub games: u32,

    #[arg(help = pick(
        "The same seed gives the same result",
        "La misma semilla da el mismo resultado",
    ))]
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = whole(0..=u64::MAX))]
    pub seed: u64,

    #[command(flatten)]
    pub threads: Threads,

    #[arg(help = pick("Print JSON", "Escribe JSON"))]
    #[arg(long)]
    pub json: bool,
}

pub fn parse_bot(text: &str) -> Result<Bot, &'static str> {
    match text.to_lowercase().as_str() {
        "random" | "azar" | "aleatorio" => Ok(Bot::Random),
        "greedy" | "voraz" => Ok(Bot::Greedy),
        "expert" | "experto" => Ok(Bot::Expert),
        _ => Err(pick(
            "the bots are random, greedy and expert",
            "los bots son azar, voraz y experto",
        )),
    }
}

pub fn rate_text(WinRate { rate, low, high, .. }: WinRate) -> String {
    let [rate, low, high] = [rate, low, high].map(|share| decimal(100.0 * share, 1));
    format!("{rate:>5}% {:<12}", format!("({low}-{high})"))
}

/// A rate in whole points, or with a decimal where those would hide it.
pub fn percent(rate: f64) -> String {
    decimal(100.0 * rate, usize::from(rate > 0.0 && rate < 0.01)) + "%"
}
