use std::ffi::c_char;

use super::color::{color_of, number_of};
use super::game::JuegosMatch3;
use super::handles::JuegosObjective;
use super::level_extras::JuegosStarScores;
use super::store::store;
use crate::ffi::common::{Handle, JuegosStatus, Out, language, mirror, string, value, write};
use crate::match3::{Objective, ObjectiveKind, Piece};

/// Objective: explosions of its colour. Only lines make them; blasts do not.
pub const JUEGOS_OBJECTIVE_EXPLOSIONS: u32 = 0;
/// Objective: pieces of its colour, removed in any way.
pub const JUEGOS_OBJECTIVE_CANDIES: u32 = 1;
/// Objective: layers of jelly, until none is left.
pub const JUEGOS_OBJECTIVE_JELLY: u32 = 2;
/// Objective: layers of crates, until none is left.
pub const JUEGOS_OBJECTIVE_CRATES: u32 = 3;
/// Objective: so many of an obstacle or, with no count, its layers until none is left. Make it with
/// juegos_objective_from_json.
pub const JUEGOS_OBJECTIVE_OBSTACLE: u32 = 4;
/// Objective: specials of one kind, fired alone or in a combo. Likewise.
pub const JUEGOS_OBJECTIVE_SPECIALS: u32 = 5;
mirror!(
    JUEGOS_OBJECTIVE_EXPLOSIONS = ObjectiveKind::Explosions,
    JUEGOS_OBJECTIVE_CANDIES = ObjectiveKind::Candies,
    JUEGOS_OBJECTIVE_JELLY = ObjectiveKind::Jelly,
    JUEGOS_OBJECTIVE_CRATES = ObjectiveKind::Crates,
    JUEGOS_OBJECTIVE_OBSTACLE = ObjectiveKind::Obstacle,
    JUEGOS_OBJECTIVE_SPECIALS = ObjectiveKind::Specials,
);

/// How far a game is with one of its objectives.
#[repr(C)]
pub struct JuegosObjectiveProgress {
    /// A JUEGOS_OBJECTIVE_ constant.
    kind: u32,
    /// JUEGOS_COLOR_NONE unless it counts explosions or candies.
    color: u32,
    /// What it has counted so far.
    done: u32,
    /// All that it asks for.
    asked: u32,
    bonus: u32,
    /// The kind of obstacle that it asks for, or -1.
    obstacle: i32,
    /// The JUEGOS_PIECE_ of the specials that it asks for, or JUEGOS_PIECE_NONE. Both stripes count.
    piece: u32,
}

/// As juegos_objective_create, for `count` pieces of a colour, removed in any way.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_create_candies(
    color: u32,
    count: u32,
    bonus: u32,
) -> JuegosObjective {
    value(|| store().new_objective(Objective::candies(color_of(color)?, count, bonus)?))
}

/// As juegos_objective_create, for all the jelly. Only a level that has some takes it.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_create_jelly(bonus: u32) -> JuegosObjective {
    value(|| {
        store().new_objective(Objective::from_definition(&Objective::jelly(bonus).definition())?)
    })
}

/// As juegos_objective_create, for all the crates. Only a level that has some takes it.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_create_crates(bonus: u32) -> JuegosObjective {
    value(|| {
        store().new_objective(Objective::from_definition(&Objective::crates(bonus).definition())?)
    })
}

/// What an objective counts: a JUEGOS_OBJECTIVE_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_kind(objective: JuegosObjective, out: Out<u32>) -> JuegosStatus {
    write(out, || Ok(store().objective(objective)?.kind() as u32))
}

/// What it counts, such as "layers of jelly", for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_objective_label(objective: JuegosObjective) -> *mut c_char {
    value(|| string(store().objective(objective)?.label(language())))
}

/// Writes how far the game is with each objective. juegos_match3_objective_count gives their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_match3_objective_progress(
    game: JuegosMatch3,
    objectives: Out<JuegosObjectiveProgress>,
    capacity: usize,
) -> JuegosStatus {
    game.call(|game| {
        let all = game.level().objectives().iter().zip(game.objective_progress());
        let all = all.map(|(objective, (done, asked))| JuegosObjectiveProgress {
            kind: objective.kind() as u32,
            color: number_of(objective.color()),
            done,
            asked,
            bonus: objective.bonus(),
            obstacle: (objective.obstacle().and_then(|name| game.level().obstacle_kind(name)))
                .map_or(-1, i32::from),
            piece: Piece::number(objective.special().and_then(Piece::of_special)).into(),
        });
        // SAFETY: the header asks for room for `capacity` items.
        unsafe { objectives.fill(capacity, all, "objectives") }
    })
}

/// As juegos_objective_label, for the game's objective at `index`.
/// JUEGOS_OUT_OF_RANGE: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_objective_label(game: JuegosMatch3, index: usize) -> *mut c_char {
    value(|| {
        game.with(|game| {
            game.level().check_objective(index)?;
            string(game.level().objectives()[index].label(language()))
        })
    })
}

/// The name of the level being played, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_level_name(game: JuegosMatch3) -> *mut c_char {
    game.text(|game| game.level().name().to_owned())
}

/// The score needed to win.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_min_score(game: JuegosMatch3, out: Out<u32>) -> JuegosStatus {
    game.get(out, |game| Ok(game.level().min_score()))
}

/// The scores that give two stars and three.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_star_scores(
    game: JuegosMatch3,
    out: Out<JuegosStarScores>,
) -> JuegosStatus {
    game.get(out, |game| Ok(game.level().into()))
}

/// The stars won: 1 to 3 after a win, and 0 until then.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_match3_stars(game: JuegosMatch3, out: Out<u32>) -> JuegosStatus {
    game.get(out, |game| Ok(game.stars()))
}
