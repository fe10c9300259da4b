use juegos::minesweeper::{BestTime, BestTimes};
use wasm_bindgen::prelude::*;

use crate::common::{Argument, Fallible, FromJs, Options, ToJs, js, list, object, stored};

impl FromJs for BestTime {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let mut time = Options::new(value, name)?;
        let (name, rules) = (time.get::<String>("name")?, time.get("rules")?);
        let timed = Self::new(&name, rules, time.get("milliseconds")?)?;
        Ok(timed.with_details(time.optional("date")?, time.optional("bbbv")?)?)
    }
}

impl ToJs for BestTime {
    fn to_js(&self) -> JsValue {
        object! {
            name: self.name(),
            rules: self.rules(),
            milliseconds: self.milliseconds(),
            date: self.date(),
            bbbv: self.bbbv(),
        }
    }
}

#[wasm_bindgen]
pub fn best_time(time: JsValue) -> Fallible {
    js(time.read::<BestTime>("time")?)
}

stored!(MinesweeperBestTimes(BestTimes));

#[wasm_bindgen]
impl MinesweeperBestTimes {
    pub fn create() -> Fallible<Self> {
        Self::hold(BestTimes::default())
    }

    pub fn add(&mut self, time: JsValue) -> Fallible {
        js(self.0.add(&time.read("time")?))
    }

    pub fn all(&self) -> JsValue {
        list(self.0.all())
    }

    pub fn for_rules(&self, rules: JsValue) -> Fallible {
        Ok(list(self.0.for_rules(rules.read("rules")?)))
    }
}
