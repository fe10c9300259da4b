use std::ffi::c_char;

use super::handles::{JuegosLevel, JuegosWorld};
use super::store::store;
use crate::ffi::common::{
    Handle, JuegosStatus, Out, Text, language, optional, status, string, value, write,
};
use crate::match3::World;

/// A world without levels.
/// JUEGOS_INVALID_TEXT: the name is not valid.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_create(name: Text) -> JuegosWorld {
    value(|| store().new_world(World::new(name.read("name")?)?))
}

/// An independent copy of a world, with copies of all that it owns.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_clone(world: JuegosWorld) -> JuegosWorld {
    value(|| world.snapshot().and_then(|copy| store().new_world(copy)))
}

/// The name, as a string for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_name(world: JuegosWorld) -> *mut c_char {
    value(|| store().world(world, |world| string(world.name())))
}

/// Renames a world.
/// JUEGOS_INVALID_TEXT: the name is not valid.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_set_name(world: JuegosWorld, name: Text) -> JuegosStatus {
    status(|| store().world(world, |world| Ok(world.set_name(name.read("name")?)?)))
}

/// What a player's progress and saved games are filed under, for the caller to free. It comes from
/// the world's file, or else from its name, so that a copy does not share it.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_identity(world: JuegosWorld) -> *mut c_char {
    value(|| store().world(world, |world| string(world.identity())))
}

/// Chooses the identity, for a game whose files may be installed anywhere.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_set_identity(world: JuegosWorld, identity: Text) -> JuegosStatus {
    status(|| {
        store().world(world, |world| identity.read("identity").map(|new| world.set_identity(new)))
    })
}

/// Readable text for the caller to free: the path, then each level with its objectives.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_describe(world: JuegosWorld) -> *mut c_char {
    value(|| store().world(world, |world| string(world.describe(language()))))
}

/// Adds a level at the end of the path. The world owns it from then on; its handle stays valid.
/// JUEGOS_ALREADY_OWNED: the level is in a world.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_add_level(world: JuegosWorld, level: JuegosLevel) -> JuegosStatus {
    status(|| {
        let store = store();
        store.insert_level(world, store.level_count(world)?, level)
    })
}

/// As juegos_world_add_level, but the level gets this index.
/// JUEGOS_OUT_OF_RANGE: `index` is greater than the number of levels.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_insert_level(
    world: JuegosWorld,
    index: usize,
    level: JuegosLevel,
) -> JuegosStatus {
    status(|| store().insert_level(world, index, level))
}

/// Moves the level at `from` so that its index becomes `to`. Handles follow their levels.
/// JUEGOS_OUT_OF_RANGE: either index has no level.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_move_level(
    world: JuegosWorld,
    from: usize,
    to: usize,
) -> JuegosStatus {
    status(|| store().move_level(world, from, to))
}

/// Takes a level out of the path and returns it. The caller owns it again.
/// JUEGOS_OUT_OF_RANGE: `index` has no level.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_remove_level(world: JuegosWorld, index: usize) -> JuegosLevel {
    value(|| store().remove_level(world, index))
}

/// The number of levels.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_level_count(world: JuegosWorld, out: Out<usize>) -> JuegosStatus {
    write(out, || store().level_count(world))
}

/// The level at `index`, which the world still owns.
/// JUEGOS_OUT_OF_RANGE: `index` has no level.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_level(world: JuegosWorld, index: usize) -> JuegosLevel {
    value(|| store().level_at(world, index))
}

/// The first level, which the world still owns; null with JUEGOS_OK if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_first_level(world: JuegosWorld) -> JuegosLevel {
    optional(|| store().level_if_any(world, 0))
}

/// The last level, which the world still owns; null with JUEGOS_OK if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_last_level(world: JuegosWorld) -> JuegosLevel {
    optional(|| {
        let store = store();
        store.level_if_any(world, store.level_count(world)?.wrapping_sub(1))
    })
}

/// Destroys a world with its levels and their objectives.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_destroy(world: JuegosWorld) -> JuegosStatus {
    world.destroy_by(|| store().destroy_world(world))
}
