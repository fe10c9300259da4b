//! Functions that belong to no object.

use std::ffi::{CString, c_char};
use std::sync::atomic::Ordering;

use super::arguments::{enumerated, mirror};
use super::handle::LIVE;
use super::language::{language, set_language};
use super::status::{JuegosStatus, status};
use crate::{Language, State};

/// Language: English, until another is set.
pub const JUEGOS_LANGUAGE_ENGLISH: u32 = 0;
/// Language: Spanish.
pub const JUEGOS_LANGUAGE_SPANISH: u32 = 1;
mirror!(JUEGOS_LANGUAGE_ENGLISH = Language::English, JUEGOS_LANGUAGE_SPANISH = Language::Spanish);

/// How a game stands, in any of the three games.
#[derive(Clone, Copy)]
#[repr(C)]
#[allow(non_camel_case_types, reason = "these are the C names")]
pub enum JuegosState {
    JUEGOS_STATE_PLAYING = 0,
    JUEGOS_STATE_WON = 1,
    /// The player lost or gave up.
    JUEGOS_STATE_LOST = 2,
}

impl From<State> for JuegosState {
    fn from(state: State) -> Self {
        match state {
            State::Playing => Self::JUEGOS_STATE_PLAYING,
            State::Won => Self::JUEGOS_STATE_WON,
            State::Lost => Self::JUEGOS_STATE_LOST,
        }
    }
}

/// The library's version, such as "1.2.3". The string belongs to the library.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Sets the language of messages and of the _describe functions, for every thread. Files and the
/// message of an earlier failure do not change.
/// JUEGOS_OUT_OF_RANGE: `language` is not a JUEGOS_LANGUAGE_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_set_language(language: u32) -> JuegosStatus {
    let languages = [Language::English, Language::Spanish];
    status(|| enumerated(language, &languages, "language").map(set_language))
}

/// The language in use: a JUEGOS_LANGUAGE_ constant.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_language() -> u32 {
    language() as u32
}

/// The number of handles not yet destroyed. Leak checkers cannot see a leaked id; this can. What a
/// loaded or cloned object owns is counted once a call has returned its handle.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_live_handles() -> usize {
    LIVE.load(Ordering::Relaxed)
}

/// A fresh, unpredictable seed, from the system.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_random_seed() -> u64 {
    crate::random_seed()
}

/// Frees a string that the library returned. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn juegos_string_destroy(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: the header allows only strings made by `string`, each freed once.
        drop(unsafe { CString::from_raw(text) });
    }
}
