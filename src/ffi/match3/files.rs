use std::ffi::c_char;

use super::handles::JuegosWorld;
use super::store::store;
use crate::ffi::common::{JuegosStatus, Text, optional, status, string, value};
use crate::match3::{Error, World};

fn read(text: Text, name: &str, parse: impl FnOnce(&str) -> Result<World, Error>) -> JuegosWorld {
    value(|| {
        let world = parse(text.read(name)?)?;
        store().new_world(world)
    })
}

/// A world that comes with the library: "chocolatoso", "goma", "turron" or "cereza". The caller
/// destroys it.
/// JUEGOS_OUT_OF_RANGE: none has that name.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_built_in(name: Text) -> JuegosWorld {
    read(name, "name", World::built_in)
}

/// The name of the built-in world at `index`, for the caller to free; null with JUEGOS_OK past the last.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_built_in_name(index: usize) -> *mut c_char {
    optional(|| World::BUILT_IN.get(index).map(string).transpose())
}

/// The world as TOML, for the caller to free.
/// JUEGOS_BAD_FORMAT: two levels have the same id, or it is too large to be read back.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_to_toml(world: JuegosWorld) -> *mut c_char {
    value(|| string(world.snapshot()?.to_toml()?))
}

/// Reads a world from TOML.
/// JUEGOS_BAD_FORMAT: it is not valid; the message names the line. JUEGOS_NEWER_FORMAT.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_from_toml(text: Text) -> JuegosWorld {
    read(text, "text", World::from_toml)
}

/// The world as CSV, a row per level, for the caller to free. It fails as juegos_world_to_toml does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_to_csv(world: JuegosWorld) -> *mut c_char {
    value(|| string(world.snapshot()?.to_csv()?))
}

/// Reads a world from CSV, as spreadsheets save it, with a header in English or Spanish. Columns that
/// the library does not know become the levels' fields.
/// JUEGOS_BAD_FORMAT: it is not valid; the message has a line for each mistake, up to 100, with its
/// cell. JUEGOS_NEWER_FORMAT.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_from_csv(text: Text) -> JuegosWorld {
    read(text, "text", World::from_csv)
}

/// Writes a file whose name ends in .toml or .csv.
/// JUEGOS_BAD_FORMAT: it has neither ending, two levels have the same id, or the world is past a
/// limit of its format.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_save(world: JuegosWorld, path: Text) -> JuegosStatus {
    status(|| Ok(world.snapshot()?.save(path.read("path")?)?))
}

/// Reads a .toml file, or a .csv, .tsv or .txt one as CSV, in UTF-8, UTF-16 or Windows-1252.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_world_load(path: Text) -> JuegosWorld {
    read(path, "path", |path| World::load(path))
}
