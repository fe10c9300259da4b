//! A level's definition as the values of a row, and back.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::columns::REQUIRED;
use super::form::yes_or_no;
use super::header::Header;
use super::lists::Lists;
use super::slot::Slot;
use crate::match3::obstacle::{catalogued, translated};
use crate::match3::{
    Level, LevelDefinition, ObjectiveDefinition, ObjectiveKind, ObstacleDefinition,
};

/// The definition that a row's values, from the left, make.
pub fn assemble(values: Vec<(&Slot, Value)>) -> (Value, Lists) {
    let (lists, mut rules, mut halves) = (Lists::of(&values), Vec::new(), None);
    let obstacles = Vec::from_iter(lists.obstacles.iter().map(|name| json!({"name": name})));
    let mut keys =
        json!({"objective": vec![json!({}); lists.objectives.len()], "obstacle": obstacles});
    for (slot, value) in values {
        match slot {
            Slot::Level("world" | "format") | Slot::Obstacle(_, "order") => {}
            Slot::Level("tune") if value == false => keys["fixed"] = true.into(),
            Slot::Level("tune") => {}
            Slot::Level("fixed") if value == false => {}
            Slot::Level("stars.1") => halves.get_or_insert(json!([null, null]))[0] = value,
            Slot::Level("stars.2") => halves.get_or_insert(json!([null, null]))[1] = value,
            Slot::Level(key) => match key.split_once('.') {
                Some(("rules", rule)) => rules.extend((value == true).then_some(rule)),
                Some((table, key)) => keys[table][key] = value,
                None => keys[key] = value,
            },
            Slot::Objective(number, key) => {
                let objective =
                    &mut keys["objective"][lists.objectives.partition_point(|n| n < number)];
                match value
                    .as_str()
                    .and_then(|text| text.split_once(':'))
                    .filter(|_| *key == "kind")
                {
                    Some((kind, which)) => {
                        let is_special = kind.parse() == Ok(ObjectiveKind::Specials);
                        objective["kind"] = kind.into();
                        objective[if is_special { "special" } else { "obstacle" }] =
                            which.trim().into();
                    }
                    None => objective[key] = value,
                }
            }
            // The level has this kind, but none on its board at the start.
            Slot::Obstacle(_, "map") if value.as_str().and_then(yes_or_no) == Some(true) => {}
            Slot::Obstacle(name, key) => {
                let index = lists.obstacles.iter().position(|other| other == name);
                keys["obstacle"][index.unwrap_or_default()][key] = value;
            }
            Slot::Field(name) => keys["fields"][name] = value,
        }
    }
    keys["rules"] = rules.into();
    if let Some(halves) = halves {
        keys["stars"] = halves;
    }
    (keys, lists)
}

/// A level's values, each in the slot that this header has for it. `lists` is where its objectives
/// were read from, if that matters.
pub fn flatten(level: &Level, header: &Header, lists: &Lists) -> Vec<(Slot, Value)> {
    let (mut values, has) = (Vec::new(), |key| header.of(&Slot::Level(key)).is_some());
    let mut put = |key: &str, value| values.extend(Slot::of_level(key).map(|slot| (slot, value)));
    let mut rest = Vec::new();
    for (key, value) in entries(json!(level)) {
        match &*key {
            "fields" => rest.extend(entries(value).map(|(name, text)| (Slot::Field(name), text))),
            "rules" => level
                .definition()
                .rules
                .iter()
                .for_each(|rule| put(&format!("rules.{rule}"), true.into())),
            "weights" => entries(value).for_each(|(color, n)| put(&format!("weights.{color}"), n)),
            "stars" if has("stars.1") && has("stars.2") => {
                put("stars.1", value[0].clone());
                put("stars.2", value[1].clone());
                has("stars").then(|| put("stars", value));
            }
            "fixed" if has("tune") => {
                put("tune", (value == false).into());
                has("fixed").then(|| put("fixed", value));
            }
            _ => put(&key, value),
        }
    }
    values.extend(objective_values(level.definition(), header, lists));
    values.extend(obstacle_values(level.definition(), header).into_iter().chain(rest));
    // A default leaves its cell empty, but for those that designers set on every level.
    values.retain(|(slot, value)| {
        let is_set = matches!(slot, Slot::Level("colors") | Slot::Objective(_, "kind" | "bonus"));
        is_set || !is_default(slot, value)
    });
    values
}

