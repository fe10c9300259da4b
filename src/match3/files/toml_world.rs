//! A world as TOML.

use serde_json::{Value, json};

use crate::file::stored::take_heading;
use crate::file::{self, FileError, Limit, toml_text};
use crate::match3::{Error, LevelDefinition, World};

/// Written even where they have their default, since a designer sets them on every level.
const ALWAYS_WRITTEN: [&str; 2] = ["colors", "min_score"];

pub fn read(text: &str, limit: Limit) -> Result<World, FileError> {
    file::check_size(text.len() as u64, World::LIMIT)?;
    let text = file::tidy(text);
    let mut tree = toml_text::parse(&text, limit)?;
    take_heading(&mut tree, None, World::FORMAT)?;
    World::from_tree(tree).map_err(|error| toml_text::refusal(&text, error.into_mistakes()))
}

/// What [`read`] would refuse is not written.
pub fn write(world: &World, limit: Limit) -> Result<String, Error> {
    world.check_ids()?;
    let defaults = json!(LevelDefinition::default());
    let mut text = toml_text::write(&json!({"format": World::FORMAT, "name": world.name()}));
    for level in world.levels() {
        let mut keys = json!(level);
        retain(&mut keys, &|key, value| ALWAYS_WRITTEN.contains(&key) || defaults[key] != *value);
        text += &format!("\n{}", toml_text::write(&json!({"level": [keys]})));
    }
    file::check_size(text.len() as u64, World::LIMIT)?;
    toml_text::check_weight(&text, limit)?;
    Ok(text)
}

/// Keeps the keys that `is_wanted` at the top, and below it those that have a value.
fn retain(tree: &mut Value, is_wanted: &dyn Fn(&str, &Value) -> bool) {
    let drop_nulls = |below: &mut Value| retain(below, &|_, value| !value.is_null());
    match tree {
        Value::Object(table) => {
            table.retain(|key, value| is_wanted(key, value));
            table.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
