use super::{Feedback, MAX_DIGITS, MIN_DIGITS};
use crate::language::{into_message, tr};
use crate::{FileError, Language};

/// What can go wrong in Mastermind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    Digits(u32),
    Length { found: usize, expected: u32 },
    Symbols(u32),
    TooFewSymbols { digits: u32, symbols: u32 },
    NoAttempts,
    NotADigit(char),
    LeadingZero,
    Symbol { digit: u8, symbols: u32 },
    Repeated(u8),
    GameOver,
    AttemptZero,
    Feedback { feedback: Feedback, digits: u32 },
    NotFeedback(String),
    UnknownName { name: String, known: &'static [&'static str] },
    ShortBuffer { capacity: usize, needed: usize },
    NoSuchClue { index: usize, count: usize },
    TooManyCodes { count: u64, limit: u64 },
    Undecided,
    Cancelled,
    File(#[from] FileError),
    Contradiction,
    TooManyRemain { limit: u64 },
    Uncounted,
    NoStrategy { max_attempts: u32, proven: bool },
}
into_message!(Error);

impl Error {
    /// The bad value and the allowed ones, in words.
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Digits(digits) => tr!(
                language,
                "codes of {digits} digits are not allowed; use {MIN_DIGITS} to {MAX_DIGITS}",
                "la cantidad de dígitos es {digits}, pero debe ser de {MIN_DIGITS} a {MAX_DIGITS}",
            ),
            Self::Length { found, expected } => tr!(
                language,
                "the code must have {expected} digits, not {found}",
                "el número debe tener {expected} dígitos, no {found}",
            ),
            Self::Symbols(symbols) => tr!(
                language,
                "the number of symbols must be 2 to 10, not {symbols}",
                "la cantidad de símbolos debe ser de 2 a 10, no {symbols}",
            ),
            Self::TooFewSymbols { digits, symbols } => tr!(
                language,
                "{symbols} symbols cannot make a code of {digits} different digits",
                "con {symbols} símbolos no se forma un número de {digits} dígitos distintos",
            ),
            Self::NoAttempts => tr!(
                language,
                "a limit on attempts must be at least 1",
                "el límite de intentos debe ser al menos 1",
            ),
            Self::NotADigit(other) => {
                tr!(language, "{other:?} is not a digit", "{other:?} no es un dígito")
            }
            Self::LeadingZero => {
                tr!(language, "a code cannot begin with 0", "el número no puede empezar por 0",)
            }
            Self::Symbol { digit, symbols } => {
                let last = symbols.saturating_sub(1);
                tr!(
                    language,
                    "the digit {digit} is not allowed; use 0 to {last}",
                    "el dígito {digit} no está permitido; use del 0 al {last}",
                )
            }
            Self::Repeated(digit) => tr!(
                language,
                "the digit {digit} repeats, and these rules allow no repeats",
                "el dígito {digit} se repite, y estas reglas no permiten repetir",
            ),
            Self::GameOver => language.game_over(),
            Self::AttemptZero => tr!(
                language,
                "attempts count from 1, not from 0",
                "los intentos se cuentan desde 1, no desde 0",
            ),
            Self::Feedback { feedback: Feedback { present, exact }, digits } => tr!(
                language,
                "{present} present and {exact} exact is impossible; exact <= present <= {digits} must hold",
                "presentes = {present} y exactos = {exact} es imposible; debe cumplirse exactos <= presentes <= {digits}",
            ),
            Self::NotFeedback(text) => tr!(
                language,
                "an answer is written \"present,exact\", not \"{text}\"",
                "una respuesta se escribe \"presentes,exactos\", no \"{text}\"",
            ),
            Self::UnknownName { name, known } => language.unknown_name(name, known),
            Self::ShortBuffer { capacity, needed } => language.short_buffer(*capacity, *needed),
            Self::NoSuchClue { index, count } => tr!(
                language,
                "there is no clue {index}: the solver has {count}, counted from 0",
                "no existe la pista {index}: hay {count}, y se cuentan desde 0",
            ),
            Self::TooManyCodes { count, limit } => tr!(
                language,
                "these rules allow {count} codes, and the limit for this is {limit}",
                "estas reglas admiten {count} números, y el límite para esto es {limit}",
            ),
            Self::Undecided => tr!(
                language,
                "undecided: the budget ran out before a code or a contradiction was found",
                "sin decidir: el presupuesto se agotó antes de hallar un número o una contradicción",
            ),
            Self::TooManyRemain { limit } => tr!(
                language,
                "too many codes remain, and the limit for this is {limit}",
                "quedan demasiados números, y el límite para esto es {limit}",
            ),
            Self::Uncounted => tr!(
                language,
                "the budget ran out before all the codes that remain were found",
                "el presupuesto se agotó antes de hallar todos los números que quedan",
            ),
            Self::Contradiction => {
                tr!(language, "the clues contradict each other", "las pistas se contradicen")
            }
            Self::NoStrategy { max_attempts, proven: true } => tr!(
                language,
                "no strategy finds every secret by attempt {max_attempts}",
                "ninguna estrategia encuentra todos los secretos a más tardar en el intento {max_attempts}",
            ),
            Self::NoStrategy { max_attempts, proven: false } => tr!(
                language,
                "the budget ran out before a strategy that ends by attempt {max_attempts} was found or ruled out",
                "el presupuesto se agotó antes de hallar o descartar una estrategia que termine a más tardar en el intento {max_attempts}",
            ),
            Self::Cancelled => language.cancelled(),
            Self::File(error) => error.message(language),
        }
    }
}
