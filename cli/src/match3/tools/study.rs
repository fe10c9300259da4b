//! What `analyze` and `tune` have in common.

use clap::Args;
use juegos::match3::{Bot, PlayerModel};
use juegos::text::folded;

use crate::language::{decimal, language, pick, tr};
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

    #[arg(help = pick(
        "Games for each level and bot [default: 2000, or 100 for the master]",
        "Partidas por nivel y bot [por omisión: 2000, o 100 para el maestro]",
    ))]
    #[arg(long, value_name = "N", value_parser = whole(1..=u32::MAX))]
    pub games: Option<u32>,

    #[arg(help = pick(
        "The column with the attempts of play-tested levels, from which people's rates are estimated",
        "La columna con los intentos de los niveles probados, de la que se estiman las tasas de las personas",
    ))]
    #[arg(long, value_name = pick("COLUMN", "COLUMNA"), requires = "wins")]
    pub attempts: Option<String>,

    #[arg(help = pick("The column with their wins", "La columna con sus victorias"))]
    #[arg(long, value_name = pick("COLUMN", "COLUMNA"), requires = "attempts")]
    pub wins: Option<String>,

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
    match folded(text).as_str() {
        "random" | "azar" | "aleatorio" => Ok(Bot::Random),
        "greedy" | "voraz" => Ok(Bot::Greedy),
        "expert" | "experto" => Ok(Bot::Expert),
        "master" | "maestro" => Ok(Bot::Master),
        _ => Err(pick(
            "the bots are random, greedy, expert and master",
            "los bots son azar, voraz, experto y maestro",
        )),
    }
}

/// Where people's rates come from, and how far to trust them.
pub fn model_text(model: &PlayerModel) -> String {
    let (levels, attempts) = (model.levels, model.attempts);
    let (error, offset) = (decimal(100.0 * model.error, 1), decimal(model.offset, 2));
    let term = |(bot, &weight): (&Bot, &f64)| {
        format!(" + {} {}", decimal(weight, 2), bot.describe(language()))
    };
    let terms = String::from_iter(model.weights.iter().map(term));
    tr!(
        "People's rates are estimated from {attempts} attempts on {levels} levels. In log-odds, people = {offset}{terms}.\n\
         On levels left out of the fit, that misses by {error} points on average.",
        "Las tasas de las personas se estiman con {attempts} intentos en {levels} niveles. En escala logit, personas = {offset}{terms}.\n\
         En los niveles que se dejan fuera del ajuste, el error medio es de {error} puntos.",
    )
}

/// A rate, and the ends of its interval.
pub fn rate_text(figures: [f64; 3]) -> String {
    let [rate, low, high] = figures.map(|share| decimal(100.0 * share, 1));
    format!("{rate:>5}% {:<12}", format!("({low}-{high})"))
}

/// A rate in whole points, or with a decimal where those would hide it.
pub fn percent(rate: f64) -> String {
    decimal(100.0 * rate, usize::from(rate > 0.0 && rate < 0.01)) + "%"
}