fn objective_values(level: &LevelDefinition, header: &Header, lists: &Lists) -> Vec<(Slot, Value)> {
    let mut values = Vec::new();
    for (nth, objective) in (1..).zip(&level.objectives) {
        let number = lists.objectives.get(nth as usize - 1).copied().unwrap_or(nth);
        let has = |key| header.of(&Slot::Objective(number, key)).is_some();
        let which = objective.obstacle.as_deref().or(objective.special.map(|it| it.name()));
        for (key, value) in entries(json!(objective)) {
            let (key, value) = match (&*key, which) {
                // A sheet with several kinds has one column for the amounts of all.
                ("explosions", _) if has("count") && !has("explosions") => ("count", value),
                ("kind", Some(which)) => ("kind", format!("{}: {which}", objective.kind).into()),
                (key, _) => (key, value),
            };
            values.extend(Slot::of_objective(number, key).map(|slot| (slot, value)));
        }
    }
    values
}

fn obstacle_values(level: &LevelDefinition, header: &Header) -> Vec<(Slot, Value)> {
    let (mut values, mut places) = (Vec::new(), Vec::new());
    for obstacle in &level.obstacles {
        let (name, keys) = (name_in(header, obstacle), json!(obstacle));
        let all = Slot::of_obstacle(name).map(|slot| (keys[slot.key()].clone(), slot));
        let mut own = Vec::from_iter(
            all.filter_map(|(value, slot)| (!is_default(&slot, &value)).then_some((slot, value))),
        );
        let yes = header.style.language.pick("yes", "sí");
        own.extend(own.is_empty().then(|| (Slot::Obstacle(name.into(), "map"), yes.into())));
        places.extend(own.iter().filter_map(|(slot, _)| header.index_of(slot)).min());
        values.extend(own);
    }
    if !places.is_sorted() {
        let order = |obstacle| Slot::Obstacle(name_in(header, obstacle).into(), "order");
        values.extend(
            level.obstacles.iter().zip(1..).map(|(obstacle, n)| (order(obstacle), json!(n))),
        );
    }
    values
}

/// One of the catalogue goes by the name that the header has for it, or else by that of its language.
fn name_in<'a>(header: &'a Header, obstacle: &'a ObstacleDefinition) -> &'a str {
    if obstacle.place.is_some() {
        return &obstacle.name;
    }
    let is_it = |name: &str| catalogued(name).is_some_and(|kind| kind.name == obstacle.name);
    let written = header.headings.iter().find_map(|at| match &at.slot {
        Slot::Obstacle(name, _) if is_it(name) => Some(&**name),
        _ => None,
    });
    written.unwrap_or(translated(&obstacle.name, header.style.language))
}

/// Whether a sheet without this column would give the same value.
pub fn is_default(slot: &Slot, value: &Value) -> bool {
    static DEFAULTS: LazyLock<[Value; 3]> = LazyLock::new(|| {
        [
            json!(LevelDefinition::default()),
            json!(ObjectiveDefinition::default()),
            json!(ObstacleDefinition::default()),
        ]
    });
    match slot {
        Slot::Level(key) => !REQUIRED.contains(key) && DEFAULTS[0][key] == *value,
        Slot::Objective(_, key) => DEFAULTS[1][key] == *value,
        Slot::Obstacle(_, key) => DEFAULTS[2][key] == *value,
        Slot::Field(_) => false,
    }
}

/// The keys of a table that have a value.
fn entries(table: Value) -> impl Iterator<Item = (String, Value)> {
    let table = if let Value::Object(table) = table { table } else { Default::default() };
    table.into_iter().filter(|(_, value)| !value.is_null())
}
