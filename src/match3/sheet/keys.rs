//! A level's definition as the values of a row, and back.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::columns::{REQUIRED, Slot};
use super::header::Header;
use crate::match3::{Level, LevelDefinition, ObjectiveDefinition};

/// A definition, and where in its row its lists are.
pub struct Tree {
    pub keys: Value,
    /// The number in the header of each objective. Those that the row leaves empty are passed over.
    pub objectives: Vec<u32>,
}

pub fn assemble(values: Vec<(&Slot, Value)>) -> Tree {
    let numbers = values.iter().filter_map(|(slot, _)| match slot {
        Slot::Objective(number, _) => Some(*number),
        _ => None,
    });
    let mut objectives = Vec::from_iter(numbers);
    objectives.sort_unstable();
    objectives.dedup();
    let (mut keys, mut halves) = (json!({"objective": vec![json!({}); objectives.len()]}), None);
    for (slot, value) in values {
        match slot {
            Slot::Level("world" | "format") => {}
            Slot::Level("tune") if value == false => keys["fixed"] = true.into(),
            Slot::Level("tune") => {}
            Slot::Level("fixed") if value == false => {}
            Slot::Level("stars.1") => halves.get_or_insert(json!([null, null]))[0] = value,
            Slot::Level("stars.2") => halves.get_or_insert(json!([null, null]))[1] = value,
            Slot::Level(key) => keys[key] = value,
            Slot::Objective(number, key) => {
                keys["objective"][objectives.partition_point(|other| other < number)][key] = value;
            }
            Slot::Field(name) => keys["fields"][name] = value,
        }
    }
    if let Some(halves) = halves {
        keys["stars"] = halves;
    }
    Tree { keys, objectives }
}

/// The slots that may have fed a key of the definition, the likeliest first.
pub fn slots_of(key: &str, objectives: &[u32]) -> Vec<Slot> {
    let steps = Vec::from_iter(key.split('.'));
    let slots = match steps[..] {
        ["fields", ..] => vec![key.get("fields.".len()..).map(|name| Slot::Field(name.into()))],
        ["objective", nth, key, ..] => {
            let number = nth.parse().ok().and_then(|nth: usize| objectives.get(nth - 1));
            let twin = if key == "explosions" { "count" } else { key };
            [key, twin].map(|key| Slot::of_objective(*number?, key)).into()
        }
        ["stars"] => ["stars", "stars.2"].map(Slot::of_level).into(),
        _ => [key, steps[0]].map(Slot::of_level).into(),
    };
    slots.into_iter().flatten().collect()
}

/// A level's values, each in the slot that this header has for it. `objectives` numbers them, as far
/// as it goes.
pub fn flatten(level: &Level, header: &Header, objectives: &[u32]) -> Vec<(Slot, Value)> {
    let (mut values, has) = (Vec::new(), |slot: Slot| header.index_of(&slot).is_some());
    let has_halves = has(Slot::Level("stars.1")) && has(Slot::Level("stars.2"));
    let mut put = |slot: Option<Slot>, value: Value| values.extend(slot.map(|slot| (slot, value)));
    for (key, value) in entries(json!(level)) {
        match &*key {
            "fields" => entries(value).for_each(|(name, text)| put(Some(Slot::Field(name)), text)),
            "objective" => {
                for (nth, objective) in (1..).zip(value.as_array().into_iter().flatten()) {
                    let number = objectives.get(nth as usize - 1).copied().unwrap_or(nth);
                    // A sheet with several kinds has one column for the amounts of all.
                    let shares = has(Slot::Objective(number, "count"))
                        && !has(Slot::Objective(number, "explosions"));
                    for (key, value) in entries(objective.clone()) {
                        let key = if shares && key == "explosions" { "count" } else { &key };
                        put(Slot::of_objective(number, key), value);
                    }
                }
            }
            "stars" if has_halves => {
                put(Some(Slot::Level("stars.1")), value[0].clone());
                put(Some(Slot::Level("stars.2")), value[1].clone());
                put(Slot::of_level("stars").filter(|slot| has(slot.clone())), value);
            }
            "fixed" if has(Slot::Level("tune")) => {
                put(Some(Slot::Level("tune")), (value == false).into());
                put(Slot::of_level("fixed").filter(|slot| has(slot.clone())), value);
            }
            _ => put(Slot::of_level(&key), value),
        }
    }
    // A default leaves its cell empty, but for those that designers set on every level.
    values.retain(|(slot, value)| {
        let is_set = matches!(slot, Slot::Level("colors") | Slot::Objective(_, "kind" | "bonus"));
        is_set || !is_default(slot, value)
    });
    values
}

/// Whether a sheet without this column would give the same value.
pub fn is_default(slot: &Slot, value: &Value) -> bool {
    static DEFAULTS: LazyLock<[Value; 2]> = LazyLock::new(|| {
        [json!(LevelDefinition::default()), json!(ObjectiveDefinition::default())]
    });
    match slot {
        Slot::Level(key) => !REQUIRED.contains(key) && DEFAULTS[0][key] == *value,
        Slot::Objective(_, key) => DEFAULTS[1][key] == *value,
        Slot::Field(_) => false,
    }
}

/// The keys of a table that have a value.
fn entries(table: Value) -> impl Iterator<Item = (String, Value)> {
    let table = if let Value::Object(table) = table { table } else { Default::default() };
    table.into_iter().filter(|(_, value)| !value.is_null())
}
