//! Status codes, the last error and the panic boundary.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::c_char;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::language::language;
use super::process;
use crate::FileErrorKind;
use crate::language::tr;

/// The result of a call. These numbers never change; later versions may add more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
#[allow(non_camel_case_types, reason = "these are the C names")]
pub enum JuegosStatus {
    #[default]
    JUEGOS_OK = 0,
    /// A pointer that is needed is NULL.
    JUEGOS_NULL_POINTER = 1,
    /// A handle is null, usually because the call that should have made it failed.
    JUEGOS_NULL_HANDLE = 2,
    /// A handle was destroyed, or never came from this library.
    JUEGOS_INVALID_HANDLE = 3,
    /// A handle belongs to another type of object.
    JUEGOS_WRONG_HANDLE = 4,
    /// Text is not UTF-8, or a name is empty, too long or holds a control character.
    JUEGOS_INVALID_TEXT = 5,
    /// A number, constant, index or coordinate is not among those allowed.
    JUEGOS_OUT_OF_RANGE = 6,
    /// A buffer is too small for the result.
    JUEGOS_SHORT_BUFFER = 7,
    /// The level or objective already has an owner.
    JUEGOS_ALREADY_OWNED = 8,
    /// The game has ended.
    JUEGOS_GAME_OVER = 9,
    /// The rules do not allow this move or guess.
    JUEGOS_ILLEGAL_MOVE = 10,
    /// The object is not in a state that allows this call.
    JUEGOS_WRONG_STATE = 11,
    /// A file or its text is damaged, contradicts itself or is too large.
    JUEGOS_BAD_FORMAT = 12,
    /// A file was written by a newer version of the library.
    JUEGOS_NEWER_FORMAT = 13,
    /// A file could not be read or written.
    JUEGOS_IO_ERROR = 14,
    /// No secret or layout agrees with the clues.
    JUEGOS_CONTRADICTION = 15,
    /// The work needed is past the budget or a stated limit.
    JUEGOS_OVER_BUDGET = 16,
    /// The progress callback asked to stop.
    JUEGOS_CANCELLED = 17,
    /// A bug in the library.
    JUEGOS_INTERNAL_ERROR = 18,
}

impl From<FileErrorKind> for JuegosStatus {
    fn from(kind: FileErrorKind) -> Self {
        match kind {
            FileErrorKind::NotFound | FileErrorKind::Io => Self::JUEGOS_IO_ERROR,
            FileErrorKind::TooLarge | FileErrorKind::Invalid => Self::JUEGOS_BAD_FORMAT,
            FileErrorKind::Newer => Self::JUEGOS_NEWER_FORMAT,
        }
    }
}

pub struct Failure {
    status: JuegosStatus,
    message: String,
}

impl Failure {
    /// `message` must be in the process's language.
    #[cold]
    pub fn new(status: JuegosStatus, message: String) -> Self {
        Self { status, message }
    }

    #[cold]
    pub(super) fn internal(detail: impl Display) -> Self {
        let message = tr!(language(), "internal error: {detail}", "error interno: {detail}");
        Self::new(JuegosStatus::JUEGOS_INTERNAL_ERROR, message)
    }
}

/// A [`Failure`] with this status, worded as by `tr!`.
macro_rules! failure {
    ($status:expr, $english:literal, $spanish:literal $(,)?) => {
        $crate::ffi::common::Failure::new(
            $status,
            $crate::language::tr!($crate::ffi::common::language(), $english, $spanish),
        )
    };
}
pub(crate) use failure;

pub type Fallible<T = ()> = Result<T, Failure>;

/// It owns no memory, so it has no destructor and is still there for calls from `atexit` and from
/// other thread-local destructors.
struct LastFailure {
    status: JuegosStatus,
    /// UTF-8, with a NUL after `len` bytes.
    text: [u8; Self::ROOM],
    len: usize,
    /// The text begins with so many bytes from the last failure that was not a null handle, so that
    /// a chain of those stays short.
    cause_len: usize,
}

