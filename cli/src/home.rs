//! The folder of best times, progress and saved games.

use std::path::PathBuf;
use std::{env, fs};

use etcetera::BaseStrategy;

use crate::language::tr;
use crate::stop::{Run, Stop};

pub fn folder() -> Run<PathBuf> {
    if let Some(home) = env::var_os("JUEGOS_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(platform) => Ok(platform.data_dir().join("juegos")),
        Err(_) => Err(Stop::Failure(tr!(
            "there is no data folder; set JUEGOS_HOME",
            "no hay una carpeta de datos; defina JUEGOS_HOME",
        ))),
    }
}

/// The path of a data file, to read it.
pub fn path(name: &str) -> Run<PathBuf> {
    Ok(folder()?.join(name))
}

/// The path of a data file, with its folder made.
pub fn writable_path(name: &str) -> Run<PathBuf> {
    let folder = folder()?;
    fs::create_dir_all(&folder).map_err(|error| Stop::at(&folder, error))?;
    Ok(folder.join(name))
}
