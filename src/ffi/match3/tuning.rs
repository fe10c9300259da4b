use std::ffi::c_char;

use serde_json::json;

use super::analysis::options_text;
use super::handles::JuegosWorld;
use super::store::store;
use crate::ffi::common::{self, JuegosWork, Out, Text, string, value};
use crate::match3::TuneOptions;

/// A copy of a world, for the caller to destroy, in which each level is won as often as its target
/// says. `options` is NULL or a JSON object, such as "{\"win_rate\": [0.9, 0.3]}", with any of:
///   win_rate        [first, last]: a ramp of targets for the levels that have none
///   change          "moves", the default, or "goals": the minimum score and the counts
///   moves           [fewest, most], for the levels that have no move_range. Where they do not
///                   reach the target, the number of colours is tried, and then the goals
///   stars           true also sets the stars, from the bot's scores
///   bot             "greedy" by default
///   only            the index of the one level to tune now, to go level by level
///   games, seed, levels, attempts, wins      as for juegos_world_analyze_json
/// `report` may be NULL. It gets the JSON of `jugar mundo tune --json`, for the caller to free, in
/// which each level's "reach" says whether it met its target.
/// It fails as juegos_world_analyze_json does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_tune(
    world: JuegosWorld,
    options: Text,
    work: Option<&JuegosWork>,
    report: Out<*mut c_char>,
) -> JuegosWorld {
    value(|| {
        let options = TuneOptions::from_json(options_text(&options)?)?;
        let tuning = world.snapshot()?.tune(&options, common::work(work))?;
        let tuned = store().new_world(tuning.world)?;
        if let Ok(report) = report.required("report") {
            report.set(string(json!(tuning.report))?);
        }
        Ok(tuned)
    })
}
