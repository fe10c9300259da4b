//! `convert`: a world in another format.

use std::path::PathBuf;

use clap::Args;
use juegos::Limit;

use super::output::Output;
use crate::language::pick;
use crate::match3::source::Source;
use crate::overwrite::Force;
use crate::stop::Run;

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    source: Source,

    #[arg(help = pick(
        "The file to write; its ending, .toml, .csv or .xlsx, chooses the format",
        "El archivo que se escribe; su extensión, .toml, .csv o .xlsx, elige el formato",
    ))]
    #[arg(value_name = pick("OUTPUT", "SALIDA"))]
    output: PathBuf,

    #[arg(help = pick(
        "Lift the limits on memory, for a world that is refused as too large",
        "Quita los límites de memoria, para un mundo que se rechaza por demasiado grande",
    ))]
    #[arg(long)]
    large: bool,

    #[command(flatten)]
    force: Force,
}

pub fn convert(Convert { source, output, large, force }: Convert) -> Run {
    let limit = if large { Limit::Lifted } else { Limit::Usual };
    Output::new(&output, force)?.save(&source.open_within(limit)?, limit)
}
