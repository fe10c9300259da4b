//! `show`: a world, validated and described.

use clap::Args;

use crate::console::{say, say_json};
use crate::language::{language, pick};
use crate::match3::source::Source;
use crate::stop::{Run, Stop};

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

pub fn show(Show { source, json }: Show) -> Run {
    let world = source.open()?;
    if !json {
        return say(world.describe(language()).trim_end());
    }
    let toml = toml::from_str(&world.to_toml()?).map_err(|error| Stop::Failure(error.to_string()));
    let mut json: serde_json::Value = toml?;
    // TOML leaves an empty list out; a reader of JSON expects it.
    let list = |owner: &mut serde_json::Value, key: &str| {
        if owner[key].is_null() {
            owner[key] = serde_json::json!([]);
        }
    };
    list(&mut json, "level");
    json["level"].as_array_mut().into_iter().flatten().for_each(|level| list(level, "objective"));
    say_json(json)
}
