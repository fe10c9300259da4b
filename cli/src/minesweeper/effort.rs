//! The option that says how hard the solver thinks.

use clap::Args;
use juegos::minesweeper::Effort;

use crate::language::{pick, tr};

#[derive(Args, Clone, Copy)]
pub struct EffortOption {
    #[arg(help = pick(
        "How hard the solver thinks when it must guess: normal (default) or high",
        "Cuánto piensa el resolutor cuando hay que adivinar: normal (por omisión) o alto",
    ))]
    #[arg(long, value_parser = parse, value_name = pick("EFFORT", "ESFUERZO"))]
    effort: Option<Effort>,
}

impl EffortOption {
    pub fn get(self) -> Effort {
        self.effort.unwrap_or_default()
    }
}

fn parse(text: &str) -> Result<Effort, String> {
    text.parse().map_err(|_| tr!("The effort is normal or high.", "El esfuerzo es normal o alto."))
}
