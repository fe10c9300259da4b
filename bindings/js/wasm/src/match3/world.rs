use js_sys::Date;
use juegos::match3::{Cell, World};
use wasm_bindgen::prelude::*;

use crate::common::{Argument, Bytes, Fallible, FromJs, handle, js, language, list};

type Rows = Vec<Vec<Cell>>;

/// A number stays one, so that 12.375 is never read as thousands.
impl FromJs for Cell {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        if let Some(date) = value.dyn_ref::<Date>().and_then(|date| date.to_json().as_string()) {
            return Ok(Self::Date(date.trim_end_matches("T00:00:00.000Z").into()));
        }
        match value.as_f64().map(Self::Number).or(value.as_bool().map(Self::Bool)) {
            Some(cell) => Ok(cell),
            None => Ok(value.read::<Option<String>>(name)?.unwrap_or_default().into()),
        }
    }
}

handle!(Match3World(World));

#[wasm_bindgen]
impl Match3World {
    pub fn create(name: JsValue, levels: JsValue) -> Fallible<Self> {
        let mut world = World::new(&name.text("name")?)?;
        levels.read::<Vec<_>>("levels")?.into_iter().for_each(|level| world.add_level(level));
        Self::hold(world)
    }

    pub fn built_in_names() -> JsValue {
        list(World::BUILT_IN)
    }

    pub fn built_in(name: JsValue) -> Fallible<Self> {
        Self::hold(World::built_in(&name.text("name")?)?)
    }

    pub fn from_toml(text: JsValue) -> Fallible<Self> {
        Self::hold(World::from_toml(&text.text("text")?)?)
    }

    pub fn from_csv(text: JsValue) -> Fallible<Self> {
        Self::hold(World::from_csv(&text.text("text")?)?)
    }

    pub fn from_bytes(file_name: JsValue, bytes: JsValue) -> Fallible<Self> {
        let (file_name, Bytes(bytes)) = (file_name.text("fileName")?, bytes.read("bytes")?);
        Self::hold(World::from_bytes(file_name, &bytes)?)
    }

    pub fn from_rows(sheet_name: JsValue, rows: JsValue) -> Fallible<Self> {
        Self::hold(World::from_rows(&sheet_name.text("sheetName")?, &rows.read::<Rows>("rows")?)?)
    }

    pub fn required_columns_in(rows: JsValue) -> Fallible {
        js(World::required_columns_in(&rows.read::<Rows>("rows")?))
    }

    pub fn to_toml(&self) -> Fallible<String> {
        Ok(self.0.to_toml()?)
    }

    pub fn to_csv(&self) -> Fallible<String> {
        Ok(self.0.to_csv()?)
    }

    pub fn to_bytes(&self, file_name: JsValue) -> Fallible<Vec<u8>> {
        Ok(self.0.to_bytes(file_name.text("fileName")?)?)
    }

    pub fn to_rows(&self, sheet_name: JsValue) -> Fallible {
        Ok(list(self.0.to_rows(&sheet_name.text("sheetName")?)?.iter().map(list)))
    }

    pub fn name(&self) -> String {
        self.0.name().into()
    }

    pub fn set_name(&mut self, name: JsValue) -> Fallible<()> {
        Ok(self.0.set_name(&name.text("name")?)?)
    }

    pub fn identity(&self) -> String {
        self.0.identity()
    }

    pub fn set_identity(&mut self, identity: JsValue) -> Fallible<()> {
        identity.text("identity").map(|identity| self.0.set_identity(&identity))
    }

    pub fn field_names(&self) -> JsValue {
        list(self.0.field_names())
    }

    pub fn levels(&self) -> JsValue {
        list(self.0.levels())
    }

    pub fn level_count(&self) -> usize {
        self.0.levels().len()
    }

    pub fn add_level(&mut self, level: JsValue) -> Fallible<()> {
        level.read("level").map(|level| self.0.add_level(level))
    }

    pub fn insert_level(&mut self, index: JsValue, level: JsValue) -> Fallible<()> {
        Ok(self.0.insert_level(index.read("index")?, level.read("level")?)?)
    }

    pub fn set_level(&mut self, index: JsValue, level: JsValue) -> Fallible<()> {
        let (index, level) = (index.read("index")?, level.read("level")?);
        self.0.remove_level(index)?;
        Ok(self.0.insert_level(index, level)?)
    }

    pub fn move_level(&mut self, from: JsValue, to: JsValue) -> Fallible<()> {
        Ok(self.0.move_level(from.read("from")?, to.read("to")?)?)
    }

    pub fn remove_level(&mut self, index: JsValue) -> Fallible {
        js(self.0.remove_level(index.read("index")?)?)
    }

    pub fn describe(&self) -> String {
        self.0.describe(language())
    }

    pub fn warnings(&self) -> JsValue {
        list(self.0.warnings())
    }
}
