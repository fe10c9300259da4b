use std::ffi::c_char;

use super::handles::{JuegosLevel, JuegosObjective, JuegosWorld};
use super::store::store;
use crate::ffi::common::{JuegosStatus, Text, status, string, value};
use crate::match3::{Level, Objective, World};

/// A level from its definition, which has the keys of a level in a world file:
///     {"name": "Guinda", "rows": 7, "columns": 7, "min_score": 1500, "max_moves": 12,
///      "objective": [{"kind": "candies", "color": "red", "count": 20}]}
/// The message has a line for each mistake, with its key, and the status is that of the first.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_from_json(json: Text) -> JuegosLevel {
    value(|| store().new_level(Level::from_json(json.read("json")?)?))
}

/// A level's definition, with every key, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_to_json(level: JuegosLevel) -> *mut c_char {
    value(|| store().level(level, |level| string(level.to_json())))
}

/// Changes any keys of a level at once, as in {"rows": 9, "terrain": null}. If its objectives change,
/// their handles are destroyed. It fails as juegos_level_from_json does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_edit(level: JuegosLevel, json: Text) -> JuegosStatus {
    status(|| store().edit_level(level, |level| Ok(level.edit_json(json.read("json")?)?)))
}

/// As juegos_level_from_json, for an objective.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_from_json(json: Text) -> JuegosObjective {
    value(|| store().new_objective(Objective::from_json(json.read("json")?)?))
}

/// As juegos_level_to_json, for an objective.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_to_json(objective: JuegosObjective) -> *mut c_char {
    value(|| string(store().objective(objective)?.to_json()))
}

/// As juegos_level_from_json, for a world: {"name": "Mundo Cereza", "level": [...]}.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_from_json(json: Text) -> JuegosWorld {
    value(|| {
        let world = World::from_json(json.read("json")?)?;
        store().new_world(world)
    })
}

/// As juegos_level_to_json, for a world.
/// JUEGOS_BAD_FORMAT: two levels have the same id, or it is too large to be read back.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_to_json(world: JuegosWorld) -> *mut c_char {
    value(|| string(world.snapshot()?.to_json()?))
}
