use super::obstacle::translated;
use super::{Color, Move, ObjectiveKind};
use crate::language::{Message, into_message, tr};
use crate::{FileError, Language, Misfit, Mistake, NameError};

/// What can go wrong with worlds, levels and their games.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    /// Every mistake of a definition, up to 100.
    Invalid(Vec<Mistake<Error>>),
    #[error(transparent)]
    Misfit(#[from] Misfit),
    #[error(transparent)]
    Name(#[from] NameError),
    ProbablyNegative {
        key: String,
        amount: u32,
    },
    KeyNotTaken {
        kind: ObjectiveKind,
        key: &'static str,
    },
    RepeatedField(String),
    /// `field` is the value's key in a world file.
    OutOfRange {
        field: &'static str,
        value: u32,
        min: u32,
        max: u32,
    },
    TooManyColors {
        named: u32,
        colors: u32,
    },
    NoSuchLevel {
        index: usize,
        count: usize,
    },
    NoSuchObjective {
        index: usize,
        count: usize,
    },
    UnknownColor(String),
    UnknownLetter(char),
    RaggedBoard {
        row: u32,
        found: u32,
        expected: u32,
    },
    /// Both sizes are (rows, columns).
    BoardSize {
        found: (u32, u32),
        expected: (u32, u32),
    },
    BoardHasLine {
        x: u32,
        y: u32,
    },
    DeadBoard,
    OffBoard {
        x: u32,
        y: u32,
        columns: u32,
        rows: u32,
    },
    NotAdjacent(Move),
    NoLine(Move),
    GameOver,
    NothingToUndo,
    Locked(usize),
    OtherLevel(usize),
    NothingToPlay,
    WinRate(f64),
    #[error(transparent)]
    PlayTests(#[from] super::PlayTestError),
    Cancelled,
    #[error(transparent)]
    File(#[from] FileError),
    StrayMark {
        mark: char,
        x: u32,
        y: u32,
    },
    UnknownGround {
        symbol: char,
        x: u32,
        y: u32,
    },
    RaggedTerrain {
        row: u32,
        found: u32,
        expected: u32,
    },
    /// Both sizes are (rows, columns).
    TerrainSize {
        found: (u32, u32),
        expected: (u32, u32),
    },
    DeadTerrain,
    MissingPiece {
        x: u32,
        y: u32,
    },
    MisplacedPiece {
        x: u32,
        y: u32,
    },
    UnknownKind(String),
    /// The name of an obstacle that the level lacks.
    NoObstacle(String),
    NoSuchObstacle {
        index: usize,
        count: usize,
    },
    ForeignColor(Color),
    /// A fault of a definition or a text that has no variant of its own.
    Unsound(Message),
    StarOrder {
        two: u32,
        three: u32,
    },
    RepeatedId(String),
    NulInField,
    UnknownWorld {
        name: String,
        known: &'static [&'static str],
    },
    Covered {
        x: u32,
        y: u32,
    },
    NoSpecial {
        x: u32,
        y: u32,
    },
    NoRoom {
        x: u32,
        y: u32,
    },
    NoPiece {
        x: u32,
        y: u32,
    },
    NothingToRedo,
}
into_message!(Error);

impl Error {
    /// The cause of a definition's first mistake; any other error as it is.
    #[must_use]
    pub fn first(self) -> Self {
        match self {
            Self::Invalid(mut mistakes) if !mistakes.is_empty() => mistakes.swap_remove(0).cause,
            other => other,
        }
    }

    pub(super) fn into_mistakes(self) -> Vec<Mistake<Self>> {
        if let Self::Invalid(mistakes) = self { mistakes } else { vec![Mistake::new("", self)] }
    }

    /// The bad value and the allowed ones, in words.
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Invalid(mistakes) => {
                Vec::from_iter(mistakes.iter().map(|mistake| mistake.message(language))).join("\n")
            }
            Self::Misfit(misfit) => misfit.message(language),
            Self::ProbablyNegative { key, amount } => {
                let (key, meant, max) =
                    (language.pick(&**key, in_spanish(key)), *amount as i32, i32::MAX);
                tr!(
                    language,
                    "{key} is {amount}, but must be at most {max}; it was probably the negative number {meant}",
                    "{key} es {amount}, pero debe ser como máximo {max}; probablemente era el número negativo {meant}",
                )
            }
            Self::KeyNotTaken { kind, key } => tr!(
                language,
                "an objective of kind `{kind}` takes no `{key}`",
                "un objetivo de tipo `{kind}` no lleva `{key}`",
            ),
            Self::RepeatedField(name) => tr!(
                language,
                "the field \"{name}\" is written twice",
                "el campo \"{name}\" está escrito dos veces",
            ),
            Self::Name(error) => error.message(language),
            Self::OutOfRange { field, value, min, max } => {
                let field = language.pick(*field, in_spanish(field));
                tr!(
                    language,
                    "{field} is {value}, but must be {min} to {max}",
                    "{field} es {value}, pero debe ser de {min} a {max}",
                )
            }
            Self::TooManyColors { named, colors } => tr!(
                language,
                "the level names {named} colours, but has only {colors}",
                "el nivel nombra {named} colores, pero solo tiene {colors}",
            ),
            Self::NoSuchLevel { index, count } => tr!(
                language,
                "there is no level {index}: the world has {count}, counted from 0",
                "no existe el nivel {index}: el mundo tiene {count}, y se cuentan desde 0",
            ),
            Self::NoSuchObjective { index, count } => tr!(
                language,
                "there is no objective {index}: the level has {count}, counted from 0",
                "no existe el objetivo {index}: el nivel tiene {count}, y se cuentan desde 0",
            ),
            Self::UnknownColor(name) => {
                let colors = Color::ALL.map(|color| color.describe(language)).join(", ");
                tr!(
                    language,
                    "\"{name}\" is not a colour; use {colors}",
                    "\"{name}\" no es un color; use {colors}",
                )
            }
            Self::UnknownLetter(letter) => tr!(
                language,
                "{letter:?} is not a candy; use the letters ROYGBPWC",
                "{letter:?} no es un dulce; use las letras ROYGBPWC",
            ),
            Self::RaggedBoard { row, found, expected } => tr!(
                language,
                "row {row} of the board has {found} candies, but the first has {expected}",
                "la fila {row} del tablero tiene {found} dulces, pero la primera tiene {expected}",
            ),
            Self::BoardSize { found: (found_rows, found_columns), expected: (rows, columns) } => {
                tr!(
                    language,
                    "the board has {found_rows} rows and {found_columns} columns, but the level has {rows} and {columns}",
                    "el tablero tiene {found_rows} filas y {found_columns} columnas, pero el nivel tiene {rows} y {columns}",
                )
            }
            Self::BoardHasLine { x, y } => {
                let place = place_in_text((*x, *y), language);
                tr!(
                    language,
                    "the board has a line at {place}",
                    "el tablero tiene una línea en la {place}",
                )
            }
            Self::DeadBoard => {
                tr!(
                    language,
                    "the board has no legal move",
                    "el tablero no tiene ninguna jugada válida"
                )
            }
            Self::OffBoard { x, y, columns, rows } => tr!(
                language,
                "cell ({x}, {y}) is off the board of {columns} columns and {rows} rows, counted from 0",
                "la casilla ({x}, {y}) queda fuera del tablero de {columns} columnas y {rows} filas, contando desde 0",
            ),
            Self::NotAdjacent(Move { from, to }) => tr!(
                language,
                "cells {from:?} and {to:?} do not share a side",
                "las casillas {from:?} y {to:?} no comparten un lado",
            ),
            Self::NoLine(Move { from, to }) => tr!(
                language,
                "swapping {from:?} and {to:?} lines up no three",
                "cambiar {from:?} por {to:?} no alinea tres dulces",
            ),
            Self::GameOver => language.game_over(),
            Self::NothingToUndo => language.nothing_to_undo(),
            Self::Locked(index) => tr!(
                language,
                "level {index} is locked until the one before it is passed",
                "el nivel {index} está bloqueado hasta que se supere el anterior",
            ),
            Self::OtherLevel(index) => tr!(
                language,
                "the game is not one of level {index}",
                "la partida no es del nivel {index}",
            ),
            Self::NothingToPlay => tr!(
                language,
                "an analysis needs at least one bot and one game",
                "un análisis necesita al menos un bot y una partida",
            ),
            Self::WinRate(rate) => tr!(
                language,
                "a win rate of {rate} is not allowed; it must be from 0 to 1",
                "no se permite una tasa de victorias de {rate}; debe ser de 0 a 1",
            ),
            Self::PlayTests(error) => error.message(language),
            Self::Cancelled => language.cancelled(),
            Self::File(error) => error.message(language),
            Self::StrayMark { mark, x, y } => {
                let place = place_in_text((*x, *y), language);
                tr!(
                    language,
                    "{mark:?} at {place} of the board must come right after a candy's letter",
                    "{mark:?}, en la {place} del tablero, debe ir justo después de la letra de un dulce",
                )
            }
            Self::UnknownGround { symbol, x, y } => {
                let place = place_in_text((*x, *y), language);
                tr!(
                    language,
                    "{symbol:?} at {place} is not terrain; use . X J D 1 2 3",
                    "{symbol:?}, en la {place}, no es un terreno; use . X J D 1 2 3",
                )
            }
            Self::RaggedTerrain { row, found, expected } => tr!(
                language,
                "row {row} of the terrain has {found} cells, but the first has {expected}",
                "la fila {row} del terreno tiene {found} casillas, pero la primera tiene {expected}",
            ),
            Self::TerrainSize { found: (found_rows, found_columns), expected: (rows, columns) } => {
                tr!(
                    language,
                    "the terrain has {found_rows} rows and {found_columns} columns, but the level has {rows} and {columns}",
                    "el terreno tiene {found_rows} filas y {found_columns} columnas, pero el nivel tiene {rows} y {columns}",
                )
            }
            Self::DeadTerrain => tr!(
                language,
                "the holes and obstacles leave no room for a move, which takes three cells in a line and one beside them",
                "los huecos y los obstáculos no dejan sitio para una jugada: hacen falta tres casillas en línea y otra a su lado",
            ),
            Self::MissingPiece { x, y } => {
                let place = place_in_text((*x, *y), language);
                tr!(
                    language,
                    "the board has no piece at {place}, where no hole or obstacle takes its place",
                    "el tablero no tiene pieza en la {place}, y ahí no hay un hueco ni un obstáculo en su lugar",
                )
            }
            Self::MisplacedPiece { x, y } => {
                let place = place_in_text((*x, *y), language);
                tr!(
                    language,
                    "the board has a piece at {place}, where a hole or an obstacle takes its place",
                    "el tablero tiene una pieza en la {place}, donde hay un hueco o un obstáculo en su lugar",
                )
            }
            Self::UnknownKind(name) => tr!(
                language,
                "\"{name}\" is not a kind of objective; use explosions, candies, jelly, crates, obstacle or specials",
                "\"{name}\" no es un tipo de objetivo; use explosiones, dulces, gelatina, cajas, obstáculo o especiales",
            ),
            Self::NoObstacle(name) => {
                let name = crate::text::excerpt(translated(name, language));
                tr!(
                    language,
                    "the level has no obstacle \"{name}\"",
                    "el nivel no tiene el obstáculo \"{name}\"",
                )
            }
            Self::NoSuchObstacle { index, count } => tr!(
                language,
                "there is no kind of obstacle {index}: the level has {count}, counted from 0",
                "no existe el tipo de obstáculo {index}: el nivel tiene {count}, y se cuentan desde 0",
            ),
            Self::ForeignColor(color) => {
                let color = color.describe(language);
                tr!(
                    language,
                    "{color} is not one of the level's colours",
                    "el color {color} no es de los del nivel",
                )
            }
            Self::Unsound(cause) => cause.text(language).into(),
            Self::StarOrder { two, three } => tr!(
                language,
                "the score for three stars, {three}, is lower than the one for two, {two}",
                "los puntos para tres estrellas, {three}, son menos que los de dos, {two}",
            ),
            Self::RepeatedId(id) => tr!(
                language,
                "two levels have the id \"{id}\"; each must have its own",
                "dos niveles tienen el identificador \"{id}\"; cada uno debe tener el suyo",
            ),
            Self::NulInField => tr!(
                language,
                "a field cannot hold the character NUL",
                "un campo no puede contener el carácter NUL",
            ),
            Self::UnknownWorld { name, known } => {
                let names = known.join(", ");
                tr!(
                    language,
                    "\"{name}\" is not a built-in world; use {names}",
                    "\"{name}\" no es un mundo incluido; use {names}",
                )
            }
            Self::Covered { x, y } => tr!(
                language,
                "the piece at ({x}, {y}) is covered, and cannot move",
                "la pieza de ({x}, {y}) está cubierta y no puede moverse",
            ),
            Self::NoSpecial { x, y } => tr!(
                language,
                "only a special can be tapped, and there is none at ({x}, {y})",
                "solo puede tocarse una pieza especial, y en ({x}, {y}) no la hay",
            ),
            Self::NoRoom { x, y } => tr!(
                language,
                "a hole or another obstacle leaves no room at ({x}, {y})",
                "un hueco u otro obstáculo no deja sitio en ({x}, {y})",
            ),
            Self::NoPiece { x, y } => {
                tr!(
                    language,
                    "there is no piece at ({x}, {y})",
                    "no hay ninguna pieza en ({x}, {y})"
                )
            }
            Self::NothingToRedo => {
                tr!(language, "there is no move to redo", "no hay ninguna jugada que rehacer")
            }
        }
    }
}

