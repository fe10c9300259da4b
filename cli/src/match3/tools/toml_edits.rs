//! Changing some values of a TOML world, and keeping its comments and its layout.

use juegos::match3::World;
use serde_json::{Value, json};
use toml_edit::{DocumentMut, Item};

/// `text` is what `before` was read from.
pub fn apply(text: &str, before: &World, after: &World) -> Option<String> {
    let mut document = text.parse::<DocumentMut>().ok()?;
    set(entry(document.as_item_mut(), "format")?, &json!(World::FORMAT))?;
    for (index, (old, new)) in before.levels().iter().zip(after.levels()).enumerate() {
        if old != new {
            let level = entry(document.as_item_mut(), "level")?.get_mut(index)?;
            change(level, &json!(old), &json!(new))?;
        }
    }
    Some(document.to_string())
}

fn change(item: &mut Item, old: &Value, new: &Value) -> Option<()> {
    match new {
        _ if old == new => Some(()),
        Value::Object(keys) => keys
            .iter()
            .filter(|(key, new)| old[key] != **new)
            .try_for_each(|(key, new)| change(entry(item, key)?, &old[key], new)),
        Value::Array(tables) if tables.first().is_some_and(Value::is_object) => (0..tables.len())
            .try_for_each(|index| change(item.get_mut(index)?, &old[index], &new[index])),
        _ => set(item, new),
    }
}

/// The comment beside a value stays.
fn set(item: &mut Item, new: &Value) -> Option<()> {
    let decor = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
    *item = Item::None;
    if !new.is_null() {
        let mut value = new.to_string().replace(',', ", ").parse::<toml_edit::Value>().ok()?;
        *value.decor_mut() = decor;
        *item = value.into();
    }
    Some(())
}

/// A key however it was spelt, or else a new one.
fn entry<'a>(table: &'a mut Item, key: &str) -> Option<&'a mut Item> {
    let letters = |key: &str| {
        key.to_lowercase().replace(['_', '-', ' '], "").trim_end_matches('s').to_owned()
    };
    let is_it = |written: &&str| {
        letters(written) == letters(key) || key == "explosions" && letters(written) == "count"
    };
    let written = table.as_table_like()?.iter().map(|entry| entry.0).find(is_it);
    table.get_mut(written.unwrap_or(key).to_owned())
}
