//! What the keys of TOML and the columns of a sheet have in common.

use std::collections::HashSet;

use crate::file::worded;
use crate::language::Message;
use crate::match3::level::MAX_FIELDS;
use crate::match3::{Error, Level, ObjectiveKind};

fn has_details(level: &Level) -> bool {
    level.id().is_some() || level.fields().next().is_some()
}

/// The ids that a world's levels have taken so far.
#[derive(Default)]
pub struct Ids(HashSet<Box<str>>);

impl Ids {
    pub fn claim(&mut self, level: &Level) -> Result<(), Error> {
        level
            .id()
            .filter(|&id| !self.0.insert(id.into()))
            .map_or(Ok(()), |id| Err(Error::RepeatedId(id.into())))
    }
}

/// Counts what takes far more memory than its text, so that no file takes much more than its size.
#[derive(Default)]
pub struct Quota {
    levels: usize,
    fields: usize,
    names: HashSet<Box<str>>,
}

impl Quota {
    const LEVELS: usize = 50_000;
    const FIELDS: usize = 500_000;

    pub fn count(&mut self, level: &Level) -> Result<(), Message> {
        self.levels += usize::from(has_details(level));
        for (name, _) in level.fields() {
            self.fields += 1;
            if !self.names.contains(name) {
                self.names.insert(name.into());
            }
        }
        let (levels, fields) = (Self::LEVELS, Self::FIELDS);
        if self.levels > levels {
            Err(worded!(
                "a world file holds at most {levels} levels with an id, terrain, stars, a target or fields",
                "el archivo de un mundo admite como máximo {levels} niveles con identificador, terreno, estrellas, meta o campos",
            ))
        } else if self.fields > fields || self.names.len() > MAX_FIELDS {
            Err(worded!(
                "a world file holds at most {fields} fields, with {MAX_FIELDS} different names",
                "el archivo de un mundo admite como máximo {fields} campos, con {MAX_FIELDS} nombres distintos",
            ))
        } else {
            Ok(())
        }
    }
}

/// The key that says how many, for a kind of objective that has a count.
pub fn count_key(kind: ObjectiveKind) -> &'static str {
    if kind == ObjectiveKind::Explosions { "explosions" } else { "count" }
}

/// Refuses `color`, `explosions` or `count` in an objective that would ignore it.
pub fn check_takes(kind: ObjectiveKind, key: &str) -> Result<(), Message> {
    let (name, instead) = (kind.name(), count_key(kind));
    match key {
        _ if !kind.has_color() => Err(worded!(
            "an objective of kind `{name}` asks for all of it, and takes no `{key}`",
            "un objetivo de tipo `{name}` lo pide todo, y no lleva `{key}`",
        )),
        "color" => Ok(()),
        _ if key == instead => Ok(()),
        _ => Err(worded!(
            "an objective of kind `{name}` takes `{instead}`, not `{key}`",
            "un objetivo de tipo `{name}` lleva `{instead}`, no `{key}`",
        )),
    }
}

/// What is wrong with a board, for someone who has its text before them and counts from 1.
pub fn board_fault(error: Error) -> Message {
    let Error::BoardHasLine { x, y } = error else { return error.into() };
    let (row, column) = (y + 1, x + 1);
    worded!(
        "the board has a line of three at its row {row}, column {column}",
        "el tablero tiene tres en línea en su fila {row}, columna {column}",
    )
}
