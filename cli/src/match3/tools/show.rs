//! `show`: a world, validated and described.

use clap::Args;
use juegos::match3::{Sheet, World};
use serde::Serialize;

use crate::console::{say, say_json};
use crate::language::{language, pick};
use crate::match3::source::Source;
use crate::stop::{Run, printable};

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    source: Source,

    #[arg(help = pick(
        "Print JSON, with the keys of the TOML format",
        "Escribe JSON, con las claves del formato TOML",
    ))]
    #[arg(long)]
    json: bool,
}

/// What a TOML file holds.
#[derive(Serialize)]
struct Document<'a> {
    format: u64,
    #[serde(flatten)]
    world: &'a World,
}

pub fn show(Show { source, json }: Show) -> Run {
    let world = source.open()?;
    if json {
        return say_json(Document { format: World::FORMAT, world: &world });
    }
    say(world.describe(language()).trim_end())?;
    let columns = world.sheet_columns();
    if !columns.is_empty() {
        say(pick("\nColumns:", "\nColumnas:"))?;
    }
    columns.iter().try_for_each(|column| {
        let (cell, heading) = (Sheet::cell_name(column.cell), column.heading.replace('\n', " "));
        let feeds = column.feeds.as_deref().unwrap_or(pick("your own", "columna propia"));
        say(printable(&format!("  {cell} {heading} -> {feeds}")))
    })
}