impl LastFailure {
    const ROOM: usize = 4096;
    /// The rest of the room is for what a null handle puts after its cause.
    const LONGEST_CAUSE: usize = Self::ROOM - 256;
    const NONE: Self = Self { status: JuegosStatus::JUEGOS_OK, text: [0; _], len: 0, cause_len: 0 };

    fn clear(&mut self) {
        (self.status, self.text[0], self.len, self.cause_len) = (JuegosStatus::JUEGOS_OK, 0, 0, 0);
    }

    fn record(&mut self, Failure { status, message }: Failure) {
        let mut message = abridged(message.replace('\0', " "), Self::LONGEST_CAUSE);
        if status != JuegosStatus::JUEGOS_NULL_HANDLE {
            self.cause_len = message.len();
        } else if self.cause_len > 0 {
            let cause = String::from_utf8_lossy(&self.text[..self.cause_len]);
            message = tr!(
                language(),
                "{cause} (an earlier error; now {message})",
                "{cause} (un error anterior; ahora {message})",
            );
        }
        (self.status, self.len) = (status, message.len());
        self.text[..self.len].copy_from_slice(message.as_bytes());
        self.text[self.len] = 0;
    }
}

/// What makes a message long is the value quoted in its middle, so both its ends are kept.
fn abridged(mut message: String, most: usize) -> String {
    if message.len() > most {
        let (kept, is_boundary) = ((most - 3) / 2, |&at: &usize| message.is_char_boundary(at));
        let from = (0..=kept).rfind(is_boundary).unwrap_or(0);
        let to = (message.len() - kept..).find(is_boundary).unwrap_or(from);
        message.replace_range(from..to, "...");
    }
    message
}

thread_local! {
    static LAST: RefCell<LastFailure> = const { RefCell::new(LastFailure::NONE) };
}

#[cold]
fn record(failure: Failure) -> JuegosStatus {
    let status = failure.status;
    LAST.with_borrow_mut(|last| last.record(failure));
    status
}

#[cold]
fn record_panic(panic: Box<dyn Any + Send>) -> JuegosStatus {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    record(Failure::internal(text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic")))
}

/// Every exported function runs its body through here. It is compiled once for each, so what is
/// rare stays outside.
#[inline(always)]
fn boundary<T>(body: impl FnOnce() -> Fallible<T>) -> Result<T, JuegosStatus> {
    process::enter();
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(outcome) => outcome.map_err(record),
        Err(panic) => Err(record_panic(panic)),
    }
}

/// The body of a function that returns a status.
#[inline]
pub fn status(body: impl FnOnce() -> Fallible) -> JuegosStatus {
    boundary(body).err().unwrap_or_default()
}

/// The body of a function that returns a handle or a string, null on failure.
pub fn value<T: Default>(body: impl FnOnce() -> Fallible<T>) -> T {
    boundary(body).unwrap_or_default()
}

/// As [`value`], where null can also mean "there is none": that case clears the last failure.
pub fn optional<T: Default>(body: impl FnOnce() -> Fallible<Option<T>>) -> T {
    value(|| {
        Ok(body()?.unwrap_or_else(|| {
            LAST.with_borrow_mut(LastFailure::clear);
            T::default()
        }))
    })
}

/// The status of this thread's last failed call, or JUEGOS_OK if there was none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_last_status() -> JuegosStatus {
    LAST.with_borrow(|last| last.status)
}

/// The message of this thread's last failed call, or "". It is never NULL, belongs to the library
/// and lasts until the last status next changes or another call fails on this thread. One that
/// quotes kilobytes of input is cut in the middle.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_last_error() -> *const c_char {
    LAST.with_borrow(|last| last.text.as_ptr().cast())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(status(|| panic!("on purpose")), JuegosStatus::JUEGOS_INTERNAL_ERROR);
        LAST.with_borrow(|last| assert!(last.text.starts_with(b"internal error: on purpose\0")));
    }
}
