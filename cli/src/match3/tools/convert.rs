//! `convert`: a world in another format.

use std::path::PathBuf;

use clap::Args;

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

    #[command(flatten)]
    force: Force,
}

pub fn convert(Convert { source, output, force }: Convert) -> Run {
    Output::new(&output, force)?.save(&source.open()?)
}
