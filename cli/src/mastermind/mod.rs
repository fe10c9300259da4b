//! `jugar mentemaestra`.

mod guesser;
mod hint;
mod options;
mod play;
mod prompt;
mod solve;
mod solver_guesses;
mod strategy;
mod variant;

use clap::{Args, Subcommand};

use self::hint::{Hint, Remaining};
use self::play::{Match, PlayOptions};
use self::solve::Solve;
use self::strategy::StrategyOptions;
use self::variant::Variant;
use crate::language::{pick, tr};
use crate::stop::Run;

const EXAMPLES: &str = "
  jugar mentemaestra
  jugar mentemaestra --rules classic --attempts 10
  jugar mentemaestra hint --digits 4 1234=3,0 5678=0,0
  jugar mentemaestra solve --digits 19
  jugar mentemaestra strategy --digits 4 --symbols 6 --leading-zero --method knuth
  jugar mentemaestra strategy --rules classic --tree knuth.json
  jugar mentemaestra solve --rules classic --tree knuth.json";

#[derive(Args)]
#[command(after_help = tr!("Examples:{EXAMPLES}", "Ejemplos:{EXAMPLES}"))]
pub struct Arguments {
    #[command(flatten)]
    variant: Variant,

    #[command(flatten)]
    play: PlayOptions,

    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    #[command(about = pick(
        "The next guess, given some clues",
        "El próximo intento, dadas unas pistas",
    ))]
    Hint(Hint),
    #[command(about = pick(
        "The codes that fit some clues, if at most a million remain",
        "Los números que cumplen unas pistas, si quedan como mucho un millón",
    ))]
    Remaining(Remaining),
    #[command(about = pick(
        "Find a secret: one given, or one that you hold and answer about",
        "Halla un secreto: uno dado, o uno que usted piensa",
    ))]
    Solve(Solve),
    #[command(about = pick(
        "How many guesses a method takes over every secret, and its tree",
        "Cuántos intentos necesita un método con cada secreto, y su árbol",
    ))]
    Strategy(StrategyOptions),
}

impl Arguments {
    pub fn is_for_players(&self) -> bool {
        matches!(self.tool, None | Some(Tool::Solve(Solve { secret: None, .. })))
    }
}

pub fn main(Arguments { variant, play, tool }: Arguments) -> Run {
    match tool {
        Some(Tool::Hint(hint)) => hint.run(variant),
        Some(Tool::Remaining(remaining)) => remaining.run(variant),
        Some(Tool::Solve(solve)) => solve.run(variant),
        Some(Tool::Strategy(strategy)) => strategy.run(variant),
        None => Match::new(play, variant)?.play(),
    }
}