/// A cell of a written board or terrain, as someone who has the text before them counts.
pub(super) fn place_in_text((x, y): (u32, u32), language: Language) -> String {
    let (row, column) = (y.saturating_add(1), x.saturating_add(1));
    tr!(language, "row {row}, column {column}", "fila {row}, columna {column}")
}

/// A fault at a cell of a written map.
pub(super) fn at_cell(cell: (u32, u32), cause: &Message) -> Error {
    Error::Unsound(Message::new(|language| {
        format!("{}: {}", place_in_text(cell, language), cause.text(language))
    }))
}

/// What a key of a world file counts.
fn in_spanish(field: &str) -> &str {
    match field {
        "rows" => "el número de filas",
        "columns" => "el número de columnas",
        "colors" => "el número de colores",
        "moves" => "el número de jugadas",
        "max_moves" => "el máximo de jugadas",
        "explosions" => "el número de explosiones",
        "count" => "la cantidad",
        "move_range" => "un extremo del rango de jugadas",
        "min_score" => "la puntuación mínima",
        "stars" => "la puntuación de las estrellas",
        "bonus" | "move_bonus" => "la bonificación",
        "the length of a field" => "la longitud de un campo",
        "the number of fields" => "el número de campos",
        "cells" => "el número de casillas",
        "layers" => "el número de capas",
        "size" => "un lado del bloque",
        "supply" => "la reserva",
        "at_once" => "el máximo a la vez",
        "a weight" => "un peso",
        "the length of a queue" => "la longitud de una cola",
        "the length of the name" => "la longitud del nombre",
        "extra_moves" => "el número de jugadas extra",
        _ => field,
    }
}

pub(super) fn in_range(field: &'static str, value: u32, min: u32, max: u32) -> Result<u32, Error> {
    if (min..=max).contains(&value) {
        return Ok(value);
    }
    Err(Error::OutOfRange { field, value, min, max })
}
