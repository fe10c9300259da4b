use js_sys::{Object, Reflect};
use juegos::match3::{Level, Objective, Warning, World};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::common::{
    Argument, Fallible, FromJs, Options, ToJs, js, language, list, object, plain, serialized, word,
};

serialized!(Objective);

impl FromJs for Objective {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        Ok(Self::read(Value::from(Options::new(value, name)?.rest()?))?)
    }
}

/// The keys of a level that a file calls otherwise.
const RENAMED: [(&str, &str); 3] =
    [("objectives", "objective"), ("obstacles", "obstacle"), ("starScores", "stars")];

/// A level's fields are pairs: as an object's keys, "2" would come before "notes".
impl FromJs for Level {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut options = Options::new(value, name)?;
        let fields: Vec<[String; 2]> = options.optional("fields")?.unwrap_or_default();
        let fields = Map::from_iter(fields.into_iter().map(|[name, text]| (name, text.into())));
        let mut definition = Map::new();
        for (name, key) in RENAMED {
            definition.extend(options.optional::<Value>(name)?.map(|value| (key.into(), value)));
        }
        definition.append(&mut options.rest()?);
        definition.insert("fields".into(), fields.into());
        let definition = Value::from(definition);
        // A frozen level may have come from a file, whose scores may be higher than a new one's.
        let stored = || {
            let is_frozen = Object::is_frozen(value.unchecked_ref::<Object>());
            let world = is_frozen.then(|| World::read(json!({"name": "w", "level": [definition]})));
            world?.ok()?.levels().first().cloned()
        };
        Ok(Self::read(&definition).or_else(|error| stored().ok_or(error))?)
    }
}

impl ToJs for Level {
    fn to_js(&self) -> JsValue {
        let (level, fields) = (plain(self), self.fields().map(|(name, text)| list([name, text])));
        Reflect::set(&level, &word("fields"), &list(fields)).expect("a level is an object");
        level
    }
}

impl ToJs for Warning {
    fn to_js(&self) -> JsValue {
        object! { message: self.message(language()), cells: list(self.cells()) }
    }
}

#[wasm_bindgen]
pub fn objective(objective: JsValue) -> Fallible {
    js(objective.read::<Objective>("objective")?)
}

#[wasm_bindgen]
pub fn describe_objective(objective: JsValue) -> Fallible {
    js(Objective::describe(objective.read("objective")?, language()))
}

#[wasm_bindgen]
pub fn objective_label(objective: JsValue) -> Fallible {
    js(Objective::label(objective.read("objective")?, language()))
}

#[wasm_bindgen]
pub fn level(level: JsValue) -> Fallible {
    js(level.read::<Level>("level")?)
}

#[wasm_bindgen]
pub fn palette(level: JsValue) -> Fallible {
    Ok(list(Level::palette(&level.read("level")?)))
}

#[wasm_bindgen]
pub fn obstacle_kinds(level: JsValue) -> Fallible {
    Ok(list(Level::obstacle_kinds(&level.read("level")?)))
}

#[wasm_bindgen]
pub fn starting_obstacles(level: JsValue) -> Fallible {
    Ok(list(Level::obstacles(&level.read("level")?)))
}

#[wasm_bindgen]
pub fn stars_for(level: JsValue, score: JsValue) -> Fallible {
    js(Level::stars_for(&level.read("level")?, score.read("score")?))
}

#[wasm_bindgen]
pub fn describe_level(level: JsValue) -> Fallible {
    js(Level::describe(&level.read("level")?, language()))
}

#[wasm_bindgen]
pub fn level_warnings(level: JsValue) -> Fallible {
    Ok(list(Level::warnings(&level.read("level")?)))
}
