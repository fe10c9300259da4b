//! Exceptions. Each is returned, never thrown from here: that would skip Rust's destructors.

use juegos::{FileErrorKind, Language};
use wasm_bindgen::prelude::*;

use super::{ToJs, names};

#[wasm_bindgen(raw_module = "../common/messages.js")]
extern "C" {
    type JuegosError;

    #[wasm_bindgen(constructor)]
    fn new(status: JsValue, message: &str, mistakes: JsValue) -> JuegosError;

    #[wasm_bindgen(js_name = isSpanish)]
    fn is_spanish() -> bool;
}

pub fn language() -> Language {
    if is_spanish() { Language::Spanish } else { Language::English }
}

/// Those of the C ABI that can happen here, for the same causes.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    WrongType,
    InvalidText,
    OutOfRange,
    GameOver,
    IllegalMove,
    WrongState,
    BadFormat,
    NewerFormat,
    Contradiction,
    OverBudget,
    Cancelled,
}
names!(Status {
    WrongType: "wrongType",
    InvalidText: "invalidText",
    OutOfRange: "outOfRange",
    GameOver: "gameOver",
    IllegalMove: "illegalMove",
    WrongState: "wrongState",
    BadFormat: "badFormat",
    NewerFormat: "newerFormat",
    Contradiction: "contradiction",
    OverBudget: "overBudget",
    Cancelled: "cancelled",
});

impl From<FileErrorKind> for Status {
    fn from(kind: FileErrorKind) -> Self {
        if kind == FileErrorKind::Newer { Self::NewerFormat } else { Self::BadFormat }
    }
}

/// A `JuegosError`, or whatever the caller's own getter or callback threw.
pub struct Failure(pub JsValue);

pub type Fallible<T = JsValue> = Result<T, Failure>;

impl Failure {
    pub fn new(status: Status, message: &str) -> Self {
        Self::with_mistakes(status, message, JsValue::UNDEFINED)
    }

    pub fn with_mistakes(status: Status, message: &str, mistakes: JsValue) -> Self {
        Self(JuegosError::new(status.to_js(), message, mistakes).into())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

/// A [`Failure`] worded in English or in Spanish. Both take their values from the scope.
macro_rules! failure {
    ($status:expr, $english:literal, $spanish:literal $(,)?) => {
        $crate::common::Failure::new(
            $status,
            &match $crate::common::language() {
                juegos::Language::Spanish => format!($spanish),
                _ => format!($english),
            },
        )
    };
}
pub(crate) use failure;
