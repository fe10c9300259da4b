use std::ffi::c_char;

use super::handles::JuegosLevel;
use super::level::{get, set};
use super::store::store;
use crate::ffi::common::{JuegosStatus, Out, Text, optional, status, string};
use crate::match3::{Level, Terrain};

/// The final scores that give two stars and three. Any win gives one.
#[repr(C)]
pub struct JuegosStarScores {
    /// If false, the level has none, and every win is one star.
    enabled: bool,
    two: u32,
    three: u32,
}

impl From<&Level> for JuegosStarScores {
    fn from(level: &Level) -> Self {
        let [two, three] = level.stars().unwrap_or_default();
        Self { enabled: level.stars().is_some(), two, three }
    }
}

/// Whether explosions make special pieces.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_specials(level: JuegosLevel, out: Out<bool>) -> JuegosStatus {
    get(level, out, Level::specials)
}

/// Sets whether explosions make special pieces. Those of a preset board work either way.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_specials(level: JuegosLevel, specials: bool) -> JuegosStatus {
    set(level, |level| {
        level.set_specials(specials);
        Ok(())
    })
}

/// The terrain, written as for juegos_level_set_terrain, for the caller to free; null with JUEGOS_OK
/// if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_terrain(level: JuegosLevel) -> *mut c_char {
    optional(|| store().level(level, |level| level.terrain().map(string).transpose()))
}

/// Sets the terrain: rows from the top, such as "X...X/.JDJ./1.2.3". A . is an ordinary cell, X a
/// hole, J and D one and two layers of jelly, and 1 to 3 a crate of that many. NULL clears it.
/// JUEGOS_BAD_FORMAT: it is ragged, has an unknown character, leaves no room for a move or does not
/// fit the preset board. JUEGOS_OUT_OF_RANGE: it has another size, or lacks what an objective asks.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_terrain(level: JuegosLevel, terrain: Text) -> JuegosStatus {
    status(|| {
        let terrain = terrain.read_optional("terrain")?.map(Terrain::from_text).transpose()?;
        store().level(level, |level| Ok(level.set_terrain(terrain)?))
    })
}

/// The scores that give two stars and three.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_star_scores(
    level: JuegosLevel,
    out: Out<JuegosStarScores>,
) -> JuegosStatus {
    get(level, out, |level| level.into())
}

/// Sets the scores that give two stars and three.
/// JUEGOS_OUT_OF_RANGE: the second is lower than the first.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_star_scores(
    level: JuegosLevel,
    scores: JuegosStarScores,
) -> JuegosStatus {
    set(level, |level| level.set_star_scores(scores.enabled.then_some([scores.two, scores.three])))
}

/// The stars of a win with this final score: 1 to 3.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_stars_for(
    level: JuegosLevel,
    score: u64,
    out: Out<u32>,
) -> JuegosStatus {
    get(level, out, |level| level.stars_for(score))
}

/// The points that each move left over pays, once a win is decided.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_move_bonus(level: JuegosLevel, out: Out<u32>) -> JuegosStatus {
    get(level, out, Level::move_bonus)
}

/// Sets the points that each move left over pays.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_move_bonus(level: JuegosLevel, move_bonus: u32) -> JuegosStatus {
    set(level, |level| level.set_move_bonus(move_bonus))
}

/// What a player's progress follows through renames, for the caller to free; null with JUEGOS_OK if
/// there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_id(level: JuegosLevel) -> *mut c_char {
    optional(|| store().level(level, |level| level.id().map(string).transpose()))
}

/// Sets the id, or clears it with NULL. A world whose levels share one cannot be saved.
/// JUEGOS_INVALID_TEXT: it would not be valid as a name.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_level_set_id(level: JuegosLevel, id: Text) -> JuegosStatus {
    status(|| store().level(level, |level| Ok(level.set_id(id.read_optional("id")?)?)))
}
