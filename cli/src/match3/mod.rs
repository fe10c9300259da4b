//! `jugar mundo`.

mod play;
mod selection;
mod source;
mod tools;
mod workbook;

use std::path::PathBuf;

use clap::Args;

use self::selection::Selection;
use self::source::{SheetName, world_help};
use self::tools::Tool;
use crate::language::{pick, tr};
use crate::stop::Run;
use crate::usage::whole;

const EXAMPLES: &str = "
  jugar mundo
  jugar mundo goma --plain
  jugar mundo convert chocolatoso cacao.xlsx
  jugar mundo show cacao.xlsx
  jugar mundo cacao.xlsx --level 4
  jugar mundo analyze cacao.xlsx --chart cacao.svg --table informe.xlsx
  jugar mundo tune cacao.xlsx --win-rate 0.9..0.3 --output cacao2.xlsx";

#[derive(Args)]
#[command(after_help = tr!("Examples:{EXAMPLES}", "Ejemplos:{EXAMPLES}"))]
pub struct Arguments {
    #[arg(help = world_help())]
    #[arg(default_value = "chocolatoso", value_name = pick("WORLD", "MUNDO"))]
    world: PathBuf,

    #[command(flatten)]
    sheet: SheetName,

    #[command(flatten)]
    levels: Selection,

    #[arg(help = pick(
        "The same seed and moves give the same candies",
        "La misma semilla y las mismas jugadas dan los mismos dulces",
    ))]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,

    #[arg(help = pick(
        "Play line by line, even on a terminal",
        "Juega línea a línea, incluso en una terminal",
    ))]
    #[arg(long)]
    plain: bool,

    #[command(subcommand)]
    tool: Option<Tool>,
}

impl Arguments {
    pub fn is_for_players(&self) -> bool {
        self.tool.is_none()
    }
}

pub fn main(Arguments { world, sheet, levels, seed, plain, tool }: Arguments) -> Run {
    if let Some(tool) = tool {
        return tools::run(tool);
    }
    let world = source::open(&world, &sheet)?;
    let trial = levels.asked(&world)?;
    play::play(world, trial, seed, plain)
}
