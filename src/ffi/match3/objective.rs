use std::ffi::c_char;

use super::color::{color_of, number_of};
use super::handles::{JuegosLevel, JuegosObjective};
use super::store::store;
use crate::ffi::common::{
    Fallible, Handle, JuegosStatus, Out, language, optional, status, string, value, write,
};
use crate::match3::{Error, Objective, ObjectiveDefinition};

fn edit(objective: JuegosObjective, change: impl FnOnce(&mut ObjectiveDefinition)) -> Fallible {
    let store = store();
    let mut definition = store.objective(objective)?.definition();
    change(&mut definition);
    store.set_objective(objective, Objective::from_definition(&definition).map_err(Error::first)?)
}

/// An objective, owned by the caller until it is added to a level.
/// JUEGOS_OUT_OF_RANGE: `color` is not a JUEGOS_COLOR_ constant, `explosions` is 0, or a number is
/// negative (2^31 or more).
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_create(
    color: u32,
    explosions: u32,
    bonus: u32,
) -> JuegosObjective {
    value(|| store().new_objective(Objective::new(color_of(color)?, explosions, bonus)?))
}

/// An independent copy of an objective, in no level and owned by the caller.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_clone(objective: JuegosObjective) -> JuegosObjective {
    value(|| {
        let store = store();
        store.new_objective(store.objective(objective)?)
    })
}

/// The level that owns an objective; null with JUEGOS_OK if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_level(objective: JuegosObjective) -> JuegosLevel {
    optional(|| Ok(store().objective_owner(objective)?.map(|(level, _)| level)))
}

/// Readable text for the caller to free: what it asks for, and the bonus.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_describe(objective: JuegosObjective) -> *mut c_char {
    value(|| string(store().objective(objective)?.describe(language())))
}

/// The colour that it asks for: a JUEGOS_COLOR_ constant, which may be JUEGOS_COLOR_NONE.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_color(
    objective: JuegosObjective,
    out: Out<u32>,
) -> JuegosStatus {
    write(out, || Ok(number_of(store().objective(objective)?.color())))
}

/// Sets the colour that must explode.
/// JUEGOS_OUT_OF_RANGE: it is not a colour, or the level would name more colours than it has.
/// JUEGOS_BAD_FORMAT: its kind takes no colour.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_set_color(
    objective: JuegosObjective,
    color: u32,
) -> JuegosStatus {
    status(|| color_of(color).and_then(|color| edit(objective, |asked| asked.color = Some(color))))
}

/// How many it asks for; 0 if it asks that none of an obstacle be left.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_count(
    objective: JuegosObjective,
    out: Out<u32>,
) -> JuegosStatus {
    write(out, || Ok(store().objective(objective)?.count()))
}

/// Sets how many it asks for.
/// JUEGOS_OUT_OF_RANGE: `count` is 0, or negative. JUEGOS_BAD_FORMAT: its kind takes no count.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_set_count(
    objective: JuegosObjective,
    count: u32,
) -> JuegosStatus {
    status(|| edit(objective, |asked| (asked.explosions, asked.count) = (None, Some(count))))
}

/// The points paid, once, on completion.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_bonus(
    objective: JuegosObjective,
    out: Out<u32>,
) -> JuegosStatus {
    write(out, || Ok(store().objective(objective)?.bonus()))
}

/// Sets the points paid on completion.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_set_bonus(
    objective: JuegosObjective,
    bonus: u32,
) -> JuegosStatus {
    status(|| edit(objective, |asked| asked.bonus = bonus))
}

/// Destroys an objective, taking it out of its level if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_destroy(objective: JuegosObjective) -> JuegosStatus {
    objective.destroy_by(|| store().destroy_objective(objective))
}
