//! The designer's tools.

mod analyze;
mod chart;
mod convert;
mod findings;
mod output;
mod results_sheet;
mod show;
mod study;
mod toml_edits;
mod tune;

use clap::Subcommand;

use crate::language::pick;
use crate::stop::Run;

#[derive(Subcommand)]
pub enum Tool {
    #[command(about = pick("Validate a world and describe it", "Valida un mundo y lo describe"))]
    Show(show::Show),
    #[command(about = pick(
        "Write a world as TOML, CSV or an .xlsx workbook",
        "Escribe un mundo como TOML, CSV o un libro .xlsx",
    ))]
    Convert(convert::Convert),
    #[command(about = pick(
        "Tell how hard each level is for bots and for people",
        "Mide la dificultad de cada nivel para los bots y para las personas",
    ))]
    Analyze(analyze::Analyze),
    #[command(about = pick(
        "Set each level's moves or goals so that its win rate meets a target",
        "Ajusta las jugadas o los objetivos de cada nivel para que su tasa de victorias cumpla una meta",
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
