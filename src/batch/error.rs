use crate::Language;
use crate::language::tr;

/// Of all the games, with the caller's buffers counted twice, because callers copy them.
pub(super) const MAX_BYTES: u64 = 2 << 30;

/// What can go wrong with a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    Games { games: usize, most: usize },
    NoSuchGame { index: usize, games: usize },
    Length { name: &'static str, found: usize, expected: usize },
    Action { game: usize, number: i64, choices: usize },
    ShortBuffer { name: &'static str, capacity: usize, needed: usize },
    Levels { levels: usize, most: usize },
    NoRoom { level: usize, lacks: Lack },
    Checkpoint,
}

/// What a level needs more of than a batch's shape has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each name says it")]
pub enum Lack {
    Cells,
    Objectives,
    Taps,
    ObstaclePlanes,
}

impl Error {
    pub(super) fn check_length(
        name: &'static str,
        found: usize,
        expected: usize,
    ) -> Result<(), Self> {
        if found == expected { Ok(()) } else { Err(Self::Length { name, found, expected }) }
    }

    /// The bad value and the allowed ones, in words.
    pub fn message(&self, language: Language) -> String {
        match *self {
            Self::Games { most: 0, .. } => {
                let limit = MAX_BYTES >> 30;
                tr!(
                    language,
                    "one of these games alone would pass a batch's limit of {limit} GiB of memory",
                    "una sola de estas partidas pasaría del límite de un lote, {limit} GiB de memoria",
                )
            }
            Self::Games { games, most } => tr!(
                language,
                "a batch of these games holds 1 to {most} of them, not {games}",
                "un lote de estas partidas admite de 1 a {most}, no {games}",
            ),
            Self::NoSuchGame { index, games } => tr!(
                language,
                "there is no game at index {index}; the batch has {games}, counted from 0",
                "no hay partida en el índice {index}; el lote tiene {games}, contadas desde 0",
            ),
            Self::Length { name, found, expected } => tr!(
                language,
                "the length of `{name}` is {found}, but this batch takes {expected}",
                "la longitud de `{name}` es {found}, pero este lote necesita {expected}",
            ),
            Self::Action { game, number, choices } => {
                let last = choices.saturating_sub(1);
                tr!(
                    language,
                    "the action of game {game} holds {number}, but must be 0 to {last}",
                    "la acción de la partida {game} contiene {number}, pero debe ser de 0 a {last}",
                )
            }
            Self::Levels { levels, most } => tr!(
                language,
                "a batch draws from 1 to {most} levels, not {levels}",
                "un lote elige entre 1 y {most} niveles, no {levels}",
            ),
            Self::NoRoom { level, lacks } => {
                let lacks = match lacks {
                    Lack::Cells => language.pick("more rows or columns", "más filas o columnas"),
                    Lack::Objectives => language.pick("more objectives", "más objetivos"),
                    Lack::Taps => language.pick("actions for taps", "acciones para los toques"),
                    Lack::ObstaclePlanes => {
                        language.pick("planes for obstacles", "planos para obstáculos")
                    }
                };
                tr!(
                    language,
                    "the level at index {level} needs {lacks}; put it among the levels that set the shape",
                    "el nivel del índice {level} necesita {lacks}; inclúyalo entre los niveles que fijan la forma",
                )
            }
            Self::Checkpoint => tr!(
                language,
                "the checkpoint is damaged, or comes from a batch of other games",
                "el punto de control está dañado, o viene de un lote de otras partidas",
            ),
            Self::ShortBuffer { name, capacity, needed } => {
                format!("`{name}`: {}", language.short_buffer(capacity, needed))
            }
        }
    }
}
