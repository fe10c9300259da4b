use super::{Aid, MAX_SIDE, Rect};
use crate::language::{into_message, tr};
use crate::{FileError, Language, NameError};

/// What can go wrong in Minesweeper.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    Size { width: u32, height: u32 },
    TooManyMines { mines: u32, max: u32 },
    CellCount { found: usize, expected: usize },
    OffBoard { x: u32, y: u32, width: u32, height: u32 },
    RectOffBoard { rect: Rect, width: u32, height: u32 },
    ShortBuffer { capacity: usize, needed: usize },
    GameOver,
    Paused,
    NothingToUndo,
    NotWon,
    Aided(Aid),
    TooLargeForMbf { width: u32, height: u32 },
    UnknownCell(u8),
    UnknownName { name: String, known: &'static [&'static str] },
    ImpossiblePosition,
    OverBudget(u64),
    NoGuessBudget(u64),
    NoGames,
    Cancelled,
    Name(#[from] NameError),
    File(#[from] FileError),
    MinesLaid,
    Date(u64),
    Bbbv { bbbv: u32, cells: u32 },
}
into_message!(Error);

impl Error {
    /// The bad value and the allowed ones, in words.
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Size { width, height } => tr!(
                language,
                "a board of {width}x{height} is not allowed; each side must be 1 to {MAX_SIDE}",
                "no se permite un tablero de {width}x{height}; cada lado debe ser de 1 a {MAX_SIDE}",
            ),
            Self::TooManyMines { mines, max } => tr!(
                language,
                "too many mines: this board and start rule allow 0 to {max}, not {mines}",
                "demasiadas minas: con este tablero y este inicio caben de 0 a {max}, no {mines}",
            ),
            Self::CellCount { found, expected } => tr!(
                language,
                "the layout has {found} cells, but the board has {expected}",
                "el mapa de minas tiene {found} casillas, pero el tablero tiene {expected}",
            ),
            Self::OffBoard { x, y, width, height } => tr!(
                language,
                "cell ({x}, {y}) is off the {width}x{height} board; coordinates count from 0",
                "la casilla ({x}, {y}) queda fuera del tablero de {width}x{height}; las coordenadas se cuentan desde 0",
            ),
            Self::RectOffBoard {
                rect: Rect { x, y, width: across, height: down },
                width,
                height,
            } => tr!(
                language,
                "the {across}x{down} rectangle at ({x}, {y}) leaves the {width}x{height} board",
                "el rectángulo de {across}x{down} en ({x}, {y}) se sale del tablero de {width}x{height}",
            ),
            Self::ShortBuffer { capacity, needed } => language.short_buffer(*capacity, *needed),
            Self::GameOver => language.game_over(),
            Self::Paused => tr!(language, "the game is paused", "la partida está en pausa"),
            Self::NothingToUndo => language.nothing_to_undo(),
            Self::MinesLaid => tr!(
                language,
                "the mines are already laid, so a new seed would change nothing",
                "las minas ya están puestas, así que otra semilla no cambiaría nada",
            ),
            Self::Date(date) => tr!(
                language,
                "the date {date} is past the year 9999; it counts seconds from 1970",
                "la fecha {date} pasa del año 9999; se cuenta en segundos desde 1970",
            ),
            Self::Bbbv { bbbv, cells } => tr!(
                language,
                "a 3BV of {bbbv} is more than the board's {cells} cells",
                "un 3BV de {bbbv} supera las {cells} casillas del tablero",
            ),
            Self::NotWon => tr!(
                language,
                "the game was not won, so it has no best time",
                "la partida no se ganó, así que no entra en los mejores tiempos",
            ),
            Self::Aided(aid) => {
                let aid = aid.describe(language);
                tr!(
                    language,
                    "a game that used {aid} does not enter the best times",
                    "una partida en la que se usó {aid} no entra en los mejores tiempos",
                )
            }
            Self::TooLargeForMbf { width, height } => tr!(
                language,
                "MBF holds sides of up to 255, and this board is {width}x{height}",
                "MBF admite lados de hasta 255, y este tablero es de {width}x{height}",
            ),
            Self::UnknownCell(byte) => tr!(
                language,
                "{byte} is not the byte of any cell; use 0 to 14",
                "{byte} no es el byte de ninguna casilla; use de 0 a 14",
            ),
            Self::UnknownName { name, known } => language.unknown_name(name, known),
            Self::ImpossiblePosition => tr!(
                language,
                "the position is impossible: no layout fits its numbers and its total of mines",
                "la posición es imposible: ningún mapa de minas cumple sus números y su total de minas",
            ),
            Self::OverBudget(steps) => tr!(
                language,
                "the position is too intricate for a budget of {steps} steps",
                "la posición es demasiado complicada para un presupuesto de {steps} pasos",
            ),
            Self::NoGuessBudget(steps) => tr!(
                language,
                "no no-guess board was found within a budget of {steps} steps; use fewer mines",
                "no se halló un tablero sin adivinar con un presupuesto de {steps} pasos; use menos minas",
            ),
            Self::NoGames => tr!(
                language,
                "the number of games must be at least 1",
                "el número de partidas debe ser al menos 1",
            ),
            Self::Cancelled => language.cancelled(),
            Self::Name(error) => error.message(language),
            Self::File(error) => error.message(language),
        }
    }
}
