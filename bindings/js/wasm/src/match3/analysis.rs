use juegos::match3::{Analysis, AnalyzeOptions, Bot, TuneOptions, TuningReport};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::world::Match3World;
use crate::common::{
    Argument, Fallible, Options, Progress, js, language, names, object, serialized,
};

names!(Bot { Random: "random", Greedy: "greedy", Expert: "expert", Master: "master" });
serialized!(Analysis, TuningReport);

#[wasm_bindgen]
pub fn describe_bot(bot: JsValue) -> Fallible {
    js(Bot::describe(bot.read("bot")?, language()))
}

/// The callback, and the other options.
fn split(options: &JsValue) -> Fallible<(Progress, Value)> {
    let mut options = Options::new(options, "options")?;
    Ok((Progress::among(&mut options)?, options.rest()?.into()))
}

#[wasm_bindgen]
impl Match3World {
    pub fn analyze(self, options: JsValue) -> Fallible {
        let (progress, options) = split(&options)?;
        js(progress.watch(|work| self.0.analyze(&AnalyzeOptions::read(options)?, work))?)
    }

    pub fn tune(self, options: JsValue) -> Fallible {
        let (progress, options) = split(&options)?;
        let tuning = progress.watch(|work| self.0.tune(&TuneOptions::read(options)?, work))?;
        Ok(object! { world: JsValue::from(Self::hold(tuning.world)?), report: tuning.report })
    }
}
