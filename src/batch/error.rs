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
    ActionCount { found: usize, expected: usize },
    Action { game: usize, number: i64, choices: usize },
    ShortBuffer { name: &'static str, capacity: usize, needed: usize },
}

impl Error {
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
            Self::ActionCount { found, expected } => tr!(
                language,
                "the length of `actions` is {found}, but this batch takes {expected}",
                "la longitud de `actions` es {found}, pero este lote necesita {expected}",
            ),
            Self::Action { game, number, choices } => {
                let last = choices.saturating_sub(1);
                tr!(
                    language,
                    "the action of game {game} holds {number}, but must be 0 to {last}",
                    "la acción de la partida {game} contiene {number}, pero debe ser de 0 a {last}",
                )
            }
            Self::ShortBuffer { name, capacity, needed } => {
                format!("`{name}`: {}", language.short_buffer(capacity, needed))
            }
        }
    }
}
