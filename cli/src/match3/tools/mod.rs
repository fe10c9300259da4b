//! The designer's tools.

mod analyze;
mod chart;
mod convert;
mod findings;
mod output;
mod results_sheet;
mod show;
mod study;
mod tune;

use clap::Subcommand;

use crate::language::pick;
use crate::stop::Run;

#[derive(Subcommand)]
pub enum Tool {
    #[command(about = pick("Valida un mundo y lo describe", "Validate a world and describe it"))]
    Show(show::Show),
    #[command(about = pick(
        "Escribe un mundo como TOML, CSV o un libro .xlsx",
        "Write a world as TOML, CSV or an .xlsx workbook",
    ))]
    Convert(convert::Convert),
    #[command(about = pick(
        "Mide la dificultad de cada nivel con tres bots",
        "Tell how hard each level is for three bots",
    ))]
    Analyze(analyze::Analyze),
    #[command(about = pick(
        "Ajusta las jugadas o los objetivos de cada nivel para que las victorias de un bot sigan una meta",
        "Set each level's moves or goals so that a bot's win rate follows a target",
    ))]
    Tune(tune::Tune),
}

pub fn run(tool: Tool) -> Run {
    match tool {
        Tool::Show(arguments) => show::show(arguments),
        Tool::Convert(arguments) => convert::convert(arguments),
        Tool::Analyze(arguments) => analyze::analyze(arguments),
        Tool::Tune(arguments) => tune::tune(arguments),
    }
}
